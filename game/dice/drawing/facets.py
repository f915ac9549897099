"""Lights a sharp-edged die: flat facets, with a line inlaid along each edge."""

import math

import pygame

from game.dice.drawing import light
from game.dice.drawing.look import Look
from game.dice.pose import TO_EYE, project
from game.geometry.rotations import Rotation
from game.geometry.vectors import Point, dot

_LEVEL = 0.97  # the least height of a normal that counts as facing up
_INSIDE_FRAME = 0.82  # of a face's width


def light_facets(
    picture: pygame.Surface, look: Look, rotation: Rotation, scale: float, *, fine: bool
) -> None:
    """Light the material of a die that is at the centre of `picture`, and inlay its frames and edges."""
    solid, material = look.solid, look.material
    # A small die is painted larger and scaled down, which smooths its lines.
    zoom = 3 if fine and picture.width < 100 else 2 if picture.width < (420 if fine else 110) else 1
    layer = pygame.Surface((picture.width * zoom, picture.height * zoom), pygame.SRCALPHA)
    layer.fill(light.veil(0.5, 0))
    middle = (layer.width - 1) / 2, (layer.height - 1) / 2
    corners = project(rotation.turn_all(solid.vertices), scale * zoom, middle)
    normals = rotation.turn_all(solid.normals)
    # A d4 has only steep facets, and would be dark all over.
    steep = 1 - max(normal[2] for normal in normals)
    edges: set[tuple[int, int]] = set()
    for normal, face in zip(normals, solid.faces, strict=True):
        if dot(normal, TO_EYE) > 0:
            # This is far more contrast than the lamp gives, since the facets tell one kind of die from
            # another.
            lit = 1.2 * (light.brightness(normal) - 1) - 0.15 * (1 - normal[2]) + 0.1 * (normal[2] > _LEVEL)
            lit = min(max(lit + 0.45 * steep, -0.5), 0.5)
            polygon = [corners[at] for at in face]
            shown = lit + 0.2 * material.mirror * light.reflection(normal) * (normal[2] < _LEVEL)
            shown *= (1 if material.pattern else 0.5) * (1 if shown < 0 else 0.5 + 0.4 * material.gloss)
            if look.frame:
                steel = pygame.Color(look.frame).lerp("black" if shown < 0 else "white", min(abs(shown), 1))
                pygame.draw.polygon(layer, steel, polygon)
                polygon = _inside_frame(polygon)
            pygame.draw.polygon(layer, light.veil(-shown, shown), polygon)
            edges.update((min(pair), max(pair)) for pair in zip(face, (*face[1:], face[0]), strict=True))
    share = (0.05 if len(solid.faces) <= 20 else 0.022) * (0.6 if material.tones else 1)
    pen = max(0.9, look.shape.reach * scale * share) * zoom
    inlay = pygame.Color(look.edges)
    inlay.a = 204
    for start, end in edges:
        _line(layer, inlay.premul_alpha(), corners[start], corners[end], pen, dashed=look.dashed)
    if zoom > 1:
        layer = pygame.transform.smoothscale(layer, picture.size)
    if material.glare:
        light.lay_room_light(layer, material, fine=fine)
    picture.blit(layer, special_flags=pygame.BLEND_PREMULTIPLIED)


def _inside_frame(face: list[Point]) -> list[Point]:
    x, y = (sum(values) / len(face) for values in zip(*face, strict=True))
    return [(x + (px - x) * _INSIDE_FRAME, y + (py - y) * _INSIDE_FRAME) for px, py in face]


def _line(
    layer: pygame.Surface, colour: pygame.Color, start: Point, end: Point, pen: float, *, dashed: bool
) -> None:
    (x, y), across, down = start, end[0] - start[0], end[1] - start[1]
    length = math.hypot(across, down)
    # pygame measures a line's width along an axis, which would make a slanting line thinner.
    width = max(round(pen * length / max(abs(across), abs(down), 1)), 1)
    dashes = max(round(length / (5 * pen)), 1) if dashed else 1
    for dash in range(dashes):
        a, b = ((dash + 0.2) / dashes, (dash + 0.8) / dashes) if dashed else (0, 1)
        pygame.draw.line(layer, colour, (x + across * a, y + down * a), (x + across * b, y + down * b), width)
