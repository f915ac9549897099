"""Plays out a few beats, to see what a tip leads to."""

import math

from msgspec.structs import replace

from game.tensai.bots.evaluator import Evaluator
from game.tensai.bots.move_worth import weigh
from game.tensai.bots.outcomes import outcomes
from game.tensai.bots.priorities import priorities_of
from game.tensai.bots.weights import NORMAL
from game.tensai.rules import beats
from game.tensai.rules.engine import TensaiEngine
from game.tensai.rules.position import Die, Phase, Position
from game.tensai.rules.rulebook import Rulebook
from game.tensai.rules.tipping import Landing

TRUST = 0.75  # the weight of the played-out result, against the immediate evaluation
_NEIGHBOURS = 8
_MOST_DICE_KEPT = 30
_OF_EACH = 6  # dice of each side that are kept however far away, so that no side runs out
_BEATS = 6
_MOST_TIPS = 16
_ONWARD = 0.75  # at each new beat, the weight of what follows; the current position gets the rest
_UNLIKELY = 0.08  # an outcome less likely than this is evaluated without playing on


class Lookahead:
    def __init__(self, engine: TensaiEngine, evaluator: Evaluator) -> None:
        self._engine, self._evaluator = engine, evaluator

    def chances(self, view: Position, landings: list[Landing], die: Die | None = None) -> list[float]:
        """Return the chance of winning after each of these tips, which must be made near one die.

        That is by default the die of the first.
        """
        engine, seat, until = self._engine, view.seat, view.beat + _BEATS
        centre = die or landings[0].before

        def played_on(position: Position, tips: int, odds: float) -> float:
            """Return the chance of winning if the normal bot plays on, averaged over the fights' outcomes."""
            total = 0.0
            for share, settled in outcomes(engine, position):
                playing = settled.phase is not Phase.OVER and seat not in settled.fallen
                if playing and tips and settled.beat <= until and odds * share >= _UNLIKELY:
                    after = engine.land(settled, _likely_tip(engine.book, settled, centre))[0]
                    chance = played_on(after, tips - 1, odds * share)
                    if not settled.tipped:
                        chance = _ONWARD * chance + (1 - _ONWARD) * self._evaluator.chance(settled, seat)
                    total += share * chance
                else:
                    total += share * self._evaluator.chance(settled, seat)
            return total

        part = without_far_dice(engine.book, view, centre)
        return [played_on(engine.land(part, landing)[0], _MOST_TIPS, 1.0) for landing in landings]


def _likely_tip(book: Rulebook, position: Position, centre: Die) -> Landing:
    """Return the normal bot's tip for the due die nearest the centre, where a follow-up would come from."""
    due = sorted(position.due(position.seat), key=lambda it: math.hypot(it.x - centre.x, it.y - centre.y))
    ways = next(ways for die in due if (ways := beats.ways(book, position, die)))
    if len(ways) == 1:
        return ways[0]
    now = priorities_of(book, position, NORMAL)
    return max(ways, key=lambda way: round(weigh(book, position, way, now, NORMAL).total, 9))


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
