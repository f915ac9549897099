"""Plans a throw into the tray. The physics decides where the dice go, and the roll which faces they show."""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass, replace

import pymunk
from pymunk import Vec2d

from game.dice import tray_layout
from game.dice.physics import DISC, FRAME, ROCK_FRAMES, TIP_FRAMES, WALL, Knock, Launch, Run, run_throw
from game.dice.pose import Pose, ease
from game.dice.shape import Shape
from game.dice.tumble import rotations
from game.geometry.rotations import Rotation
from game.geometry.vectors import Point

_TWIST = math.radians(24)
# In reaches a second.
_SLOWEST, _USUAL, _FASTEST = 13.0, 21.0, 28.0
_TRIES = 4


@dataclass(frozen=True)
class Fling:
    """Where the pointer let go, in fractions of the tray from its top left, and its velocity in those."""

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


@dataclass(frozen=True)
class Walls:
    """The tray's four walls around (0, 0), as the physics sees them."""

    felt: Point
    reaches: Sequence[float]
    last_tip: int = 52

    def walls(self, ground: pymunk.Body) -> list[pymunk.Shape]:
        x, y = self.felt[0] / 2 + WALL, self.felt[1] / 2 + WALL
        corners = [(-x, -y), (x, -y), (x, y), (-x, y)]
        return [pymunk.Segment(ground, corners[i - 1], corner, WALL) for i, corner in enumerate(corners)]

    def steering(self, frame: int, places: Sequence[Point], velocities: Sequence[Point]) -> list[Point]:
        """Return, for each die, a push away from its neighbours, the walls and a crowded end of the tray."""
        share = min(frame / 24, 1.0)
        middle_x, middle_y = (sum(axis) / len(places) for axis in zip(*places, strict=True))
        pushes = []
        for (x, y), reach in zip(places, self.reaches, strict=True):
            push_x, push_y = -9 * middle_x, -9 * middle_y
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
) -> Throw:
    """Plan a throw of dice picked up from `places`, on a felt of size `felt`, in the solids' own units."""
    unit = sum(shape.reach for shape in shapes) / len(shapes)
    room = (felt[0] / unit, felt[1] / unit)
    starts = [(x / unit, y / unit) for x, y in places]
    box = Walls(room, [shape.reach / unit for shape in shapes])
    for _ in range(_TRIES):
        rests = resting_rotations(shapes, roll, _TWIST, chance)
        run = run_throw(_launches(shapes, rests, starts, room, unit, chance, fling), box, chance)
        if run.settled:
            break
    else:
        _slide_into_rows(run, box.reaches, room)
    return animate(run, shapes, roll, rests, unit)


def resting_rotations(
    shapes: Sequence[Shape], roll: Sequence[int], by: float, chance: random.Random
) -> list[Rotation]:
    """Return each die's resting rotation: showing its roll, and twisted by up to `by` radians."""
    return [shape.resting(face, chance.uniform(-by, by)) for shape, face in zip(shapes, roll, strict=True)]


def animate(
    run: Run, shapes: Sequence[Shape], roll: Sequence[int], rests: Sequence[Rotation], unit: float
) -> Throw:
    """Turn a physics run into frames of tumbling dice. `unit` is its unit of length, in the solids' units."""
    columns = []
    for shape, face, rest, track in zip(shapes, roll, rests, run.tracks, strict=True):
        turns = rotations(shape, face, rest, track, shape.reach / unit)
        flat = track.tips_at + TIP_FRAMES
        column = []
        for frame, ((x, y), turn, lift) in enumerate(zip(track.places, turns, track.lifts, strict=True)):
            column.append(Pose(x * unit, y * unit, turn, lift * unit, ease((frame - flat) / ROCK_FRAMES)))
        columns.append(column)
    return Throw(list(zip(*columns, strict=True)), run.knocks)


def _launches(
    shapes: Sequence[Shape],
    rests: Sequence[Rotation],
    places: Sequence[Point],
    felt: Point,
    unit: float,
    chance: random.Random,
    fling: Fling | None,
) -> list[Launch]:
    hand, heading, speed = _aim(felt, chance, fling)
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


def _aim(felt: Point, chance: random.Random, fling: Fling | None) -> tuple[Point, float, float]:
    """Return where the hand is, the direction in which it throws, and the speed."""
    width, height = felt
    if fling is None:
        side = chance.choice((0.12, 0.88))
        fling = Fling((side, chance.uniform(0.35, 0.75)), (0.0, 0.0))
    across, down = (min(max(share, 0.0), 1.0) for share in fling.at)
    x, y = (across - 0.5) * width, (0.5 - down) * height
    pace_x, pace_y = fling.velocity[0] * width, -fling.velocity[1] * height
    speed = math.hypot(pace_x, pace_y)
    if not speed > 1:
        return (x, y), math.atan2(-y, -x) + chance.uniform(-0.25, 0.25), _USUAL
    return (x, y), math.atan2(pace_y, pace_x), min(max(speed, _SLOWEST), _FASTEST)


def _slide_into_rows(run: Run, reaches: Sequence[float], felt: Point) -> None:
    """Steer the dice into rows, which always fit. This is the last resort when every throw jams."""
    spots = tray_layout.in_rows([(2 * reach, 2 * reach) for reach in reaches], felt[0] / felt[1])
    for number, (track, (end_x, end_y)) in enumerate(zip(run.tracks, spots, strict=True)):
        shares = [ease(frame / track.tips_at) for frame in range(len(track.places))]
        places = [
            (x + (end_x - x) * s, y + (end_y - y) * s) for (x, y), s in zip(track.places, shares, strict=True)
        ]
        run.tracks[number] = replace(track, places=places)
