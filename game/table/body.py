"""Painting one die: its shaded body, its pictures, its glints and its ink line."""

import math
from functools import lru_cache

import pygame

from game.geometry.rotations import Rotation
from game.geometry.vectors import Point, Vector, add, dot, times, unit
from game.table import light, svg
from game.table.art import print_labels
from game.table.look import Look
from game.table.pose import TO_EYE, project
from game.table.shape import Shape, shape_of


def paint_die(look: Look, rotation: Rotation, scale: float, focus: float, *, fine: bool) -> pygame.Surface:
    """The die alone, centred on a clear surface. `fine` is slower and smoother."""
    shape = shape_of(look.solid)
    outline = shape.outline(rotation, scale)
    radius = shape.bevel * scale
    half_width = math.ceil(max(abs(x) for x, _ in outline) + radius) + 1
    half_height = math.ceil(max(abs(y) for _, y in outline) + radius) + 1
    size, centre = (2 * half_width, 2 * half_height), (half_width, half_height)
    normals = rotation.turn_all(shape.core.normals)
    corners = rotation.turn_all(shape.core.vertices)

    picture = _shaded(look, shape, rotation, scale, size, fine)
    markup = print_labels(picture, look, rotation, scale, focus)
    markup += _glints(look, shape, normals, project(corners, scale, centre), radius)
    picture.blit(svg.render(markup, size), (0, 0))

    pen = max(shape.reach * scale * 0.024, 0.9)
    path = svg.rounded([(x + half_width, y + half_height) for x, y in outline], max(radius - pen / 2, 0.1))
    stencil = svg.render(f'<path d="{path}" fill="#fff" stroke="#40342e" stroke-width="{pen:.2f}"/>', size)
    picture.blit(stencil, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return picture


@lru_cache(maxsize=64)
def _facets(shape: Shape) -> tuple[list[Vector], list[Vector], list[list[int]]]:
    """The die with flat bevels: its points, and a normal and a list of points for each facet."""
    core = shape.core
    numbers = {
        key: number
        for number, key in enumerate((face, v) for face, corners in enumerate(core.faces) for v in corners)
    }
    points = [add(core.vertices[v], times(core.normals[face], shape.bevel)) for face, v in numbers]
    normals, facets = [], []
    following: dict[int, dict[int, int]] = {vertex: {} for vertex in range(len(core.vertices))}
    for edge in core.edges:
        (a, b), (left, right) = edge.ends, edge.faces
        normals.append(unit(add(core.normals[left], core.normals[right])))
        facets.append([numbers[left, a], numbers[left, b], numbers[right, b], numbers[right, a]])
        following[a][left], following[b][right] = right, left
    for vertex, after in following.items():
        ring = [next(iter(after))]
        while len(ring) < len(after):
            ring.append(after[ring[-1]])
        total = (0.0, 0.0, 0.0)
        for face in ring:
            total = add(total, core.normals[face])
        normals.append(unit(total))
        facets.append([numbers[face, vertex] for face in ring])
    for face, corners in enumerate(core.faces):
        normals.append(core.normals[face])
        facets.append([numbers[face, vertex] for vertex in corners])
    return points, normals, facets


def _shaded(
    look: Look, shape: Shape, rotation: Rotation, scale: float, size: tuple[int, int], fine: bool
) -> pygame.Surface:
    """Flat facets, blurred until the bevels look round. It fills the surface: the stencil cuts it out."""
    colour = pygame.Color(look.body)
    body = (colour.r, colour.g, colour.b)
    zoom = 2 if fine and max(size) < 200 else 1
    layer = pygame.Surface((size[0] * zoom, size[1] * zoom), pygame.SRCALPHA)
    layer.fill(light.shade(body, (0.6, -0.6, 0.0), look.gloss))
    points, normals, facets = _facets(shape)
    # A little too large, as flat bevels lie inside round ones.
    pixels = project(rotation.turn_all(points), scale * zoom, (layer.width / 2, layer.height / 2))
    seen = [
        (facing, normal, facet)
        for normal, facet in zip(rotation.turn_all(normals), facets, strict=True)
        if (facing := dot(normal, TO_EYE)) > -0.05
    ]
    seen.sort(key=lambda item: item[0])
    # The facets on the skyline are smeared outwards first, so that the blur has their colour to draw on.
    middle_x, middle_y = layer.width / 2, layer.height / 2
    shaded = [
        (light.shade(body, normal, look.gloss), [pixels[i] for i in facet]) for _, normal, facet in seen
    ]
    for tint, polygon in shaded:
        wider = [(x + (x - middle_x) * 0.16, y + (y - middle_y) * 0.16) for x, y in polygon]
        pygame.draw.polygon(layer, tint, wider)
    for tint, polygon in shaded:
        pygame.draw.polygon(layer, tint, polygon)

    soft = shape.bevel * scale * 1.9 / math.sqrt(len(shape.core.faces))
    if fine:
        spread = max(round(soft * zoom * 0.3), 1)
        layer = pygame.transform.box_blur(pygame.transform.box_blur(layer, spread), spread)
    else:
        shrink = max(soft * 0.55, 1.5)
        layer = pygame.transform.smoothscale(layer, (max(size[0] / shrink, 2), max(size[1] / shrink, 2)))
    layer.blit(pygame.transform.smoothscale(_falloff(), layer.size), (0, 0))
    return pygame.transform.smoothscale(layer, size)


@lru_cache(maxsize=1)
def _falloff() -> pygame.Surface:
    """The lamp is near: even a flat face is lighter on its side."""
    return svg.render(
        '<linearGradient id="a" x1="0" y1="0" x2="24" y2="32" gradientUnits="userSpaceOnUse">'
        '<stop offset=".1" stop-color="#fff" stop-opacity=".13"/>'
        '<stop offset=".48" stop-color="#fff" stop-opacity="0"/>'
        '<stop offset=".5" stop-color="#301800" stop-opacity="0"/>'
        '<stop offset="1" stop-color="#301800" stop-opacity=".16"/></linearGradient>'
        '<rect width="32" height="32" fill="url(#a)"/>',
        (32, 32),
    )


def _glints(look: Look, shape: Shape, normals: list[Vector], corners: list[Point], radius: float) -> str:
    """A thin tapering streak on each edge that catches the lamp."""
    mirror = light.mirror_normal()
    width = radius * 0.9 / math.sqrt(len(normals))
    streaks = []
    for edge in shape.core.edges:
        first, second = normals[edge.faces[0]], normals[edge.faces[1]]
        if max(first[2], second[2]) < 0.3:
            continue
        normal, strength = light.glint(first, second, mirror)
        (ax, ay), (bx, by) = corners[edge.ends[0]], corners[edge.ends[1]]
        side = math.hypot(bx - ax, by - ay)
        if strength < 0.05 or side < 1:
            continue
        [(dx, dy)] = project([normal], radius)
        ax, ay, bx, by = ax + dx, ay + dy, bx + dx, by + dy
        x, y, out_x, out_y = (ax + bx) / 2, (ay + by) / 2, (by - ay) / side * width, (ax - bx) / side * width
        streaks.append(
            f'<path d="M{ax:.1f} {ay:.1f}Q{x + out_x:.1f} {y + out_y:.1f} {bx:.1f} {by:.1f}'
            f'Q{x - out_x:.1f} {y - out_y:.1f} {ax:.1f} {ay:.1f}" fill="#fff" '
            f'opacity="{strength * look.gloss * 0.75:.2f}"/>'
        )
    return "".join(streaks)
