"""The small marks on the table, which the guide shows too."""

from typing import Literal

from game.drawing import paths
from game.drawing.box import Box, Point
from game.drawing.figure import Figure, Path, Picture, Text, number
from game.drawing.palette import CREAM, FEARED, GREEN, INK, LIGHT, NIGHT, PLUM, RED, legible_on, mix
from game.drawing.theme import TINY
from game.ui.text.fonts import width_of
from game.ui.text.typesetting import enlarged
from game.ui.widgets.decorations import token
from game.ui.widgets.labels import numeral

# What a row of an arrow's odds is about, and its text.
OddsRow = tuple[Literal["attack", "combination", "best", "encircles", "encircled", "risk"], str]
_ROW_FILLS = {"combination": PLUM, "best": LIGHT, "encircled": RED, "risk": RED}


def die_numeral(text: str, centre: Point, colour: str, size: float = 12) -> Text:
    """Return the numeral on a picture of a die, which keeps its size when text is enlarged."""
    figure = number(text, centre, size, colour)
    return figure._replace(box=Box.around(centre, figure.box.w, figure.size))


def pressure(box: Box, text: str) -> Figure:
    return [
        Path(paths.rounded(box, box.h / 2), RED, CREAM, 1),
        numeral(text, box.centre, TINY.coloured(CREAM)),
    ]


def odds_size(rows: tuple[OddsRow, ...]) -> Point | None:
    size, height = round(enlarged(TINY.size)), round(5 + enlarged(TINY.size))
    widths = [width_of(text, "figures", size) + _sign_width(kind, height) + 7 for kind, text in rows]
    return (round(max(widths)), height * len(rows)) if rows else None


def odds(box: Box, rows: tuple[OddsRow, ...]) -> Figure:
    """What a tip could win and lose. Each kind of row has a sign of its own as well as a colour."""
    figure: Figure = []
    for (kind, text), row in zip(rows, box.rows(len(rows)), strict=True):
        fill = _ROW_FILLS.get(kind, GREEN)
        ink, (sign, words) = legible_on(fill), row.inset(2, 0).cut_left(_sign_width(kind, row.h))
        figure.append(Path(paths.rounded(row.inset(0.5), 5), fill, ink, 1))
        if kind == "encircles":
            figure += _ring(Box.around(sign.centre, 0.6 * row.h), ink)
        elif kind in ("combination", "best"):
            figure += _two_swords(sign, 0.8 * row.h, ink)
        else:
            icon = {"attack": "sword", "risk": "skull", "encircled": "ui-warning"}[kind]
            figure.append(Picture(icon, sign.centre, 0.76 * row.h, ink=INK if kind == "risk" else ink))
        figure.append(numeral(text, words.centre, TINY.coloured(ink)))
    return figure


def _sign_width(kind: str, height: float) -> float:
    return height * (1.15 if kind in ("combination", "best") else 0.8)


def _two_swords(box: Box, size: float, ink: str) -> Figure:
    return [Picture("sword", box.at(across, 0.5), size, ink=ink) for across in (0.33, 0.69)]


def _ring(box: Box, ink: str) -> Figure:
    """A closed ring round a dot: a die with no way out."""
    return [
        Path(paths.circle(box.centre, box.w / 2), None, ink, 0.16 * box.w),
        Path(paths.circle(box.centre, 0.2 * box.w), ink),
    ]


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
    start, end = box.at(0.22, 0.78), box.at(0.76, 0.24)
    tails = (paths.line([paths.between(start, end, step / 5), end]) for step in range(5))
    return [Path(paths.rounded(box, 6), GREEN), *(Path(d, None, CREAM, 0.2 * box.w, 0.22) for d in tails)]


def removal(box: Box, colour: str) -> Figure:
    """Where a die was removed: a cross in a burst of its side's colour."""
    d = paths.cross(box.inset(0.35 * box.w))
    burst = Path(paths.star(box.centre, box.w / 2, 9, 0.66), mix(colour, NIGHT, 0.25), CREAM, 1, 0.65)
    return [burst, Path(d, None, NIGHT, 5, 0.7), Path(d, None, CREAM, 2.4)]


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


def sights(box: Box) -> Figure:
    """A ring with four ticks, round the die that a combination or an encirclement would remove."""
    centre, radius = box.centre, box.w / 2
    ticks = ([paths.towards(centre, way, radius + out) for out in (-5, 5)] for way in range(0, 360, 90))
    d = paths.circle(centre, radius) + "".join(map(paths.line, ticks))
    return [Path(d, None, NIGHT, 5.5, 0.7), Path(d, None, LIGHT, 3)]


def can_attack(box: Box) -> Figure:
    return token(box, "sword", GREEN, CREAM)


def best_combination(box: Box) -> Figure:
    disc = Path(paths.circle(box.centre, box.w * 0.56), LIGHT, NIGHT, 1.5)
    return [disc, *_two_swords(box.inset(0.06 * box.w), 0.7 * box.w, INK)]


def one_way_out(box: Box, direction: int = 0) -> Figure:
    """A ring round a dot, open on the side of a die's only way out."""
    arc = paths.line(paths.towards(box.centre, direction + turn, 0.3 * box.w) for turn in range(48, 313, 12))
    return [
        Path(paths.circle(box.centre, box.w / 2), CREAM, NIGHT, 1.3),
        Path(arc, None, RED, 0.14 * box.w),
        Path(paths.circle(box.centre, 0.11 * box.w), NIGHT),
    ]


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
