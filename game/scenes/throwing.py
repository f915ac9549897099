"""A dice tray on a canvas, thrown by a click or a flick."""

from collections.abc import Callable, Sequence

from game.drawing.box import Box
from game.table.tray import Fling, Mark, Tray
from game.ui.canvas import Canvas, Drop, Spot
from game.ui.widgets import plate


def draw_tray(canvas: Canvas, tray: Tray, box: Box, marks: Sequence[Mark] = ()) -> None:
    canvas.draw(box.moved(2, 3), plate, "#0e0702", 0.4, 14)
    tray.draw(canvas.surface, canvas.pixels(box), marks)


def throw_spot(box: Box, throw: Callable[[Fling | None], None]) -> Spot:
    def flick(drop: Drop) -> None:
        at = (drop.point[0] - box.x) / box.w, (drop.point[1] - box.y) / box.h
        throw(Fling(at, (drop.velocity[0] / box.w, drop.velocity[1] / box.h)))

    return Spot("tray", box, lambda: throw(None), lit=True, drop=flick)
