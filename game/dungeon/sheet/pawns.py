"""Each seat's ink and pawn. The pawns differ in shape, so that colour is never their only sign."""

import re

from game.drawing.box import Box
from game.drawing.figure import Figure, Path
from game.drawing.palette import CREAM, NIGHT, PENCIL, mix

# An ink that reads on paper, and an outline in a box of 100 by 100, in absolute pairs of coordinates.
_SEATS = (
    (  # a pawn
        PENCIL,
        "M50 0C78 0 80 30 64 40L74 48L62 53Q66 72 88 84L88 100L12 100L12 84Q34 72 38 53L26 48L36 40"
        "C20 30 22 0 50 0Z",
    ),
    (  # a tower
        "#b3261e",
        "M12 4L30 4L30 18L41 18L41 4L59 4L59 18L70 18L70 4L88 4L88 32L74 42L76 76L92 86L92 100L8 100L8 86"
        "L24 76L26 42L12 32Z",
    ),
    (  # a fir
        "#1d7334",
        "M50 0L78 36L65 36L90 64L74 64L98 88L62 88L62 100L38 100L38 88L2 88L26 64L10 64L35 36L22 36Z",
    ),
    (  # a horse
        "#7a2fa3",
        "M44 0L54 12Q96 24 84 84L92 88L92 100L16 100L16 88Q28 66 48 48L34 48L18 60L4 46L30 14Z",
    ),
    (  # a crown
        "#b85400",
        "M0 20L28 48L50 4L72 48L100 20L86 82L90 100L10 100L14 82Z",
    ),
    (  # a shield
        "#00727d",
        "M50 2Q70 14 92 12Q96 76 50 100Q4 76 8 12Q30 14 50 2Z",
    ),
    (  # a star
        "#bd2478",
        "M50 0L65 34L100 38L74 63L82 100L50 81L18 100L26 63L0 38L35 34Z",
    ),
    (  # a bell
        "#3c3f47",
        "M42 0L58 0L58 12C86 20 70 62 96 76L96 88L62 88Q50 110 38 88L4 88L4 76C30 62 14 20 42 12Z",
    ),
)


def ink(seat: int) -> str:
    return _SEATS[seat % len(_SEATS)][0]


def outline(box: Box, seat: int) -> str:
    """Return the path of a seat's pawn, filling a box."""

    def placed(pair: re.Match[str]) -> str:
        return "{:.1f} {:.1f}".format(*box.at(int(pair[1]) / 100, int(pair[2]) / 100))

    return re.sub(r"(\d+) (\d+)", placed, _SEATS[seat % len(_SEATS)][1])


def pawn(box: Box, seat: int) -> Figure:
    """Return a seat's pawn as a wooden piece, with a pale edge that shows on any ground."""
    colour, shape, unit = ink(seat), outline(box, seat), min(box.w, 44) / 24
    gleam = outline(Box.around(box.at(0.45, 0.47), box.w * 0.56, box.h * 0.72), seat)
    return [
        Path(shape, NIGHT, NIGHT, 3.4 * unit, 0.3, shift=(1.2 * unit, 1.6 * unit)),
        Path(shape, None, CREAM, 3.8 * unit),
        Path(shape, colour, mix(colour, NIGHT, 0.55), 1.1 * unit),
        Path(gleam, CREAM, opacity=0.22),
    ]


def flat_pawn(box: Box, seat: int, hollow: bool = False) -> Figure:
    """Return a seat's pawn as a small printed sign."""
    return [Path(outline(box, seat), None if hollow else ink(seat), ink(seat), 1)]
