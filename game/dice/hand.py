"""Rattles dice in a hand that follows the pointer. Unlike a throw, this runs in pymunk as it is shown."""

import math
import random
from collections.abc import Sequence

import pymunk
from pymunk import Vec2d

from game.dice.physics import FRAME, HAND_HEIGHT, WALL, Against, Knock
from game.dice.pose import Pose, ease
from game.dice.shape import Shape
from game.geometry.outlines import regular
from game.geometry.rotations import Rotation
from game.geometry.vectors import Point

# Lengths are in the physics' unit, the reach of an average die.
_STEP = FRAME / 2
_LONGEST_FRAME = 0.1
_PICK_UP = 0.2  # seconds
_SIZE = 0.97  # of a die, as a share of its reach
_FILLED = 0.5  # the share of the palm that the dice cover
_FOLLOW = 0.3  # the share of its way to the pointer that the hand goes in each step
_HOLLOW = 14.0  # how strongly the palm draws the dice to its middle
_DEEPEST_FOR = 0.4  # seconds; each die in turn is drawn to the very middle, or they would lock in a ring
_NUDGE, _NUDGES_A_SECOND = 7.5, 5.0  # The fingers keep each die moving in a hand that is held still.
_HARDEST_JOLT = 260.0
_TURN_OVER, _FASTEST_SPIN = 4.5, 13.0  # radians a second


class Hand:
    """Dice that were picked up from `poses`. The physics sees a still palm, and its movement as a force."""

    def __init__(self, shapes: Sequence[Shape], poses: Sequence[Pose], at: Point, table: Point) -> None:
        self.aim = at  # the pointer's place, in fractions of the table from its top left
        self.seconds = 0.0
        self._unit = sum(shape.reach for shape in shapes) / len(shapes)
        radii = [_SIZE * shape.reach / self._unit for shape in shapes]
        self._radius = max(math.hypot(*radii) / math.sqrt(_FILLED), 2.2 * max(radii))
        self._table, self._chance = Vec2d(*table) / self._unit, random.Random(0)
        self._picked_up, self._turns = poses, [pose.rotation for pose in poses]
        self._place, self._velocity, self._stepped = self._wanted(), Vec2d.zero(), 0.0
        self._knocks: list[Knock] = []
        self._space = space = pymunk.Space()
        space.damping, space.collision_bias = 0.25, 0.5**60
        rim = regular(12, self._radius + WALL)
        parts: list[pymunk.Shape] = [
            pymunk.Segment(space.static_body, rim[i - 1], to, WALL) for i, to in enumerate(rim)
        ]
        self._bodies = [pymunk.Body(radius**2, radius**4 / 2) for radius in radii]
        chance, middle = self._chance, sum((Vec2d(it.x, it.y) for it in poses), Vec2d.zero()) / len(poses)
        for body, radius, pose in zip(self._bodies, radii, poses, strict=True):
            way = Vec2d(pose.x + chance.random(), pose.y + chance.random()) - middle
            body.position = way.normalized() * min(way.length / self._unit, self._radius - radius)
            parts.append(pymunk.Circle(body, radius))
        for part in parts:
            part.elasticity, part.friction = 0.8, 0.5
        space.add(*self._bodies, *parts)
        space.on_collision(begin=self._record_knock)

    @property
    def poses(self) -> list[Pose]:
        poses = []
        for number, body in enumerate(self._bodies):
            x, y = (self._place + body.position) * self._unit
            lift = HAND_HEIGHT * (0.85 + 0.15 * math.sin(17 * self.seconds + 2.4 * number)) * self._unit
            held = Pose(x, y, self._turns[number], lift, on_table=1.0)
            poses.append(self._picked_up[number].towards(held, ease(self.seconds / _PICK_UP)))
        return poses

    def update(self, seconds: float) -> list[Knock]:
        """Let time pass, and return the collisions."""
        self._knocks = []
        self.seconds += min(seconds, _LONGEST_FRAME)
        while self._stepped + _STEP <= self.seconds:
            self._stepped += _STEP
            self._step()
        return self._knocks

    def _wanted(self) -> Vec2d:
        (across, down), (width, height) = self.aim, self._table
        x, y = (max(side / 2 - 0.8 * self._radius, 0) for side in self._table)
        return Vec2d(min(max((across - 0.5) * width, -x), x), min(max((0.5 - down) * height, -y), y))

    def _step(self) -> None:
        velocity = (self._wanted() - self._place) * _FOLLOW / _STEP
        jolt = (self._velocity - velocity) / _STEP
        self._place, self._velocity = self._place + velocity * _STEP, velocity
        self._space.gravity = jolt.normalized() * min(jolt.length, _HARDEST_JOLT)
        deepest = int(self._stepped / _DEEPEST_FOR) % len(self._bodies)
        for number, body in enumerate(self._bodies):
            body.force = -body.position * _HOLLOW * body.mass * (9 if number == deepest else 1)
            if self._chance.random() < _NUDGES_A_SECOND * _STEP:
                body.velocity += Vec2d(_NUDGE, 0).rotated(self._chance.uniform(0, math.tau))
            # Rolling to and fro alone would never bring up another face.
            x, y = body.velocity + Vec2d(_TURN_OVER, 0).rotated(2.4 * number + self._stepped)
            spin = (-y, x, body.angular_velocity)
            if rate := min(math.hypot(*spin), _FASTEST_SPIN):
                self._turns[number] = self._turns[number].then(Rotation.about(spin, rate * _STEP))
        self._space.step(_STEP)

    def _record_knock(self, arbiter: pymunk.Arbiter, _space: pymunk.Space, _data: object) -> None:
        first, second = arbiter.bodies
        speed = (first.velocity - second.velocity).dot(arbiter.normal)
        if speed > 1 and first in self._bodies and second in self._bodies:  # The palm makes no sound.
            self._knocks.append(
                Knock(self._stepped, min(speed / 30, 0.7), self._bodies.index(first), Against.DIE)
            )
