"""The sheet of paper that a whole screen is laid out on."""

from game.drawing.box import Box
from game.ui.canvas import Canvas
from game.ui.layout import Item
from game.ui.text.typesetting import enlarged
from game.ui.widgets.panels import panel

_SIZE = 1240, 696


def show_page(canvas: Canvas, title: str, body: Item, corner: Item | None = None) -> None:
    """Draw the wood and the page. With larger text, the page takes more of the window."""
    room = canvas.box.inset(4)
    page = Box.around(room.centre, min(room.w, enlarged(_SIZE[0])), min(room.h, enlarged(_SIZE[1])))
    canvas.wood()
    panel(title, body, corner).draw(canvas, page)
