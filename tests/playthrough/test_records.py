import json

import pytest
import yaml

from game.packs.problems import BadFile
from game.playthrough.library import load_library
from game.playthrough.records import RecordWriter, read_record
from game.rules.players import Player
from tests.helpers import AKI, PROVING, SAMPLES, from_text, line_of, new_dungeon, play_randomly, shown, texts

RECORD = """\
format: 1
game: dungeon
seed: 7
dungeon: proving-1
options: {missions: false}
players:
  - {name: Aki}
moves:
  - deal rooms elite seer smith
  - keep elite seer
  - end
"""
HOUSE_RULES = """\
format: 1
items:
  crown: {name: Crown, glory: 40, replaces: true}
  lute: {name: Lute}
tracks:
  levels: {most: 3, glory: {1: 50}, replaces: true}
powers:
  bard: {name: Bard, effect: {}}
missions:
  stroll: {name: Stroll, count: {of: rooms}, need: 1}
"""


def test_a_save_of_format_1_still_gives_its_result(inkdice):
    ran = inkdice("replay", "--json", SAMPLES / "dungeon-format-1.yaml")
    expected = json.loads((SAMPLES / "dungeon-format-1.json").read_text("utf-8"))
    assert shown(json.loads(ran.out), expected) == expected  # A report may gain keys.


def test_replay_adds_no_move(library):
    game = from_text(RECORD, library)
    assert (len(game.steps), game.engine.chance(game.position)) == (3, "roll")


@pytest.mark.parametrize("change", ["removed", "edited", "house rules"])
def test_a_written_record_outlives_its_packs(library, write, change):
    edited = PROVING.read_text("utf-8").replace("trap: true", "trap: false").replace("golem: e3", "mummy: c2")
    packs = {"removed": [], "edited": [write(edited)], "house rules": [write(HOUSE_RULES, "house.yaml")]}
    whole = play_randomly(new_dungeon(library, (AKI, AKI)))
    changed = load_library(packs[change])
    again = from_text(RecordWriter(whole).text(), changed)
    assert (again.position, again.result) == (whole.position, whole.result)
    # What the seed has yet to deal is the same too.
    unplayed = from_text(RecordWriter(new_dungeon(library, (AKI, AKI))).text(), changed)
    assert texts(play_randomly(unplayed)) == texts(whole)


def test_house_rules_travel_in_the_record(library, write):
    game = play_randomly(new_dungeon(load_library([PROVING, write(HOUSE_RULES)])))
    assert from_text(RecordWriter(game).text(), library).result == game.result


def test_a_small_content_block_overrides_only_what_it_names(library):
    game = from_text(RECORD + "content:\n  powers:\n    seer: {name: Seer, glory: 9, effect: {}}\n", library)
    assert game.engine.report(game.position)["players"][0]["score"]["power"] == 9
    assert library.section("powers")["seer"].glory == 2


def test_a_content_block_with_no_season_is_refused(library):
    record = yaml.safe_load(RecordWriter(new_dungeon(library)).text())
    record["content"]["seasons"] = record["content"]["dungeons"]["proving-1"]["bosses"] = {}
    with pytest.raises(BadFile, match="at least one season"):
        from_text(yaml.safe_dump(record), library)


@pytest.mark.parametrize(
    "name",
    [
        *("No", "007", "3:1", "~", "null", "", " a ", '<b>&"', "{n}", "# x", "a: b", "'", "<<"),
        *(
            "あき",
            "あき：　改",
            "a:　b\n-　c",
            "two\nlines",
            "a\r\nb",
            "a\n---\nb",
            "a\x85b",
            "\0",
            "🎲",
            "x " * 200,
        ),
    ],
    ids=lambda name: ascii(name[:12]),
)
def test_awkward_names_come_back(library, write, name):
    text = RecordWriter(new_dungeon(library, [Player(name=name)])).text()
    assert read_record(write(text), library).names == [name]
    assert yaml.safe_load(text.partition("\nmoves:")[0])["players"] == [{"name": name}]


@pytest.mark.parametrize("name", ["No", "007", "3:1", "1e3", "2024-01-02", "null"])
def test_typed_names_are_texts(library, name):
    assert from_text(RECORD.replace("Aki", name), library).names == [name]


@pytest.mark.parametrize(
    "old, new, cause",
    [
        ("format: 1", "format: 2", "format 2, from a newer"),
        ("game: dungeon", "game: dungoen", "did you mean 'dungeon'"),
        ("seed: 7", "sede: 7", "did you mean 'seed'"),
        ("seed: 7", "seed: 7.5", "whole number"),
        ("dungeon: proving-1", "dungeon: provng-1", "did you mean 'proving-1'"),
        ("dungeon: proving-1", "seed: 8", "repeated from line 3"),
        ("missions: false", "mission: false", "did you mean 'missions'"),
        ("missions: false", "missions: maybe", "true or false"),
        ("{name: Aki}", "{name: Aki, bot: norml}", "did you mean 'normal'"),
        ("{name: Aki}", "{bot: easy}", "'name' is missing"),
        ("keep elite seer", "keep elite scout", "move 2, 'keep elite scout': 'scout' is not one of"),
        ("keep elite seer", "kepe elite seer", "move 2, 'kepe elite seer': unknown move"),
        ("keep elite seer", "keep: elite seer", "single value"),
    ],
)
def test_a_mistake_is_named_with_its_line(library, old, new, cause):
    with pytest.raises(BadFile) as bad:
        from_text(RECORD.replace(old, new), library)
    [problem] = bad.value.problems
    assert problem.line == line_of(RECORD, old)
    assert cause in problem.cause


def test_limits_on_players_and_moves(library):
    with pytest.raises(BadFile, match="the most is 8"):
        from_text(RECORD.replace("  - {name: Aki}\n", "  - {name: Aki}\n" * 9), library)
    with pytest.raises(BadFile, match="the most is 50,000"):
        from_text(RECORD + "  - end\n" * 49_998, library)
