"""The stages in which a throw is shown: picking up, tumbling, a void roll's pause, and sorting."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from game.dice.hand_motion import Carry
from game.dice.physics import Against, Knock
from game.dice.pose import Pose
from game.dice.shape import Shape
from game.dice.throw import TABLE, Fling, Ground, Throw, plan_throw
from game.geometry.vectors import Point

# In seconds.
_PICK_UP = 0.22
_READ_VOID = 1.2
_PICK_UP_VOID = 0.45
_SORT, _QUICKEST_SORT = 0.55, 0.25
_LEAST_PAUSE = 0.06
_USABLE_AFTER = 1.97  # The dice lie where they fell for as much of this as the other stages leave.

_SORT_SPREAD = 0.42  # the share of the sorting over which the dice set off


@dataclass(frozen=True)
class Stage:
    motion: Carry | Throw
    void: Sequence[int] = ()  # the roll, if it must be thrown again
    knocks: Sequence[Knock] = ()


def throw_stages(
    shapes: Sequence[Shape],
    poses: Sequence[Pose],
    rolls: Sequence[Sequence[int]],
    area: tuple[Point, Ground],
    chance: random.Random,
    fling: Fling | None,
    held: bool,
    homes: dict[int, Pose],
) -> Iterator[Stage]:
    """Yield the stages that show these rolls. Each throw is planned only when its turn comes.

    The dice start from `poses`, in a hand if `held`. They end by going to any `homes`, in the order given.
    """
    (felt, ground), spare = area, 0.0
    for void, roll in zip([(), *rolls], rolls, strict=False):
        if void:
            yield Stage(Carry(poses, poses, _READ_VOID), void)
            fling = Fling(fling.at, (0, 0)) if fling and ground is TABLE else None
        throw = plan_throw(shapes, roll, [(pose.x, pose.y) for pose in poses], felt, chance, fling, ground)
        spare = _USABLE_AFTER - throw.seconds
        if held and not void:
            throw = throw.leaving(poses)
        else:
            spare -= _PICK_UP
            pick_up = Carry(poses, throw.frames[0], _PICK_UP_VOID if void else _PICK_UP)
            yield Stage(pick_up, () if ground is TABLE else void)
        yield Stage(throw, knocks=throw.knocks)
        poses = throw.frames[-1]
    if homes:
        pause = max(spare - _SORT, _LEAST_PAUSE)
        yield Stage(Carry(poses, poses, pause))
        yield _sorting(poses, homes, max(spare - pause, _QUICKEST_SORT), min(it.reach for it in shapes))


def _sorting(poses: Sequence[Pose], homes: dict[int, Pose], seconds: float, arc: float) -> Stage:
    """Return the dice's way to their places in the tray, which they reach one after another."""
    dice = range(len(poses))
    delays = [seconds * _SORT_SPREAD * list(homes).index(die) / len(poses) for die in dice]
    first = 0.98 * seconds - max(delays)
    knocks = [Knock(first + delays[die], 0.2, die, Against.FLAT) for die in homes]
    return Stage(Carry(poses, [homes[die] for die in dice], seconds, arc, delays), knocks=knocks)
