"""Dice in motion on the table: rolling over an edge, sliding, leaping and leaving."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from game.dice.physics import Against, Knock
from game.dice.pose import Pose, ease
from game.geometry.rotations import Rotation
from game.geometry.vectors import UP, Point
from game.tensai.rules import events
from game.tensai.rules.position import Die

_TIP = 0.26  # seconds
_LEAP = 0.6
_LEAVE = 0.55
_LUNGE = 0.22


class Motion(NamedTuple):
    """An animation. `poses` takes the share of the time that has passed, and gives the dice that move."""

    seconds: float
    poses: Callable[[float], Mapping[str, Pose]]
    knocks: Sequence[Knock] = ()  # each names its die by its place among the poses


def rotation_of(die: Die) -> Rotation:
    return die.rest.rotation.then(Rotation.about(UP, math.radians(die.heading)))


def heading_of(rest: Rotation, rotation: Rotation) -> float:
    x, y, _z = rest.inverse().then(rotation).turn((1, 0, 0))
    return math.degrees(math.atan2(y, x)) % 360


def at_rest(die: Die) -> Pose:
    return Pose(die.x, die.y, rotation_of(die), focus=1.0)


def moving(moved: events.Moved) -> Motion:
    before, after, tip = moved.before, moved.after, moved.tip

    def poses(share: float) -> dict[str, Pose]:
        focus = min(0.99, max(0.0, 1 - 8 * min(share, 1 - share)))
        if tip is None:
            flying = at_rest(before).towards(at_rest(after), ease(share))
            return {before.id: Pose(flying.x, flying.y, flying.rotation, 100 * share * (1 - share), focus)}
        # It labours up to the edge and falls the rest of the way.
        tilt = math.radians(tip.tilt) * (0.45 * share + 0.55 * share**2)
        way = math.radians(before.heading + tip.bearing)
        travel = tip.step / 2 * (1 - math.cos(tilt)) + before.kind.solid.inradius * math.sin(tilt)
        turned = rotation_of(before).then(Rotation.about((-math.sin(way), math.cos(way), 0), tilt))
        shoved = ease(2 * share - 1)
        slid = {
            a.id: Pose(a.x + (b.x - a.x) * shoved, a.y + (b.y - a.y) * shoved, rotation_of(a), focus=1.0)
            for a, b in moved.pushes
        }
        x, y = before.x + travel * math.cos(way), before.y + travel * math.sin(way)
        return {**slid, before.id: Pose(x, y, turned, 0, focus)}

    if tip is None:
        return Motion(_LEAP, poses, [Knock(_LEAP, 1.0, 0, Against.FLAT)])
    seconds = _TIP * (1.5 if moved.pushes else 1)
    shove = [Knock(seconds / 2, 0.12, 0, Against.DIE)] if moved.pushes else []
    # A larger die falls harder.
    fall = Knock(seconds, min(1.0, before.kind.solid.circumradius / 30), len(moved.pushes), Against.FLAT)
    return Motion(seconds, poses, [*shove, fall])


def lunging(attacker: Die, defender: Die) -> Motion:
    """The motion of an attacker that draws back and strikes."""

    def poses(share: float) -> dict[str, Pose]:
        back = 0.35 * math.sin(math.pi * share**2)
        x, y = attacker.x + (attacker.x - defender.x) * back, attacker.y + (attacker.y - defender.y) * back
        return {attacker.id: Pose(x, y, rotation_of(attacker), focus=1.0)}

    return Motion(_LUNGE, poses)


def leaving(dice: list[Die], radius: float) -> Motion:
    """The motion of dice lifted off the table by the nearest way."""

    def poses(share: float) -> dict[str, Pose]:
        lifted = {}
        for die in dice:
            way, gone = math.atan2(die.y, die.x), 1.3 * radius * share**3
            spun = rotation_of(die).then(Rotation.about((1, 1, 0), 3 * share**2))
            x, y = die.x + gone * math.cos(way), die.y + gone * math.sin(way)
            lifted[die.id] = Pose(x, y, spun, 30 * ease(2 * share))
        return lifted

    return Motion(_LEAVE, poses)


def knocked(die: Die, to: Point) -> Motion:
    """The motion of a die that is struck off the table, in an arc towards its captor's pile."""

    def poses(share: float) -> dict[str, Pose]:
        spun, gone = rotation_of(die).then(Rotation.about((1, 1, 0), 9 * share)), share**1.6
        x, y = die.x + (to[0] - die.x) * gone, die.y + (to[1] - die.y) * gone
        return {die.id: Pose(x, y, spun, 90 * share * (1 - share))}

    return Motion(_LEAVE, poses)


def dropping(dice: list[Die]) -> Motion:
    """The motion of dice set down by hand, where a table is too crowded for a throw."""
    return Motion(
        _LEAVE,
        lambda share: {die.id: Pose(die.x, die.y, rotation_of(die), 25 * (1 - share**2)) for die in dice},
        [Knock(_LEAVE, 0.7, index, Against.FLAT) for index in range(len(dice))],
    )


def pause(seconds: float) -> Motion:
    return Motion(seconds, lambda share: {})
