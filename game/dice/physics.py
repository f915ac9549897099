"""Simulates where thrown dice go. A whole throw is run in pymunk before any of it is shown.

The unit of length is the reach (the radius) of an average die. A die hops as a disc, tips over one last edge,
and from then on has its true outline and can only slide, so that it stays flat if it is bumped.
"""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Protocol

import pymunk

from game.geometry.vectors import Point

FRAME = 1 / 60
TIP_FRAMES = 14
ROCK_FRAMES = 14
HAND_HEIGHT = 1.35
DISC = 0.85  # a tumbling die's radius, as a share of its reach

_STEPS = 2  # in each frame
WALL = 20.0  # thick, so that nothing can pass through in one step
GAP = 0.07  # the space kept around each resting die
_GRAVITY = 58.0
_HOPS = (0.26, 0.35, 0.24, 0.15)  # shares of the time in the air; the first is the fall from the hand
_GRIP = 42.0  # how quickly the felt stops a sliding die
_LEAST_SPEED = 4.5  # a die that is still turning over has to travel
_TIP_SPEED = 3.2
_FRAMES_UNTIL_JAMMED = 78  # frames after the last die tips, before the dice count as jammed


class Against(Enum):
    DIE = auto()
    WALL = auto()
    FELT = auto()
    FLAT = auto()  # the felt, as the die falls on to a face


@dataclass(frozen=True)
class Knock:
    time: float
    strength: float  # from 0 to 1
    die: int
    against: Against


@dataclass(frozen=True)
class Launch:
    place: Point
    velocity: Point
    reach: float
    outline: Sequence[Point]  # As it will be drawn at rest, before rounding by `bevel`. Empty for a circle.
    bevel: float


@dataclass(frozen=True)
class Cloth:
    """What the dice land on."""

    top_speed: float
    kept: float  # the share of its speed that a die keeps at each landing
    bounce: float  # how high it hops, as a multiple of a hop on felt


FELT = Cloth(30.0, 0.86, 1.0)


class ThrowingArea(Protocol):
    """The space that dice are thrown into."""

    @property
    def last_tip(self) -> int:
        """The frame at which the last die stops hopping."""

    def walls(self, ground: pymunk.Body) -> list[pymunk.Shape]: ...

    def steering(self, frame: int, places: Sequence[Point], velocities: Sequence[Point]) -> list[Point]:
        """Return, for each die, a push towards free felt."""


@dataclass
class Track:
    """One die's path across the felt, frame by frame."""

    tips_at: int
    places: list[Point] = field(default_factory=list)
    lifts: list[float] = field(default_factory=list)
    # spin about the vertical until it tips, in radians a second
    twirls: list[float] = field(default_factory=list)


@dataclass(frozen=True)
class Run:
    tracks: list[Track]
    knocks: list[Knock]
    settled: bool  # False if the dice jammed


class _Die:
    def __init__(self, launch: Launch, space: pymunk.Space, tips_at: int, twirl: float, cloth: Cloth) -> None:
        self.launch, self.space, self.track, self.cloth = launch, space, Track(tips_at), cloth
        radius = launch.reach * DISC
        self.body = pymunk.Body(launch.reach**2, pymunk.moment_for_circle(launch.reach**2, 0, radius))
        self.body.position, self.body.velocity = launch.place, launch.velocity
        self.body.angular_velocity = twirl
        self.shape: pymunk.Shape = pymunk.Circle(self.body, radius)
        self.shape.elasticity, self.shape.friction = 0.86, 0.25
        space.add(self.body, self.shape)
        self.landings = [round(tips_at * sum(_HOPS[: hop + 1])) for hop in range(len(_HOPS))]

    def lift(self, frame: int) -> float:
        start = 0
        for end in self.landings:
            if frame < end:
                if start == 0:
                    return HAND_HEIGHT * (1 - (frame / end) ** 2)
                return self.cloth.bounce * _GRAVITY / 2 * (frame - start) * (end - frame) * FRAME**2
            start = end
        return 0.0

    def take_outline(self) -> None:
        self.space.remove(self.shape)
        self.body.angle, self.body.angular_velocity, self.body.moment = 0, 0, math.inf
        if self.launch.outline:
            self.shape = pymunk.Poly(self.body, self.launch.outline, radius=self.launch.bevel + GAP)
        else:
            self.shape = pymunk.Circle(self.body, self.launch.bevel + GAP)
        self.shape.elasticity = 0.45
        self.space.add(self.shape)

    def drive(self, frame: int, push: Point) -> None:
        """Apply the felt's effect on the die's speed, and `push` while the die is still tumbling."""
        x, y = self.body.velocity
        tipping = frame - self.track.tips_at
        if tipping < TIP_FRAMES:
            x, y = x + push[0] * FRAME, y + push[1] * FRAME
        speed = math.hypot(x, y)
        if speed == 0:
            return
        if tipping >= TIP_FRAMES:
            wanted = max(speed * 0.9 - _GRIP * FRAME, 0.0)
        elif tipping >= 0:
            wanted = speed + (_TIP_SPEED - speed) * 0.25
        elif speed < _LEAST_SPEED:
            wanted = speed + 0.4
        else:
            wanted = min(speed, self.cloth.top_speed) * (self.cloth.kept if frame in self.landings else 1)
        self.body.velocity = (x * wanted / speed, y * wanted / speed)


