"""Lays streams and walls, each as a run of connected edges between cells."""

from collections.abc import Sequence
from itertools import chain, islice, pairwise, product
from typing import NamedTuple

from game.dungeon.generator.random_choices import RandomChoices
from game.dungeon.rules.map import Cell, Edge

Corner = tuple[int, int]  # a point where cells meet; a cell has the coordinates of its bottom left corner

_HEADINGS = ((1, 0), (0, 1), (-1, 0), (0, -1))
# How much likelier a run is to go straight on than to turn one given way.
_STREAM_STIFFNESS, _WALL_STIFFNESS = 2, 5
_CHOICE_OF_STREAMS, _CHOICE_OF_WALLS = 2, 6
_MOST_TRIES = 24
_DOORS_OF_A_CHOKEPOINT = 2
_DEAD_ENDS_ALLOWED = 4
_BLOCK = 3


class _Run(NamedTuple):
    corners: list[Corner]
    edges: list[Edge]


class WallBuilder:
    """Lays runs of wall and water, which may end on another but never cross it. Raises FailedAttempt."""

    def __init__(self, columns: int, rows: int, hall: list[Cell], choices: RandomChoices) -> None:
        self._columns, self._rows, self._choices = columns, rows, choices
        self._hall: set[Edge] = set(pairwise(hall))
        self._barred: list[Edge] = []
        self._built: set[Corner] = set()
        self._outer = [
            *((x, y) for x in (0, columns) for y in range(1, rows)),
            *((x, rows) for x in range(1, columns)),
        ]
        self._inner = list(product(range(1, columns), range(1, rows)))
        self._cells = set(product(range(columns), range(rows)))
        # How many sides of each cell are closed, and the first cell of each block with no wall or water.
        self._sides = {(x, y): (x in (0, columns - 1)) + (y in (0, rows - 1)) for x, y in self._cells}
        self._bare = list(product(range(columns - _BLOCK + 1), range(rows - _BLOCK + 1)))

    def stream(self, length: int) -> list[Edge]:
        """Lay a stream that comes in under the outer wall, above the entrances."""
        sources = [at for at in self._outer if at[1] > 1 and at not in self._built]
        return self._build(sources, length, _STREAM_STIFFNESS, _CHOICE_OF_STREAMS)

    def wall(self, length: int) -> list[Edge]:
        """Lay a wall.

        A long one starts clear of other runs, often at the outer wall; a single edge joins a run.
        """
        crowded = {(x + dx, y + dy) for x, y in self._built for dx, dy in ((0, 0), *_HEADINGS)}
        clear = [at for at in (*self._outer, *self._outer, *self._inner) if at not in crowded]
        starts = clear if length > 1 else sorted(self._built)
        return self._build(starts, length, _WALL_STIFFNESS, _CHOICE_OF_WALLS)

    def flaws(self, more: Sequence[Edge] = ()) -> int:
        """Score the faults of the layout with `more` edges added; 0 is best.

        They are columns open from bottom to top, empty blocks, too many dead ends, and having no chokepoint.
        """
        across = [a for a, b in (*self._barred, *more) if a[0] == b[0]]
        open_columns = self._columns - len({x for x, _y in across})
        rows = [y for _x, y in across]
        ways_up = [self._columns - rows.count(y) for y in range(self._rows - 1)]
        no_chokepoint = not ways_up[0] > _DOORS_OF_A_CHOKEPOINT >= min(ways_up)
        sides = self._sides.copy()
        for cell in chain(*more):
            sides[cell] += 1
        shut = list(sides.values())
        cramped = max(0, shut.count(3) - _DEAD_ENDS_ALLOWED) + shut.count(4)
        return open_columns + 2 * no_chokepoint + len(self._still_bare(more)) + 3 * cramped

    def _still_bare(self, edges: Sequence[Edge]) -> list[Cell]:
        return [
            (x, y)
            for x, y in self._bare
            if not any(x <= a[0] and b[0] < x + _BLOCK and y <= a[1] and b[1] < y + _BLOCK for a, b in edges)
        ]

    def _build(self, starts: list[Corner], length: int, stiffness: int, choice: int) -> list[Edge]:
        """Try a few runs of the full length, and lay the one that leaves the fewest flaws."""
        pick = self._choices.pick
        tries = (self._random_run(pick(starts), length, stiffness) for _try in range(_MOST_TRIES))
        whole = list(islice((run for run in tries if len(run.edges) == length), choice))
        run = self._choices.best(whole, lambda run: -self.flaws(run.edges))
        self._barred += run.edges
        self._built.update(run.corners)
        self._bare = self._still_bare(run.edges)
        for cell in chain(*run.edges):
            self._sides[cell] += 1
        return run.edges

    def _random_run(self, start: Corner, length: int, stiffness: int) -> _Run:
        """Return a random run from `start`, which stops short if it meets another run or the outer wall."""
        run, last = _Run([start], []), None
        while len(run.edges) < length:
            here, options = run.corners[-1], []
            for heading in _HEADINGS:
                there = here[0] + heading[0], here[1] + heading[1]
                edge = _edge_along(here, there)
                free = edge not in self._hall and edge not in self._barred and there not in run.corners
                if free and self._cells.issuperset(edge):
                    options += [(heading, there, edge)] * (stiffness if heading == last else 1)
            if not options or (run.edges and (here in self._built or here not in self._inner)):
                break
            last, there, edge = self._choices.pick(options)
            run.corners.append(there)
            run.edges.append(edge)
        return run


def _edge_along(a: Corner, b: Corner) -> Edge:
    x, y = min(a, b)
    return ((x - 1, y) if a[0] == b[0] else (x, y - 1)), (x, y)
