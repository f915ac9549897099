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
from game.ui.widgets.note_placing import place

_WIDEST = 292
_OTHER_WIDTHS = 250, 340, 620  # at any text size: for the margins beside a map, and for a long note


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
    """Return a tip that works out its words when shown. It hides neither its spot nor `clear_of`."""
    return lambda canvas, box: show(canvas, words(), box, clear_of)


def card(words: Note) -> Item:
    """Return a note as an item for a layout."""
    lines = (icon_label(line.icon, line.text, SMALL.coloured(line.colour)) for line in words.lines)
    body = column(Label(words.title, BODY.bold, lines=4), lines, gap=TIGHT)
    return stack(drawing(_tooltip), pad(body, 11, GAP))


def show(canvas: Canvas, words: Note, anchor: Box, clear_of: Box | None = None) -> None:
    item = card(words)
    sizes = (item.size(canvas, width) for width in (enlarged(_WIDEST), *_OTHER_WIDTHS))
    item.draw(canvas, place(canvas, anchor, sizes, clear_of.union(anchor) if clear_of else anchor))


def _tooltip(box: Box) -> Figure:
    return decorations.card(box, CREAM)
