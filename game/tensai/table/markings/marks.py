"""The small marks on the table, which the guide shows too."""

from game.drawing import paths
from game.drawing.box import Box, Point
from game.drawing.figure import Figure, Path, Picture, Text, number
from game.drawing.palette import CREAM, FEARED, GREEN, INK, LIGHT, NIGHT, RED, mix
from game.drawing.theme import TINY
from game.ui.text.typesetting import enlarged
from game.ui.widgets.decorations import token
from game.ui.widgets.labels import numeral


def die_numeral(text: str, centre: Point, colour: str, size: float = 12) -> Text:
    """Return the numeral on a picture of a die, which keeps its size when text is enlarged."""
    figure = number(text, centre, size, colour)
    return figure._replace(box=Box.around(centre, figure.box.w, figure.size))


def pressure(box: Box, text: str) -> Figure:
    return [
        Path(paths.rounded(box, box.h / 2), RED, CREAM, 1),
        numeral(text, box.centre, TINY.coloured(CREAM)),
    ]


def odds_size(chance: str, risk: str) -> Point:
    return enlarged(56), enlarged(19) * (bool(chance) + bool(risk))


def odds(box: Box, chance: str, risk: str) -> Figure:
    """A tip's chance of a removal, on green, over its risk, on red. Either may be empty."""
    rows = [row for row in ((chance, "sword", GREEN), (risk, "skull", RED)) if row[0]]
    figure: Figure = []
    for (text, icon, fill), row in zip(rows, box.rows(len(rows)), strict=True):
        picture, words = row.cut_left(0.9 * row.h)
        figure += [
            Path(paths.rounded(row.inset(0, 0.5), 6), fill, CREAM, 1),
            Picture(icon, picture.at(0.58, 0.5), 0.74 * row.h),
            numeral(text, words.centre, TINY.coloured(CREAM)),
        ]
    return figure


def face_size(text: str) -> Point:
    return enlarged(max(21, 9 * len(text) + 5)), enlarged(21)


def face(box: Box, text: str, rim: str) -> Figure:
    """The face that a die would show after a tip to this place."""
    return [
        Path(paths.rounded(box, box.h / 2), NIGHT, rim, 2),
        numeral(text, box.centre, TINY.coloured(CREAM)),
    ]


def crossed(box: Box) -> Figure:
    d = paths.cross(box)
    return [Path(d, None, NIGHT, 6), Path(d, None, FEARED, 3)]


def holding(box: Box) -> Figure:
    return token(box, "shield")


def reach(box: Box) -> Figure:
    """The enemies' reach, as the rules show it."""
    return [
        Path(paths.rounded(box, 6), GREEN),
        Path(paths.circle(box.centre, box.w * 0.36), FEARED, RED, 1.5, 0.7),
    ]


def trail(box: Box) -> Figure:
    """A trail, as the rules show it."""
    start, end = box.at(0.28, 0.7), box.at(0.8, 0.25)
    outline = paths.rounded(Box.around(start, box.w * 0.36))
    return [Path(paths.rounded(box, 6), GREEN), Path(outline + paths.line([start, end]), None, CREAM, 1.6)]


def star(box: Box) -> Figure:
    return [Path(paths.star(box.centre, box.w * 0.55, 6, 0.44), LIGHT, INK, 1)]


def danger(box: Box) -> Figure:
    disc = Path(paths.circle(box.centre, box.w / 2), RED, CREAM, 1)
    stroke = Path(paths.line([box.at(0.5, 0.24), box.at(0.5, 0.54)]), None, CREAM, 0.15 * box.w)
    return [disc, stroke, Path(paths.circle(box.at(0.5, 0.76), 0.09 * box.w), CREAM)]


def peril(box: Box) -> Figure:
    """The sign of danger, rimmed to stand out from a red die."""
    return [Path(paths.circle(box.centre, box.w / 2), CREAM, NIGHT, 1.5), *danger(box.inset(2))]


def named(box: Box, colour: str) -> Figure:
    """A ring round a die that the note speaks of."""
    d = paths.circle(box.centre, box.w / 2)
    return [Path(d, None, NIGHT, 5.5, 0.7), Path(d, None, colour, 3, dash=6)]


def can_attack(box: Box) -> Figure:
    return token(box, "sword", GREEN, CREAM)


def encircled(box: Box) -> Figure:
    return token(box, "ui-warning", RED, CREAM)


def immortal(box: Box) -> Figure:
    return token(box, "always")


def barrier(box: Box, direction: int = 90) -> Figure:
    """A striped bar across the way that a die cannot go."""
    left, right = (paths.towards(box.centre, direction + turn, box.w * 0.45) for turn in (-90, 90))
    half = box.w * 0.11

    def band(start: float, end: float, slant: float) -> str:
        corners = ((start - slant, -half), (end - slant, -half), (end + slant, half), (start + slant, half))
        points = (paths.towards(paths.between(left, right, along), direction, out) for along, out in corners)
        return paths.line(points, closed=True)

    stripes = "".join(band(start, start + 0.16, 0.06) for start in (0.1, 0.42, 0.74))
    return [Path(band(0, 1, 0), CREAM, NIGHT, 1.4), Path(stripes, NIGHT)]


def flag(box: Box, colour: str, pole: str = CREAM) -> Figure:
    """A flag planted at the box's centre."""
    pennant = paths.line([box.at(0.5, -0.2), box.at(1.1, 0.02), box.at(0.5, 0.24)], closed=True)
    return [
        Path(paths.line([box.centre, box.at(0.5, -0.2)]), None, pole, 1.6),
        Path(pennant, colour, pole, 1),
    ]


def ghost(box: Box, corners: tuple[Point, ...], colour: str | None) -> Figure:
    """The outline where a die would lie. With no numeral, it hides neither an arrow nor a die beneath."""
    d = paths.line([(box.centre[0] + x, box.centre[1] + y) for x, y in corners], closed=True)
    return [
        *([Path(d, mix(colour, CREAM, 0.3), opacity=0.5)] if colour else []),
        Path(d, None, CREAM, 1.8, dash=4),
    ]
