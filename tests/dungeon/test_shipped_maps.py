from collections import Counter
from itertools import pairwise, product

import pytest

from game.dungeon.map import OUTSIDE, Map
from game.playthrough.games import load_library

SHIPPED = load_library()
SHEETS, CARDS = SHIPPED.section("sheets"), SHIPPED.section("dungeons")


def empty(room):
    return not (room.minion or room.trap or room.loot or room.gem)


@pytest.mark.parametrize("key", SHEETS)
def test_the_census_of_a_sheet(key):
    sheet = SHEETS[key]
    rooms = Map(sheet).rooms
    assert sheet.size == (6, 7)
    assert sheet.entrances == ("a1", "b1", "c1", "d1", "e1", "f1")
    assert [len(part) for part in (sheet.tunnels, sheet.halls, sheet.walls, sheet.water)] == [2, 1, 6, 7]
    minions = sorted((room.minion.hero, room.minion.level) for room in rooms if room.minion)
    assert minions == sorted(product(["warrior", "wizard", "cleric", "rogue"], [3, 4, 5]))
    assert sum(room.trap for room in rooms) == 16
    assert Counter(loot for room in rooms for loot in room.loot) == {"level": 5, "half": 6, "potion": 9}
    assert sum(map(empty, rooms)) == 9
    assert max(len(room.loot) + bool(room.gem) for room in rooms) <= 2


@pytest.mark.parametrize("key", SHEETS)
def test_gems_are_guarded_and_later_letters_lie_deeper(key):
    rooms = sorted((room for room in Map(SHEETS[key]).rooms if room.gem), key=lambda room: room.gem)
    assert "".join(room.gem for room in rooms) == "abcdefgh"
    assert all(room.minion.level >= 4 for room in rooms)
    depths = [room.cells[0][1] for room in rooms]
    assert depths == sorted(depths)


@pytest.mark.parametrize("key", CARDS)
def test_a_card_is_named_and_can_be_walked_in_time(key):
    card = CARDS[key]
    sheet = SHEETS[card.sheet]
    plan = Map(sheet, card.walls)
    assert set(card.name) == set(card.story) == {"en", "ja"}
    assert 6 <= len(plan.walls - Map(sheet).walls) <= 8
    at, dice = OUTSIDE, 0
    for lair, round in zip(map(plan.named.get, card.bosses.values()), (3, 6, 8), strict=True):
        assert empty(lair)
        dice += plan.distances(at)[lair.index] / 2
        at = lair.index
        assert dice <= round, "one plain die a round must be enough"


def test_the_first_card_has_the_shortest_march():
    def march(card):
        plan = Map(SHEETS[card.sheet], card.walls)
        stops = [OUTSIDE, *(plan.named[name].index for name in card.bosses.values())]
        return sum(plan.distances(a)[b] for a, b in pairwise(stops))

    first, *others = map(march, CARDS.values())
    assert first < min(others)
