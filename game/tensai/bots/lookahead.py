"""Plays one corner of the table on for a few beats, to see what comes of a tip."""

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

TRUST = 0.75  # the weight of what comes of a tip, against how it looks at once
_NEIGHBOURS = 8  # dice that go on moving; tips elsewhere would only add noise and cost
_SEEN = 30
_OF_EACH = 6  # dice of each side that are seen however far off, so that a line cannot leave it none
_BEATS = 5
_MOST_TIPS = 12
_ONWARD = 0.8  # as each beat starts, the weight of what follows; the rest goes to how things stand
_UNLIKELY = 0.08  # a line with less chance than this is judged where it stands


class Lookahead:
    def __init__(self, engine: TensaiEngine, evaluator: Evaluator) -> None:
        self._engine, self._evaluator, self._normal = engine, evaluator, NormalBot(engine)

    def chances(self, view: Position, landings: list[Landing]) -> list[float]:
        """The chance to win after each of these tips, which all lie in the `corner` of the first."""
        die, until = landings[0].before, view.beat + _BEATS
        moving, part = corner(view, die), part_round(self._engine.book, view, die)
        waiting = (it if it.id in moving else replace(it, due=it.due + _BEATS + 1) for it in part.dice)
        start = replace(part, dice=tuple(waiting))
        afters = (self._engine.land(start, _among(start, landing))[0] for landing in landings)
        return [self._played_on(after, view.seat, until, _MOST_TIPS, 1.0) for after in afters]

    def _played_on(self, position: Position, seat: int, until: Number, tips: int, odds: float) -> float:
        """The chance to win after the normal bot's tips, over every way that the fights can go."""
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


def corner(view: Position, die: Die) -> set[str]:
    """The ids of a die and its nearest neighbours."""
    return {die.id, *(other.id for other in _nearest(view, die)[:_NEIGHBOURS])}


def part_round(book: Rulebook, view: Position, die: Die) -> Position:
    """A position without the dice that are far from this one, so that a large table is cheap to study."""
    if len(view.dice) <= _SEEN:
        return view
    nearest = _nearest(view, die)
    sides = [[it for it in nearest if it.side == side] for side in range(book.seats)]
    seen = {it.id for it in (die, *nearest[:_SEEN], *(it for own in sides for it in own[:_OF_EACH]))}
    elsewhere = tuple(sum(it.id not in seen for it in own) for own in sides)
    return replace(view, dice=tuple(it for it in view.dice if it.id in seen), elsewhere=elsewhere)


def _nearest(view: Position, die: Die) -> list[Die]:
    return sorted(view.dice, key=lambda other: math.hypot(other.x - die.x, other.y - die.y) - other.reach)


def _among(position: Position, landing: Landing) -> Landing:
    """The same move, where the dice that it pushes may have other clocks."""
    dues = {die.id: die.due for die in position.dice}
    pushes = (pair for pair in landing.pushes if pair[0].id in dues)
    return landing._replace(
        pushes=tuple((before, replace(after, due=dues[after.id])) for before, after in pushes)
    )
