"""What every map must be, shipped or generated."""

from collections import Counter
from itertools import accumulate, pairwise, product

from game.dungeon.rules.map import OUTSIDE, Map


def empty(room):
    return not (room.minion or room.trap or room.loot or room.gem)


def assert_census(sheet, tunnels=2, halls=1, walls=6, water=7, empty_rooms=9):
    plan = Map(sheet)
    rooms = plan.rooms
    assert sheet.size == (6, 7)
    assert sheet.entrances == ("a1", "b1", "c1", "d1", "e1", "f1")
    assert [*map(len, (sheet.tunnels, sheet.halls, plan.walls, plan.water))] == [tunnels, halls, walls, water]
    minions = sorted((room.minion.hero, room.minion.level) for room in rooms if room.minion)
    assert minions == sorted(product(["warrior", "wizard", "cleric", "rogue"], [3, 4, 5]))
    assert sum(room.trap for room in rooms) == 16
    assert Counter(loot for room in rooms for loot in room.loot) == {"level": 5, "half": 6, "potion": 9}
    assert sum(map(empty, rooms)) == empty_rooms
    assert max(len(room.loot) + bool(room.gem) for room in rooms) <= 2

    gems = sorted((room for room in rooms if room.gem), key=lambda room: room.gem)
    assert "".join(room.gem for room in gems) == "abcdefgh"
    assert all(room.minion.level >= 4 for room in gems)
    depths = [room.cells[0][1] for room in gems]
    assert depths == sorted(depths), "later letters lie deeper"


def march(sheet, card):
    plan = Map(sheet, card.walls)
    stops = [OUTSIDE, *(plan.named[name].index for name in card.bosses.values())]
    return [plan.distances(a)[b] for a, b in pairwise(stops)]


def assert_playable(sheet, card, bosses):
    plan = Map(sheet, card.walls)
    assert set(card.name) == set(card.story) == {"en", "ja"}
    assert 6 <= len(plan.walls - Map(sheet).walls) <= 8
    assert all(room.index in plan.distances() for room in plan.rooms)
    assert [bosses[key].season for key in card.bosses] == ["1", "2", "3"]
    assert all(empty(plan.named[name]) for name in card.bosses.values())
    for steps, round in zip(accumulate(march(sheet, card)), (3, 6, 8), strict=True):
        assert steps <= 2 * round, "one plain die a round must be enough"
