"""The end of an evening on paper."""

from collections.abc import Callable

from game.dungeon.on_paper.in_progress import EveningInProgress

from game.dungeon.on_paper.table.dialogs import players
from game.dungeon.play.result.screen import FinalScore
from game.scenes.app import App
from game.ui.canvas import Canvas
from game.ui.dialogs.dialog import Answer
from game.ui.text.typesetting import largest_text
from game.words import _


class Podium(FinalScore):
    def __init__(self, app: App, evening: EveningInProgress, show: Callable[[], None]) -> None:
        def back() -> None:
            evening.back()
            show()

        answers = [
            Answer("undo", _("Back"), back, "ui-left"),
            Answer("title", _("Title screen"), app.show_title),
        ]
        super().__init__(app.window, "", evening.book, evening.final_position(), players(evening), answers)

    @largest_text()
    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
