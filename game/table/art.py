"""Printing a die's pictures on its faces.

The SVG loader cannot foreshorten a stroke, so only a face that is nearly square-on is drawn from its markup.
The others are bitmaps, turned and squeezed.
"""

import math
from functools import lru_cache

import pygame

from game.geometry.rotations import Rotation
from game.geometry.vectors import Point, dot
from game.table import light, svg
from game.table.look import ART_BOX, Look
from game.table.pose import TO_EYE, ease, project
from game.table.shape import shape_of

_SQUARE_ON = 0.9
_EDGE_ON = 0.1
_DIMMED = 0.36


def print_labels(picture: pygame.Surface, look: Look, rotation: Rotation, scale: float, focus: float) -> str:
    """Prints the slanting faces on `picture`, and returns markup for the rest."""
    shape = shape_of(look.solid)
    normals = rotation.turn_all(look.solid.normals)
    rolled = shape.showing(rotation) if focus else None
    markup = []
    for label in shape.labels:
        art, normal = look.faces[label.roll], normals[label.face]
        facing = dot(normal, TO_EYE)
        if not art or facing < _EDGE_ON:
            continue
        (x, y), right, up = project(rotation.turn_all((label.centre, label.right, label.up)), scale)
        x, y, down = x + picture.width / 2, y + picture.height / 2, (-up[0], -up[1])
        strength = 1.0 if label.roll == rolled else 1 - focus * (1 - _DIMMED)
        if facing > _SQUARE_ON and strength == 1:
            half = ART_BOX / 2
            matrix = " ".join(f"{value / half:.4f}" for value in (*right, *down))
            corner = f"{x - right[0] - down[0]:.2f} {y - right[1] - down[1]:.2f}"
            markup.append(f'<g transform="matrix({matrix} {corner})">{art}</g>')
        else:
            strength *= ease((facing - _EDGE_ON) / 0.15)
            tone, alpha = int(255 * strength * min(light.brightness(normal) + 0.1, 1)), int(255 * strength)
            stamp = _slanted(art, right, down, (tone, tone, tone, alpha))
            place = (round(x - stamp.width / 2), round(y - stamp.height / 2))
            picture.blit(stamp, place, special_flags=pygame.BLEND_PREMULTIPLIED)
    return "".join(markup)


def _slanted(art: str, right: Point, down: Point, tint: tuple[int, int, int, int]) -> pygame.Surface:
    """Any affine map is a turn, a squeeze and another turn."""
    (a, b), (c, d) = right, down
    even, odd = math.hypot(a + d, b - c), math.hypot(a - d, b + c)
    total, difference = math.atan2(b - c, a + d), math.atan2(b + c, a - d)
    wide, narrow = even + odd, even - odd
    # Sizes go up in steps, so that a rising die does not need a new bitmap for every frame.
    side = max(round(1.25 ** math.ceil(math.log(max(wide, 1) * 1.2, 1.25))), 8)
    turned = pygame.transform.rotate(_bitmap(art, side), -math.degrees(total - difference) / 2)
    size = (max(round(turned.width * wide / side), 1), max(round(turned.height * narrow / side), 1))
    squeezed = pygame.transform.smoothscale(turned, size)
    wash = pygame.Surface(size, pygame.SRCALPHA)
    wash.fill(tint)
    squeezed.blit(wash, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return pygame.transform.rotozoom(squeezed, -math.degrees(total + difference) / 2, 1)


@lru_cache(maxsize=512)
def _bitmap(art: str, side: int) -> pygame.Surface:
    return svg.render(f'<g transform="scale({side / ART_BOX})">{art}</g>', (side, side)).premul_alpha()
