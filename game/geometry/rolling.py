"""How a die rests when it shows each face, and where a tip over each edge takes it. Angles are in degrees."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from game.geometry.outlines import hull, outward_normals
from game.geometry.rotations import Rotation
from game.geometry.solids import Solid
from game.geometry.vectors import UP, Point, Vector, dot, times

_DOWN = times(UP, -1)


class Tip(NamedTuple):
    """A tip over one edge. Its direction, `bearing`, and its `turn` are relative to the die's heading."""

    face_index: int
    bearing: float
    step: float
    turn: float
    tilt: float  # how far the die turns about the edge


class Rest(NamedTuple):
    """A die at rest, heading along x. Its heading points towards its tip to the lowest face."""

    rotation: Rotation
    outline: tuple[Point, ...]
    reach: float  # the distance from the centre to the outline's furthest corner
    core: float  # the distance from the centre to the outline's nearest side
    tips: tuple[Tip, ...]


def rests(solid: Solid) -> tuple[Rest, ...]:
    """Return a solid's rest for each face.

    Rest n has face n on top, or underneath if no face is opposite it.
    """
    under = [face if (other := solid.opposite(face)) is None else other for face in range(len(solid.faces))]
    neighbours: list[list[int]] = [[] for _face in under]
    for a, b in (edge.faces for edge in solid.edges):
        neighbours[under[a]].append(under[b])
        neighbours[under[b]].append(under[a])
    rotations = []
    for roll, face in enumerate(under):
        level = Rotation.taking(solid.normals[face], _DOWN)
        x, y, _z = level.turn(solid.normals[under[min(neighbours[roll])]])
        rotations.append(level.then(Rotation.about(UP, -math.atan2(y, x))))
    made = []
    for roll, rotation in enumerate(rotations):
        tips = []
        for after in sorted(neighbours[roll]):
            x, y, z = rotation.turn(solid.normals[under[after]])
            tilt, bearing = math.acos(-z), math.atan2(y, x)
            rolled = rotation.then(Rotation.about((-y, x, 0), tilt))
            hx, hy, _z = rotations[after].inverse().then(rolled).turn((1, 0, 0))
            step = (solid.distances[under[roll]] + solid.distances[under[after]]) * math.tan(tilt / 2)
            turn = math.atan2(hy, hx)
            tips.append(Tip(after, math.degrees(bearing), step, math.degrees(turn), math.degrees(tilt)))
        made.append(_rest(solid, rotation, tips))
    return tuple(made)


def coin(sides: int, width: float, thickness: float) -> tuple[Solid, tuple[Rest, ...]]:
    """Return a coin and its two rests. It flips over any edge of its rim, and then heads the way it went."""
    bearings = [360 * side / sides for side in range(sides)]
    rim: list[Vector] = [(math.cos(math.radians(way)), math.sin(math.radians(way)), 0) for way in bearings]
    solid = Solid.from_planes([UP, _DOWN, *rim], [thickness / 2] * 2 + [width / 2] * sides)
    sides_up = (Rotation(), Rotation.about((1, 0, 0), math.pi))
    flips = ([Tip(1 - roll, way, width, way, 180) for way in bearings] for roll in (0, 1))
    return solid, tuple(_rest(solid, up, tips) for up, tips in zip(sides_up, flips, strict=True))


def _rest(solid: Solid, rotation: Rotation, tips: Sequence[Tip]) -> Rest:
    # Corners that lie one above another must count once.
    corners = hull((round(x, 6), round(y, 6)) for x, y, _z in rotation.turn_all(solid.vertices))
    corners = [corner for index, corner in enumerate(corners) if math.dist(corner, corners[index - 1]) > 1e-4]
    sides = zip(outward_normals(corners), corners, strict=True)
    core = min(dot((*normal, 0), (*corner, 0)) for normal, corner in sides)
    return Rest(rotation, tuple(corners), max(math.hypot(*corner) for corner in corners), core, tuple(tips))
