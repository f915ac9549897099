"""Fills the rooms: lairs first, then minions and gems, then traps and loot."""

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
_DOUBLE_LOOT_TRAPS = 2  # this many of the deepest traps with loot hold a second piece
# When spreading things out, any distance above this counts as this.
_FAR_ENOUGH = 3


def fill_rooms(
    recipe: Recipe, sheet: Sheet, card_walls: Sequence[str], choices: RandomChoices
) -> tuple[dict[str, Contents], list[str]]:
    """Return the rooms' contents, and the room of each season's lair. Raises FailedAttempt."""
    filler = _RoomFiller(Map(sheet, card_walls), choices)
    lairs = filler.lairs(recipe, Map(replace(sheet, tunnels=()), card_walls))
    for rank in reversed(recipe.minions):
        filler.place_minions(rank, recipe.heroes)
    filler.set_traps(recipe.traps)
    filler.place_loot(recipe.loot)
    return filler.contents(), [room.name for room in lairs]


def _row(room: Room) -> int:
    return room.cells[0][1] + 1


def _apart(room: Room, others: Iterable[Room]) -> int:
    x, y = room.cells[0]
    return min([_FAR_ENOUGH, *(abs(x - it.cells[0][0]) + abs(y - it.cells[0][1]) for it in others)])


class _RoomFiller:
    def __init__(self, plan: Map, choices: RandomChoices) -> None:
        self._plan, self._choices, self._depths = plan, choices, plan.distances()
        self._tunnel_ends = [room for ends in plan.tunnels for room in ends]
        self._halls = [room for room in plan.rooms if len(room.cells) > 1]
        self._free = [room for room in plan.rooms if room not in (*self._tunnel_ends, *self._halls)]
        self._holds: dict[Room, Contents] = {}

    def contents(self) -> dict[str, Contents]:
        return {room.name: self._holds[room] for room in self._plan.rooms if room in self._holds}

    def lairs(self, recipe: Recipe, without_tunnels: Map) -> list[Room]:
        """Keep an empty room in the west, middle and east for each season, and choose lairs among them."""
        seasons: list[list[Room]] = []
        for wanted in recipe.seasons:
            seasons.append([])
            for part in range(_LAIRS_IN_A_SEASON):
                empty = [room for season in seasons for room in season]
                rooms = [
                    room
                    for room in self._free
                    if _row(room) in wanted.rows
                    and room.cells[0][0] * _LAIRS_IN_A_SEASON // self._plan.columns == part
                    and _apart(room, empty) > 1
                ]
                seasons[-1].append(self._take(self._choices.pick(rooms)))
        for lairs in self._choices.shuffled(product(*seasons)):
            gaps, on_foot = _steps_between(self._plan, lairs), _steps_between(without_tunnels, lairs)
            marched = zip(accumulate(gaps), recipe.seasons, strict=True)
            if (
                min(gaps[1:]) >= _LEAST_STEPS_BETWEEN_LAIRS
                and all(wanted.steps[0] <= steps <= wanted.steps[1] for steps, wanted in marched)
                and sum(on_foot) > sum(gaps) + 1
            ):
                return list(lairs)
        raise FailedAttempt

    def place_minions(self, rank: Rank, heroes: Sequence[str]) -> None:
        """Place one rank's minions far apart. Those with gems prefer dead ends."""
        placed: list[Room] = []

        def merit(room: Room) -> int:
            dead_end = bool(rank.gems) and len(doors(self._plan, room.index)) == 1
            return _apart(room, placed) + min(_apart(room, self._holds), 2) + 2 * dead_end

        for _hero in heroes:
            rooms = [room for room in self._free if _row(room) in rank.rows]
            placed.append(self._take(self._choices.best(rooms, merit)))
        placed.sort(key=lambda room: (_row(room), self._depths[room.index], room.index))
        for number, (room, hero) in enumerate(zip(placed, self._choices.shuffled(heroes), strict=True)):
            gem = rank.gems[number] if rank.gems else None
            self._holds[room] = Contents(Minion(hero, rank.level), gem=gem)

    def set_traps(self, count: int) -> None:
        """Set `count` traps: at the tunnels' ends, and in every free room that is not picked as safe."""
        safe = list(self._halls)
        for number in range(len(self._free) + len(self._tunnel_ends) - count):
            rooms = [room for room in self._free if (_row(room) == 1) == (number < 2)]
            safe.append(self._take(self._choices.best(rooms, lambda room: _apart(room, safe))))
        self._holds |= {room: Contents() for room in safe}
        self._holds |= {room: Contents(trap=True) for room in (*self._tunnel_ends, *self._free)}

    def place_loot(self, loot: dict[Loot, int]) -> None:
        """Give loot to each safe room and each minion without a gem, and put the rest in traps."""
        rooms = [room for room in self._plan.rooms if room in self._holds and not self._holds[room].gem]
        baits = self._choices.shuffled(r for r in rooms if self._holds[r].trap and r not in self._tunnel_ends)
        places = [room for room in rooms if not self._holds[room].trap]
        singles = sum(loot.values()) - len(places) - _DOUBLE_LOOT_TRAPS
        require(singles <= len(baits))
        places += baits[:singles]
        places += sorted(baits[:singles], key=lambda room: -self._depths[room.index])[:_DOUBLE_LOOT_TRAPS]
        for kind in sorted(loot, key=lambda kind: (loot[kind], kind)):
            self._spread(kind, loot[kind], places)

    def _spread(self, kind: Loot, count: int, places: list[Room]) -> None:
        placed: list[Room] = []
        for _thing in range(count):
            room = self._choices.best(places, lambda room: _apart(room, placed))
            places.remove(room)
            placed.append(room)
            self._holds[room] = replace(self._holds[room], loot=(*self._holds[room].loot, kind))

    def _take(self, room: Room) -> Room:
        self._free.remove(room)
        return room


def _steps_between(plan: Map, lairs: Sequence[Room]) -> list[int]:
    """Return the steps to each lair from the one before.

    An unreachable lair counts as further than any other.
    """
    stops = [OUTSIDE, *(room.index for room in lairs)]
    return [plan.distances(a).get(b, len(plan.rooms)) for a, b in pairwise(stops)]
