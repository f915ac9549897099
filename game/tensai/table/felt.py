"""The table itself. It is drawn with plain circles and polygons, which stay quick while zooming."""

import math
from collections.abc import Sequence

import pygame

from game.drawing.box import Point
from game.drawing.palette import BLACK, CREAM, LEATHER, LIGHT, NIGHT, TEAL, mix
from game.geometry.outlines import grown
from game.tensai.rules.field import Field
from game.tensai.rules.scatter import Ground
from game.tensai.rules.schema import Cloth
from game.tensai.table.camera import RIM, Camera
from game.tensai.table.field_objects import draw_field_objects
from game.ui.canvas import Canvas

FELT = "#33725a"
# All are dark and dull enough for every side's dice, and for the cream arrows.
_CLOTHS: dict[Cloth, str] = {
    "green": FELT,
    "moss": "#4b6338",
    "slate": "#46545c",
    "indigo": "#2f4258",
    "teal": TEAL,
}
_WOOD = {1: NIGHT, 0.92: "#6e4526", 0.78: "#a9764a", 0.66: "#8d5d36", 0.42: "#7c4f2d", 0.14: LEATHER}
_BANDS = 10  # of shade under the wall


def draw_felt(
    canvas: Canvas, camera: Camera, field: Field, sectors: Sequence[Ground], lit: Ground | None
) -> None:
    surface, cloth, radius = canvas.surface, _CLOTHS[field.definition.cloth], field.radius
    scale = camera.scale * canvas.scale

    def pixel(point: Point) -> Point:
        x, y = camera.to_screen(*point)
        return x * canvas.scale, y * canvas.scale

    def fill(colour: str, beyond: float, shift: Point = (0, 0)) -> None:
        """Fill the table's shape, up to so many mm past the wall."""
        if field.corners:
            corners = [pygame.Vector2(pixel(it)) + shift for it in grown(field.corners, beyond)]
            pygame.draw.polygon(surface, colour, corners)
            pygame.draw.aalines(surface, colour, True, corners)
        else:
            pygame.draw.circle(surface, colour, pygame.Vector2(centre) + shift, (radius + beyond) * scale)

    def band(colour: str, outer: float, inner: float) -> None:
        if not field.corners:
            pygame.draw.aacircle(
                surface, colour, centre, (radius + outer) * scale, math.ceil((outer - inner) * scale) + 1
            )
            return
        outside, inside = ([pixel(it) for it in grown(field.corners, by)] for by in (outer, inner))
        for n in range(len(outside)):
            pygame.draw.polygon(surface, colour, (outside[n - 1], outside[n], inside[n], inside[n - 1]))
        pygame.draw.aalines(surface, colour, True, outside)
        pygame.draw.aalines(surface, colour, True, inside)

    centre = pixel((0, 0))
    fill(mix(NIGHT, LEATHER, 0.25), radius * RIM, (2 * canvas.scale, 4 * canvas.scale))
    fill(cloth, 0)
    if lit:
        arc = [pixel(_at_wall(field, lit.middle + lit.span * (n / 180 - 0.5))) for n in range(181)]
        pygame.draw.polygon(surface, mix(cloth, LIGHT, 0.14), [centre, *arc] if lit.span < 360 else arc)
    stitch = mix(cloth, CREAM, 0.12)
    for share in () if field.corners or field.space.things else (0.25, 0.625):
        pygame.draw.aacircle(surface, stitch, centre, radius * scale * share, max(1, round(canvas.scale)))
    for sector in sectors:
        pygame.draw.aaline(surface, stitch, centre, pixel(_at_wall(field, sector.middle + sector.span / 2)))
    width = -0.006 * field.beyond((0, 0))
    for number in range(_BANDS):
        outer = -width * number
        band(mix(cloth, BLACK, 0.45 * (1 - number / _BANDS) ** 2.5), outer, outer - width)
    for outer, colour in _WOOD.items():
        band(colour, radius * RIM * outer, 0)
    draw_field_objects(canvas, camera, field)


def _at_wall(field: Field, degrees: float) -> Point:
    """Return the point of the wall that lies in this direction from the middle."""
    x, y = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    sides = field.space.rim.sides if field.space.rim else ()
    far = min((span / facing for a, b, span in sides if (facing := a * x + b * y) > 0), default=field.radius)
    return x * far, y * far
