"""Has the worker judge the decisions of a graded game, one by one, as they are made."""

from game.bots.worker import BotWorker, Question
from game.playthrough import grading
from game.playthrough.playthrough import Verdict
from game.playthrough.records import AnyPlaythrough


class Grader:
    def __init__(self, game: AnyPlaythrough, worker: BotWorker) -> None:
        self._game, self._worker, self.graded = game, worker, grading.is_graded(game)
        self._asked: tuple[int, object, Question[Verdict]] | None = None  # with the step and its index

    @property
    def done(self) -> bool:
        return not (self.graded and grading.waiting(self._game))

    def update(self) -> bool:
        """Take a verdict that has come, and ask for the next. Return whether one had come."""
        game, came = self._game, False
        if self._asked and self._asked[2].ready:
            (index, step, question), self._asked = self._asked, None
            if came := index < len(game.steps) and game.steps[index] is step:  # It may have been undone.
                game.give_verdict(index, question.answer())
        if not (self._asked or self.done):
            index = grading.waiting(game)[0]
            self._asked = index, game.steps[index], self._worker.ask(game, grading.judge, index)
        return came
