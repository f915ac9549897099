"""Finds the rooms and edges that a click or a drag is aimed at."""

import math
from itertools import pairwise

from game.drawing import paths
from game.drawing.box import Box, Point
from game.dungeon.rules.map import Cell, Edge
from game.dungeon.sheet.layout import cell_box, edge_ends

_PACE = 6  # units between the points of a stroke, so that a trembling hand has no direction
_BAND = 0.4  # of a room's side: how far a stroke may stray from its line
_ENDS = 0.25  # of an edge, where a stroke that only touches it does not count


class Grid:
    """A map's place in the window."""

    def __init__(self, floor: Box, columns: int, rows: int) -> None:
        self.floor, self.columns, self.rows, self.side = floor, columns, rows, floor.w / columns

    def box(self, cell: Cell) -> Box:
        return cell_box(self.floor, self.side, cell)

    def ends(self, edge: Edge) -> tuple[Point, Point]:
        return edge_ends(self.box(edge[0]), edge)

    def cell_at(self, point: Point) -> Cell | None:
        """Return the cell at a point. An entrance or a tunnel's arch counts as the room behind it."""
        if not self.floor.inset(-18).contains(point):
            return None
        x, y = self._in_cells(point)
        return max(0, min(self.columns - 1, int(x))), max(0, min(self.rows - 1, int(y)))

    def between(self, a: Cell, b: Cell) -> Edge | None:
        inside = all(0 <= x < self.columns and 0 <= y < self.rows for x, y in (a, b))
        return (min(a, b), max(a, b)) if inside else None

    def edge_at(self, point: Point, reach: float = _BAND) -> Edge | None:
        x, y = self._in_cells(point)
        across, up = abs(x - round(x)), abs(y - round(y))
        return self._edge(x, y, upright=across < up) if min(across, up) < reach else None

    def cells_along(self, stroke: list[Point]) -> list[Cell]:
        """Return the cells that a stroke passes, each beside the last even where it cuts a corner."""
        cells: list[Cell] = []
        for point, _upright in _points_along(stroke):
            if (cell := self.cell_at(point)) and cells[-1:] != [cell]:
                if cells and cell[0] != cells[-1][0] and cell[1] != cells[-1][1]:
                    cells.append((cell[0], cells[-1][1]))
                cells.append(cell)
        return cells

    def edges_along(self, stroke: list[Point], reach: float = _BAND) -> list[Edge]:
        """Return the edges that a stroke runs along, and not those that it crosses."""
        edges = []
        for point, upright in _points_along(stroke):
            x, y = self._in_cells(point)
            aside, along = (x, y) if upright else (y, x)
            if abs(aside - round(aside)) < reach and _ENDS < along % 1 < 1 - _ENDS:
                edges.append(self._edge(x, y, upright))
        return [edge for edge in dict.fromkeys(edges) if edge]

    def _in_cells(self, point: Point) -> Point:
        return (point[0] - self.floor.x) / self.side, (self.floor.bottom - point[1]) / self.side

    def _edge(self, x: float, y: float, upright: bool) -> Edge | None:
        if upright:
            return self.between((round(x) - 1, math.floor(y)), (round(x), math.floor(y)))
        return self.between((math.floor(x), round(y) - 1), (math.floor(x), round(y)))


def extended(stroke: list[Point], point: Point) -> list[Point]:
    return [*stroke, point] if math.dist(stroke[-1], point) >= _PACE else stroke


def _points_along(stroke: list[Point]) -> list[tuple[Point, bool]]:
    """Return close points along a stroke, each with whether the stroke runs more up than across there."""
    points = []
    for a, b in pairwise(stroke):
        count = math.ceil(math.dist(a, b) / 4)
        upright = abs(b[1] - a[1]) > abs(b[0] - a[0])
        points += [(paths.between(a, b, n / count), upright) for n in range(count + 1)]
    return points
