"""Draws the obstacles on a field. Each picture exactly fills the outline that the rules use."""

import math
from collections.abc import Sequence

from game.drawing import paths
from game.drawing.box import Box, Point
from game.drawing.figure import Figure, Path
from game.drawing.palette import CREAM, GOLD, NIGHT, TEAL, WHITE, WINE, mix
from game.geometry.outlines import middle
from game.tensai.rules.field import Field
from game.tensai.table.camera import Camera
from game.ui.canvas import Canvas

_CHINA, _ROCK, _BEECH = "#eee9dd", "#8b8d86", "#c79a5c"
_TEA, _DARK_TEA = "#9a5520", "#6d3512"
_LACQUER, _TIN, _RUBBER = "#3f7d4c", "#c9c4b4", "#d98f88"


def draw_field_objects(canvas: Canvas, camera: Camera, field: Field) -> None:
    mm, view = camera.scale, camera.box
    for number, (thing, shape) in enumerate(zip(field.definition.things, field.space.things, strict=True)):
        corners = [camera.to_screen(*corner) for corner in shape.corners]
        around = Box.holding(corners).inset(-5 * mm)
        x, y = max(around.x, view.x), max(around.y, view.y)
        seen = Box(x, y, min(around.right, view.right) - x, min(around.bottom, view.bottom) - y)
        if seen.w <= 0 or seen.h <= 0:
            continue
        if thing.look == "mug" and thing.across:
            figure = _cup(middle(corners), thing.across / 2 * field.scale * mm)
        elif thing.look == "book" and len(corners) == 4:
            figure = _book(corners, mm, (WINE, TEAL)[number % 2])
        elif thing.look == "pencil" and len(corners) == 4:
            figure = _pencil(corners, mm)
        else:
            figure = _stone_or_block(
                corners, mm, *((_ROCK, 0.55) if thing.look == "stone" else (_BEECH, 0.84))
            )
        outline = paths.line(corners, closed=True)
        shadow = [
            Path(outline, NIGHT, NIGHT, n * mm, 0.16, shift=(0.5 * n * mm, 0.8 * n * mm)) for n in (1, 2, 3)
        ]
        canvas.sketch([*shadow, *figure], seen)


def _cup(centre: Point, radius: float) -> Figure:
    """A cup of tea on its saucer."""

    def disc(share: float, fill: str | None, off: float = 0, opacity: float = 1) -> Path:
        at = centre[0] + 0.6 * off * radius, centre[1] + off * radius
        return Path(paths.circle(at, share * radius), fill, opacity=opacity)

    handle = paths.line([paths.towards(centre, 28, share * radius) for share in (0.55, 0.84)])
    gleam = paths.line([paths.towards(centre, angle, 0.38 * radius) for angle in range(200, 255, 6)])
    return [
        disc(1, _CHINA)._replace(stroke=mix(_CHINA, NIGHT, 0.5), width=0.02 * radius),
        disc(0.9, None)._replace(stroke=TEAL, width=0.04 * radius),
        disc(0.82, None)._replace(stroke=TEAL, width=0.03 * radius, dash=0.02 * radius),
        disc(0.62, NIGHT, 0.1, 0.22),
        Path(handle, None, mix(_CHINA, NIGHT, 0.4), 0.17 * radius),
        Path(handle, None, WHITE, 0.13 * radius),
        disc(0.6, WHITE)._replace(stroke=mix(_CHINA, NIGHT, 0.4), width=0.02 * radius),
        disc(0.53, mix(_CHINA, NIGHT, 0.16)),
        disc(0.47, _DARK_TEA),
        disc(0.41, _TEA, 0.04),
        Path(gleam, None, CREAM, 0.04 * radius, 0.55),
    ]


def _patch(corners: Sequence[Point], left: float, top: float, right: float, bottom: float) -> str:
    """Return a part of a four-cornered outline, given in shares of its long side and its short one."""
    long_first = math.dist(*corners[:2]) > math.dist(*corners[1:3])
    a, b, c, d = corners if long_first else (*corners[1:], corners[0])
    shares = (left, top), (right, top), (right, bottom), (left, bottom)
    places = (paths.between(paths.between(a, b, u), paths.between(d, c, u), v) for u, v in shares)
    return paths.line(places, closed=True)


def _book(corners: Sequence[Point], mm: float, cover: str) -> Figure:
    dark = mix(cover, NIGHT, 0.45)
    return [
        Path(_patch(corners, 0, 0, 1, 1), dark, NIGHT, 0.4 * mm),
        Path(_patch(corners, 0.015, 0.1, 0.985, 0.98), CREAM),
        Path(_patch(corners, 0.03, 0.1, 0.97, 0.96), None, mix(CREAM, NIGHT, 0.35), 0.2 * mm),
        Path(_patch(corners, 0, 0, 0.95, 0.93), mix(cover, CREAM, 0.08), NIGHT, 0.4 * mm),
        Path(_patch(corners, 0, 0, 0.95, 0.14), dark),
        *(Path(_patch(corners, at, 0, at + 0.025, 0.14), GOLD) for at in (0.14, 0.46, 0.78)),
        Path(_patch(corners, 0.07, 0.22, 0.88, 0.85), None, GOLD, 0.5 * mm, 0.85),
        Path(_patch(corners, 0.2, 0.33, 0.42, 0.74), CREAM, GOLD, 0.5 * mm),
        *(Path(_patch(corners, at, 0.4, at + 0.012, 0.67), dark) for at in (0.27, 0.34)),
    ]


def _pencil(corners: Sequence[Point], mm: float) -> Figure:
    return [
        Path(_patch(corners, 0, 0, 1, 1), _LACQUER, NIGHT, 0.3 * mm),
        Path(_patch(corners, 0, 0, 1, 0.3), mix(_LACQUER, CREAM, 0.3)),
        Path(_patch(corners, 0, 0.7, 1, 1), mix(_LACQUER, NIGHT, 0.35)),
        Path(_patch(corners, 0.3, 0.45, 0.6, 0.55), GOLD),
        Path(_patch(corners, 0.84, 0, 0.92, 1), _TIN, NIGHT, 0.2 * mm),
        Path(_patch(corners, 0.92, 0, 1, 1), _RUBBER, NIGHT, 0.2 * mm),
        Path(_patch(corners, 0, 0, 0.03, 1), _BEECH),
    ]


def _stone_or_block(corners: Sequence[Point], mm: float, colour: str, top: float) -> Figure:
    """A stone or a block: lit slopes round a flat top of this share of its size."""
    centre = middle(corners)
    raised = [paths.between(centre, corner, top) for corner in corners]
    figure: Figure = [Path(paths.line(corners, closed=True), colour, mix(colour, NIGHT, 0.7), 0.7 * mm)]
    for n, corner in enumerate(corners):
        x, y = paths.between(corners[n - 1], corner, 0.5)
        lit = -math.cos(math.atan2(y - centre[1], x - centre[0]) - 1)
        slope = paths.line([corners[n - 1], corner, raised[n], raised[n - 1]], closed=True)
        figure.append(
            Path(slope, mix(colour, CREAM if lit > 0 else NIGHT, abs(lit) * (0.35 if lit > 0 else 0.5)))
        )
    return [*figure, Path(paths.line(raised, closed=True), mix(colour, CREAM, 0.14))]
