"""Keeps trying to save what the disk has refused, shows that it is not saved, and asks before it is lost."""

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Text
from game.drawing.palette import CREAM, RED
from game.storage.write_queue import WriteQueue
from game.ui.canvas import Canvas
from game.ui.widgets.dialog import Answer, FileMessage, Message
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
    text = _("Not saved")
    width, height = canvas.width(text, 14, "bold") + 24, canvas.height(text, canvas.box.w, 14) + 6
    canvas.draw(
        Box(canvas.box.centre[0] - width / 2, canvas.box.bottom - height, width, height), _badge, text
    )


def _badge(box: Box, text: str) -> Figure:
    return [Path(paths.rounded(box, 6), RED), Text(text, box, 14, "bold", CREAM, "centre")]
