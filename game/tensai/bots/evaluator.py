"""Estimates each side's chance of winning. tools/making/tensai_weights.py fits the weights."""

import functools
import json
import math
import operator

from game.folders import ASSETS
from game.tensai.bots.features import Features, features
from game.tensai.bots.outcomes import outcomes
from game.tensai.bots.reach import Reach
from game.tensai.rules.engine import TensaiEngine
from game.tensai.rules.position import Phase, Position

FILE = ASSETS / "bots" / "tensai.json"

Fit = dict[str, Features]  # the features' weights: "two" for two standing sides, and "more" for more


@functools.cache
def fitted() -> Fit:
    return {name: Features(**row) for name, row in json.loads(FILE.read_text("utf-8")).items()}


def fit_for(standing: int) -> str:
    return "two" if standing == 2 else "more"


class Evaluator:
    def __init__(self, engine: TensaiEngine, fit: Fit | None = None) -> None:
        self._engine, self._fit, self._reach = engine, fit or fitted(), Reach(engine.book)

    def chance(self, position: Position, seat: int) -> float:
        """Estimate a seat's chance of winning, in any position. The seats' chances add up to one."""
        if position.phase is Phase.PLACE or position.phase is Phase.LEAD:
            return 1 / self._engine.book.seats
        total = sum(odds * self._settled(after, seat) for odds, after in outcomes(self._engine, position))
        return min(1.0, total)

    def features(self, position: Position) -> dict[int, Features]:
        return features(self._engine.book, self._reach, position)

    def _settled(self, position: Position, seat: int) -> float:
        if position.phase is Phase.OVER:
            return (seat in position.winners) / len(position.winners)
        if seat in position.fallen:
            return 0.0
        sides = self.features(position)
        weights = self._fit[fit_for(len(sides))]
        strengths = {side: math.fsum(map(operator.mul, weights, row)) for side, row in sides.items()}
        most = max(strengths.values())
        return math.exp(strengths[seat] - most) / math.fsum(math.exp(it - most) for it in strengths.values())
