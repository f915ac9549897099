"""Checks seeded throws across the table: `python -m tools.trials.throws --throws 1000`."""

import argparse
import math
import random
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations

import pygame

from game.dice.drawing.empty_tray import felt_rect
from game.dice.drawing.look import Look
from game.dice.drawing.sprite import DieSprite
from game.dice.physics import FRAME
from game.dice.throw import Fling
from game.dice.tray import Tray
from game.geometry.outlines import outward_normals
from game.geometry.solids import cube
from game.geometry.vectors import Point
from game.scenes.play.table_throw import seat_place

_DICE = [Look(cube(16), "#ffffff", ("",) * 6)] * 6
# Sizes in the window's units. The tables include those of very wide and of upright windows.
_TABLES = ((1280, 672), (1280, 640), (1280, 752), (1280, 976), (1720, 672), (3840, 672), (1280, 2230))
_TRAYS = ((336, 190), (336, 148), (470, 124), (470, 330), (700, 124))


def _anywhere(chance: random.Random) -> Point:
    return chance.random(), chance.random()


def _any_way(chance: random.Random, speed: float) -> Point:
    angle = chance.uniform(0, math.tau)
    return speed * math.cos(angle), speed * math.sin(angle)


def _at_a_wall(chance: random.Random) -> Fling:
    x, y = chance.choice(((1, 0), (-1, 0), (0, 1), (0, -1)))
    return Fling((0.5 + 0.48 * x, 0.5 + 0.48 * y), (x * chance.uniform(0.3, 9), y * chance.uniform(0.3, 9)))


# Speeds are in tables a second. All but the first kind are shaken in the hand beforehand.
KINDS: dict[str, Callable[[random.Random], Fling]] = {
    "from a seat": lambda it: Fling(seat_place(it.randrange(8), it.randint(1, 8), 0), (0, 0)),
    "let go": lambda it: Fling(_anywhere(it), (0, 0)),
    "feeble": lambda it: Fling(_anywhere(it), _any_way(it, it.uniform(0.01, 0.3))),
    "ordinary": lambda it: Fling(_anywhere(it), _any_way(it, it.uniform(0.3, 3))),
    "violent": lambda it: Fling(_anywhere(it), _any_way(it, 10 ** it.uniform(0.5, 4))),
    "at a wall": _at_a_wall,
    "from a corner": lambda it: Fling((it.randrange(2), it.randrange(2)), _any_way(it, it.uniform(0.1, 9))),
    "outside the window": lambda it: Fling(
        (it.choice((-3, -0.1, 1.1, 4)), it.uniform(-2, 3)), _any_way(it, it.uniform(0, 9))
    ),
}


@dataclass
class Outcome:
    seconds: float = 0.0  # from letting go until the dice can be used
    rests: int = 0  # the rolls that were seen at rest on the table
    faults: set[str] = field(default_factory=set)


def gap(first: DieSprite, second: DieSprite) -> float:
    """Return a distance in pixels that two dice, as drawn, are at least apart."""
    a, b = (it.look.shape.outline(it.rotation, it.scale, it.placed()[0]) for it in (first, second))
    corner_to_corner = [(bx - ax, by - ay) for ax, ay in a for bx, by in b]
    axes = outward_normals(a) + [(-x, -y) for x, y in outward_normals(b)]
    axes.append(min(corner_to_corner, key=lambda step: math.hypot(*step)))
    parted = (min(x * dx + y * dy for dx, dy in corner_to_corner) / math.hypot(x, y) for x, y in axes)
    return max(parted) - sum(it.look.shape.bevel * it.scale for it in (first, second))


def faults_at_rest(dice: Sequence[DieSprite], roll: Sequence[int], within: pygame.Rect) -> Iterator[str]:
    dice = [replace(die, fence=None) for die in dice]  # The fence would hide an escape.
    if not all(within.contains(die.placed()[1]) for die in dice):
        yield "a die lies outside"
    if any(gap(a, b) <= 0 for a, b in combinations(dice, 2)):
        yield "two dice overlap"
    for die, face in zip(dice, roll, strict=True):
        if die.rotation.turn(die.look.solid.normals[face])[2] < 0.9999:
            yield "a die shows the wrong face"


def try_throw(seed: int, voids: int = 0) -> Outcome:
    """Watch a throw frame by frame. The seed chooses its kind, its table and its rolls."""
    chance, outcome, kind = random.Random(seed), Outcome(), seed % len(KINDS)
    table, rect = pygame.Rect((0, 48), chance.choice(_TABLES)), pygame.Rect((0, 0), chance.choice(_TRAYS))
    rect.topright = table.inflate(-16, -16).topright
    tray, fling = Tray(_DICE, rect.w / rect.h), list(KINDS.values())[kind](chance)
    size = tray.table_size(rect, table)

    def next_frame() -> list[DieSprite]:
        tray.update(FRAME)
        dice = tray.figures(rect, table)
        if not all(table.collidepoint(die.spot) for die in dice):
            outcome.faults.add("a die left the table")
        return dice

    if kind:
        tray.hold(_anywhere(chance), size)
        for aim in (*(_anywhere(chance) for _ in range(chance.randrange(3))), fling.at):
            assert tray.hand
            tray.hand.aim = aim
            for _ in range(chance.randint(1, 12)):
                next_frame()
    rolls = [[chance.randrange(6) for _ in _DICE] for _ in range(voids + 1)]
    tray.throw(rolls, seed, fling, chance.sample(range(6), 6), size)
    lying: list[DieSprite] = []
    while tray.moving:
        dice = next_frame()
        outcome.seconds += FRAME
        if all(pose.on_table == pose.focus == 1 and pose.lift == 0 for pose in tray.poses):
            lying = dice
        elif lying:  # They are being picked up, so the frame before showed how they ended.
            outcome.faults.update(faults_at_rest(lying, rolls[outcome.rests], table))
            outcome.rests, lying = outcome.rests + 1, []
    outcome.faults.update(faults_at_rest(tray.figures(rect), rolls[-1], felt_rect(rect)))
    if outcome.rests != len(rolls):
        outcome.faults.add("a roll was never seen at rest")
    return outcome


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--throws", type=int, default=1000)
    count, faulty, times = parser.parse_args().throws, 0, []
    for seed in range(count):
        voids = int(seed % 11 == 10)
        outcome = try_throw(seed, voids)
        times += [] if voids else [outcome.seconds]
        if outcome.faults:
            faulty += 1
            print(f"seed {seed}, {list(KINDS)[seed % len(KINDS)]}: {', '.join(sorted(outcome.faults))}")
    print(f"{count} throws, {faulty} with a fault. One roll takes {min(times):.2f} to {max(times):.2f} s.")
    sys.exit(bool(faulty))


if __name__ == "__main__":
    main()
