"""Paints one die: its shaded body, the pictures on its faces and its ink outline."""

import math

import pygame

from game.dice.drawing import svg
from game.dice.drawing.face_pictures import print_labels
from game.dice.drawing.facets import light_facets
from game.dice.drawing.look import Look
from game.dice.drawing.shading import light_rounded
from game.dice.drawing.substance import paint_substance
from game.geometry.outlines import bounds, outward_normals
from game.geometry.rotations import Rotation
from game.geometry.vectors import Point

_INK = (64, 52, 46)
# The points that round off a corner, each as a mix of the normals of the two sides that meet there.
_ROUND_CORNER = ((1, 0), (2, 1), (1, 2), (0, 1))
_BLUNT_CORNER = ((1, 1),)


def paint_die(
    look: Look, rotation: Rotation, scale: float, focus: float, *, fine: bool, upright: bool = False
) -> pygame.Surface:
    """Paint a die, centred on a transparent surface. `fine` is slower and smoother."""
    shape = look.shape
    outline = shape.outline(rotation, scale)
    radius = shape.bevel * scale
    left, top, right, bottom = bounds(outline)
    half_width = math.ceil(max(-left, right) + radius) + 1
    half_height = math.ceil(max(-top, bottom) + radius) + 1
    size = (2 * half_width, 2 * half_height)

    picture = paint_substance(look, rotation, scale, size, fine=fine)
    (light_facets if look.edges else light_rounded)(picture, look, rotation, scale, fine=fine)
    # A tetrahedron is too narrow for a large number, so the number is printed last and may overhang.
    overhangs = upright and focus > 0 and shape.headlines[0] not in shape.labels
    if not overhangs:
        print_labels(picture, look, rotation, scale, focus, fine=fine, upright=upright)
    outline = [(x + half_width, y + half_height) for x, y in outline]
    pen = max(shape.reach * scale * 0.02, 0.9)
    stencil = (_fine_stencil if fine else _quick_stencil)(size, outline, max(radius - pen / 2, 0.1), pen)
    picture.blit(stencil, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    if overhangs:
        print_labels(picture, look, rotation, scale, focus, fine=fine, upright=True)
    return picture


def _fine_stencil(size: tuple[int, int], outline: list[Point], radius: float, pen: float) -> pygame.Surface:
    """Return a mask that is white inside the die, ink at its edge and transparent outside."""
    path = svg.rounded(outline, radius)
    return svg.render(f'<path d="{path}" fill="#fff" stroke="rgb{_INK}" stroke-width="{pen:.2f}"/>', size)


def _quick_stencil(size: tuple[int, int], outline: list[Point], radius: float, pen: float) -> pygame.Surface:
    stencil = pygame.Surface(size, pygame.SRCALPHA)
    radius += pen / 2 - 0.5
    edge, inside = [], []
    normals = outward_normals(outline)
    for (x, y), (ax, ay), (bx, by) in zip(outline, normals, normals[1:] + normals[:1], strict=True):
        for first, second in _ROUND_CORNER if ax * bx + ay * by < 0.9 else _BLUNT_CORNER:
            out_x, out_y = ax * first + bx * second, ay * first + by * second
            span = math.hypot(out_x, out_y)
            out_x, out_y = out_x / span, out_y / span
            # pygame measures to a pixel's centre, SVG to its corner.
            edge.append((x + out_x * radius - 0.5, y + out_y * radius - 0.5))
            # The jagged edge of the fill has to stay under the smooth line.
            inside.append((x + out_x * (radius - 0.9), y + out_y * (radius - 0.9)))
    pygame.draw.polygon(stencil, (255, 255, 255), inside)
    pygame.draw.aalines(stencil, (190, 184, 180), True, [(x - 0.5, y - 0.5) for x, y in inside])
    pygame.draw.aalines(stencil, _INK, True, edge)
    return stencil
