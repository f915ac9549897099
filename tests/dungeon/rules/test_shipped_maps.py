import re
from collections import Counter

import pytest

from game.dungeon.rules.moves import Keep
from game.packs.problems import BadFile
from game.playthrough.library import load_library
from game.rules.medals import Medals
from tests.dungeon.rules.maps import assert_census, assert_playable, march
from tools.measuring import balance, doc_tables

SHIPPED = load_library()
SHEETS, CARDS, BOSSES = map(SHIPPED.section, ("sheets", "dungeons", "bosses"))

# Where each sheet's character leaves the usual census.
CHARACTERS = {
    "old-keep": {},
    "sunken-harbour": {"water": 14},
    "ring-fort": {"walls": 14},
    "silver-mine": {"tunnels": 5},
    "winter-palace": {"halls": 4, "empty_rooms": 6},  # its halls take up the other three
}


@pytest.mark.parametrize("key", SHEETS)
def test_the_census_of_a_sheet(key):
    assert_census(SHEETS[key], **CHARACTERS[key])


@pytest.mark.parametrize("key", CARDS)
def test_a_card_is_named_and_can_be_walked_in_time(key):
    assert_playable(SHEETS[CARDS[key].sheet], CARDS[key], BOSSES)


def test_twelve_cards_share_out_the_sheets_and_bosses():
    assert len(CARDS) == 12
    assert {card.sheet for card in CARDS.values()} == set(SHEETS)
    assert Counter(boss for card in CARDS.values() for boss in card.bosses) == dict.fromkeys(BOSSES, 3)


def test_the_first_card_has_the_shortest_march():
    first, *others = (sum(march(SHEETS[card.sheet], card)) for card in CARDS.values())
    assert next(iter(CARDS)) == "open-gate"
    assert first < min(others)


def test_the_balance_table_is_of_these_cards_and_shows_no_one_best_opening():
    page = balance.PAGE.read_text("utf-8")
    rows = re.findall(
        r"^\| `([\w-]+)` \| `([\w-]+)` \| ([\d +]+) \|.* (\d+)% \| (.*) \|$", page, re.MULTILINE
    )
    assert [row[0] for row in rows] == list(CARDS)
    for key, sheet, steps, same_opening, medals in rows:
        card = CARDS[key]
        assert (sheet, [*map(int, steps.split("+"))]) == (card.sheet, march(SHEETS[sheet], card))
        assert Medals(*map(int, medals.split(","))) == card.medals
        assert int(same_opening) <= 50


@pytest.mark.parametrize("medals", ["bronze: 5, silver: 5, gold: 9", "bronze: 1, silver: 9, gold: 5"])
def test_medals_must_rise(write, medals):
    pack = (
        "format: 1\ndungeons:\n  mine:\n    sheet: old-keep\n    bosses: {golem: c2, giant: c5, lich: d6}\n"
    )
    with pytest.raises(BadFile, match=":6: medals rise"):
        load_library([write(f"{pack}    medals: {{{medals}}}\n")])


def test_the_balance_tool_changes_only_the_medals_that_it_is_given():
    before = balance.CAMPAIGN.read_text("utf-8")
    medals = balance.medals_from({"easy": [1, 1], "normal": [1, 3], "expert": [4, 4]})
    after = balance.with_medals(before, {"siege": medals})
    changed = [new for old, new in zip(before.splitlines(), after.splitlines(), strict=True) if old != new]
    assert changed == ["    medals: {bronze: 1, silver: 2, gold: 3}"]
    assert after.index("  siege:") < after.index(changed[0]) < after.index("  locked-court:")


def test_the_balance_tool_makes_the_bot_keep_the_cards_being_measured(monkeypatch):
    games, play_out = [], balance.play_out
    monkeypatch.setattr(balance, "play_out", lambda game: games.append(game) or play_out(game))
    for cards in (Keep("gems", "smith"), Keep("rim", "seer")):
        assert len(set(balance.solo(SHIPPED, "siege", "easy", 1, cards).opening)) == 6
        assert (games[-1].position.party.objective, games[-1].position.party.power) == (
            cards.objective,
            cards.power,
        )
    one, other = (
        [str(move) for move in game.moves() if str(move).startswith(("roll", "missions"))] for game in games
    )
    assert one == other


@pytest.mark.parametrize("old", ["", "old\n"])
def test_a_table_replaces_only_its_own_place(write, old):
    rest = "<!-- end -->\nb\n<!-- y -->\n<!-- end -->\n"
    page = write(f"a\n<!-- x -->\n{old}{rest}", "page.md")
    doc_tables.put(page, "x", doc_tables.table(["n"], [[1]]))
    assert page.read_text() == f"a\n<!-- x -->\n| n |\n|---|\n| 1 |\n\n{rest}"
