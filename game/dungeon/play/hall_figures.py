"""Small figures that the round's recap, the boss fight and the final score share."""

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Align, Figure, Path, Picture
from game.drawing.palette import LEATHER, NIGHT
from game.drawing.theme import RADIUS, TextStyle
from game.ui.text.typesetting import enlarged
from game.ui.widgets.labels import numeral

_DIGIT_WIDTH = 0.6  # as a share of the size of the type


def slab(box: Box, rim: str = LEATHER) -> Figure:
    """A dark ground for light text."""
    outline = paths.rounded(box, RADIUS)
    return [Path(outline, NIGHT, opacity=0.8), Path(outline, None, rim, 1.6)]


def name_figure(box: Box, name: str, style: TextStyle, align: Align = "centre") -> Figure:
    """A player's or a pack's words, which may be cut short. Unlike a label, a figure can fade."""
    return [style.text(name, box, align, name=True)]


def counter(box: Box, picture: str, value: int | str, style: TextStyle) -> Figure:
    """A picture and a number side by side, centred in the box. In a narrow box the picture gives way."""
    width = enlarged(style.size) * _DIGIT_WIDTH * len(str(value)) + 2
    side = max(10, min(style.size * 1.15, box.w - width))
    art, digits = Box.around(box.centre, side + width, box.h).cut_left(side)
    return [Picture(picture, art.centre, side), numeral(value, digits.centre, style)]
