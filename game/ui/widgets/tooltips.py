"""Notes that explain what the pointer is on."""

from collections.abc import Callable
from typing import NamedTuple

from game.drawing.box import Box
from game.drawing.figure import Figure
from game.drawing.palette import CREAM, INK
from game.drawing.theme import BODY, GAP, SMALL, TIGHT
from game.ui.canvas import Canvas, Tip
from game.ui.layout import Item, column, drawing, pad, stack
from game.ui.text.typesetting import enlarged
from game.ui.widgets import decorations
from game.ui.widgets.labels import Label, icon_label

_WIDEST = 292


class NoteLine(NamedTuple):
    text: str
    icon: str | None = None
    colour: str = INK


class Note(NamedTuple):
    title: str
    lines: tuple[NoteLine, ...] = ()


def note(title: str, *lines: NoteLine | str) -> Note:
    return Note(title, tuple(NoteLine(line) if isinstance(line, str) else line for line in lines if line))


def says(title: str, *lines: NoteLine | str) -> Tip:
    return tip(lambda: note(title, *lines))


def tip(words: Callable[[], Note], clear_of: Box | None = None) -> Tip:
    """Return a tip that works out its words when shown. It lies beside its spot, or beside `clear_of`."""
    return lambda canvas, box: show(canvas, words(), box, clear_of)


def beside(canvas: Canvas, anchor: Box, w: float, h: float, clear_of: Box | None = None) -> Box:
    """Return a place for something that must not cover `anchor`."""
    room, clear = canvas.box.inset(6), clear_of or anchor
    if anchor.w > 300 or anchor.y < 40:
        y = anchor.bottom + 8 if anchor.bottom + 8 + h < room.bottom else anchor.y - 8 - h
        return Box(anchor.centre[0] - w / 2, y, w, h).within(room)
    fits_right = clear.right + 10 + w < room.right
    nearer_left = anchor.centre[0] < clear.centre[0] and clear.x - 10 - w > room.x
    x = clear.right + 10 if fits_right and not nearer_left else clear.x - 10 - w
    return Box(x, anchor.centre[1] - h / 2, w, h).within(room)


def card(words: Note) -> Item:
    """Return a note as an item for a layout."""
    lines = (icon_label(line.icon, line.text, SMALL.coloured(line.colour)) for line in words.lines)
    body = column(Label(words.title, BODY.bold, lines=4), lines, gap=TIGHT)
    return stack(drawing(_tooltip), pad(body, 11, GAP))


def show(canvas: Canvas, words: Note, anchor: Box, clear_of: Box | None = None) -> None:
    show_item(canvas, card(words), anchor, clear_of)


def show_item(canvas: Canvas, item: Item, anchor: Box, clear_of: Box | None = None) -> None:
    """Show any item as a tip. One that would be taller than the window is made wider."""
    width, height = item.size(canvas, enlarged(_WIDEST))
    if height > canvas.box.h - 2 * GAP:
        width, height = item.size(canvas, canvas.box.w / 2)
    item.draw(canvas, beside(canvas, anchor, width, height, clear_of))


def _tooltip(box: Box) -> Figure:
    return decorations.card(box, CREAM)
