"""A review that the worker fills in piece by piece."""

from collections import deque

from game.bots import review
from game.bots.review import Appraisal, Review
from game.bots.worker import BotWorker, Question
from game.playthrough.records import AnyPlaythrough

_AHEAD = 4  # questions put before their answers are wanted, so that the worker never waits for a frame
_PIECES = 60  # at most, however long the game: each is a question, and a new drawing of the graph


class Reviewer:
    def __init__(self, game: AnyPlaythrough, seat: int, worker: BotWorker) -> None:
        self._game, self.seat, self._worker = game, seat, worker
        self.stretches = review.stretches(game, seat)
        size = len(self.stretches) // _PIECES + 1
        self._pieces = deque(self.stretches[at : at + size] for at in range(0, len(self.stretches), size))
        self._first = worker.ask(game, review.starting_worth, seat)
        self._questions: deque[Question[list[Appraisal]]] = deque()
        self._expert: Question[int] | None = None
        self._appraisals: list[Appraisal] = []
        self.review: Review | None = None
        self.expert_score: int | None = None

    @property
    def done(self) -> bool:
        return self.review is not None and len(self._appraisals) == len(self.stretches)

    @property
    def share_done(self) -> float:
        return len(self._appraisals) / max(1, len(self.stretches))

    def update(self) -> bool:
        """Take the answers that have come, and ask the next questions. Return whether there were any."""
        game, changed = self._game, False
        if self.review is None and self._first.ready:
            self.review, changed = Review(self._first.answer(), self._appraisals), True
        while self._questions and self._questions[0].ready:
            self._appraisals += self._questions.popleft().answer()
            changed = True
        while self._pieces and len(self._questions) < _AHEAD:
            piece = self._pieces.popleft()
            self._questions.append(self._worker.ask(game, review.appraise_all, self.seat, piece))
        if self.done and self.expert_score is None and review.has_expert_score(game):
            self._expert = self._expert or self._worker.ask(game, review.expert_score)
            if self._expert.ready:
                self.expert_score, changed = self._expert.answer(), True
        return changed

    def close(self) -> None:
        for question in self._questions:
            question.drop()
