"""The emblems of the sides, each of which has a shape as well as a colour."""

from game.drawing import paths
from game.drawing.box import Box, Point
from game.drawing.figure import Figure, Path
from game.drawing.palette import CREAM, INK, NIGHT, legible_on
from game.drawing.theme import TINY
from game.tensai.table.die_looks import SIDE_COLOURS, inlay
from game.ui.text.typesetting import enlarged
from game.ui.widgets.labels import numeral
from game.words import _

# The corners of each kind's sign, and the direction of the first. Any other is round.
_SIGNS = {"d4": (3, -90), "d6": (4, 45), "d8": (4, 0), "d12": (5, -90), "d20": (6, -90), "d30": (10, 0)}


def side_names() -> tuple[str, ...]:
    return _("Red"), _("Blue"), _("Gold"), _("Violet")


def emblem(side: int, centre: Point, size: float, rim: str = INK) -> Figure:
    return [Path(_shape(side, centre, size), SIDE_COLOURS[side], rim, 1.3)]


def _shape(side: int, centre: Point, size: float) -> str:
    """Return a side's shape: a disc, a square, a triangle or a diamond."""
    box = Box.around(centre, size)
    shapes = (
        paths.circle(centre, size / 2),
        paths.rounded(box.inset(size * 0.05), size * 0.1),
        paths.line([box.at(0.5, -0.16), box.at(1.1, 0.92), box.at(-0.1, 0.92)], closed=True),
        paths.line([box.at(0.5, -0.1), box.at(1.1, 0.5), box.at(0.5, 1.1), box.at(-0.1, 0.5)], closed=True),
    )
    return shapes[side]


def chip(box: Box, colour: int, kind: str, face: str) -> Figure:
    """A die on the beat track: the sign of its kind, in its side's colours, with its face and its name."""
    sign, name = box.cut_top(box.h - enlarged(13))
    corners, turn = _SIGNS.get(kind, (16, 0))
    radius = sign.h * (0.5 if corners > 4 else 0.54 if kind == "d8" else 0.62)
    centre = sign.at(0.5, 0.62 if corners == 3 else 0.5)
    points = [paths.towards(centre, turn + 360 * n / corners, radius) for n in range(corners)]
    if kind == "d10":  # A kite: its shoulders are low.
        points = [sign.at(0.5, -0.1), sign.at(1, 0.68), sign.at(0.5, 1.02), sign.at(0, 0.68)]
    paint, dashed = inlay(colour)
    fraction = not face.isdigit()
    if fraction and corners == 4:  # Its three signs need all the room there is.
        points = paths.corners(Box.around(centre, box.w + 2, sign.h))
    outline = paths.line(points, closed=True)
    return [
        Path(outline, SIDE_COLOURS[colour], NIGHT, 1.3, dash=2.5 * dashed),
        numeral(face, centre, TINY.coloured(paint)),
        numeral(kind, name.centre, TINY),
    ]


def badge(box: Box, side: int, text: str = "") -> Figure:
    """Return a side's emblem: with a text for paper, or without one and rimmed for the felt."""
    if not text:
        # A pale rim on a dark one keeps the shape clear of any die, whatever the eye makes of the colours.
        size = min(box.w, box.h)
        dark = Path(_shape(side, box.centre, size), None, NIGHT, 4)
        return [dark, *emblem(side, box.centre, size, CREAM)]
    written = numeral(
        text, box.at(0.5, 0.58 if side == 2 else 0.5), TINY.coloured(legible_on(SIDE_COLOURS[side]))
    )
    return [*emblem(side, box.centre, min(box.w, box.h)), written]
