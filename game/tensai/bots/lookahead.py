"""Plays one corner of the table on for a few beats, to see what comes of a tip."""

import math

from msgspec.structs import replace

from game.tensai.bots.evaluator import Evaluator
from game.tensai.bots.normal import NormalBot
from game.tensai.bots.outcomes import outcomes
from game.tensai.rules.engine import TensaiEngine
from game.tensai.rules.kinds import Number
from game.tensai.rules.position import Die, Phase, Position
from game.tensai.rules.tipping import Landing

_NEIGHBOURS = 8  # dice that go on moving; tips elsewhere would only add noise and cost
_BEATS = 5
_MOST_TIPS = 12
_ONWARD = 0.8  # as each beat starts, the weight of what follows; the rest goes to how things stand
_UNLIKELY = 0.08  # a line with less chance than this is judged where it stands


class Lookahead:
    def __init__(self, engine: TensaiEngine, evaluator: Evaluator) -> None:
        self._engine, self._evaluator, self._normal = engine, evaluator, NormalBot(engine)

    def chances(self, view: Position, landings: list[Landing]) -> list[float]:
        """The chance to win after each of these tips, which all lie in the `corner` of the first."""
        moving, until = corner(view, landings[0].before), view.beat + _BEATS
        waiting = (die if die.id in moving else replace(die, due=die.due + _BEATS + 1) for die in view.dice)
        start = replace(view, dice=tuple(waiting))
        ways = {way.move: way for way in self._engine.landings(start)}
        afters = (self._engine.land(start, ways[landing.move])[0] for landing in landings)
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
    nearest = sorted(view.dice, key=lambda other: math.hypot(other.x - die.x, other.y - die.y) - other.reach)
    return {die.id, *(other.id for other in nearest[:_NEIGHBOURS])}
