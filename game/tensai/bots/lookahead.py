"""Plays out a few beats in one part of the table, to see what a tip leads to."""

import math

from msgspec.structs import replace

from game.tensai.bots.evaluator import Evaluator
from game.tensai.bots.normal import NormalBot
from game.tensai.bots.outcomes import outcomes
from game.tensai.rules.engine import TensaiEngine
from game.tensai.rules.kinds import Number
from game.tensai.rules.position import Die, Phase, Position
from game.tensai.rules.rulebook import Rulebook
from game.tensai.rules.tipping import Landing

TRUST = 0.75  # the weight of the played-out result, against the immediate evaluation
_NEIGHBOURS = 8  # how many nearby dice keep moving; tips elsewhere would only add noise and time
_MOST_DICE_KEPT = 30
_OF_EACH = 6  # dice of each side that are kept however far away, so that no side runs out
_BEATS = 5
_MOST_TIPS = 12
_ONWARD = 0.8  # at each new beat, the weight of what follows; the current position gets the rest
_UNLIKELY = 0.08  # an outcome less likely than this is evaluated without playing on


class Lookahead:
    def __init__(self, engine: TensaiEngine, evaluator: Evaluator) -> None:
        self._engine, self._evaluator, self._normal = engine, evaluator, NormalBot(engine)

    def chances(self, view: Position, landings: list[Landing]) -> list[float]:
        """Return the chance of winning after each of these tips.

        Their dice must be neighbours of the first.
        """
        die, until = landings[0].before, view.beat + _BEATS
        moving, part = neighbourhood(view, die), without_far_dice(self._engine.book, view, die)
        waiting = (it if it.id in moving else replace(it, due=it.due + _BEATS + 1) for it in part.dice)
        start = replace(part, dice=tuple(waiting))
        afters = (self._engine.land(start, _adapted(start, landing))[0] for landing in landings)
        return [self._played_on(after, view.seat, until, _MOST_TIPS, 1.0) for after in afters]

    def _played_on(self, position: Position, seat: int, until: Number, tips: int, odds: float) -> float:
        """Return the chance of winning if the normal bot plays on, averaged over the fights' outcomes."""
        total = 0.0
        for share, settled in outcomes(self._engine, position):
            playing = settled.phase is not Phase.OVER and seat not in settled.fallen
            if playing and tips and settled.beat <= until and odds * share >= _UNLIKELY:
                way = max(self._normal.options(settled), key=lambda option: round(option[1].total, 9))[0]
                after = self._engine.land(settled, way)[0]
                chance = self._played_on(after, seat, until, tips - 1, odds * share)
                if not settled.tipped:
                    chance = _ONWARD * chance + (1 - _ONWARD) * self._evaluator.chance(settled, seat)
                total += share * chance
            else:
                total += share * self._evaluator.chance(settled, seat)
        return total


def neighbourhood(view: Position, die: Die) -> set[str]:
    """Return the ids of a die and its nearest neighbours."""
    return {die.id, *(other.id for other in _nearest(view, die)[:_NEIGHBOURS])}


def without_far_dice(book: Rulebook, view: Position, die: Die) -> Position:
    """Return the position without the dice that are far from this one, so that it is quick to search."""
    if len(view.dice) <= _MOST_DICE_KEPT:
        return view
    nearest = _nearest(view, die)
    sides = [[it for it in nearest if it.side == side] for side in range(book.seats)]
    seen = {
        it.id for it in (die, *nearest[:_MOST_DICE_KEPT], *(it for own in sides for it in own[:_OF_EACH]))
    }
    elsewhere = tuple(sum(it.id not in seen for it in own) for own in sides)
    return replace(view, dice=tuple(it for it in view.dice if it.id in seen), elsewhere=elsewhere)


def _nearest(view: Position, die: Die) -> list[Die]:
    return sorted(view.dice, key=lambda other: math.hypot(other.x - die.x, other.y - die.y) - other.reach)


def _adapted(position: Position, landing: Landing) -> Landing:
    """Adapt a landing to `position`, where the dice that it pushes may be missing or due on other beats."""
    dues = {die.id: die.due for die in position.dice}
    pushes = (pair for pair in landing.pushes if pair[0].id in dues)
    return landing._replace(
        pushes=tuple((before, replace(after, due=dues[after.id])) for before, after in pushes)
    )
