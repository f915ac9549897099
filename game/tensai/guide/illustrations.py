"""The illustrations of Tensai's rules. Tables are seen from above."""

from game.drawing import paths
from game.drawing.box import Box, Point
from game.drawing.figure import Figure, Path, Picture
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
    WHITE,
    legible_on,
    mix,
)
from game.drawing.theme import BODY, HEADING, SMALL, TINY
from game.scenes.guide.captions import captioned
from game.tensai.rules.kinds import Kind
from game.tensai.table.die_looks import SIDE_COLOURS
from game.ui.text.typesetting import enlarged
from game.ui.widgets.labels import numeral
from game.words import _

_OURS, _THEIRS = SIDE_COLOURS[:2]
_SIDE = 34  # of a die. This and other lengths here are for the normal text size.


def _beside(point: Point, across: float, down: float = 0) -> Point:
    return point[0] + enlarged(across), point[1] + enlarged(down)


def _die(centre: Point, face: object, colour: str = _OURS, side: float = _SIDE) -> Figure:
    # Enemies have rounder corners, so that colour is not their only sign.
    corner = side * (0.3 if colour == _THEIRS else 0.1)
    shape = paths.rounded(Box.around(centre, enlarged(side)), enlarged(corner))
    style = TINY if side < 24 else SMALL if side < 30 or len(str(face)) > 2 else BODY
    return [Path(shape, colour, INK, 1.4), numeral(face, centre, style.coloured(legible_on(colour)))]


def _outline(centre: Point, face: object = "") -> Figure:
    """Return the dashed outline of where a die was or would be."""
    shape = paths.rounded(Box.around(centre, enlarged(_SIDE - 2)), 4)
    return [Path(shape, None, SOFT_INK, 1.2, dash=3), numeral(face, centre, BODY.coloured(SOFT_INK))]


def _arrow(start: Point, length: float) -> Figure:
    line = paths.line([start, _beside(start, length - 5)])
    return [Path(line, None, PENCIL, 2.2), Path(paths.arrow(_beside(start, length), 0, enlarged(9)), PENCIL)]


def _panels(box: Box, *captions: str) -> tuple[Figure, list[Point]]:
    """Return a caption for each panel, and the panels' centres."""
    figure, places = captioned(box, *captions)
    return figure, [place.centre for place in places]


def tip(box: Box) -> Figure:
    figure, (left, above) = _panels(box, _("From the side"), _("From above"))
    pivot, side = _beside(left, 0, 34), enlarged(44)
    a, b = paths.towards(pivot, 235, side), paths.towards(pivot, 325, side)
    for across in (-22, 22):
        resting = Box.around(_beside(pivot, across, -22), side)
        figure.append(Path(paths.rounded(resting), None, SOFT_INK, 1.2, dash=3))
    arc = [paths.towards(pivot, degrees, enlarged(72)) for degrees in range(235, 311, 5)]
    figure += [
        Path(paths.line([pivot, a, paths.towards(a, 325, side), b], closed=True), _OURS, INK, 1.4),
        Path(paths.inked(_beside(pivot, -66), _beside(pivot, 66)), None, INK, 2),
        Path(paths.line(arc), None, PENCIL, 2.2),
        Path(paths.arrow(paths.towards(arc[-1], 42, 7), 42, 10), PENCIL),
        *_die(above, 1),
    ]
    for degrees, face in ((0, 2), (90, 4), (180, 5), (270, 3)):
        figure += _outline(paths.towards(above, degrees, enlarged(_SIDE + 1)), face)
    return figure


def beats(box: Box) -> Figure:
    """Show the beat track of a die that comes up 2, then 3, then 1."""
    track, dice = box.cut_bottom(enlarged(22))
    figure: Figure = []
    due = {2: 2, 5: 3, 6: 1}
    for beat, (above, place) in enumerate(zip(dice.columns(7), track.columns(7, 3), strict=True), 1):
        figure += [
            Path(paths.rounded(place, 4), GOLD if beat in due else CREAM, SOFT_INK),
            numeral(beat, place.centre, SMALL),
        ]
        if beat in due:
            figure += _die(above.centre, due[beat], side=28)
    return figure


