"""A dice tray on a canvas, thrown by a click or a flick."""

from collections.abc import Callable, Sequence

from game.drawing.box import Box
from game.drawing.figure import Figure, Text
from game.drawing.palette import CREAM
from game.table.tray import Fling, Mark, Tray
from game.ui.canvas import Canvas, Drop, Spot
from game.ui.widgets import plate


def draw_tray(
    canvas: Canvas, tray: Tray, box: Box, marks: Sequence[Mark] = (), caption: str = "", live: bool = True
) -> None:
    canvas.draw(box.moved(2, 3), plate, "#0e0702", 0.4, 14)

    def draw() -> None:
        tray.draw(canvas.surface, canvas.pixels(box), marks)
        if caption:
            canvas.draw(
                Box.around((box.centre[0], box.bottom - 27), min(box.w - 40, 240), 24), _caption, caption
            )

    if tray.moving and live:
        canvas.live(box, draw)
    else:
        draw()


def advance(tray: Tray, seconds: float) -> bool:
    """Let time pass. Returns whether anything beyond the tray may need drawing again."""
    before = tray.moving, tray.showing_void
    tray.update(seconds)
    return before != (tray.moving, tray.showing_void)


def _caption(box: Box, text: str) -> Figure:
    return [*plate(box, radius=12), Text(text, box, 15, "bold", CREAM, "centre")]


def throw_spot(box: Box, throw: Callable[[Fling | None], None]) -> Spot:
    def flick(drop: Drop) -> None:
        at = (drop.point[0] - box.x) / box.w, (drop.point[1] - box.y) / box.h
        throw(Fling(at, (drop.velocity[0] / box.w, drop.velocity[1] / box.h)))

    return Spot("tray", box, lambda: throw(None), lit=True, drop=flick)
