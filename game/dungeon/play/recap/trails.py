"""The map of a round's recap, and the trails that the parties leave on it."""

import math
from collections.abc import Sequence
from itertools import pairwise
from string import ascii_lowercase

from game.drawing import paths
from game.drawing.box import Box, Point
from game.drawing.figure import Figure, Path, Picture
from game.drawing.palette import CREAM
from game.drawing.theme import SMALL, TIGHT, TINY
from game.dungeon.rules.map import OUTSIDE, Cell, Room
from game.dungeon.rules.rulebook import Rulebook
from game.dungeon.sheet.layout import cell_box
from game.dungeon.sheet.thumbnail import floor_in, thumbnail, tunnel_mouth
from game.ui.canvas import Canvas
from game.ui.text.typesetting import enlarged
from game.ui.widgets import decorations
from game.ui.widgets.labels import Label, line_height

_FOOTPRINTS_APART, _MARGIN = 13, 24

# The straight lines of one step from room to room. Where it passes through a tunnel, they do not meet.
Step = list[tuple[Point, Point]]


class RoundMap:
    def __init__(self, paper: Box, book: Rulebook) -> None:
        self._paper, self._book, self._plan, self._labels = paper, book, book.map, line_height(SMALL) + TIGHT
        self._inner = paper.inset(_MARGIN).cut_left(self._labels)[1].cut_top(self._labels)[1]
        self._floor, self.side = floor_in(self._inner, book.map)

    def draw(self, canvas: Canvas, fought: int) -> None:
        floor, room = self._floor, self._labels
        canvas.draw(self._paper, decorations.panel)
        canvas.draw(self._inner, thumbnail, self._book, fought, alpha=0.7)
        letters = Box(floor.x, floor.y - room - 4, floor.w, room).columns(self._plan.columns)
        digits = Box(floor.x - room - 14, floor.y, room, floor.h).rows(self._plan.rows)
        for label, place in (*zip(ascii_lowercase, letters, strict=False), *enumerate(digits[::-1], 1)):
            Label(str(label), SMALL.bold.soft, "centre").draw(canvas, place)

    def draw_gem(self, canvas: Canvas, room: Room) -> None:
        place = Box.around(self._cell(room.cells[0]).at(0.76, 0.78), max(enlarged(22), self.side * 0.38))
        canvas.draw(place, _gem, (room.gem or "").upper())

    def home(self, room: int) -> Point:
        """Return where a pawn stands in a room."""
        return self._cell(self._plan.rooms[room].cells[0]).centre

    def step(self, start: int, end: int) -> Step:
        """Return the step from one room, or from outside, into the next."""
        plan, to = self._plan, self._plan.rooms[end]
        if start == OUTSIDE:
            door = next(cell for cell in to.cells if cell in plan.entrances)
            return [(self._cell(door).centre, self.home(end))]
        left = plan.rooms[start]
        if plan.ways[start][to.name].tunnel:
            down, up = (tunnel_mouth(self._cell(room.cells[0]), plan, room) for room in (left, to))
            return [(self.home(start), down), (up, self.home(end))]
        doors = next((a, b) for a in left.cells for b in to.cells if math.dist(a, b) == 1)
        return list(pairwise([self.home(start), *(self._cell(at).centre for at in doors), self.home(end)]))

    def border(self, start: int, end: int) -> Point:
        """Return where a step from one room to its neighbour crosses the edge between them."""
        return paths.between(*self.step(start, end)[1], 0.5)

    def _cell(self, cell: Cell) -> Box:
        return cell_box(self._floor, self.side, cell)


def draw_trail(canvas: Canvas, steps: Sequence[Step], walked: float, offset: Point, ink: str) -> Point | None:
    """Draw footprints along the first `walked` steps, and return the point reached, if any."""
    here = None
    for index, step in enumerate(steps[: math.ceil(walked)]):
        to_go, here = min(1, walked - index) * sum(math.dist(a, b) for a, b in step), step[0][0]
        for a, b in step:
            if to_go > 0 and (length := math.dist(a, b)):
                share, dots = min(1, to_go / length), max(1, round(length / _FOOTPRINTS_APART))
                here, to_go = paths.between(a, b, share), to_go - length
                for dot in range(round(share * dots)):
                    place = Box.around(paths.between(a, b, dot / dots), 9 if dot else 14)
                    canvas.draw(place.moved(*offset), _footprint, ink)
    return here


def _footprint(box: Box, ink: str) -> Figure:
    return [Path(paths.circle(box.centre, box.w / 2), ink, CREAM, 1.6)]


def _gem(box: Box, letter: str) -> Figure:
    return [Picture("gem", box.centre, box.w), TINY.bold.text(letter, box, "centre")]
