"""Prints the pictures on a die's faces.

The SVG loader cannot foreshorten a stroke, so only the rolled face is drawn from its markup, once it faces
the viewer, and a picture only when the die lies still. The others are bitmaps, rotated and squeezed.
"""

import math
from dataclasses import replace
from functools import lru_cache

import pygame

from game.dice.drawing import light, svg
from game.dice.drawing.look import ART_BOX, Look
from game.dice.pose import TO_EYE, ease, project
from game.dice.shape import Label, Shape
from game.geometry.rotations import Rotation
from game.geometry.vectors import Point, dot, length

_SQUARE_ON = 0.9
_EDGE_ON = 0.14
_DIMMED = 0.36
_LEAST_LABEL = 0.42  # of the die's reach
_DIMMED_UNDER_UPRIGHT = 0.22


def print_labels(
    picture: pygame.Surface,
    look: Look,
    rotation: Rotation,
    scale: float,
    focus: float,
    *,
    fine: bool,
    upright: bool,
) -> None:
    """Print the faces' pictures on a surface that has the bare die at its centre."""
    eye = rotation.inverse().turn(TO_EYE)
    shape = look.shape
    prints = [(look.trim, label, 1.0, 1.0) for label in shape.labels if look.trim]
    if upright and focus:
        prints += _upright(look, rotation, focus)
    else:
        prints += [(look.faces[one[0].roll], *one) for one in _emphasis(shape, rotation, focus)]
    for art, label, size, strength in prints:
        if not art or strength < 0.02 or (facing := dot(label.normal, eye)) < _EDGE_ON:
            continue
        normal, *frame = rotation.turn_all((label.normal, label.centre, label.right, label.up))
        (x, y), (right_x, right_y), (up_x, up_y) = project(frame, scale)
        x, y = x + picture.width / 2, y + picture.height / 2
        right, down = (right_x * size, right_y * size), (-up_x * size, -up_y * size)
        if focus and strength == 1 and facing > _SQUARE_ON and (fine or upright):
            matrix = " ".join(f"{2 * value / ART_BOX:.4f}" for value in (*right, *down))
            corner = f"{x - right[0] - down[0]:.2f} {y - right[1] - down[1]:.2f}"
            markup = f'<g transform="matrix({matrix} {corner})">{art}</g>'
            picture.blit(svg.render(markup, picture.size), (0, 0))
        else:
            strength *= ease((facing - _EDGE_ON) / 0.1)
            tone, alpha = int(255 * strength * min(light.brightness(normal) + 0.1, 1)), int(255 * strength)
            stamp = _slanted(art, right, down, (tone, tone, tone, alpha), 1.6 if fine else 1.0)
            place = (round(x - stamp.width / 2), round(y - stamp.height / 2))
            picture.blit(stamp, place, special_flags=pygame.BLEND_PREMULTIPLIED)


def upright_size(shape: Shape, label: Label) -> float:
    """Return half the side of a label shown upright, leaving enough facets visible to recognise the die."""
    faces = len(shape.tops)
    share = 0.6 if faces <= 20 else 0.5 if faces <= 30 else 0.38
    return max(length(label.up), share * shape.reach)


def _upright(look: Look, rotation: Rotation, focus: float) -> list[tuple[str, Label, float, float]]:
    """Return the labels to print when the rolled one turns upright and grows, and the rest fade."""
    shape = look.shape
    roll = shape.showing(rotation)
    label = shape.headlines[roll]
    faint = 1 - focus * (1 - _DIMMED_UNDER_UPRIGHT)
    if label not in shape.labels:
        faint = 1 - focus  # the corner's own numbers lie just where the large one goes
    prints = [(look.faces[other.roll], other, 1.0, faint) for other in shape.labels if other is not label]
    turn = Rotation.about(label.normal, -shape.twist(roll, rotation) * focus)
    turned = replace(label, right=turn.turn(label.right), up=turn.turn(label.up))
    swell = 1 + focus * (upright_size(shape, label) / length(label.up) - 1)
    if label in shape.labels:
        prints.append((look.faces[roll], turned, swell, 1 - focus**2))
    return [*prints, ((look.headlines or look.faces)[roll], turned, swell, focus)]


