"""What stands in the rooms: lairs first, then minions and gems, traps and loot."""

from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise, product

from msgspec.structs import replace

from game.dungeon.generator.floor import doors
from game.dungeon.generator.random_choices import FailedAttempt, RandomChoices, require
from game.dungeon.generator.recipe import Rank, Recipe
from game.dungeon.rules.map import OUTSIDE, Map, Room
from game.dungeon.rules.schema import Contents, Loot, Minion, Sheet

_LAIRS_IN_A_SEASON = 3
_LEAST_STEPS_BETWEEN_LAIRS = 3
_HOARDS = 2  # the deepest baited traps hold a second thing
# Things further apart than this are no better for it.
_ELBOW_ROOM = 3


def stock(
    recipe: Recipe, sheet: Sheet, card_walls: Sequence[str], lots: RandomChoices
) -> tuple[dict[str, Contents], list[str]]:
    """The rooms' contents, and each season's lair. Raises Misfit."""
    steward = _Steward(Map(sheet, card_walls), lots)
    lairs = steward.lairs(recipe, Map(replace(sheet, tunnels=()), card_walls))
    for rank in reversed(recipe.minions):
        steward.post(rank, recipe.heroes)
    steward.set_traps(recipe.traps)
    steward.scatter(recipe.loot)
    return steward.contents(), [room.name for room in lairs]


def _row(room: Room) -> int:
    return room.cells[0][1] + 1


def _apart(room: Room, others: Iterable[Room]) -> int:
    x, y = room.cells[0]
    return min([_ELBOW_ROOM, *(abs(x - it.cells[0][0]) + abs(y - it.cells[0][1]) for it in others)])


class _Steward:
    def __init__(self, plan: Map, lots: RandomChoices) -> None:
        self._plan, self._lots, self._depths = plan, lots, plan.distances()
        self._mouths = [room for ends in plan.tunnels for room in ends]
        self._halls = [room for room in plan.rooms if len(room.cells) > 1]
        self._free = [room for room in plan.rooms if room not in (*self._mouths, *self._halls)]
        self._holds: dict[Room, Contents] = {}

    def contents(self) -> dict[str, Contents]:
        return {room.name: self._holds[room] for room in self._plan.rooms if room in self._holds}

    def lairs(self, recipe: Recipe, without_tunnels: Map) -> list[Room]:
        """Leaves a room empty in the west, middle and east for each season, and chooses among them."""
        seasons: list[list[Room]] = []
        for stage in recipe.seasons:
            seasons.append([])
            for part in range(_LAIRS_IN_A_SEASON):
                empty = [room for season in seasons for room in season]
                rooms = [
                    room
                    for room in self._free
                    if _row(room) in stage.rows
                    and room.cells[0][0] * _LAIRS_IN_A_SEASON // self._plan.columns == part
                    and _apart(room, empty) > 1
                ]
                seasons[-1].append(self._take(self._lots.pick(rooms)))
        for lairs in self._lots.shuffled(product(*seasons)):
            legs, on_foot = _legs(self._plan, lairs), _legs(without_tunnels, lairs)
            marched = zip(accumulate(legs), recipe.seasons, strict=True)
            if (
                min(legs[1:]) >= _LEAST_STEPS_BETWEEN_LAIRS
                and all(stage.steps[0] <= steps <= stage.steps[1] for steps, stage in marched)
                and sum(on_foot) > sum(legs) + 1
            ):
                return list(lairs)
        raise FailedAttempt

    def post(self, rank: Rank, heroes: Sequence[str]) -> None:
        """Place one rank's minions. They keep their distance, and those with gems like a nook."""
        posts: list[Room] = []

        def merit(room: Room) -> int:
            nook = bool(rank.gems) and len(doors(self._plan, room.index)) == 1
            return _apart(room, posts) + min(_apart(room, self._holds), 2) + 2 * nook

        for _hero in heroes:
            rooms = [room for room in self._free if _row(room) in rank.rows]
            posts.append(self._take(self._lots.best(rooms, merit)))
        posts.sort(key=lambda room: (_row(room), self._depths[room.index], room.index))
        for number, (room, hero) in enumerate(zip(posts, self._lots.shuffled(heroes), strict=True)):
            gem = rank.gems[number] if rank.gems else None
            self._holds[room] = Contents(Minion(hero, rank.level), gem=gem)

    def set_traps(self, count: int) -> None:
        """Trap every tunnel's mouth and free room, but for the hall, two entrances and a few others."""
        safe = list(self._halls)
        for number in range(len(self._free) + len(self._mouths) - count):
            rooms = [room for room in self._free if (_row(room) == 1) == (number < 2)]
            safe.append(self._take(self._lots.best(rooms, lambda room: _apart(room, safe))))
        self._holds |= {room: Contents() for room in safe}
        self._holds |= {room: Contents(trap=True) for room in (*self._mouths, *self._free)}

    def scatter(self, loot: dict[Loot, int]) -> None:
        """Give one thing to each safe room and each minion without a gem, and bait traps with the rest."""
        rooms = [room for room in self._plan.rooms if room in self._holds and not self._holds[room].gem]
        baits = self._lots.shuffled(r for r in rooms if self._holds[r].trap and r not in self._mouths)
        places = [room for room in rooms if not self._holds[room].trap]
        singles = sum(loot.values()) - len(places) - _HOARDS
        require(singles <= len(baits))
        places += baits[:singles]
        places += sorted(baits[:singles], key=lambda room: -self._depths[room.index])[:_HOARDS]
        for kind in sorted(loot, key=lambda kind: (loot[kind], kind)):
            self._spread(kind, loot[kind], places)

    def _spread(self, kind: Loot, count: int, places: list[Room]) -> None:
        placed: list[Room] = []
        for _thing in range(count):
            room = self._lots.best(places, lambda room: _apart(room, placed))
            places.remove(room)
            placed.append(room)
            self._holds[room] = replace(self._holds[room], loot=(*self._holds[room].loot, kind))

    def _take(self, room: Room) -> Room:
        self._free.remove(room)
        return room


def _legs(plan: Map, lairs: Sequence[Room]) -> list[int]:
    """The steps to each lair from the one before. One that is cut off is further than any other."""
    stops = [OUTSIDE, *(room.index for room in lairs)]
    return [plan.distances(a).get(b, len(plan.rooms)) for a, b in pairwise(stops)]
