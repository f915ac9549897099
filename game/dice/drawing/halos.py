"""Paints what lies under a die: its shadow, and the glow or ring that highlights it."""

import math

import pygame

from game.dice.drawing import svg
from game.dice.drawing.light import SHADOW_X, SHADOW_Y
from game.dice.drawing.look import Highlight
from game.dice.shape import Shape
from game.drawing.palette import LIGHT, WHITE, mix
from game.geometry.outlines import hull
from game.geometry.rotations import Rotation

# Shadows and glows are soft, so they are painted with this many pixels and enlarged.
_SHADOW_SIDE, _GLOW_REACH = 56, 27
# For each highlight: the glow's colour, its opacity, and the ring's width as a share of the die's reach.
GLOWS = {
    Highlight.LIT: (LIGHT, 0.72, 0.0),
    Highlight.HOVER: (mix(LIGHT, WHITE, 0.47), 0.95, 0.045),
    Highlight.HELD: (LIGHT, 0.8, 0.1),
}


def shadow_side(shape: Shape, scale: float, lift: float) -> int:
    """Return the side of the square that `paint_shadow` paints."""
    return 2 * max(round(_shadow_span(shape) * scale * (1 + 0.06 * _highness(shape, lift))), 1)


def glow_side(shape: Shape, scale: float) -> int:
    """Return the side of the square that `paint_glow` paints."""
    return 2 * math.ceil((shape.solid.circumradius * 1.05 + shape.reach * 0.35) * scale)


def _shadow_span(shape: Shape) -> float:
    return shape.solid.circumradius + shape.reach * 0.2


def _highness(shape: Shape, lift: float) -> float:
    return min(lift / shape.reach, 2.0)


def paint_shadow(shape: Shape, rotation: Rotation, scale: float, lift: float) -> pygame.Surface:
    """Paint a die's shadow, centred on the shadow of its centre. A higher die's is softer and fainter."""
    high, span = _highness(shape, lift), _shadow_span(shape)
    half = _SHADOW_SIDE / 2
    # Enlarge the core to about the die's size; the blur then rounds its corners.
    small = half / span * (1 + 0.85 * shape.bevel / (shape.reach - shape.bevel))
    corners = rotation.turn_all(shape.core.vertices)
    cast = hull((half + (x + SHADOW_X * z) * small, half - (y + SHADOW_Y * z) * small) for x, y, z in corners)
    blot = pygame.Surface((_SHADOW_SIDE, _SHADOW_SIDE), pygame.SRCALPHA)
    pygame.draw.polygon(blot, (0, 6, 3, int(165 / (1 + 0.5 * high))), cast)
    blot = pygame.transform.box_blur(pygame.transform.smoothscale(blot, (half * 0.75, half * 0.75)), 1)
    side = shadow_side(shape, scale, lift)
    return pygame.transform.smoothscale(blot, (side, side))


def paint_glow(shape: Shape, rotation: Rotation, scale: float, mark: Highlight) -> pygame.Surface:
    colour, opacity, ring = GLOWS[mark]
    side, small = glow_side(shape, scale), min(scale, _GLOW_REACH / shape.reach)

    def around(scale: float, side: int, beyond: float, paint: str) -> pygame.Surface:
        outline = shape.outline(rotation, scale, (side / 2, side / 2))
        path = svg.rounded(outline, shape.bevel * scale + beyond)
        return svg.render(f'<path d="{path}" {paint}/>', (side, side))

    reach, small_side = shape.reach * small, max(round(side * small / scale), 2)
    glow = around(small, small_side, reach * (0.075 + ring), f'opacity="{opacity}"')
    spread = max(round(reach * 0.075), 1)
    glow = pygame.transform.box_blur(pygame.transform.box_blur(glow, spread), spread)
    # Give the blurred shape its colour afterwards, or its edge would turn grey.
    glow.fill(colour, special_flags=pygame.BLEND_RGB_MAX)
    glow = pygame.transform.smoothscale(glow, (side, side))
    if ring:
        glow.blit(around(scale, side, max(shape.reach * scale * ring, 1), f'fill="{colour}"'))
    return glow
