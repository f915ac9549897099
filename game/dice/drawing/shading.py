"""Shades a rounded die's body: flat facets and glints, blurred until the bevels look round."""

import math
from dataclasses import dataclass
from functools import lru_cache

import pygame

from game.dice.drawing import light, svg
from game.dice.drawing.look import Look
from game.dice.pose import TO_EYE, project
from game.dice.shape import Shape
from game.geometry.rotations import Rotation
from game.geometry.vectors import Point, Vector, add, cross, dot, mean, times, unit

# A surface that faces this way reflects the lamp to the viewer.
_MIRROR: Vector = (-0.3, 0.33, 0.895)
_WIDEST_GLINT = 0.7


@dataclass(frozen=True)
class _Ridge:
    """A rounded edge. `sides` point into it from the two faces, and `middle` out of it."""

    ends: tuple[Vector, Vector]
    axis: Vector
    sides: tuple[Vector, Vector]
    middle: Vector


@dataclass(frozen=True)
class _Mesh:
    """The die with flat bevels. Each facet has a normal and lists its points."""

    points: list[Vector]
    normals: list[Vector]
    facets: list[list[int]]
    ridges: list[_Ridge]


def light_rounded(
    picture: pygame.Surface, look: Look, rotation: Rotation, scale: float, *, fine: bool
) -> None:
    """Light the material of a die that is at the centre of `picture`."""
    shape, material, size = look.shape, look.material, picture.size
    mesh = _mesh(shape)
    faces = len(shape.core.faces)  # Among the facets they come first, and then the edges and corners.
    soft = material.softness * shape.bevel * scale * 1.7 / math.sqrt(faces)
    # The light is soft, so even a huge die needs no more pixels than this.
    zoom = min(2, 240 / max(size), 10 / soft) if fine else min(1, 100 / max(size))
    layer = pygame.Surface((size[0] * zoom, size[1] * zoom), pygame.SRCALPHA)
    layer.fill(light.falling_on(material, (0.1, -0.6, 0.6), True))
    middle = x, y = (layer.width / 2, layer.height / 2)
    pixels = project(rotation.turn_all(mesh.points), scale * zoom, middle)
    eye_x, eye_y, _ = TO_EYE
    seen = []
    for at, (normal, facet) in enumerate(zip(rotation.turn_all(mesh.normals), mesh.facets, strict=True)):
        if (facing := normal[0] * eye_x + normal[1] * eye_y + normal[2]) > -0.1:
            seen.append((facing, light.falling_on(material, normal, at >= faces), [pixels[i] for i in facet]))
    seen.sort()
    # Smear the facets at the die's edge outwards, so that the blur finds their colour there.
    for facing, tint, polygon in seen:
        if facing < 0.6 and fine:
            smeared = [(px + (px - x) * 0.1, py + (py - y) * 0.1) for px, py in polygon]
            pygame.draw.polygon(layer, tint, smeared)
        pygame.draw.polygon(layer, tint, polygon)

    if fine:
        spread = max(round(soft * zoom * 0.3), 1)
        layer = pygame.transform.box_blur(pygame.transform.box_blur(layer, spread), spread)
    else:
        for strength, polygon in _glints(look, rotation, scale * zoom, middle):
            pygame.draw.polygon(layer, light.veil(0, 0.2 + 0.6 * strength), polygon)
        shrink = max(soft * 0.3, 1.5 / zoom)
        layer = pygame.transform.smoothscale(layer, (max(size[0] / shrink, 2), max(size[1] / shrink, 2)))
    light.lay_room_light(layer, material, fine=fine)
    picture.blit(pygame.transform.smoothscale(layer, size), special_flags=pygame.BLEND_PREMULTIPLIED)
    if fine:
        markup = "".join(
            f'<polygon points="{" ".join(f"{px:.2f},{py:.2f}" for px, py in polygon)}" fill="#fff" '
            f'opacity="{0.7 * strength:.2f}"/>'
            for strength, polygon in _glints(look, rotation, scale, (size[0] / 2, size[1] / 2))
        )
        picture.blit(svg.render(markup, size), (0, 0))


def _glints(look: Look, rotation: Rotation, scale: float, centre: Point) -> list[tuple[float, list[Point]]]:
    """Return a thin tapering streak, with its strength, for each edge that reflects the lamp."""
    shape, mirror = look.shape, rotation.inverse().turn(_MIRROR)
    width = shape.bevel * scale * 0.36 / math.sqrt(len(shape.core.faces))
    streaks = []
    for ridge in _mesh(shape).ridges:
        # The glint fades as it slides off the edge on to either face.
        if (inside := dot(ridge.sides[0], mirror)) < 0.03:
            continue
        inside = min(inside, dot(ridge.sides[1], mirror))
        if inside < 0.03 or (off := abs(dot(ridge.axis, mirror))) > _WIDEST_GLINT:
            continue
        strength = look.material.gloss * min(inside * 6, 1) * math.sqrt(1 - off / _WIDEST_GLINT)
        out = times(unit(add(mirror, ridge.middle)), shape.bevel)
        (ax, ay), (bx, by) = project(rotation.turn_all(add(end, out) for end in ridge.ends), scale, centre)
        dx, dy = bx - ax, by - ay
        if strength > 0.1 and (side := math.hypot(dx, dy)) > 1:
            out_x, out_y = dy / side * width, -dx / side * width
            lens = ((0, 0), (0.2, 0.8), (0.5, 1), (0.8, 0.8), (1, 0), (0.8, -0.8), (0.5, -1), (0.2, -0.8))
            streaks.append((strength, [(ax + dx * u + out_x * v, ay + dy * u + out_y * v) for u, v in lens]))
    return streaks


@lru_cache(maxsize=64)
def _mesh(shape: Shape) -> _Mesh:
    core = shape.core
    keys = [(face, vertex) for face, corners in enumerate(core.faces) for vertex in corners]
    numbers = {key: number for number, key in enumerate(keys)}
    points = [add(core.vertices[vertex], times(core.normals[face], shape.bevel)) for face, vertex in keys]
    normals = list(core.normals)
    facets = [[numbers[face, vertex] for vertex in corners] for face, corners in enumerate(core.faces)]
    ridges = []
    # For each vertex, a map from each face to the next face around it.
    following: list[dict[int, int]] = [{} for _ in core.vertices]
    for edge in core.edges:
        (a, b), (left, right) = edge.ends, edge.faces
        first, second = core.normals[left], core.normals[right]
        axis, middle = unit(cross(first, second)), unit(add(first, second))
        sides = (cross(axis, first), cross(second, axis))
        ridges.append(_Ridge((core.vertices[a], core.vertices[b]), axis, sides, middle))
        normals.append(middle)
        facets.append([numbers[left, a], numbers[left, b], numbers[right, b], numbers[right, a]])
        following[a][left], following[b][right] = right, left
    for vertex, after in enumerate(following):
        ring = [next(iter(after))]
        while len(ring) < len(after):
            ring.append(after[ring[-1]])
        normals.append(unit(mean([core.normals[face] for face in ring])))
        facets.append([numbers[face, vertex] for face in ring])
    return _Mesh(points, normals, facets, ridges)
