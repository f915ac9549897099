"""Plans a throw in the tray or on the table. Physics decides where the dice go, and the roll their faces."""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass, replace

import pymunk
from pymunk import Vec2d

from game.dice import tray_layout
from game.dice.physics import (
    DISC,
    FELT,
    FRAME,
    ROCK_FRAMES,
    TIP_FRAMES,
    WALL,
    Cloth,
    Knock,
    Launch,
    Run,
    run_throw,
)
from game.dice.pose import Pose, ease
from game.dice.shape import Shape
from game.dice.tumble import rotations
from game.geometry.rotations import Rotation
from game.geometry.vectors import Point

_TRIES = 4
_LEAVING_FRAMES = 8  # over which dice pass from their poses in the hand to those of the throw
_LEAST_FLICK = 1.5  # reaches a second; a slower hand has only let go


@dataclass(frozen=True)
class Ground:
    """How dice are thrown in one kind of place. Speeds are in reaches a second."""

    cloth: Cloth
    slowest: float
    fastest: float
    flick: float  # the share of the pointer's speed that the dice are given
    pull: float  # how strongly the dice are kept from crowding at one end
    twist: float  # how far from upright they may come to rest, in radians
    last_tip: int
    margin: float = 0.0  # how far the hand keeps from the walls, in reaches


TRAY = Ground(FELT, 13.0, 28.0, flick=1.0, pull=9.0, twist=math.radians(24), last_tip=52)
TABLE = Ground(
    Cloth(58.0, 0.74, 1.7), 9.0, 50.0, flick=0.75, pull=0.0, twist=math.radians(50), last_tip=49, margin=2.2
)


@dataclass(frozen=True)
class Fling:
    """Where the pointer let go, in fractions of the tray or table from its top left, and its velocity."""

    at: Point
    velocity: Point


@dataclass(frozen=True)
class Throw:
    frames: Sequence[Sequence[Pose]]  # a pose for each die, sixty times a second
    knocks: Sequence[Knock]  # in order of time

    @property
    def seconds(self) -> float:
        return (len(self.frames) - 1) * FRAME

    def poses(self, time: float) -> Sequence[Pose]:
        frame, share = divmod(max(time, 0.0) / FRAME, 1)
        if frame >= len(self.frames) - 1:
            return self.frames[-1]
        pairs = zip(self.frames[int(frame)], self.frames[int(frame) + 1], strict=True)
        return [now if now == then else now.towards(then, share) for now, then in pairs]

    def leaving(self, hand: Sequence[Pose]) -> "Throw":
        """Return this throw, begun from these poses without a pause."""
        frames = list(self.frames)
        for frame in range(_LEAVING_FRAMES):
            share = 1 - (1 - frame / _LEAVING_FRAMES) ** 2
            frames[frame] = [
                held.towards(pose, share) for held, pose in zip(hand, frames[frame], strict=True)
            ]
        return Throw(frames, self.knocks)


@dataclass(frozen=True)
class Walls:
    """The four walls around (0, 0), as the physics sees them."""

    felt: Point
    reaches: Sequence[float]
    last_tip: int
    pull: float

    def walls(self, ground: pymunk.Body) -> list[pymunk.Shape]:
        x, y = self.felt[0] / 2 + WALL, self.felt[1] / 2 + WALL
        corners = [(-x, -y), (x, -y), (x, y), (-x, y)]
        return [pymunk.Segment(ground, corners[i - 1], corner, WALL) for i, corner in enumerate(corners)]

    def steering(self, frame: int, places: Sequence[Point], velocities: Sequence[Point]) -> list[Point]:
        """Return, for each die, a push away from its neighbours, the walls and a crowded end."""
        share = min(frame / 24, 1.0)
        middle_x, middle_y = (sum(axis) / len(places) for axis in zip(*places, strict=True))
        pushes = []
        for (x, y), reach in zip(places, self.reaches, strict=True):
            push_x, push_y = -self.pull * middle_x, -self.pull * middle_y
            for (other_x, other_y), other_reach in zip(places, self.reaches, strict=True):
                apart = math.hypot(x - other_x, y - other_y)
                if apart > 0 and (close := 1.4 * (reach + other_reach) - apart) > 0:
                    push_x += 11 * close * (x - other_x) / apart
                    push_y += 11 * close * (y - other_y) / apart
            push_x -= math.copysign(22 * max(abs(x) + 1.4 * reach - self.felt[0] / 2, 0), x)
            push_y -= math.copysign(22 * max(abs(y) + 1.4 * reach - self.felt[1] / 2, 0), y)
            pushes.append((push_x * share, push_y * share))
        return pushes


def plan_throw(
    shapes: Sequence[Shape],
    roll: Sequence[int],
    places: Sequence[Point],
    felt: Point,
    chance: random.Random,
    fling: Fling | None = None,
    ground: Ground = TRAY,
) -> Throw:
    """Plan a throw of dice picked up from `places`, on a felt of size `felt`, in the solids' own units."""
    unit = sum(shape.reach for shape in shapes) / len(shapes)
    room = (felt[0] / unit, felt[1] / unit)
    starts = [(x / unit, y / unit) for x, y in places]
    box = Walls(room, [shape.reach / unit for shape in shapes], ground.last_tip, ground.pull)
    for _ in range(_TRIES):
        rests = resting_rotations(shapes, roll, ground.twist, chance)
        launches = _launches(shapes, rests, starts, room, unit, chance, _aim(room, chance, fling, ground))
        run = run_throw(launches, box, chance, ground.cloth)
        if run.settled:
            break
    else:
        _slide_into_rows(run, box.reaches, room)
    return animate(run, shapes, roll, rests, unit, on_table=float(ground is TABLE))


