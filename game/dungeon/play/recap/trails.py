"""The map of a round's playback, and the trails that the parties leave on it."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from string import ascii_lowercase

from game.drawing import paths
from game.drawing.box import Box, Point
from game.drawing.figure import Figure, Path, Picture, Text
from game.drawing.palette import CREAM, INK, SOFT_INK
from game.dungeon.rules.map import OUTSIDE, Cell, Room
from game.dungeon.rules.rulebook import Rulebook
from game.dungeon.sheet.layout import cell_box
from game.dungeon.sheet.thumbnail import floor_in, thumbnail, tunnel_mouth
from game.ui.canvas import Canvas
from game.ui.widgets import decorations

_PACE, _MARGIN, _LABELS = 13, 24, 20

# The straight stretches of one step. Where it passes through a tunnel, they do not meet.
Leg = list[tuple[Point, Point]]


class RoundMap:
    def __init__(self, paper: Box, book: Rulebook) -> None:
        self._paper, self._book, self._plan = paper, book, book.map
        self._inner = paper.inset(_MARGIN).cut_left(_LABELS)[1].cut_top(_LABELS)[1]
        self._floor, self.side = floor_in(self._inner, book.map)

    def draw(self, canvas: Canvas) -> Iterator[None]:
        """It pauses after the paper and after the floor."""
        paper, floor = self._paper, self._floor
        canvas.draw(paper, decorations.panel, bare=Box(0, 0, paper.w, paper.h).inset(_MARGIN))
        yield
        canvas.draw(self._inner, thumbnail, self._book, alpha=0.7)
        yield
        letters = Box(floor.x, floor.y - _LABELS - 4, floor.w, _LABELS).columns(self._plan.columns)
        digits = Box(floor.x - _LABELS - 12, floor.y, _LABELS - 4, floor.h).rows(self._plan.rows)
        for label, place in (*zip(ascii_lowercase, letters, strict=False), *enumerate(digits[::-1], 1)):
            canvas.write(Text(str(label), place, 14, "bold", SOFT_INK, "centre"))

    def draw_gem(self, canvas: Canvas, room: Room) -> None:
        place = Box.around(self._cell(room.cells[0]).at(0.76, 0.78), max(22, self.side * 0.38))
        canvas.draw(place, _gem, (room.gem or "").upper())

    def home(self, room: int) -> Point:
        """Where a pawn stands in a room."""
        return self._cell(self._plan.rooms[room].cells[0]).centre

    def leg(self, start: int, end: int) -> Leg:
        """A step from one room, or from outside, into the next."""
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

    def _cell(self, cell: Cell) -> Box:
        return cell_box(self._floor, self.side, cell)


def draw_trail(canvas: Canvas, legs: Sequence[Leg], walked: float, aside: Point, ink: str) -> Point | None:
    """Draw footprints as far as so many steps. Returns the place reached, if any step is begun."""
    here = None
    for step, leg in enumerate(legs[: math.ceil(walked)]):
        to_go, here = min(1, walked - step) * sum(math.dist(a, b) for a, b in leg), leg[0][0]
        for a, b in leg:
            if to_go > 0 and (length := math.dist(a, b)):
                share, dots = min(1, to_go / length), max(1, round(length / _PACE))
                here, to_go = paths.between(a, b, share), to_go - length
                for dot in range(round(share * dots)):
                    place = Box.around(paths.between(a, b, dot / dots), 9 if dot else 14)
                    canvas.draw(place.moved(*aside), _footprint, ink)
    return here


def _footprint(box: Box, ink: str) -> Figure:
    return [Path(paths.circle(box.centre, box.w / 2), ink, CREAM, 1.6)]


def _gem(box: Box, letter: str) -> Figure:
    return [Picture("gem", box.centre, box.w), Text(letter, box, 13, "bold", INK, "centre")]
