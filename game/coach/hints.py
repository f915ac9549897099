"""The coach's advice during a game. It stays up for as long as the player follows it."""

from collections.abc import Sequence
from typing import Generic

from game.bots.worker import BotWorker, Question
from game.coach import reviewing
from game.coach.protocol import Advice
from game.playthrough.records import AnyPlaythrough
from game.rules.protocol import MoveT


class Hints(Generic[MoveT]):
    def __init__(self, game: AnyPlaythrough, worker: BotWorker) -> None:
        self._game, self._worker = game, worker
        self._question: Question[Advice[MoveT]] | None = None
        self.advice: Advice[MoveT] | None = None

    @property
    def thinking(self) -> bool:
        return self._question is not None

    def ask(self) -> None:
        self._question = self._question or self._worker.ask(self._game, reviewing.hint)

    def update(self) -> bool:
        """Returns whether advice has just come."""
        if not (self._question and self._question.ready):
            return False
        self.advice, self._question = self._question.answer(), None
        return True

    def follow(self, moves: Sequence[MoveT]) -> None:
        advice = self.advice
        self.clear()
        if advice and advice.moves[: len(moves)] == tuple(moves) and len(advice.moves) > len(moves):
            self.advice = advice._replace(moves=advice.moves[len(moves) :])

    def clear(self) -> bool:
        """Returns whether there was anything to clear."""
        had = bool(self.advice or self._question)
        if self._question:
            self._question.drop()
        self.advice = self._question = None
        return had
