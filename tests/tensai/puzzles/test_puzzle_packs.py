"""Puzzles in packs, and the file of the player's progress."""

import pytest
from msgspec.structs import replace

from game.packs.problems import BadFile
from game.packs.yaml.tree import parse
from game.packs.yaml.writer import to_yaml
from game.playthrough.library import load_library, shipped_library
from game.storage.player_files import PlayerFiles
from game.tensai.puzzles.progress import PuzzleProgress
from game.tensai.puzzles.solving.position_and_goal import load_puzzle
from game.tensai.puzzles.solving.search import Search
from game.tensai.rules.schema import PUZZLES
from tests.helpers import ROOT, SAMPLES, line_of

PACK = (
    (ROOT / "docs" / "packs.md").read_text("utf-8").split("### Puzzles")[1].split("```")[1][len("yaml\n") :]
)


def test_the_example_of_the_manual_is_proved(inkdice, write):
    assert inkdice("check", write(PACK))[::2] == (0, "")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("d8 showing 7", "d8 7", "expected something like 'd6 showing 3 at"),
        ("d8 showing 7", "d7 showing 7", "unknown kind of die 'd7'"),
        ("d8 showing 7", "d8 showing 9", "9"),
        ("at -40 -30", "at -400 -30", "a2 would not be on the table"),
        ("at -40 -30", "at 1 1", "a2 would overlap a1"),
        ("at -40 -30", "at west -30", "expected a number, not 'west'"),
        ("due 6", "due 0", "'due' is the beat"),
        ("pressure 5", "pressure lots", "expected a number, not 'lots'"),
        ("best: tip a1 1", "best: tip a2 1", "not due until beat 6"),
        ("best: tip a1 1", "best: jump", "jump"),
        ("goal: fall", "goal: remove", "needs the key 'die'"),
        ("theme: margin", "until: 3", "has no use for the key 'until'"),
        ("theme: margin", "field: moon", "unknown field 'moon'"),
        ("tips: 1", "tips: 5", "the most is 4"),
    ],
)
def test_a_puzzle_that_cannot_be_set_out_is_refused_at_its_line(write, old, new, cause):
    text = PACK.replace(old, new)
    with pytest.raises(BadFile) as bad:
        load_library([write(text)])
    (problem,) = bad.value.problems
    assert cause in problem.cause
    assert problem.line == line_of(text, new)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("best: tip a1 1", "best: tip a1 5", "it must lead by 15 points"),
        ("theme: margin", "theme: brass", "does not turn on 'brass'"),
    ],
)
def test_check_refuses_a_false_claim(inkdice, write, old, new, cause):
    ran = inkdice("check", write(PACK.replace(old, new)))
    assert ran.status and cause in ran.err


def test_check_states_its_limit(inkdice, write):
    slow = PACK.replace("goal: fall\n    tips: 1", "goal: survive\n    die: a2\n    until: 12")
    slow = slow.replace("d12 showing 9 at 50 -40 due 8", "d6 fraction showing 1/6 at 50 -40 due 7/6")
    assert "stops at 20,000 positions" in inkdice("check", write(slow)).err


def test_house_rules_leave_the_shipped_puzzles_as_they_were(inkdice, write):
    pack = write("format: 1\nsolids:\n  d8: {replaces: true, size: 30, coin: {sides: 8, thickness: 2}}\n")
    library = load_library([pack])
    assert "puzzle" not in inkdice("check", pack).err
    assert all(load_puzzle(key, library).library is shipped_library() for key in library[PUZZLES])
    task = load_puzzle("margin-1", library)
    assert str(Search(task).choices(task.start)[0].way.move) == task.puzzle.best


def progress(library=None, files=None):
    return PuzzleProgress(files or PlayerFiles(), library or shipped_library())


def with_puzzle(key, **changes):
    """A library in which this id is a changed copy of a shipped puzzle."""
    puzzle = replace(shipped_library()[PUZZLES]["margin-2"], **changes)
    return shipped_library().under(parse(to_yaml({"puzzles": {key: puzzle}}), "mine.yaml"), ())


@pytest.mark.parametrize("sample", ["puzzles-format-1.yaml", "puzzles-format-2.yaml"])
def test_progress_of_each_format_opens_whole_and_only_rises(home, sample):
    (home / "puzzles.yaml").write_bytes((SAMPLES / sample).read_bytes())
    one, other = progress(), progress()
    one.mark_tried("margin-1")
    one.solve("counterattack-1")
    other.solve("pressure-1")
    keys = "margin-1", "counterattack-1", "pressure-1", "from-a-pack-since-removed", "lead-1"
    again = progress(with_puzzle(keys[3], table=300))
    assert list(map(again.of, keys)) == ["perfect", "solved", "solved", "perfect", None]
    assert progress(with_puzzle(keys[3], table=310)).of(keys[3]) is None


@pytest.mark.parametrize(
    "stored",
    ["format: 1\npuzzles: {brass-1: perfect}", "format: 2\npositions: {'db7db4b810427e99': perfect}"],
)
def test_a_puzzle_that_has_been_replaced_still_counts_as_solved_but_its_successor_does_not(home, stored):
    (home / "puzzles.yaml").write_text(stored)
    progress().solve("margin-2")
    assert progress().ever_solved == 2
    assert list(filter(progress().is_solved, shipped_library()[PUZZLES])) == ["margin-2"]


def test_a_star_belongs_to_its_position_and_goal_whatever_the_id():
    progress(with_puzzle("mine", table=300)).solve("mine")
    assert progress(with_puzzle("renamed", table=300, theme="lead")).of("renamed") == "perfect"
    assert progress(with_puzzle("mine", table=300, tips=4)).of("mine") is None
    assert progress(with_puzzle("mine")).of("mine") is None


def test_damaged_progress_comes_back_from_its_copy_and_a_newer_file_is_left_alone(home):
    progress().solve("margin-1")
    file, files, told = home / "puzzles.yaml", PlayerFiles(), []
    files.notices.listen(told.append)
    file.write_text("puzzles: [")
    assert progress(files=files).of("margin-1") == "perfect"
    file.write_text("format: 3\n")
    progress(files=files).solve("margin-2")
    assert file.read_text() == "format: 3\n"
    assert [notice.title for notice in told] == ["A file was damaged", "Changes are not being saved"]
