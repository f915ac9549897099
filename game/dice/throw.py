"""One throw, from the hand to rest: physics says where the dice go, and the roll says how they end."""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass, replace

from pymunk import Vec2d

from game.dice import tray_layout
from game.dice.physics import DISC, FRAME, ROCK_FRAMES, TIP_FRAMES, Knock, Launch, Run, run_throw
from game.dice.pose import Pose, ease
from game.dice.shape import Shape
from game.dice.tumble import rotations
from game.dice.walls import Walls
from game.geometry.rotations import Rotation
from game.geometry.vectors import Point

_TWIST = math.radians(24)
# In reaches a second.
_SLOWEST, _USUAL, _FASTEST = 13.0, 21.0, 28.0
_TRIES = 4


@dataclass(frozen=True)
class Fling:
    """Where the pointer let go and how fast: fractions of the tray from its top left, and per second."""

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


def plan_throw(
    shapes: Sequence[Shape],
    roll: Sequence[int],
    places: Sequence[Point],
    felt: Point,
    chance: random.Random,
    fling: Fling | None = None,
) -> Throw:
    """Dice picked up from `places` and thrown on a felt of this size, all in the solids' own units."""
    unit = sum(shape.reach for shape in shapes) / len(shapes)
    room = (felt[0] / unit, felt[1] / unit)
    starts = [(x / unit, y / unit) for x, y in places]
    box = Walls(room, [shape.reach / unit for shape in shapes])
    for _ in range(_TRIES):
        rests = twisted(shapes, roll, _TWIST, chance)
        run = run_throw(_launches(shapes, rests, starts, room, unit, chance, fling), box, chance)
        if run.settled:
            break
    else:
        _slide_into_rows(run, box.reaches, room)
    return filmed(run, shapes, roll, rests, unit)


def twisted(shapes: Sequence[Shape], roll: Sequence[int], by: float, chance: random.Random) -> list[Rotation]:
    """How each die is to rest: showing its roll, and twisted from upright by up to so many radians."""
    return [shape.resting(face, chance.uniform(-by, by)) for shape, face in zip(shapes, roll, strict=True)]


def filmed(
    run: Run, shapes: Sequence[Shape], roll: Sequence[int], rests: Sequence[Rotation], unit: float
) -> Throw:
    """The run with dice tumbling along its tracks. `unit` is its unit of length, in the solids' own."""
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
        # The handful opens: those in front go faster, and those at the sides veer outwards.
        ahead, aside = (Vec2d(*spot) - middle).rotated(-heading) / (len(spots) ** 0.5 * DISC)
        angle = heading + 0.3 * aside + chance.uniform(-0.3, 0.3)
        pace = speed * (1 + 0.3 * ahead) * chance.uniform(0.8, 1.1)
        outline = [(x, -y) for x, y in shape.outline(rest, 1 / unit)]
        velocity = (pace * math.cos(angle), pace * math.sin(angle))
        launches.append(Launch(spot, velocity, shape.reach / unit, outline, shape.bevel / unit))
    return launches


def _aim(felt: Point, chance: random.Random, fling: Fling | None) -> tuple[Point, float, float]:
    """Where the hand is, which way it throws, and how hard."""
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
    """Steer the dice into rows, which always fit: the last resort when they jam throw after throw."""
    spots = tray_layout.in_rows([(2 * reach, 2 * reach) for reach in reaches], felt[0] / felt[1])
    for number, (track, (end_x, end_y)) in enumerate(zip(run.tracks, spots, strict=True)):
        shares = [ease(frame / track.tips_at) for frame in range(len(track.places))]
        places = [
            (x + (end_x - x) * s, y + (end_y - y) * s) for (x, y), s in zip(track.places, shares, strict=True)
        ]
        run.tracks[number] = replace(track, places=places)
