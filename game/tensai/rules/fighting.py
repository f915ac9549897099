"""Works out who attacks whom, and the arithmetic of a fight."""

import functools
import math
from collections.abc import Sequence
from fractions import Fraction

from game.tensai.rules.kinds import Number
from game.tensai.rules.position import Attack, Die
from game.tensai.rules.rulebook import Rulebook
from game.tensai.rules.tipping import Landing, enemies, near, touching

_ROUNDING = 0.01  # mm


def attacks_after(
    book: Rulebook, dice: Sequence[Die], landing: Landing, fallen: frozenset[int]
) -> tuple[Attack, ...]:
    """Return the attacks and counterattacks that a move causes. `dice` are as they were before the move."""
    die = landing.after
    stride = math.hypot(die.x - landing.before.x, die.y - landing.before.y) + die.kind.reach - die.reach
    # These include every die that it touches before or after the move.
    within = near(dice, die, stride + book.rules.touch + _ROUNDING, book.widest)
    targets = [other for other in within if enemies(die, other) and other.side not in fallen]
    if not targets:
        return ()
    before = touching(book, targets, landing.before)
    now = touching(book, landing.applied(targets) if landing.pushes else targets, die)
    if not before and not now:
        return ()
    touched, met = {other.id for other in before}, {other.id for other in now}
    return tuple(
        Attack(die.id, die.value, other.id, other.id not in met)
        for other in targets
        if other.id in touched | met
    )


def target(value: Number, defender: Die) -> Number:
    return value + defender.pressure


def margin(by_roll: bool, value: Number, defence: Number, target: Number, roll: Number) -> Number:
    return target - roll if by_roll else max(value - defence, defence - value)


def holds(defence: Number, roll: Number, margin: Number) -> bool:
    return roll + margin <= defence


def removal_chance(book: Rulebook, value: Number, defender: Die) -> Fraction:
    """Return the exact chance that an attack of this value removes the defender."""
    by_roll = book.options.margin == "roll"
    return _chance(by_roll, defender.kind.faces, value, defender.value, target(value, defender))


@functools.lru_cache(maxsize=4096)
def _chance(
    by_roll: bool, faces: tuple[Number, ...], value: Number, defence: Number, target: Number
) -> Fraction:
    margins = [margin(by_roll, value, defence, target, roll) for roll in faces if roll <= target]
    falls = {by: sum(not holds(defence, roll, by) for roll in faces) for by in set(margins)}
    return Fraction(sum(falls[by] for by in margins), len(faces) ** 2)
