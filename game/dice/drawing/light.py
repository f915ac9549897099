"""The lighting of dice: one warm lamp, above and to the left."""

import math
from functools import lru_cache

from game.geometry.vectors import Vector, dot, unit

Colour = tuple[int, int, int]

TO_LAMP: Vector = (-0.42, 0.5, 0.757)
# Where the shadow of a point falls for each unit of its height.
SHADOW_X, SHADOW_Y = 0.13, -0.15


def brightness(normal: Vector) -> float:
    """Return the light on a face, 1 if it is level.

    A weak second light from the right separates the shaded sides.
    """
    x, y, z = normal
    lamp = x * TO_LAMP[0] + y * TO_LAMP[1] + z * TO_LAMP[2]
    return 0.69 + 0.41 * (lamp if lamp > -0.25 else -0.25) + (0.15 * x if x > 0 else 0.0)


def mirrored(body: Colour, normal: Vector) -> Colour:
    """Return a metal face's colour. Metal reflects, so faces at similar angles can differ sharply."""
    lamp = dot(normal, TO_LAMP)
    light = 0.66 + 0.36 * lamp + 0.2 * math.cos(9 * (lamp - 0.9))
    red, green, blue = body
    return min(int(red * light), 255), min(int(green * light**1.15), 255), min(int(blue * light**1.7), 255)


def shade(body: Colour, normal: Vector, gloss: float) -> Colour:
    """Return a face's colour in the light. The normal is rounded slightly, so that results can be cached."""
    x, y, z = normal
    return _shade(body, (x * 24 + 0.5) // 1, (y * 24 + 0.5) // 1, (z * 24 + 0.5) // 1, gloss)


@lru_cache(maxsize=4096)
def _shade(body: Colour, across: float, away: float, up: float, gloss: float) -> Colour:
    x, _, z = normal = unit((across, away, up))
    light = brightness(normal)
    # Sheen is added, not multiplied, so that a black die has a shape too. It is less on a pale one.
    sheen = (14 + 38 * gloss) * (max(dot(normal, TO_LAMP), 0.0) ** 4 + 0.7 * (1 - z * z) * max(z, 0.0))
    sheen += 14 * max(x, 0.0)
    red, green, blue = body
    return (
        min(int(red * light + sheen * (1 - red / 255)), 255),
        min(int(green * light**1.1 + sheen * (1 - green / 255)), 255),
        min(int(blue * light**1.22 + sheen * 1.1 * (1 - blue / 255)), 255),
    )
