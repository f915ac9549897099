"""Convex solids, each the intersection of one half-space for every face."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from game.geometry.vectors import Vector, add, between, cross, dot, length, perpendicular, times, unit

# Both are multiples of the furthest face's distance from the centre.
_SAME_POINT = 1e-7
_ENDLESS = 1e3


@dataclass(frozen=True)
class Edge:
    """An edge of a solid. `ends` are vertices, in the order in which the first of its `faces` goes round."""

    ends: tuple[int, int]
    faces: tuple[int, int]


@dataclass(frozen=True)
class Solid:
    """A convex solid round the origin. Make one with `Solid.from_planes`.

    `faces[i]` lists the vertices of the face with `normals[i]`, counter-clockwise from outside.
    """

    normals: tuple[Vector, ...]
    distances: tuple[float, ...]
    vertices: tuple[Vector, ...] = field(compare=False, repr=False)
    faces: tuple[tuple[int, ...], ...] = field(compare=False, repr=False)

    @staticmethod
    def from_planes(normals: Iterable[Vector], distances: float | Sequence[float]) -> "Solid":
        """Build a solid from outward normals of any length, and each face's distance (or one for all)."""
        units = tuple(unit(normal) for normal in normals)
        spans = tuple(distances) if isinstance(distances, Sequence) else (distances,) * len(units)
        if len(units) < 4 or len(spans) != len(units) or min(spans) <= 0:
            raise ValueError("a solid needs four or more faces, each at a distance above zero")
        size = max(spans)
        vertices: list[Vector] = []
        faces = []
        for index in range(len(units)):
            corners = _cut_face(index, units, spans)
            if any(length(corner) > size * _ENDLESS / 2 for corner in corners):
                raise ValueError("the faces do not close round the centre")
            face = tuple(dict.fromkeys(_number(corner, vertices, size * _SAME_POINT) for corner in corners))
            if len(face) < 3:
                raise ValueError(f"face {index} does not touch the solid")
            faces.append(face)
        if len(vertices) - sum(map(len, faces)) / 2 + len(faces) != 2:
            raise ValueError("two faces lie in the same plane")
        return Solid(units, spans, tuple(vertices), tuple(faces))

    @property
    def inradius(self) -> float:
        return min(self.distances)

    @cached_property
    def circumradius(self) -> float:
        return max(map(length, self.vertices))

    @cached_property
    def edges(self) -> tuple[Edge, ...]:
        owner = {
            (start, end): index
            for index, face in enumerate(self.faces)
            for start, end in zip(face, face[1:] + face[:1], strict=True)
        }
        return tuple(Edge((a, b), (face, owner[b, a])) for (a, b), face in owner.items() if a < b)

    def polygon(self, face: int) -> list[Vector]:
        return [self.vertices[vertex] for vertex in self.faces[face]]

    def opposite(self, face: int) -> int | None:
        """Return the face parallel to this one, if any. A tetrahedron has none."""
        normal = self.normals[face]
        return next((i for i, other in enumerate(self.normals) if dot(normal, other) < -1 + 1e-9), None)

    def neighbours(self, face: int) -> list[int]:
        """Return the faces that share an edge with this one."""
        return [sum(edge.faces) - face for edge in self.edges if face in edge.faces]


def cube(size: float) -> Solid:
    """Return a d6. Face i shows i + 1; opposite faces sum to 7, and 1, 2, 3 run counter-clockwise."""
    return Solid.from_planes([(0, 0, 1), (1, 0, 0), (0, 1, 0), (0, -1, 0), (-1, 0, 0), (0, 0, -1)], size / 2)


def _cut_face(index: int, normals: Sequence[Vector], distances: Sequence[float]) -> list[Vector]:
    """Return a face's corners, by cutting a huge square in its plane with every other plane."""
    normal = normals[index]
    size = max(distances)
    centre = times(normal, distances[index])
    across = times(perpendicular(normal), size * _ENDLESS)
    along = cross(normal, across)
    corners = [add(centre, arm) for arm in (across, along, times(across, -1), times(along, -1))]
    # Cutting with the nearest planes first soon makes the polygon small, so the later ones miss it.
    for other in sorted(range(len(normals)), key=lambda i: -dot(normal, normals[i])):
        if other != index and corners:
            corners = _cut(corners, normals[other], distances[other], size * _SAME_POINT / 100)
    return corners


def _cut(corners: list[Vector], normal: Vector, distance: float, slack: float) -> list[Vector]:
    a, b, c = normal
    beyond = [a * x + b * y + c * z - distance for x, y, z in corners]
    if max(beyond) <= slack:
        return corners
    kept = []
    for i, corner in enumerate(corners):
        before, now = beyond[i - 1], beyond[i]
        if min(before, now) < -slack and max(before, now) > slack:
            kept.append(between(corners[i - 1], corner, before / (before - now)))
        if now <= slack:
            kept.append(corner)
    return kept


def _number(corner: Vector, vertices: list[Vector], slack: float) -> int:
    """Return the corner's index in `vertices`, adding it if it is new."""
    for index, vertex in enumerate(vertices):
        if math.dist(corner, vertex) <= slack:
            return index
    vertices.append(corner)
    return len(vertices) - 1
