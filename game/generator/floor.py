"""The bare floor: a hall, streams, walls and tunnels."""

from itertools import combinations, pairwise, product

from msgspec.structs import replace

from game.dungeon.map import Cell, Edge, Map, name_of
from game.dungeon.schema import Sheet
from game.generator.lots import Lots, Misfit, require
from game.generator.recipe import Recipe

Corner = tuple[int, int]  # where cells meet; a cell has the number of its bottom left corner

_HEADINGS = ((1, 0), (0, 1), (-1, 0), (0, -1))
# How much likelier a run is to go straight on than to turn one given way.
_STREAM_STIFFNESS, _WALL_STIFFNESS = 2, 5
_TRIES_FOR_A_RUN = 20
_MOST_DEAD_ENDS = 4
_DOORS_OF_A_CHOKEPOINT = 2
_LEAST_DOORS_OF_A_HALL = 4
_LEAST_STEPS_TUNNELLED = 7
_MOST_ROWS_TUNNELLED = 3
_DEEPEST = 10


def lay_floor(recipe: Recipe, lots: Lots) -> tuple[Sheet, tuple[str, ...]]:
    """A sheet with empty rooms, and its card's walls. Raises Misfit."""
    columns, rows = recipe.size
    hall = _hall(recipe, lots)
    mason = _Mason(columns, rows, hall, lots)
    water = [edge for length in lots.pick(recipe.streams) for edge in mason.stream(length)]
    walls = [edge for length in lots.pick(recipe.sheet_walls) for edge in mason.wall(length)]
    more = [edge for length in lots.pick(recipe.card_walls) for edge in mason.wall(length)]
    require(_is_shapely(columns, rows, {*water, *walls, *more}))
    sheet = Sheet(
        size=recipe.size,
        entrances=tuple(name_of((x, 0)) for x in range(columns)),
        halls=(tuple(map(name_of, hall)),),
        walls=_named(walls),
        water=_named(water),
    )
    sheet = replace(sheet, tunnels=_tunnels(Map(sheet, _named(more)), recipe.tunnels, lots))
    require(_is_walkable(Map(sheet, _named(more))))
    return sheet, _named(more)


def doors(plan: Map, room: int) -> list[int]:
    """The rooms that are one step away without items."""
    return [way.to for way in plan.ways[room].values() if not way.hazard]


def _named(edges: list[Edge]) -> tuple[str, ...]:
    return tuple(f"{name_of(a)}-{name_of(b)}" for a, b in edges)


def _hall(recipe: Recipe, lots: Lots) -> list[Cell]:
    """Straight, and clear of the outer wall."""
    (columns, rows), length, (dx, dy) = recipe.size, lots.pick(recipe.halls), lots.pick(_HEADINGS[:2])
    x = lots.pick(range(1, columns - 1 - dx * (length - 1)))
    y = lots.pick(range(2, rows - 1 - dy * (length - 1)))
    return [(x + dx * n, y + dy * n) for n in range(length)]