def run_throw(
    launches: Sequence[Launch], area: ThrowingArea, chance: random.Random, cloth: Cloth = FELT
) -> Run:
    space = pymunk.Space()
    space.collision_slop = 0.005
    space.collision_bias = 0.75**60
    for wall in area.walls(space.static_body):
        wall.elasticity, wall.friction = 0.9, 0.5
        space.add(wall)
    count = len(launches)
    # The dice stop one after another, and the last always at the same moment.
    turns = chance.sample(range(count), count)
    stops = [area.last_tip - round(15 * turn / max(count - 1, 1)) for turn in turns]
    dice = [
        _Die(one, space, stop, chance.uniform(-7, 7), cloth)
        for one, stop in zip(launches, stops, strict=True)
    ]
    numbers = {die.body: number for number, die in enumerate(dice)}
    knocks: list[Knock] = []
    frame = 0

    def record_knock(arbiter: pymunk.Arbiter, _space: pymunk.Space, _data: object) -> None:
        first, second = arbiter.bodies
        speed = (first.velocity - second.velocity).dot(arbiter.normal)
        if speed > 1:
            struck = [numbers[body] for body in (first, second) if body in numbers]
            against = Against.DIE if len(struck) == 2 else Against.WALL
            knocks.append(Knock(frame * FRAME, min(speed / 22, 1.0), struck[0], against))

    space.on_collision(begin=record_knock)
    pushes: list[Point] = []
    for frame in range(area.last_tip + _FRAMES_UNTIL_JAMMED):
        places = [die.body.position for die in dice]
        for die, place in zip(dice, places, strict=True):
            die.track.places.append(place)
            die.track.lifts.append(die.lift(frame))
            if frame < die.track.tips_at:
                die.track.twirls.append(die.body.angular_velocity)
        if frame >= max(stops) + TIP_FRAMES + ROCK_FRAMES and _at_rest(dice, space):
            return Run([die.track for die in dice], knocks, settled=True)
        if frame % 4 == 0:
            pushes = area.steering(frame, places, [die.body.velocity for die in dice])
        for number, die in enumerate(dice):
            if frame == die.track.tips_at + TIP_FRAMES // 3:
                die.take_outline()
            if frame in die.landings:
                strength = 0.7 * 0.6 ** die.landings.index(frame)
                knocks.append(Knock(frame * FRAME, strength, number, Against.FELT))
            elif frame == die.track.tips_at + TIP_FRAMES:
                knocks.append(Knock(frame * FRAME, 0.3, number, Against.FLAT))
            die.drive(frame, pushes[number])
        for _ in range(_STEPS):
            space.step(FRAME / _STEPS)
    return Run([die.track for die in dice], knocks, settled=False)


def _at_rest(dice: Sequence[_Die], space: pymunk.Space) -> bool:
    if any(math.dist(die.track.places[-1], die.track.places[-2]) > 0.003 for die in dice):
        return False
    return not any(
        point.distance < -GAP / 2
        for die in dice
        for hit in space.shape_query(die.shape)
        for point in hit.contact_point_set.points
    )
