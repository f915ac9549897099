"""Backgrounds for the items of a layout: paper panels, cards and plates."""

from game.drawing.box import Box
from game.drawing.figure import Figure
from game.drawing.palette import CARD, GOLD, HIGHLIGHT, INK, LIGHT, NIGHT, mix
from game.drawing.theme import GAP, MARGIN, TIGHT, TITLE
from game.ui.canvas import Canvas, Priority, Tip
from game.ui.layout import Item, aligned, column, drawing, grow, pad, row, spring, stack
from game.ui.text.typesetting import enlarged
from game.ui.widgets import decorations
from game.ui.widgets.controls import Click, Hotspot
from game.ui.widgets.labels import Label

_BORDER = 24  # of a panel, with its ruled lines
_PADDING = 12, GAP
_PAGE_SIZE = 1240, 696


def panel(title: str, body: Item, corner: Item | None = None, margin: float = MARGIN) -> Item:
    """Return a sheet of paper with a ruled border. The title may be empty. `corner` lies to its right."""
    head = panel_title(title, corner) if title else None
    return stack(drawing(decorations.panel), pad(column(head, grow(body)), margin, _BORDER))


def panel_title(title: str, corner: Item | None = None) -> Item:
    words = Label(title, TITLE, "centre", lines=2)
    line = row(spring(), words, grow(aligned(corner, "end"))) if corner else words
    return column(line, drawing(_flourish, height=2 * TIGHT), gap=TIGHT)


def card(
    body: Item,
    fill: str = CARD,
    edge: str = INK,
    *,
    raised: bool = False,
    padding: tuple[float, float] = _PADDING,
) -> Item:
    """Return a rounded box with an outline. One that is `raised` casts a shadow."""
    return stack(drawing(decorations.card, fill, edge, raised), pad(body, *padding))


def choice_card(
    id: str,
    body: Item,
    click: Click,
    *,
    chosen: bool = False,
    edge: str = INK,
    padding: tuple[float, float] = _PADDING,
    tip: Tip | None = None,
    lit: bool = True,
    priority: Priority = Priority.NONE,
) -> Item:
    """Return a card that can be clicked. It lights up under the pointer, and stands out when `chosen`."""

    def look(hovered: bool) -> Item:
        fill = mix(HIGHLIGHT if chosen else CARD, LIGHT, 0.4 * (hovered and lit))
        face = drawing(decorations.card, fill, INK if chosen else edge, False, 2.4 if chosen else 1.2)
        return stack(face, pad(body, *padding))

    return Hotspot(id, look, click, tip=tip, lit=lit, priority=priority)


def progress_bar(share: float) -> Item:
    return drawing(decorations.bar, round(share, 3), GOLD, CARD, INK, height=18)


def plate(
    body: Item, fill: str = NIGHT, opacity: float = 0.6, padding: tuple[float, float] = _PADDING
) -> Item:
    """Return a translucent ground, on which light text can be read over wood or felt."""
    return stack(drawing(decorations.plate, fill, opacity), pad(body, *padding))


def page_box(canvas: Canvas, width: float, height: float, margin: float = TIGHT) -> Box:
    """Return the middle of the window. With larger text, a page takes more of the window."""
    room = canvas.box.inset(margin)
    return Box.around(room.centre, min(room.w, enlarged(width)), min(room.h, enlarged(height)))


def show_page(canvas: Canvas, title: str, body: Item, corner: Item | None = None) -> None:
    """Draw the wood, and on it a sheet of paper that holds a whole screen."""
    canvas.wood()
    panel(title, body, corner).draw(canvas, page_box(canvas, *_PAGE_SIZE))


def _flourish(box: Box) -> Figure:
    return decorations.flourish(Box.around(box.centre, min(260, box.w), 0))
