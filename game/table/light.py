"""One warm lamp, up and to the left of the table."""

import math

from game.geometry.vectors import Vector, add, between, cross, dot, length, subtract, times, unit
from game.table.pose import TO_EYE

Colour = tuple[int, int, int]

TO_LAMP: Vector = (-0.42, 0.5, 0.757)
# Where the shadow of a point falls for each unit of its height.
SHADOW_X, SHADOW_Y = 0.2, -0.26


def brightness(normal: Vector) -> float:
    """1 for a level face. A weak second light from the right tells the two shaded sides apart."""
    return 0.69 + 0.41 * max(dot(normal, TO_LAMP), -0.25) + 0.15 * max(normal[0], 0.0)


def shade(body: Colour, normal: Vector, gloss: float) -> Colour:
    light = brightness(normal)
    # Sheen is added, not multiplied, so that a black die has a shape too. It is less on a pale one.
    sheen = (12 + 34 * gloss) * (max(dot(normal, TO_LAMP), 0.0) ** 4 + 0.5 * (1 - normal[2] ** 2) * normal[2])
    sheen += 14 * max(normal[0], 0.0)
    red, green, blue = body
    return (
        min(int(red * light + sheen * (1 - red / 255)), 255),
        min(int(green * light**1.1 + sheen * (1 - green / 255)), 255),
        min(int(blue * light**1.22 + sheen * 1.1 * (1 - blue / 255)), 255),
    )


def mirror_normal() -> Vector:
    """A surface that faces this way shows the lamp to the eye."""
    return unit(add(unit(TO_EYE), times(TO_LAMP, 2.0)))


def glint(first: Vector, second: Vector, mirror: Vector) -> tuple[Vector, float]:
    """On a rounded edge between two faces: the normal that best catches the lamp, and how well (0 to 1)."""
    axis = cross(first, second)
    axis = times(axis, 1 / length(axis))
    off = dot(mirror, axis)
    if abs(off) > 0.75:
        return first, 0.0
    best = unit(subtract(mirror, times(axis, off)))
    # The glint fades as it slides off the edge on to either face.
    inside = min(dot(cross(first, best), axis), dot(cross(best, second), axis))
    if inside <= 0:
        return first, 0.0
    return unit(between(best, add(first, second), 0.3)), min(inside * 6, 1.0) * math.cos(off * 2.09) ** 0.7
