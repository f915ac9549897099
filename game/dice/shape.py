"""Turns a solid into a die: rounded, with a place for each picture and a resting pose for each roll."""

import math
from dataclasses import dataclass
from functools import lru_cache

from game.dice.pose import LEAN_X, LEAN_Y, project
from game.geometry.outlines import hull
from game.geometry.rotations import Rotation
from game.geometry.solids import Solid
from game.geometry.vectors import (
    UP,
    Point,
    Vector,
    add,
    between,
    cross,
    dot,
    length,
    mean,
    subtract,
    times,
    unit,
)


@dataclass(frozen=True)
class Label:
    """Where the picture for a roll is printed. `right` and `up` reach from its centre to its box's sides."""

    roll: int
    normal: Vector
    centre: Vector
    right: Vector
    up: Vector


class Shape:
    """A rounded die: every point within `bevel` of the smaller solid `core`."""

    def __init__(self, solid: Solid, roundness: float = 0.0) -> None:
        self.solid = solid
        rolls = range(len(solid.faces))
        smallest = min(_face_radius(solid, face) for face in rolls)
        # Rounding takes the most off the sharpest corners.
        point = solid.circumradius - max(solid.distances)
        self.bevel = min(0.27 * solid.inradius, 0.27 * smallest, 0.2 * max(solid.distances) ** 2 / point)
        self.bevel = max(self.bevel, roundness * smallest)
        self.core = Solid.from_planes(solid.normals, [span - self.bevel for span in solid.distances])
        opposites = [solid.opposite(roll) for roll in rolls]
        # For each roll, the face on the felt and the direction that points up.
        self.undersides = [roll if under is None else under for roll, under in enumerate(opposites)]
        self.tops = [times(solid.normals[under], -1) for under in self.undersides]
        printed = [
            _corner_labels(solid, roll) if under is None else [_face_label(solid, roll)]
            for roll, under in enumerate(opposites)
        ]
        self.labels = [label for labels in printed for label in labels]
        self._upright = [
            Rotation.standing(top, labels[0].up) for top, labels in zip(self.tops, printed, strict=True)
        ]
        # Where each roll is shown large: on its own face, or level across the top corner if it has no face.
        self.headlines = [
            _level_label(solid, roll, self._upright[roll]) if under is None else printed[roll][0]
            for roll, under in enumerate(opposites)
        ]
        # No resting die is drawn further than this from its centre.
        self.reach = self.bevel + max(_reach(self.core, top) for top in self.tops)

    def resting(self, roll: int, twist: float = 0.0) -> Rotation:
        """Return the rotation that shows `roll`, turned `twist` radians counter-clockwise from upright."""
        return self._upright[roll].then(Rotation.about(UP, twist))

    def twist(self, roll: int, rotation: Rotation) -> float:
        """Return the twist that `resting` was given, from -pi to pi.

        Rocking on an edge does not change it.
        """
        turn = self._upright[roll].inverse().then(rotation)
        return math.remainder(2 * math.atan2(turn.z, turn.w), math.tau)

    def showing(self, rotation: Rotation) -> int:
        """Return the roll that is most nearly on top."""
        up = rotation.inverse().turn(UP)
        return max(range(len(self.tops)), key=lambda roll: dot(self.tops[roll], up))

    def height(self, rotation: Rotation) -> float:
        """Return how far the centre is above the lowest point."""
        a, b, c = rotation.inverse().turn(UP)
        return self.bevel - min(a * x + b * y + c * z for x, y, z in self.core.vertices)

    def outline(self, rotation: Rotation, scale: float, centre: Point = (0.0, 0.0)) -> list[Point]:
        """Return the outline of the core, in pixels. The die extends `bevel * scale` beyond it."""
        return hull(project(rotation.turn_all(self.core.vertices), scale, centre))


def shape_of(solid: Solid, roundness: float = 0.0) -> Shape:
    return _shape(solid, roundness)


_shape = lru_cache(maxsize=64)(Shape)


def _reach(core: Solid, top: Vector) -> float:
    lean = math.hypot(LEAN_X, LEAN_Y)
    return max(length(cross(vertex, top)) + lean * abs(dot(vertex, top)) for vertex in core.vertices)


def _face_radius(solid: Solid, face: int) -> float:
    """Return the distance from the middle of a face to its nearest side."""
    corners = solid.polygon(face)
    middle = _middle(corners)
    return min(
        length(cross(subtract(middle, corner), unit(subtract(corners[i - 1], corner))))
        for i, corner in enumerate(corners)
    )


def _middle(corners: list[Vector]) -> Vector:
    """Return the centroid of a polygon."""
    inside = mean(corners)
    total, weight = (0.0, 0.0, 0.0), 0.0
    for i, corner in enumerate(corners):
        area = length(cross(subtract(corner, inside), subtract(corners[i - 1], inside)))
        total = add(total, times(mean((inside, corner, corners[i - 1])), area))
        weight += area
    return times(total, 1 / weight)


def _face_label(solid: Solid, face: int) -> Label:
    corners = solid.polygon(face)
    middle = _middle(corners)
    spans = [math.dist(corner, middle) for corner in corners]
    # Squares and octagons stand on a side; other faces point at their furthest corner.
    if len(corners) % 2 == 0 and max(spans) - min(spans) < 1e-6 * max(spans):
        head, fill = between(corners[0], corners[1], 0.5), 0.9
    else:
        head, fill = corners[spans.index(max(spans))], 1.2 if len(corners) == 3 else 1.1
    up = times(unit(subtract(head, middle)), _face_radius(solid, face) * fill)
    return Label(face, solid.normals[face], middle, cross(up, solid.normals[face]), up)


def _level_label(solid: Solid, roll: int, upright: Rotation) -> Label:
    size = _face_radius(solid, roll) * 1.1
    top, right, up = upright.inverse().turn_all((UP, (size, 0, 0), (0, size, 0)))
    return Label(roll, top, times(top, -0.3 * solid.inradius), right, up)


def _corner_labels(solid: Solid, roll: int) -> list[Label]:
    """Return a label on each face around the corner that is on top when face `roll` is down."""
    peak = min(range(len(solid.vertices)), key=lambda i: dot(solid.vertices[i], solid.normals[roll]))
    labels = []
    for face, corners in enumerate(solid.faces):
        if peak in corners:
            middle = _middle(solid.polygon(face))
            up = times(unit(subtract(solid.vertices[peak], middle)), _face_radius(solid, face) * 0.85)
            centre = between(middle, solid.vertices[peak], 0.35)
            labels.append(Label(roll, solid.normals[face], centre, cross(up, solid.normals[face]), up))
    return labels
