"""Rotations in space, as unit quaternions."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from game.geometry.vectors import UP, Vector, cross, dot, length, perpendicular, unit


class Rotation(NamedTuple):
    """A rotation in space. `Rotation()` is the identity."""

    w: float = 1.0
    x: float = 0.0
    y: float = 0.0
    z: float = 0.0

    @staticmethod
    def about(axis: Vector, angle: float) -> "Rotation":
        """Return a counter-clockwise turn by `angle` radians, as seen from the tip of `axis`."""
        if angle == 0:
            return Rotation()
        x, y, z = unit(axis)
        sine = math.sin(angle / 2)
        return Rotation(math.cos(angle / 2), x * sine, y * sine, z * sine)

    @staticmethod
    def taking(start: Vector, end: Vector) -> "Rotation":
        """Return the shortest turn that takes one direction to another."""
        axis = cross(unit(start), unit(end))
        angle = math.atan2(length(axis), dot(unit(start), unit(end)))
        return Rotation.about(axis if length(axis) > 1e-12 else perpendicular(start), angle)

    @staticmethod
    def standing(top: Vector, away: Vector) -> "Rotation":
        """Return the turn that points `top` straight up, and `away` as nearly along y as possible."""
        level = Rotation.taking(top, UP)
        x, y, _ = level.turn(away)
        return level.then(Rotation.about(UP, math.atan2(x, y)))

    def then(self, other: "Rotation") -> "Rotation":
        """Return this turn followed by `other`, whose axis is fixed in space."""
        (aw, ax, ay, az), (bw, bx, by, bz) = other, self
        return Rotation(
            aw * bw - ax * bx - ay * by - az * bz,
            aw * bx + ax * bw + ay * bz - az * by,
            aw * by - ax * bz + ay * bw + az * bx,
            aw * bz + ax * by - ay * bx + az * bw,
        )

    def inverse(self) -> "Rotation":
        return Rotation(self.w, -self.x, -self.y, -self.z)

    def turn(self, vector: Vector) -> Vector:
        return self.turn_all((vector,))[0]

    def turn_all(self, vectors: Iterable[Vector]) -> list[Vector]:
        w, x, y, z = self
        a, b, c = 1 - 2 * (y * y + z * z), 2 * (x * y - w * z), 2 * (x * z + w * y)
        d, e, f = 2 * (x * y + w * z), 1 - 2 * (x * x + z * z), 2 * (y * z - w * x)
        g, h, i = 2 * (x * z - w * y), 2 * (y * z + w * x), 1 - 2 * (x * x + y * y)
        return [(a * p + b * q + c * r, d * p + e * q + f * r, g * p + h * q + i * r) for p, q, r in vectors]

    def angle_to(self, other: "Rotation") -> float:
        """Return the angle of the shortest turn from this rotation to `other`, from 0 to pi."""
        step = self.inverse().then(other)
        return 2 * math.atan2(math.hypot(step.x, step.y, step.z), abs(step.w))

    def towards(self, other: "Rotation", share: float) -> "Rotation":
        """Interpolate `share` of the way to `other`, by the shortest turn and at constant speed."""
        step = self.inverse().then(other)
        sine = math.hypot(step.x, step.y, step.z)
        if sine < 1e-12:
            return self
        angle = math.copysign(2 * math.atan2(sine, abs(step.w)), step.w)
        return self.then(Rotation.about((step.x, step.y, step.z), angle * share))
