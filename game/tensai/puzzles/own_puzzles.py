"""The puzzles that are made of the mistakes of a game that has just ended."""

from functools import partial

from game.bots.worker import Question
from game.playthrough.records import AnyPlaythrough
from game.scenes.app import App
from game.tensai.puzzles.progress import UnsavedProgress
from game.tensai.puzzles.screen import PuzzleScreen
from game.tensai.puzzles.solving.mistakes import Mistake, decisions, find_mistakes, puzzle_at
from game.ui.layout import Item
from game.ui.widgets import tooltips
from game.ui.widgets.controls import Button
from game.words import _, ngettext


class OwnPuzzles:
    """Has the worker look for the mistakes, and offers them once it has found any."""

    def __init__(self, app: App, game: AnyPlaythrough) -> None:
        self._app, self._game, self._progress = app, game, UnsavedProgress()
        self._mistakes: list[Mistake] = []
        self._question: Question[list[Mistake]] | None = None
        if moves := decisions(game):
            self._question = app.worker.ask(game, find_mistakes, moves).never_blocking()

    def update(self) -> bool:
        if not (self._question and self._question.ready):
            return False
        self._mistakes, self._question = self._question.answer(), None
        return bool(self._mistakes)

    def button(self) -> Item | None:
        if not self._mistakes:
            return None
        label = ngettext("A puzzle from this game", "{n} puzzles from this game", len(self._mistakes))
        tip = tooltips.says(
            label, _("Return to a position in which you missed a far better tip, and find it.")
        )
        return Button("own-puzzles", label, partial(self._open, 0), icon="key", small=True, tip=tip)

    def _open(self, index: int) -> None:
        app, (at, puzzle, _cost) = self._app, self._mistakes[index]

        def go_on() -> None:
            app.window.pop()
            self._open(index + 1)

        following = go_on if index + 1 < len(self._mistakes) else None
        task, steps = puzzle_at(self._game, at, puzzle), self._game.steps[: at + 1]
        app.window.push(
            PuzzleScreen(app, str(at), index + 1, task, self._progress, app.window.pop, following, steps)
        )
