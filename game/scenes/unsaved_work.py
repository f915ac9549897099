"""Keeps trying to save what the disk has refused, shows that it is not saved, and asks before it is lost."""

from game.drawing.palette import CREAM, RED
from game.drawing.theme import SMALL
from game.storage.write_queue import WriteQueue
from game.ui.canvas import Canvas
from game.ui.dialogs.dialog import Answer, FileMessage, Message
from game.ui.layout import aligned
from game.ui.widgets.labels import Label
from game.ui.widgets.panels import plate
from game.ui.window import NAME, Window
from game.words import _


class UnsavedWork:
    def __init__(self, window: Window, queue: WriteQueue) -> None:
        self._window, self._queue = window, queue
        self._question: Message | None = None
        window.on_frame, window.on_close = self._update, self.quit
        queue.notices.listen(lambda notice: window.queue(FileMessage(window, *notice)))

    def quit(self) -> None:
        """Close the window, unless that would lose something: then ask first."""
        if self._question in self._window.scenes:
            return
        self._queue.flush()
        if not self._queue.waiting:
            self._window.quit()
            return
        text = _("The disk has not taken your latest changes. If you make room on it, they save themselves.")
        answers = [Answer("quit", _("Quit without saving"), self._window.quit), Answer("stay", _("Stay"))]
        self._question = Message(self._window, _("Quit, and lose what is not saved?"), text, answers)
        self._window.push(self._question)

    def _update(self, seconds: float) -> None:
        self._queue.update(seconds)
        if self._queue.unsaved != bool(self._window.badge):
            # A full screen has no title bar, so the window says it too.
            self._window.badge = _draw_badge if self._queue.unsaved else None
            self._window.native.title = _("{name} (not saved)", name=NAME) if self._queue.unsaved else NAME
            self._window.refresh()


def _draw_badge(canvas: Canvas) -> None:
    badge = plate(Label(_("Not saved"), SMALL.bold.coloured(CREAM)), RED, 1, (12, 3))
    aligned(badge, down="end").draw(canvas, canvas.box)
