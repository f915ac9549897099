"""The final score of an evening, made large enough for the room."""

from collections.abc import Sequence

from game.dungeon.on_paper.in_progress import EveningInProgress
from game.dungeon.on_paper.table.dialogs import players
from game.dungeon.play.result.screen import FinalScore
from game.ui.canvas import Canvas
from game.ui.dialogs.dialog import Answer
from game.ui.text.typesetting import largest_text
from game.ui.window import Window


class RoomPodium(FinalScore):
    def __init__(self, window: Window, evening: EveningInProgress, answers: Sequence[Answer]) -> None:
        super().__init__(window, "", evening.book, evening.final_position(), players(evening), answers)
        self.must_be_seen = True

    @largest_text()
    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
