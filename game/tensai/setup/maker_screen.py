"""The base of the screens on which a field or a puzzle is made."""

from collections.abc import Callable
from functools import partial

from game.scenes.app import App
from game.ui.dialogs.dialog import Answer, Message
from game.ui.scene import Scene
from game.words import _


class MakerScreen(Scene):
    """A screen that asks first if Back, quitting or a dropped file would lose what has been made on it."""

    def __init__(self, app: App) -> None:
        self.app, window = app, app.window
        self._question: Message | None = None
        self._usual = quit, open_file = window.on_close, window.on_file
        window.on_close = partial(self._ask_before, quit)
        window.on_file = lambda path: self._ask_before(partial(open_file, path)) if open_file else None

    @property
    def unsaved(self) -> bool:
        raise NotImplementedError

    def cancel(self) -> None:
        self._ask_before(self.app.window.pop)

    def close(self) -> None:
        self.app.window.on_close, self.app.window.on_file = self._usual

    def _ask_before(self, leave: Callable[[], object]) -> None:
        window = self.app.window
        if not self.unsaved:
            leave()
        elif self._question not in window.scenes:
            answers = [
                Answer("leave", _("Leave without saving"), leave),
                Answer("stay", _("Go on making it")),
            ]
            text = _("What you have made here will be lost.")
            self._question = Message(window, _("Leave without saving?"), text, answers)
            window.push(self._question)
