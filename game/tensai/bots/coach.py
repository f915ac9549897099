"""Hints and verdicts for Tensai, in chance to win."""

import random
from collections.abc import Sequence

from game.bots.coach import Advice, Coaching
from game.tensai.bots import reasons
from game.tensai.bots.evaluator import Evaluator
from game.tensai.bots.expert import ExpertBot, has_fallen
from game.tensai.bots.normal import NormalBot, quickest
from game.tensai.rules.engine import TensaiEngine
from game.tensai.rules.moves import Move
from game.tensai.rules.position import Phase, Position
from game.tensai.rules.tipping import Landing


class TensaiCoach:
    def __init__(self, engine: TensaiEngine) -> None:
        self._engine, self._evaluator = engine, Evaluator(engine)
        self._expert = ExpertBot(engine, self._evaluator)

    def worth(self, position: Position, seat: int) -> float:
        return self._evaluator.chance(position, seat)

    def advise(self, view: Position) -> Advice[Move]:
        return self.judge(view, ())

    def judge(self, view: Position, played: Sequence[Move]) -> Advice[Move]:
        """The best move, and the cost of the one played: none to a fallen side, and all for resigning."""
        if view.phase is Phase.KEEP:
            keep = quickest(view)
            return Advice((keep,), reasons.for_keeping(self._engine.book.piece[keep.die].kind))
        generator = random.Random(" ".join(f"{die.id} {die.x} {die.y} {die.due}" for die in view.dice))
        if has_fallen(view):
            return self._advice(view, NormalBot(self._engine).pick(view, generator), 0.0)
        options = self._expert.options(view, generator)
        best = options[0]
        if not played:
            return self._advice(view, best.landing, 0.0)
        made = next((option for option in options if option.landing.move == played[0]), None)
        # The expert gives up a little to keep a game moving; a player who did not has made no slip.
        if made and made.chance >= best.chance:
            return self._advice(view, made.landing, 0.0)
        return self._advice(view, best.landing, best.chance - (made.chance if made else 0.0))

    def _advice(self, view: Position, landing: Landing, cost: float) -> Advice[Move]:
        return Advice((landing.move,), reasons.for_moving(self._engine.book, view, landing), cost)


COACHING = Coaching(TensaiCoach, "chance", 0.005)