def resting_rotations(
    shapes: Sequence[Shape], roll: Sequence[int], by: float, chance: random.Random
) -> list[Rotation]:
    """Return each die's resting rotation: showing its roll, and twisted by up to `by` radians."""
    return [shape.resting(face, chance.uniform(-by, by)) for shape, face in zip(shapes, roll, strict=True)]


def animate(
    run: Run,
    shapes: Sequence[Shape],
    roll: Sequence[int],
    rests: Sequence[Rotation],
    unit: float,
    on_table: float = 0.0,
) -> Throw:
    """Turn a physics run into frames of tumbling dice. `unit` is its unit of length, in the solids' units."""
    columns = []
    for shape, face, rest, track in zip(shapes, roll, rests, run.tracks, strict=True):
        turns = rotations(shape, face, rest, track, shape.reach / unit)
        flat = track.tips_at + TIP_FRAMES
        column = []
        for frame, ((x, y), turn, lift) in enumerate(zip(track.places, turns, track.lifts, strict=True)):
            focus = ease((frame - flat) / ROCK_FRAMES)
            column.append(Pose(x * unit, y * unit, turn, lift * unit, focus, on_table))
        columns.append(column)
    return Throw(list(zip(*columns, strict=True)), run.knocks)


def _launches(
    shapes: Sequence[Shape],
    rests: Sequence[Rotation],
    places: Sequence[Point],
    felt: Point,
    unit: float,
    chance: random.Random,
    aim: tuple[Point, float, float],
) -> list[Launch]:
    hand, heading, speed = aim
    spots = tray_layout.in_hand(places, [shape.reach / unit * DISC for shape in shapes], hand, felt)
    middle = sum((Vec2d(*spot) for spot in spots), Vec2d.zero()) / len(spots)
    launches = []
    for shape, rest, spot in zip(shapes, rests, spots, strict=True):
        # Spread the handful: dice in front go faster, and those at the sides veer outwards.
        ahead, aside = (Vec2d(*spot) - middle).rotated(-heading) / (len(spots) ** 0.5 * DISC)
        angle = heading + 0.3 * aside + chance.uniform(-0.3, 0.3)
        pace = speed * (1 + 0.3 * ahead) * chance.uniform(0.8, 1.1)
        outline = [(x, -y) for x, y in shape.outline(rest, 1 / unit)]
        velocity = (pace * math.cos(angle), pace * math.sin(angle))
        launches.append(Launch(spot, velocity, shape.reach / unit, outline, shape.bevel / unit))
    return launches


def _aim(
    felt: Point, chance: random.Random, fling: Fling | None, ground: Ground
) -> tuple[Point, float, float]:
    """Return where the hand is, the direction in which it throws, and the speed."""
    width, height = felt
    if fling is None:
        side = chance.choice((0.12, 0.88))
        fling = Fling((side, chance.uniform(0.35, 0.75)), (0.0, 0.0))
    across, down = (min(max(share, 0.0), 1.0) for share in fling.at)
    x, y = (across - 0.5) * width, (0.5 - down) * height
    # Against a wall the handful would be pressed into a line.
    room_x, room_y = (max(side / 2 - ground.margin, 0) for side in felt)
    x, y = min(max(x, -room_x), room_x), min(max(y, -room_y), room_y)
    pace_x, pace_y = fling.velocity[0] * width, -fling.velocity[1] * height
    speed = math.hypot(pace_x, pace_y)
    if speed > _LEAST_FLICK:
        speed *= ground.flick
    else:
        # Throw the long way across, and hard enough for the first dice to come back off the far side.
        far_x, far_y = (-math.copysign(0.5, at + chance.uniform(-1, 1)) for at in (x, y))
        pace_x = far_x * width * chance.uniform(0.7, 1) - x
        pace_y = far_y * height * chance.uniform(0.1, 0.7) - y
        speed = min(max(1.55 * math.hypot(pace_x, pace_y), 21.0), 36.0)
    return (x, y), math.atan2(pace_y, pace_x), min(max(speed, ground.slowest), ground.fastest)


def _slide_into_rows(run: Run, reaches: Sequence[float], felt: Point) -> None:
    """Steer the dice into rows, which always fit. This is the last resort when every throw jams."""
    spots = tray_layout.in_rows([(2 * reach, 2 * reach) for reach in reaches], felt[0] / felt[1])
    for number, (track, (end_x, end_y)) in enumerate(zip(run.tracks, spots, strict=True)):
        shares = [ease(frame / track.tips_at) for frame in range(len(track.places))]
        places = [
            (x + (end_x - x) * s, y + (end_y - y) * s) for (x, y), s in zip(track.places, shares, strict=True)
        ]
        run.tracks[number] = replace(track, places=places)
