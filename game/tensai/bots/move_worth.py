"""What one tip or leap is worth to the normal bot."""

import math
from typing import NamedTuple

from game.tensai.bots.priorities import Priorities
from game.tensai.bots.weights import Weights
from game.tensai.rules import encirclement
from game.tensai.rules.analysis import odds
from game.tensai.rules.position import Die, Position
from game.tensai.rules.rulebook import Rulebook
from game.tensai.rules.tipping import Landing

_CORNERED = 0.1  # a guess at the chance of losing a die that is left beside an enemy with one way out


class MoveWorth(NamedTuple):
    """A move's worth, in parts that are already weighted and signed, so that they add up."""

    kills: float  # the enemies that its attacks may remove, and those that it encircles
    danger: float  # the chance of being removed before it is due again, and the friends that it encircles
    approach: float  # the ground gained on the nearest enemy
    waiting: float  # the beats that it must then stand still

    @property
    def total(self) -> float:
        return sum(self)


def weigh(
    book: Rulebook, position: Position, landing: Landing, priorities: Priorities, weights: Weights
) -> MoveWorth:
    blows = odds.blows(book, position, landing)
    kills = sum(float(blow.chance) * priorities.worth[blow.defender.side] for blow in blows)
    lost = _risk(book, position, landing, blows)
    for die in encirclement.encircled_by(book, position, landing):
        # The fights come first. Removing any die that it attacks is likely to open a way out.
        chance = 1 - float(odds.any_removal_chance(blows))
        if die.side == position.seat:
            lost += chance
        else:
            kills += chance * priorities.worth[die.side]
    if book.at_once and blows and _cornered(book, position, landing):
        lost += _CORNERED
    loss = lost * priorities.worth.get(position.seat, 0)
    return MoveWorth(
        kills=weights.kills * kills,
        danger=-weights.danger * (1 - weights.daring * priorities.urgency) * loss,
        approach=weights.approach
        * (1 + weights.pressing * priorities.urgency)
        * ground_gained(book, landing, priorities.prey),
        waiting=-weights.waiting * float(landing.after.face),
    )


def _cornered(book: Rulebook, position: Position, landing: Landing) -> bool:
    ways = encirclement.ways_out(book, landing.applied(position.dice), landing.after, position.fallen)
    return ways is not None and len(ways) == 1


def _risk(book: Rulebook, position: Position, landing: Landing, blows: list[odds.Blow]) -> float:
    """Return the chance of losing the die before it is next due. A removed enemy cannot strike back."""
    removed = {blow.defender.id: float(blow.chance) for blow in blows}
    threats = odds.threats_after(book, position, landing)
    return 1 - math.prod(1 - float(it.chance) * (1 - removed.get(it.enemy.id, 0)) for it in threats)


def ground_gained(book: Rulebook, landing: Landing, prey: list[Die]) -> float:
    """Return the distance gained on the nearest prey, as a share of the length of the move."""
    before, after = landing.before, landing.after
    step = math.hypot(after.x - before.x, after.y - before.y)
    return (_gap(book, before, prey) - _gap(book, after, prey)) / step


def _gap(book: Rulebook, die: Die, prey: list[Die]) -> float:
    x, y, hypot = die.x, die.y, math.hypot
    straight = [hypot(other.x - x, other.y - y) - other.reach for other in prey]
    if not book.field.space.things:
        return min(straight)
    nearest = math.inf
    for least, other in sorted(zip(straight, prey, strict=True), key=lambda pair: pair[0]):
        if least >= nearest:
            break
        nearest = min(nearest, book.field.distance((x, y), (other.x, other.y)) - other.reach)
    return nearest
