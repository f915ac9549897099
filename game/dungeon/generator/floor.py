"""Generates the empty floor: a hall, streams, walls and tunnels."""

from itertools import combinations

from msgspec.structs import replace

from game.dungeon.generator.random_choices import RandomChoices, require
from game.dungeon.generator.recipe import Recipe
from game.dungeon.generator.walls import WallBuilder
from game.dungeon.rules.map import Cell, Edge, Map, name_of
from game.dungeon.rules.schema import Sheet

_LEAST_DOORS_OF_A_HALL = 4
_LEAST_STEPS_TUNNELLED = 7
_MOST_ROWS_TUNNELLED = 3
_DEEPEST = 11


def lay_floor(recipe: Recipe, choices: RandomChoices) -> tuple[Sheet, tuple[str, ...]]:
    """Return a sheet with empty rooms, and the walls for its dungeon card. Raises FailedAttempt."""
    columns, rows = recipe.size
    hall = _hall(recipe, choices)
    builder = WallBuilder(columns, rows, hall, choices)
    water = [edge for length in choices.pick(recipe.streams) for edge in builder.stream(length)]
    walls = [edge for length in choices.pick(recipe.sheet_walls) for edge in builder.wall(length)]
    more = [edge for length in choices.pick(recipe.card_walls) for edge in builder.wall(length)]
    require(not builder.flaws())
    sheet = Sheet(
        size=recipe.size,
        entrances=tuple(name_of((x, 0)) for x in range(columns)),
        halls=(tuple(map(name_of, hall)),),
        walls=_named(walls),
        water=_named(water),
    )
    sheet = replace(sheet, tunnels=_tunnels(Map(sheet, _named(more)), recipe.tunnels, choices))
    require(_is_walkable(Map(sheet, _named(more))))
    return sheet, _named(more)


def doors(plan: Map, room: int) -> list[int]:
    """Return the rooms that are one step away without items."""
    return [way.to for way in plan.ways[room].values() if not way.hazard]


def _named(edges: list[Edge]) -> tuple[str, ...]:
    return tuple(f"{name_of(a)}-{name_of(b)}" for a, b in edges)


def _hall(recipe: Recipe, choices: RandomChoices) -> list[Cell]:
    """Choose the cells of a straight hall that does not touch the outer wall."""
    columns, rows = recipe.size
    length, (dx, dy) = choices.pick(recipe.halls), choices.pick(((1, 0), (0, 1)))
    x = choices.pick(range(1, columns - 1 - dx * (length - 1)))
    y = choices.pick(range(2, rows - 1 - dy * (length - 1)))
    return [(x + dx * n, y + dy * n) for n in range(length)]


def _tunnels(plan: Map, count: int, choices: RandomChoices) -> tuple[tuple[str, ...], ...]:
    """Choose tunnels between rooms on the side walls that are far apart on foot, or not connected."""
    ends = [(x, y) for y in range(1, plan.rows) for x in (0, plan.columns - 1)]
    on_foot = {cell: plan.distances(plan.at[cell].index) for cell in ends}
    pairs = [
        (a, b)
        for a, b in combinations(ends, 2)
        if on_foot[a].get(plan.at[b].index, _LEAST_STEPS_TUNNELLED) >= _LEAST_STEPS_TUNNELLED
        and 0 < b[1] - a[1] <= _MOST_ROWS_TUNNELLED
    ]
    tunnels, reached = [], plan.distances()

    def opens_a_wing(pair: tuple[Cell, Cell]) -> bool:
        return (plan.at[pair[0]].index in reached) != (plan.at[pair[1]].index in reached)

    for _tunnel in range(count):
        tunnels.append(choices.best(pairs, opens_a_wing))
        for end in tunnels[-1]:
            reached |= on_foot[end]
        near = {(x, y + dy) for x, y in tunnels[-1] for dy in (-1, 0, 1)}
        pairs = [pair for pair in pairs if near.isdisjoint(pair)]
    return tuple((name_of(a), name_of(b)) for a, b in sorted(tunnels, key=lambda pair: pair[0][::-1]))


def _is_walkable(plan: Map) -> bool:
    depths = plan.distances()
    return all(
        depths.get(room.index, _DEEPEST + 1) <= _DEEPEST
        and (len(room.cells) == 1 or len(doors(plan, room.index)) >= _LEAST_DOORS_OF_A_HALL)
        for room in plan.rooms
    )
