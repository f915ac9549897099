"""The illustrations of Tensai's rules. Tables are seen from above."""

from game.drawing import paths
from game.drawing.box import Box, Point
from game.drawing.figure import Figure, Path, Picture, Text, number
from game.drawing.palette import (
    CREAM,
    GOLD,
    GREEN,
    INK,
    LEATHER,
    PENCIL,
    RED,
    SOFT_INK,
    STONE,
    WINE,
    legible_on,
    mix,
)
from game.tensai.rules.kinds import Kind
from game.tensai.table.die_looks import SIDE_COLOURS
from game.words import _

_OURS, _THEIRS = SIDE_COLOURS[:2]
_SIDE = 34


def _die(centre: Point, face: object, colour: str = _OURS, side: float = _SIDE) -> Figure:
    # Enemies have rounder corners, so that colour is not their only sign.
    shape = paths.rounded(Box.around(centre, side), side * (0.3 if colour == _THEIRS else 0.1))
    size = max(12, side * (0.55 if len(str(face)) < 3 else 0.38))
    return [Path(shape, colour, INK, 1.4), number(face, centre, size, legible_on(colour))]


def _ghost(centre: Point, face: object = "") -> Figure:
    shape = paths.rounded(Box.around(centre, _SIDE - 2), 4)
    return [Path(shape, None, SOFT_INK, 1.2, dash=3), number(face, centre, 17, SOFT_INK)]


def _arrow(start: Point, degrees: float, length: float) -> Figure:
    line = paths.line([start, paths.towards(start, degrees, length - 5)])
    return [
        Path(line, None, PENCIL, 2.2),
        Path(paths.arrow(paths.towards(start, degrees, length), degrees, 9), PENCIL),
    ]


def _captioned(box: Box, *captions: str) -> tuple[Figure, list[Point]]:
    """A caption under each of some panels, and the panels' centres."""
    parts = [place.cut_bottom(18, 2) for place in box.columns(len(captions))]
    texts = (
        Text(text, part[0], 14, "italic", WINE, "centre") for text, part in zip(captions, parts, strict=True)
    )
    return [*texts], [part[1].centre for part in parts]


def tip(box: Box) -> Figure:
    figure, ((x, y), above) = _captioned(box, _("From the side"), _("From above"))
    floor, side = y + 34, 44
    pivot = (x, floor)
    a, b = paths.towards(pivot, 235, side), paths.towards(pivot, 325, side)
    for left in (x - side, x):
        figure.append(Path(paths.rounded(Box(left, floor - side, side, side)), None, SOFT_INK, 1.2, dash=3))
    arc = [paths.towards(pivot, degrees, 72) for degrees in range(235, 311, 5)]
    figure += [
        Path(paths.line([pivot, a, paths.towards(a, 325, side), b], closed=True), _OURS, INK, 1.4),
        Path(paths.inked((x - 66, floor), (x + 66, floor)), None, INK, 2),
        Path(paths.line(arc), None, PENCIL, 2.2),
        Path(paths.arrow(paths.towards(arc[-1], 42, 7), 42, 10), PENCIL),
        *_die(above, 1),
    ]
    for degrees, face in ((0, 2), (90, 4), (180, 5), (270, 3)):
        figure += _ghost(paths.towards(above, degrees, _SIDE + 1), face)
    return figure


def beats(box: Box) -> Figure:
    """The beat track of a die that shows 2, then 3, then 1."""
    dice, track = box.cut_top(box.h - 22)
    figure: Figure = []
    due = {2: 2, 5: 3, 6: 1}
    for beat, (above, place) in enumerate(zip(dice.columns(7), track.columns(7, 3), strict=True), 1):
        figure += [
            Path(paths.rounded(place, 4), GOLD if beat in due else CREAM, SOFT_INK),
            number(beat, place.centre, 14),
        ]
        if beat in due:
            figure += _die(above.centre, due[beat], side=28)
    return figure


