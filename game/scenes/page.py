"""The sheet of paper that a whole screen is laid out on."""

from game.drawing.box import Box
from game.ui import widgets
from game.ui.canvas import Canvas

_SIZE = 1240, 696
_MARGINS = 36, 28


def draw_page(canvas: Canvas, title: str, heading: float) -> tuple[Box, Box]:
    """Draw it on the wood. Returns the strip of the title, `heading` high, and the body below that."""
    page = Box.around(canvas.box.centre, *_SIZE)
    canvas.wood()
    canvas.draw(page, widgets.panel, title)
    return page.inset(*_MARGINS).cut_top(heading)
