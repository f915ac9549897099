"""Paints a die's material before any light falls on it: the pattern on each face, or the inside of glass."""

import math
import random
from functools import lru_cache
from typing import NamedTuple

import pygame

from game.dice.drawing import light
from game.dice.drawing.face_pictures import stretch_of
from game.dice.drawing.look import Look
from game.dice.drawing.materials import Material, colourfulness, colours, swatch
from game.dice.drawing.patterns import SIDE
from game.dice.pose import TO_EYE, project
from game.dice.shape import Shape
from game.drawing.palette import lightness
from game.geometry.rotations import Rotation
from game.geometry.vectors import Point, Vector, cross, dot, mean, subtract, times, unit

_MOVING_SIDE = 84  # pixels; a larger die's pattern is painted smaller while it tumbles, and stretched
_REFRACTED = 0.8  # how large the far side of a glass die looks through it


class _Square(NamedTuple):
    """The square of pattern that covers a face."""

    normal: Vector
    frame: tuple[Vector, Vector, Vector]  # its centre, and from there to its right side and to its top
    half: float  # of its side
    corners: list[Point]  # of the face, from -1 to 1


def paint_substance(
    look: Look, rotation: Rotation, scale: float, size: tuple[int, int], *, fine: bool
) -> pygame.Surface:
    """Paint the unlit material over a whole surface, from which a stencil later cuts the die."""
    material = look.material
    if not (material.tones or fine):  # Ivory's grain is too faint to be seen in motion.
        layer = pygame.Surface(size, pygame.SRCALPHA)
        layer.fill(look.body)
        return layer
    zoom = max(min(2, 300 / max(size)), 1) if fine else min(1, max(_MOVING_SIDE / max(size), 0.55))
    layer = pygame.Surface((round(size[0] * zoom), round(size[1] * zoom)), pygame.SRCALPHA)
    if material.pattern:
        _wrap(layer, look, rotation, scale * zoom, fine=fine)
    else:
        _see_through(layer, look, rotation, scale * zoom)
    return layer if zoom == 1 else pygame.transform.smoothscale(layer, size)


def _wrap(layer: pygame.Surface, look: Look, rotation: Rotation, scale: float, *, fine: bool) -> None:
    """Lay a piece of the pattern on each face that is seen."""
    shape, material = look.shape, look.material
    layer.fill(colours(material, look.body)[128])
    # Sharp-edged dice are mostly seen small, where a fine pattern would be lost.
    share = 0.72 if look.edges else 1.05
    eye = rotation.inverse().turn(TO_EYE)
    for face, (normal, frame, half, _corners) in enumerate(_squares(shape)):
        if dot(normal, eye) < (0.08 if fine else 0.15) or half * scale < 2:
            continue
        (x, y), right, up = project(rotation.turn_all(frame), scale)
        before, wide, narrow, after = stretch_of(right, (-up[0], -up[1]))
        # Sizes go up in steps, so that a rising die does not need new pieces for every frame.
        side = round(1.3 ** math.ceil(math.log(2 * half * scale, 1.3)))
        piece = pygame.transform.rotate(_piece(material, look.body, shape, face, side, share), before)
        squeezed = (math.ceil(piece.width * wide / side), max(math.ceil(piece.height * narrow / side), 1))
        piece = pygame.transform.rotate(pygame.transform.scale(piece, squeezed), after)
        layer.blit(
            piece, (round(x + (layer.width - piece.width) / 2), round(y + (layer.height - piece.height) / 2))
        )


@lru_cache(maxsize=64)
def _squares(shape: Shape) -> list[_Square]:
    squares = []
    for face, normal in enumerate(shape.solid.normals):
        corners = shape.solid.polygon(face)
        centre, right = mean(corners), unit(subtract(corners[1], corners[0]))
        up = cross(normal, right)
        flat = [(dot(subtract(one, centre), right), -dot(subtract(one, centre), up)) for one in corners]
        half = max(max(abs(x), abs(y)) for x, y in flat)
        inside = [(x / half, y / half) for x, y in flat]
        squares.append(_Square(normal, (centre, times(right, half), times(up, half)), half, inside))
    return squares


@lru_cache(maxsize=256)
def _piece(material: Material, body: str, shape: Shape, face: int, side: int, share: float) -> pygame.Surface:
    """Return the pattern of one face, transparent outside it. The die spans this share of the pattern."""
    _normal, _frame, half, corners = _squares(shape)[face]
    span = SIDE if material.centred else max(round(SIDE * min(half / shape.reach * share, 1)), 1)
    chance = random.Random(face)
    cut = swatch(material, body).subsurface(
        chance.randint(0, SIDE - span), chance.randint(0, SIDE - span), span, span
    )
    piece = pygame.Surface((side, side), pygame.SRCALPHA)
    outline = [(side / 2 + x * (side / 2 + 1), side / 2 + y * (side / 2 + 1)) for x, y in corners]
    pygame.draw.polygon(piece, "white", outline)
    piece.blit(pygame.transform.smoothscale(cut, piece.size), special_flags=pygame.BLEND_RGB_MULT)
    return piece


def _see_through(layer: pygame.Surface, look: Look, rotation: Rotation, scale: float) -> None:
    """Paint the far faces and edges of a glass die."""
    solid, ramp = look.solid, colours(look.material, look.body)
    middle, reach = (layer.width / 2, layer.height / 2), look.shape.reach * scale
    # Green felt would muddy a coloured die, so less of it shows through one, or through a dark one.
    clearness = 22 + 58 * lightness(look.body) * (1 - colourfulness(look.body))
    layer.fill((*ramp[150][:3], round(255 - clearness / 2)))
    corners = project(rotation.turn_all(solid.vertices), scale * _REFRACTED, middle)
    far = [
        (normal, [corners[at] for at in face])
        for normal, face in zip(rotation.turn_all(solid.normals), solid.faces, strict=True)
        if dot(normal, TO_EYE) < 0
    ]
    for normal, polygon in far:
        # Light gathers on the side away from the lamp, and the table shows most through a level face.
        grey = 120 - 150 * (normal[0] * light.TO_LAMP[0] + normal[1] * light.TO_LAMP[1])
        pygame.draw.polygon(
            layer, (*ramp[round(grey)][:3], round(245 + clearness * min(normal[2], 0))), polygon
        )
    for _normal, polygon in far:
        pygame.draw.lines(layer, ramp[235], True, polygon, max(round(reach * 0.03), 1))