def push(box: Box) -> Figure:
    figure, ((x, y), (u, v)) = _captioned(box, _("Before the tip"), _("Pushed, and touching"))
    figure += [*_die((x - 40, y), 1), *_ghost((x - 6, y)), *_die((x + 17, y + 6), 4, _THEIRS)]
    figure += _arrow((x - 42, y - 25), 0, 38)
    figure += [*_ghost((u - 40, v)), *_die((u - 6, v), 2), *_die((u + 29, v + 6), 4, _THEIRS)]
    return figure + _arrow((u + 50, v + 6), 0, 18)


def encircled(box: Box) -> Figure:
    figure, centres = _captioned(box, _("Among friends: it waits"), _("By an enemy: removed"))
    for centre, enemy in zip(centres, (False, True), strict=True):
        for degrees, face in ((0, 5), (90, 3), (180, 6), (270, 4)):
            colour = _THEIRS if enemy and not degrees else _OURS
            figure += _die(paths.towards(centre, degrees, 31), face, colour, 30)
        figure += [*_die(centre, 2, side=30), Path(paths.circle(centre, 19), None, GOLD, 3)]
        figure.append(Picture("skull" if enemy else "hourglass", (centre[0] + 36, centre[1] - 34), 26))
    return figure


def fight(attacker: int, defender: int, attack: int, defence: int, box: Box) -> Figure:
    figure, ((x, y), first, second) = _captioned(box, _("Attack"), _("Attack roll"), _("Defence roll"))
    figure += [*_die((x - 18, y), attacker), *_die((x + 18, y), defender, _THEIRS)]
    figure += [*_die(first, attack, CREAM), *_die(second, defence, CREAM)]
    return [*figure, *_arrow((x + 50, y), 0, 34), *_arrow((first[0] + 42, y), 0, 34)]


def solid(kind: Kind, box: Box) -> Figure:
    """The real solid, turned a little so that its depth shows."""
    turned = [_tilted(kind.rests[0].rotation.turn(vertex)) for vertex in kind.solid.vertices]
    bounds = Box.holding([(x, y) for x, y, _z in turned])
    (across, down), scale = bounds.centre, box.w / max(bounds.w, bounds.h)
    points = [
        (box.centre[0] + (x - across) * scale, box.centre[1] - (y - down) * scale) for x, y, _z in turned
    ]
    body = STONE if kind.neutral else GOLD if kind.shoves else CREAM if kind.value_times > 1 else RED
    figure: Figure = []
    for face, normal in zip(kind.solid.faces, kind.solid.normals, strict=True):
        x, y, z = _tilted(kind.rests[0].rotation.turn(normal))
        if z > 0:
            light = max(0.0, 0.62 * z + 0.6 * y - 0.5 * x)
            fill = mix(mix(body, INK, 0.25), mix(body, "#ffffff", 0.4), min(light, 1))
            figure.append(Path(paths.line([points[n] for n in face], closed=True), fill, INK, 0.8))
    return figure


def _tilted(vector: tuple[float, float, float]) -> tuple[float, float, float]:
    x, y, z = vector
    x, y = 0.88 * x + 0.475 * y, 0.88 * y - 0.475 * x
    return x, 0.9 * y + 0.436 * z, 0.9 * z - 0.436 * y


def swatch(face: str, colour: str, box: Box) -> Figure:
    return _die(box.centre, face, colour, box.w - 4)


def table(box: Box) -> Figure:
    return [
        Path(paths.circle(box.centre, box.w / 2 - 2), GREEN, LEATHER, 4),
        Path(paths.rounded(Box.around(box.at(0.36, 0.4), 9), 1), _OURS, INK),
        Path(paths.rounded(Box.around(box.at(0.63, 0.62), 9), 3), _THEIRS, INK),
    ]


def touching(box: Box) -> Figure:
    return [*_die(box.at(0.25, 0.38), 3, side=box.w / 2), *_die(box.at(0.75, 0.62), 5, _THEIRS, box.w / 2)]


def plush(box: Box) -> Figure:
    return [
        Path(paths.rounded(box, 14), mix(_OURS, CREAM, 0.25), INK, 1.4),
        Path(paths.rounded(box.inset(5), 10), None, CREAM, 1.1, dash=2),
        number(5, box.centre, 19, CREAM),
    ]
