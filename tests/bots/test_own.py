"""A programmer's own bots, in `simulate`."""

import json

import pytest

MINE = """
from helper_of_mine import FIRST

class First:
    def choose(self, view):
        print("thinking")
        assert view.report()["legal"] == view.legal and view.turn == view.seat
        return view.legal[FIRST]

class Curious:
    def choose(self, view):
        before = view.report()
        later = view.after(view.random.choice(view.legal))
        assert later.over or later.legal
        assert view.report() == before
        return view.legal.pop(FIRST)

class Cheat:
    def choose(self, view):
        return "fly away"

class Broken:
    def choose(self, view):
        return 1 / 0

class Quitter:
    def choose(self, view):
        raise SystemExit(0)

class Fussy(First):
    def __init__(self, more): ...
"""


@pytest.fixture
def simulate(inkdice, write):
    write("FIRST = 0", "My 賽/helper_of_mine.py")
    file = write(MINE, "My 賽/Mine.py")

    def run(bot, *more, game="dungeon"):
        return inkdice(
            "simulate", game, "--players", f"{file}:{bot}, random", "--games", 2, "--seed", 7, *more
        )

    run.file = file
    return run


def test_it_plays_the_same_in_any_number_of_processes_and_its_prints_stay_out_of_the_results(simulate):
    one, two = (json.loads(simulate("First", "--json", "--jobs", jobs).out)["players"] for jobs in (1, 2))
    assert one == two
    assert [player["bot"] for player in one] == [f"{simulate.file}:First", "random"]


@pytest.mark.parametrize("game", [["dungeon"], ["tensai", "--army", "skirmish"]])
def test_trying_moves_ahead_changes_nothing(simulate, game):
    first, curious = (
        json.loads(simulate(bot, "--json", "--jobs", 1, *game[1:], game=game[0]).out)
        for bot in ("First", "Curious")
    )
    assert (first["moves"], first["players"][1]) == (curious["moves"], curious["players"][1])


@pytest.mark.parametrize(
    ("bot", "jobs", "line", "cause"),
    [
        ("Cheat", 1, 19, "move 3: 'fly away' is not one of view.legal: keep"),
        ("Broken", 2, 24, "move 3: ZeroDivisionError: division by zero"),
        ("Quitter", 1, 28, "move 3: SystemExit"),
        ("Fussy", 1, 1, "move 1: TypeError"),
    ],
)
def test_a_fault_names_the_bot_the_seed_and_the_move(simulate, bot, jobs, line, cause):
    ran = simulate(bot, "--jobs", jobs)
    assert (ran.status, ran.out) == (1, "")
    assert ran.err.startswith(f"{simulate.file}:{line}: {simulate.file}:{bot}, seed 7, {cause}")


def test_a_missing_class_a_slip_and_a_missing_file_are_told_of(simulate):
    assert "did you mean 'First'" in simulate("first", "--jobs", 1).err
    simulate.file.write_text("\nclass First(:", "utf-8")
    assert simulate("First", "--jobs", 1).err.startswith(f"{simulate.file}:2: ")
    simulate.file.unlink()
    ran = simulate("First", "--jobs", 2)
    assert (ran.status, "cannot be read" in ran.err) == (1, True)


def test_a_record_never_loads_code(simulate, inkdice, tmp_path, write, monkeypatch):
    simulate("First", "--jobs", 1, "--save", tmp_path)
    record = (tmp_path / "dungeon-7.yaml").read_text("utf-8")
    assert ".py" not in record
    monkeypatch.chdir(tmp_path)
    write("open('ran', 'w')", "mine.py")
    assert inkdice("replay", "dungeon-7.yaml").status == 0
    assert inkdice("replay", write(record.replace("bot: random", "bot: mine.py:First"))).status == 1
    assert not (tmp_path / "ran").exists()


def test_each_bot_imports_the_files_in_its_own_folder(inkdice, write):
    bot = "import helper\nclass B:\n    def choose(self, view):\n        return helper.pick(view.legal)"
    write("def pick(moves): return moves[0]", "a/helper.py")
    broken = write("\ndef pick(moves): return moves[99]", "b/helper.py")
    players = ",".join(f"{write(bot, f'{folder}/bot.py')}:B" for folder in "ab")
    ran = inkdice("simulate", "dungeon", "--players", players, "--games", 1)
    assert ran.err.startswith(f"{broken}:2: ") and "IndexError" in ran.err


@pytest.mark.parametrize("bot", ["mine.py", "mine:First"])
def test_a_bot_that_is_half_named_is_explained(inkdice, bot):
    ran = inkdice("simulate", "dungeon", "--players", bot)
    assert (ran.status, "as FILE.py:CLASS" in ran.err) == (2, True)
