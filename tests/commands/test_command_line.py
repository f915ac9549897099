import json
import subprocess
import sys
import types

import pytest

from game import __version__
from tests.helpers import CASES, PROVING, ROOT, SAMPLES

SAMPLE = SAMPLES / "dungeon-format-1.yaml"
UNSEEDED = CASES / "dungeon" / "01.yaml"
SIMULATE = ("simulate", "dungeon", "--players", "random,random", "--seed", 5, "--games", 6)


@pytest.fixture
def launched(monkeypatch):
    """For each time that the window would have opened, the game that it was handed."""
    calls = []

    def launch(load, *_arguments):
        calls.append(load()[1])
        return 0

    monkeypatch.setitem(sys.modules, "game.scenes.launch", types.SimpleNamespace(launch=launch))
    return calls


def test_version_and_help(inkdice):
    assert inkdice("--version") == (0, f"inkdice {__version__}\n", "")
    for command in ([], ["play"], ["open"], ["replay"], ["simulate"], ["check"]):
        ran = inkdice(*command, "--help")
        assert (ran.status, "--pack" in ran.out, "--lang" in ran.out) == (0, True, True)


@pytest.mark.parametrize(
    "call",
    [
        "dance",
        "replay",
        "check --lang fr",
        "play chess",
        "play dungeon --dungeon nowhere",
        "play dungeon --players " + ",".join(["human"] * 9),
        "simulate dungeon",
        "simulate dungeon --players human",
        "simulate dungeon --players random,",
        "simulate dungeon --players random --games 0",
        "simulate dungeon --players random --jobs -1",
        "simulate dungeon --players random --seed x",
    ],
)
def test_a_wrong_call_is_status_2(inkdice, launched, call):
    ran = inkdice(*call.split())
    assert (ran.status, ran.out, launched) == (2, "", [])
    assert "error:" in ran.err


@pytest.mark.parametrize("call", ["replay", "open", "check", "check --pack", "play dungeon --pack", "--pack"])
def test_a_bad_file_is_status_1_and_left_untouched(inkdice, launched, write, call):
    newer = write("# From the future\nformat: 2\nwonders: []\n")
    for path, start in ((newer, "2: this is format 2"), (newer.with_name("gone.yaml"), "1: cannot be read")):
        ran = inkdice(*call.split(), path)
        assert (ran.status, ran.out, launched) == (1, "", [])
        assert ran.err.startswith(f"{path}:{start}")
    assert newer.read_text() == "# From the future\nformat: 2\nwonders: []\n"


def test_check(inkdice, tmp_path):
    assert inkdice("check") == (0, "the shipped content: no problems\n", "")
    assert inkdice("check", PROVING) == (0, f"{PROVING}: no problems\n", "")
    assert "no .yaml file" in inkdice("check", tmp_path).err


def test_replay_goes_on_past_a_bad_file(inkdice, write):
    ran = inkdice("replay", "--json", SAMPLE, write(""), SAMPLE)
    assert (ran.status, len(ran.out.splitlines()), len(ran.err.splitlines())) == (1, 2, 1)


def test_replay_in_words_and_in_japanese(inkdice):
    assert "Aki: 12 glory, in c3" in inkdice("replay", SAMPLE).out
    assert "戦士 4" in inkdice("replay", SAMPLE, "--lang", "ja").out


def test_play_hands_its_choices_to_the_window(inkdice, launched):
    call = "play Dungeon --players human,human --seed 3 --dungeon PROVING-2 --no-missions --pack"
    assert inkdice(*call.split(), PROVING).status == 0
    [game] = launched
    assert (game.seed, game.setup.dungeon, len(game.names)) == (3, "proving-2", 2)
    assert not game.setup.options.missions


def test_faces_are_distinct_unless_a_flag_says_otherwise(inkdice, launched, tmp_path):
    for flags in ("", "--daily", "--distinct-faces", "--no-distinct-faces", "--daily --no-distinct-faces"):
        inkdice("play", "dungeon", *flags.split())
    assert [game.setup.options.distinct_faces for game in launched] == [True, True, True, False, False]
    assert inkdice("play", "tensai", "--no-distinct-faces").status == 2
    for flags in ((), ("--no-distinct-faces",)):
        folder = tmp_path / f"records{len(flags)}"
        inkdice("simulate", "dungeon", "--players", "easy", "--games", "1", "--save", folder, *flags)
        assert ("distinct_faces: false" in next(folder.iterdir()).read_text("utf-8")) == bool(flags)


def test_open_hands_the_record_to_the_window(inkdice, launched):
    inkdice("open", SAMPLE)
    inkdice("open", UNSEEDED, "--pack", PROVING)
    assert [game.seed for game in launched] == [7, None]


def test_simulate_is_the_same_for_any_jobs_and_agrees_with_its_records(inkdice, tmp_path):
    reports, records = [], []
    for jobs in ("1", "3"):
        ran = inkdice(*SIMULATE, "--json", "--jobs", jobs, "--save", tmp_path / jobs)
        assert (ran.status, ran.err) == (0, "")
        reports.append({**json.loads(ran.out), "seconds": None})
        records.append({path.name: path.read_bytes() for path in (tmp_path / jobs).iterdir()})
    assert reports[0] == reports[1]
    assert records[0] == records[1]
    ends = list(map(json.loads, inkdice("replay", "--json", *(tmp_path / "1").iterdir()).out.splitlines()))
    assert [end["over"] for end in ends] == [True] * reports[0]["games"]
    for seat, player in enumerate(reports[0]["players"]):
        wins = sum(1 / len(end["winners"]) for end in ends if seat in end["winners"])
        glory = sum(end["players"][seat]["score"]["total"] for end in ends)
        assert (player["wins"], player["mean_score"]) == pytest.approx((wins / 6, glory / 6), abs=0.001)


def test_simulate_says_when_it_cannot_save(inkdice, write):
    ran = inkdice(*SIMULATE, "--save", write("a file, not a folder"))
    assert (ran.status, ran.out) == (1, "")
    assert "cannot be written" in ran.err


@pytest.mark.parametrize(
    "call", [("check",), ("replay", "--json", SAMPLE), SIMULATE], ids=lambda call: call[0]
)
def test_windowless_commands_load_no_pygame_and_leave_no_files(call, home):
    command = [sys.executable, "-X", "importtime", "-m", "game", *map(str, call)]
    ran = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True)
    loaded = {line.rpartition("|")[2].strip() for line in ran.stderr.splitlines()}
    assert "game.cli" in loaded
    assert not loaded & {"pygame", "pymunk"}
    assert "pygame" not in ran.stdout
    assert list(home.iterdir()) == []
