"""A review that the worker fills in piece by piece."""

from game.bots.worker import BotWorker, Question
from game.coach import reviewing
from game.coach.review import COSTLIEST, Review, stretches
from game.playthrough.records import AnyPlaythrough

_GRAPH_SHARE = 0.6  # of the work; the rest is explaining the mistakes


class Reviewer:
    def __init__(self, game: AnyPlaythrough, seat: int, worker: BotWorker) -> None:
        self._game, self.seat, self._worker = game, seat, worker
        self.stretches = stretches(game, seat)
        self.review: Review | None = None
        self.expert_score: int | None = None
        self._piece: Question[Review] = worker.ask(game, reviewing.carry_on, seat, self.review)
        self._expert: Question[int] | None = None

    @property
    def done(self) -> bool:
        return bool(self.review and self.review.done)

    @property
    def share_done(self) -> float:
        if not self.review or self.done:
            return float(self.done)
        drawn = len(self.review.appraisals) / max(1, len(self.stretches))
        return _GRAPH_SHARE * drawn + (1 - _GRAPH_SHARE) * len(self.review.costliest) / COSTLIEST

    def update(self) -> bool:
        """Take the answer that has come, and ask the next question. Return whether one had come."""
        game, worker = self._game, self._worker
        if not self.done and self._piece.ready:
            self.review = self._piece.answer()
            if not self.done:
                self._piece = worker.ask(game, reviewing.carry_on, self.seat, self.review)
            return True
        if self.done and self.expert_score is None and reviewing.has_expert_score(game):
            self._expert = self._expert or worker.ask(game, reviewing.expert_score)
            if self._expert.ready:
                self.expert_score = self._expert.answer()
                return True
        return False

    def close(self) -> None:
        self._piece.drop()
