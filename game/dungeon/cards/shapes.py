"""The shapes in which a card is laid out on the screen, and the parts that all of its kinds use."""

from typing import Literal, NamedTuple

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path
from game.drawing.palette import CREAM, INK, RED
from game.drawing.theme import BODY, SMALL, TIGHT, TINY, TextStyle
from game.dungeon.cards import frame
from game.ui.layout import Child, Item, column, drawing, grow, pad, row, stack
from game.ui.text.typesetting import enlarged
from game.ui.widgets.labels import Label, icon
from game.words import figure


class Shape(NamedTuple):
    """A `large` card has larger type and says more. A `wide` one has its picture beside its rule.

    A `strip` is the lowest shape. It has the card's figures, and either its rule or its name.
    """

    large: bool = False
    wide: bool = False
    strip: Literal["rule", "name"] | None = None
    captioned: bool = True  # whether a large card names its kind

    @property
    def figures(self) -> TextStyle:
        return (BODY if self.large else SMALL).figures


SMALL_CARD, LARGE_CARD = Shape(), Shape(large=True)
RULE_STRIP, NAME_STRIP = Shape(strip="rule"), Shape(strip="name")
LARGE_SIZE = (184, 256)  # of a large card at the normal text size, unless its words need more


def framed(kind: str, shape: Shape, caption: str, name: str, body: Item, corner: Child = None) -> Item:
    """Return a card with its name above its body. `corner` lies beside the name of a wide card."""
    style = (BODY.serif if shape.large else TINY.bold).coloured(CREAM)
    title: Item = Label(name, style, "left" if shape.wide else "centre", lines=6 if shape.large else 2)
    if shape.wide:
        title = pad(row(grow(title), corner, gap=TIGHT, align="centre"), TIGHT, 0)
    elif shape.large and shape.captioned:
        title = column(Label(caption, TINY.italic.coloured(frame.CAPTION), "centre"), title, gap=0)
    inside = stack(drawing(frame.text_area, kind), pad(body, TIGHT if shape.large else 1.5))
    face = pad(column(title, grow(inside), gap=2), 7 if shape.large else 3)
    return stack(drawing(frame.ground, kind, shape.large), face)


def counted(picture: str, amount: int, style: TextStyle) -> Item:
    """Return a picture with a number after it."""
    return row(
        icon(picture, enlarged(style.size) * 1.1), Label(figure(amount), style), gap=0, justify="centre"
    )


def glory(amount: int, style: TextStyle) -> Item:
    return counted("star", amount, style.coloured(RED) if amount < 0 and style.colour == INK else style)


def on_plate(item: Item) -> Item:
    return stack(drawing(frame.plate), pad(item, 6, 1))


def cell(item: Item, fill: str, rim: str | None = None, dashed: bool = False) -> Item:
    """Return an item on a small rounded ground, such as one step of an objective."""
    return stack(drawing(_cell, fill, rim, dashed), item)


def _cell(box: Box, fill: str, rim: str | None, dashed: bool) -> Figure:
    return [Path(paths.rounded(box, 4), fill, rim, 0.9, dash=2 * dashed)]
