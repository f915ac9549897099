"""A game on a draft, which is neither saved nor counted, and which leads back to the editor."""

from game.dungeon.play.screen import DungeonPlayScreen
from game.dungeon.rules.events import Event
from game.dungeon.rules.moves import Move
from game.dungeon.rules.position import Position
from game.game_in_progress import GameInProgress
from game.playthrough.records import AnyPlaythrough
from game.scenes.app import App
from game.ui.canvas import Canvas
from game.ui.dialogs.dialog import Answer
from game.words import _


class _Unsaved(GameInProgress[Position, Move, Event]):
    def save(self) -> None:
        """Do nothing, since a trial leaves no save and is not in the statistics."""


class TrialGame(DungeonPlayScreen):
    """A game in the draft, which lies over the editor and returns to it."""

    def __init__(self, app: App, game: AnyPlaythrough) -> None:
        super().__init__(app, game, None)
        self.progress = _Unsaved(game, app.files, app.worker, None)

    def draw_bar(self, canvas: Canvas, status: str, prompt: str, action: Answer | None = None) -> None:
        super().draw_bar(canvas, status, prompt, action or self._back(_("Editor")))

    def menu(self) -> list[Answer]:
        kept = [answer for answer in super().menu() if answer.id in ("rules", "keys", "settings")]
        return [self._back(_("Back to the editor")), *kept]

    def last_answers(self, look: str) -> list[Answer]:
        return [Answer("look", look), self._back(_("Back to the editor"))]

    def _back(self, label: str) -> Answer:
        return Answer("editor", label, self.window.pop, "pencil")