def _emphasis(shape: Shape, rotation: Rotation, focus: float) -> list[tuple[Label, float, float]]:
    """Return each label with its size and opacity, the rolled one last."""
    if not focus:
        return [(label, 1.0, 1.0) for label in shape.labels]
    headline = shape.headlines[shape.showing(rotation)]
    others = [label for label in shape.labels if label is not headline]
    if len(others) == len(shape.labels):
        # The rolled face's label is not printed on the die, so it fades in over those that are.
        return [*((label, 1.0, 1 - focus * (1 - _DIMMED / 3)) for label in others), (headline, 1.0, focus)]
    # If the faces are too small to read, the rolled face's picture grows and the rest fade further.
    swell = 1 + focus * max(_LEAST_LABEL * shape.reach / length(headline.up) - 1, 0)
    return [*((label, 1.0, (1 - focus * (1 - _DIMMED)) / swell) for label in others), (headline, swell, 1.0)]


def stretch_of(right: Point, down: Point) -> tuple[float, float, float, float]:
    """Split an affine map into a turn in degrees, a new width and height, and another turn."""
    (a, b), (c, d) = right, down
    even, odd = math.hypot(a + d, b - c), math.hypot(a - d, b + c)
    total, difference = math.atan2(b - c, a + d), math.atan2(b + c, a - d)
    return (
        -math.degrees(total - difference) / 2,
        even + odd,
        even - odd,
        -math.degrees(total + difference) / 2,
    )


def _slanted(
    art: str, right: Point, down: Point, tint: tuple[int, int, int, int], detail: float
) -> pygame.Surface:
    """Return the picture under an affine map."""
    before, wide, narrow, after = stretch_of(right, down)
    # Sizes go up in steps, so that a rising die does not need a new bitmap for every frame.
    side = max(round(1.15 ** math.ceil(math.log(max(wide, 1) * detail, 1.15))), 8)
    bitmap, inked = _bitmap(art, side)
    if wide - narrow < 1.5 and min(tint) == 255:  # A level face needs no squeeze, and is sharper without.
        return pygame.transform.rotozoom(bitmap, before + after, (wide + narrow) / 2 / side)
    turned = pygame.transform.rotate(bitmap, before)
    spare = max((turned.width - inked) // 2, 0)
    turned = turned.subsurface(turned.get_rect().inflate(-2 * spare, -2 * spare))
    size = (max(round(turned.width * wide / side), 1), max(round(turned.height * narrow / side), 1))
    squeezed = pygame.transform.smoothscale(turned, size)
    if min(tint) < 255:
        squeezed.fill(tint, special_flags=pygame.BLEND_RGBA_MULT)
    return pygame.transform.rotozoom(squeezed, after, 1)


@lru_cache(maxsize=256)
def _bitmap(art: str, side: int) -> tuple[pygame.Surface, int]:
    """Return the picture as a bitmap, and the diameter of a centred circle that holds all its ink."""
    bitmap = svg.render(f'<g transform="scale({side / ART_BOX})">{art}</g>', (side, side))
    return bitmap.premul_alpha(), math.ceil(_inked(art) * side) + 2


@lru_cache(maxsize=512)
def _inked(art: str) -> float:
    """Return the diameter of a circle around the ink, as a share of the box. Cropping to it saves time."""
    side = 32
    small = svg.render(f'<g transform="scale({side / ART_BOX})">{art}</g>', (side, side))
    rows = [small.subsurface(0, y, side, 1).get_bounding_rect() for y in range(side)]
    half = side / 2
    reaches = [
        math.hypot(max(half - row.left, row.right - half), abs(y + 0.5 - half) + 0.5)
        for y, row in enumerate(rows)
        if row.width
    ]
    return max(reaches, default=1) / half