def push(box: Box) -> Figure:
    captions, (before, after) = _panels(box, _("Before the tip"), _("Pushed, and touching"))
    return [
        *captions,
        *_die(_beside(before, -40), 1),
        *_outline(_beside(before, -6)),
        *_die(_beside(before, 17, 6), 4, _THEIRS),
        *_arrow(_beside(before, -42, -25), 38),
        *_outline(_beside(after, -40)),
        *_die(_beside(after, -6), 2),
        *_die(_beside(after, 29, 6), 4, _THEIRS),
        *_arrow(_beside(after, 50, 6), 18),
    ]


def encircled(box: Box) -> Figure:
    figure, centres = _panels(box, _("Among friends: it waits"), _("By an enemy: removed"))
    for centre, enemy in zip(centres, (False, True), strict=True):
        for degrees, face in ((0, 5), (90, 3), (180, 6), (270, 4)):
            colour = _THEIRS if enemy and not degrees else _OURS
            figure += _die(paths.towards(centre, degrees, enlarged(31)), face, colour, 30)
        figure += [*_die(centre, 2, side=30), Path(paths.circle(centre, enlarged(19)), None, GOLD, 3)]
        figure.append(Picture("skull" if enemy else "hourglass", _beside(centre, 36, -34), enlarged(26)))
    return figure


def fight(attacker: int, defender: int, attack: int, defence: int, box: Box) -> Figure:
    figure, (dice, first, second) = _panels(box, _("Attack"), _("Attack roll"), _("Defence roll"))
    figure += [*_die(_beside(dice, -18), attacker), *_die(_beside(dice, 18), defender, _THEIRS)]
    figure += [*_die(first, attack, CREAM), *_die(second, defence, CREAM)]
    return [*figure, *_arrow(_beside(dice, 50), 34), *_arrow(_beside(first, 42), 34)]


def solid(kind: Kind, box: Box) -> Figure:
    """Show a die's real shape, turned a little so that its depth shows."""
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
            fill = mix(mix(body, INK, 0.25), mix(body, WHITE, 0.4), min(light, 1))
            figure.append(Path(paths.line([points[n] for n in face], closed=True), fill, INK, 0.8))
    return figure


def _tilted(vector: tuple[float, float, float]) -> tuple[float, float, float]:
    x, y, z = vector
    x, y = 0.88 * x + 0.475 * y, 0.88 * y - 0.475 * x
    return x, 0.9 * y + 0.436 * z, 0.9 * z - 0.436 * y


def swatch(face: str, colour: str, box: Box) -> Figure:
    return _die(box.centre, face, colour, 38)


def doubled_die(box: Box) -> Figure:
    plate = paths.rounded(Box.around(box.centre, enlarged(26)), enlarged(5))
    return [*swatch("", _OURS, box), Path(plate, CREAM), numeral("×2", box.centre, BODY.coloured(INK))]


def brass_die(box: Box) -> Figure:
    rivets = [_beside(box.centre, across, down) for across in (-14, 14) for down in (-14, 14)]
    return [
        *swatch("", GOLD, box),
        *(Path(paths.circle(rivet, enlarged(2)), CREAM, INK, 0.8) for rivet in rivets),
        Path(paths.circle(box.centre, enlarged(14)), _OURS, INK, 1.4),
        numeral(4, box.centre, BODY.coloured(CREAM)),
    ]


def table(box: Box) -> Figure:
    return [
        Path(paths.circle(box.centre, box.w / 2 - 2), GREEN, LEATHER, 4),
        Path(paths.rounded(Box.around(box.at(0.36, 0.4), enlarged(9)), 1), _OURS, INK),
        Path(paths.rounded(Box.around(box.at(0.63, 0.62), enlarged(9)), 3), _THEIRS, INK),
    ]


def touching(box: Box) -> Figure:
    return [*_die(box.at(0.25, 0.38), 3, side=21), *_die(box.at(0.75, 0.62), 5, _THEIRS, 21)]


def plush(box: Box) -> Figure:
    return [
        Path(paths.rounded(box, 14), mix(_OURS, CREAM, 0.25), INK, 1.4),
        Path(paths.rounded(box.inset(5), 10), None, CREAM, 1.1, dash=2),
        numeral(5, box.centre, HEADING.coloured(CREAM)),
    ]
