"""The card between two people's turns."""

from collections.abc import Callable, Sequence

from game.ui.dialog import Answer, Message
from game.ui.window import Window
from game.words import _

_RESTED = 0.1  # seconds


class HandOver(Message):
    """Asks for the mouse to be passed. `rehearse` draws the next sheet unseen, so it comes up at once."""

    def __init__(
        self, window: Window, name: str, answers: Sequence[Answer], rehearse: Callable[[], None]
    ) -> None:
        text = _("Pass the mouse to {name}.", name=name)
        super().__init__(window, _("{name} is next", name=name), text, answers, "pencil")
        self._rehearse, self._shown = rehearse, 0.0

    def update(self, seconds: float) -> bool:
        super().update(seconds)
        due = self._shown < _RESTED <= self._shown + seconds
        self._shown += seconds
        if due:
            self._rehearse()
        return due  # The window then covers it, before anything is shown.
