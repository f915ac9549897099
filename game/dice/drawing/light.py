"""The lighting of dice: one warm lamp, above and to the left."""

import math
from functools import lru_cache

import pygame

from game.dice.drawing import svg
from game.dice.drawing.materials import Material
from game.geometry.vectors import Vector, dot, unit

# Light as a premultiplied colour to lay over a material: its opacity shades, and its colour shines.
Veil = tuple[int, int, int, int]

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


def veil(shade: float, shine: float) -> Veil:
    """Return the light that darkens by one share, warmly, and then whitens by another."""
    shade, shine = min(max(shade, 0), 1), min(max(shine, 0), 1)
    shade *= 1 - shine
    white = 255 * shine
    return int(white + 26 * shade), int(white + 14 * shade), int(white), int(white + 255 * shade)


def reflection(normal: Vector) -> float:
    """Return how bright a part of the room a face mirrors, from -1 to 1. Close angles can differ sharply."""
    return math.cos(9 * (dot(normal, TO_LAMP) - 0.92))


def falling_on(material: Material, normal: Vector, edge: bool) -> Veil:
    """Return the light on a face or an edge. The normal is rounded, so that results can be cached."""
    x, y, z = normal
    return _falling_on(material, (x * 24 + 0.5) // 1, (y * 24 + 0.5) // 1, (z * 24 + 0.5) // 1, edge)


@lru_cache(maxsize=4096)
def _falling_on(material: Material, across: float, away: float, up: float, edge: bool) -> Veil:
    x, _, z = normal = unit((across, away, up))
    shade = 1.08 * (1 - brightness(normal))
    # Sheen gives a black die a shape too.
    shine = (0.055 + 0.15 * material.gloss) * (
        max(dot(normal, TO_LAMP), 0) ** 4 + 0.7 * (1 - z * z) * max(z, 0)
    )
    shine += 0.055 * max(x, 0)
    mirrored = material.mirror * (
        0.3 + 0.9 * reflection(normal) if edge else 0.5 * (1 - z) * reflection(normal)
    )
    if not material.pattern:  # Light passes through glass, and leaves by the edges.
        return veil(0.2 * shade - 0.7 * mirrored, 0.3 * shine + 0.6 * mirrored)
    shine = shine * (1 - 0.6 * material.mirror) + 0.36 * max(mirrored, 0) + material.rim * edge
    return veil(shade - 0.8 * min(mirrored, 0), shine)


def lay_room_light(picture: pygame.Surface, material: Material, *, fine: bool) -> None:
    """Light a whole die. The lamp is near, so even a flat face is lighter on that side."""
    stretch = pygame.transform.smoothscale if fine else pygame.transform.scale
    picture.blit(stretch(_room_light(material), picture.size), special_flags=pygame.BLEND_PREMULTIPLIED)


@lru_cache(maxsize=8)
def _room_light(material: Material) -> pygame.Surface:
    dark = "#1c1004"
    bands = [(0.1, "#fff", 0.13), (0.48, "#fff", 0), (0.5, dark, 0), (1, dark, 0.16)]
    if not material.pattern:
        bands = [(0.2, dark, 0.1), (0.5, dark, 0), (0.55, "#fff", 0), (0.9, "#fff", 0.2)]
    stops = "".join(f'<stop offset="{at}" stop-color="{tint}" stop-opacity="{a}"/>' for at, tint, a in bands)
    markup = (
        f'<linearGradient id="a" x1="0" y1="0" x2="96" y2="128" gradientUnits="userSpaceOnUse">{stops}'
        '</linearGradient><rect width="128" height="128" fill="url(#a)"/>'
    )
    if material.glare:
        markup += (
            '<linearGradient id="b" x1="20" y1="10" x2="60" y2="64" gradientUnits="userSpaceOnUse">'
            '<stop offset="0" stop-color="#fff" stop-opacity=".36"/>'
            '<stop offset="1" stop-color="#fff" stop-opacity=".05"/></linearGradient>'
            '<path d="M0 0H112Q44 26 0 92Z" fill="url(#b)"/>'
        )
    return svg.render(markup, (128, 128)).premul_alpha()