class _Mason:
    """Lays runs from corner to corner. A run may start or end on another, but crosses none."""

    def __init__(self, columns: int, rows: int, hall: list[Cell], lots: Lots) -> None:
        self._columns, self._rows, self._lots = columns, rows, lots
        self._taken: set[Edge] = set(pairwise(hall))
        self._built: set[Corner] = set()
        self._banks = [
            *((x, y) for x in (0, columns) for y in range(1, rows)),
            *((x, rows) for x in range(1, columns)),
        ]
        self._inner = list(product(range(1, columns), range(1, rows)))

    def stream(self, length: int) -> list[Edge]:
        """It comes in under the outer wall, above the entrances."""
        return self._run([at for at in self._banks if at[1] > 1], length, _STREAM_STIFFNESS)

    def wall(self, length: int) -> list[Edge]:
        """It starts where the floor is barest, so that no part is left without shape."""

        def clearance(at: Corner) -> int:
            return min(abs(at[0] - x) + abs(at[1] - y) for x, y in self._built)

        starts = [at for at in (*self._banks, *self._banks, *self._inner) if clearance(at) > 1]
        return self._run(starts if length > 1 else sorted(self._built), length, _WALL_STIFFNESS)

    def _run(self, starts: list[Corner], length: int, stiffness: int) -> list[Edge]:
        for _try in range(_TRIES_FOR_A_RUN):
            corners, edges, heading = [self._lots.pick(starts)], list[Edge](), None
            while len(edges) < length and (options := self._headings(corners, heading, stiffness)):
                heading = self._lots.pick(options)
                here = corners[-1]
                corners.append((here[0] + heading[0], here[1] + heading[1]))
                edges.append(_edge_along(here, corners[-1]))
            if len(edges) == length:
                self._taken.update(edges)
                self._built.update(corners)
                return edges
        raise Misfit

    def _headings(self, corners: list[Corner], last: Corner | None, stiffness: int) -> list[Corner]:
        here = corners[-1]
        if len(corners) > 1 and (here in self._built or here not in self._inner):
            return []
        options = []
        for heading in _HEADINGS:
            there = here[0] + heading[0], here[1] + heading[1]
            edge = _edge_along(here, there)
            inside = all(0 <= x < self._columns and 0 <= y < self._rows for x, y in edge)
            if inside and edge not in self._taken and there not in corners:
                options += [heading] * (stiffness if heading == last else 1)
        return options


def _edge_along(a: Corner, b: Corner) -> Edge:
    x, y = min(a, b)
    return ((x - 1, y) if a[0] == b[0] else (x, y - 1)), (x, y)


def _is_shapely(columns: int, rows: int, barred: set[Edge]) -> bool:
    """A chokepoint, no straight road to the top, and no bare block of three by three."""
    ways_up = [sum(((x, y), (x, y + 1)) not in barred for x in range(columns)) for y in range(rows - 1)]
    crossed_columns = {a[0] for a, b in barred if a[0] == b[0]}
    return (
        ways_up[0] > _DOORS_OF_A_CHOKEPOINT >= min(ways_up)
        and len(crossed_columns) == columns
        and all(
            any(x <= a[0] and b[0] < x + 3 and y <= a[1] and b[1] < y + 3 for a, b in barred)
            for x, y in product(range(columns - 2), range(rows - 2))
        )
    )


def _tunnels(plan: Map, count: int, lots: Lots) -> tuple[tuple[str, ...], ...]:
    """Between rooms on the side walls that are far apart on foot, or cut off from each other."""
    mouths = [(x, y) for y in range(1, plan.rows) for x in (0, plan.columns - 1)]
    on_foot = {cell: plan.distances(plan.at[cell].index) for cell in mouths}
    pairs = [
        (a, b)
        for a, b in combinations(mouths, 2)
        if on_foot[a].get(plan.at[b].index, _LEAST_STEPS_TUNNELLED) >= _LEAST_STEPS_TUNNELLED
        and 0 < b[1] - a[1] <= _MOST_ROWS_TUNNELLED
    ]
    tunnels = []
    for _tunnel in range(count):
        tunnels.append(lots.pick(pairs))
        near = {(x, y + dy) for x, y in tunnels[-1] for dy in (-1, 0, 1)}
        pairs = [pair for pair in pairs if near.isdisjoint(pair)]
    return tuple((name_of(a), name_of(b)) for a, b in sorted(tunnels, key=lambda pair: pair[0][::-1]))


def _is_walkable(plan: Map) -> bool:
    depths = plan.distances()
    exits = [len(doors(plan, room.index)) for room in plan.rooms]
    return (
        all(depths.get(room.index, _DEEPEST + 1) <= _DEEPEST for room in plan.rooms)
        and min(exits) > 0
        and exits.count(1) <= _MOST_DEAD_ENDS
        and all(exits[room.index] >= _LEAST_DOORS_OF_A_HALL for room in plan.rooms if len(room.cells) > 1)
    )
