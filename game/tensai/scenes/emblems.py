"""Each side has a shape as well as a colour."""

from game.drawing import paths
from game.drawing.box import Box, Point
from game.drawing.figure import Figure, Path, number
from game.drawing.palette import CREAM, INK, NIGHT, legible_on
from game.tensai.scenes.looks import SIDE_COLOURS
from game.tensai.scenes.marks import snug
from game.words import _


def side_names() -> tuple[str, ...]:
    return _("Red"), _("Blue"), _("Gold"), _("Violet")


def emblem(side: int, centre: Point, size: float, rim: str = INK) -> Figure:
    return [Path(_shape(side, centre, size), SIDE_COLOURS[side], rim, 1.3)]


def _shape(side: int, centre: Point, size: float) -> str:
    """A side's shape: a disc, a square, a triangle or a diamond."""
    box = Box.around(centre, size)
    shapes = (
        paths.circle(centre, size / 2),
        paths.rounded(box.inset(size * 0.05), size * 0.1),
        paths.line([box.at(0.5, -0.16), box.at(1.1, 0.92), box.at(-0.1, 0.92)], closed=True),
        paths.line([box.at(0.5, -0.1), box.at(1.1, 0.5), box.at(0.5, 1.1), box.at(-0.1, 0.5)], closed=True),
    )
    return shapes[side]


def tag(box: Box, side: int, text: str) -> Figure:
    """A label in a side's colour, for a text too long to go in the side's shape."""
    colour = SIDE_COLOURS[side]
    return [
        Path(paths.rounded(box, 2 if side % 2 else box.h / 2), colour, NIGHT, 1.3),
        snug(text, box.centre, legible_on(colour)),
    ]


def badge(box: Box, side: int, text: str = "") -> Figure:
    """A side's shape: for paper if it has a text, and else for the felt."""
    if not text:
        # A pale rim on a dark one keeps the shape clear of any die, whatever the eye makes of the colours.
        size = min(box.w, box.h)
        dark = Path(_shape(side, box.centre, size), None, NIGHT, 4)
        return [dark, *emblem(side, box.centre, size, CREAM)]
    written = number(text, box.at(0.5, 0.58 if side == 2 else 0.5), 12, legible_on(SIDE_COLOURS[side]))
    return [*emblem(side, box.centre, min(box.w, box.h)), written]
