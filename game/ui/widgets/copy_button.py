"""A button that puts a text on the clipboard, and then says whether that worked."""

from functools import partial

from game.ui.canvas import Tip
from game.ui.layout import Item
from game.ui.system import clipboard
from game.ui.widgets.controls import Button
from game.words import _


class CopyButton:
    def __init__(self, id: str, failed_icon: str | None = None) -> None:
        self._id, self._failed_icon = id, failed_icon
        self._copied: bool | None = None  # None until it is clicked

    def item(self, label: str, text: str, tip: Tip, small: bool = False) -> Item:
        looks = {
            None: (label, "ui-copy"),
            True: (_("Copied"), "ui-tick"),
            False: (_("Not copied"), self._failed_icon),
        }
        label, icon = looks[self._copied]
        return Button(self._id, label, partial(self._copy, text), icon=icon, small=small, tip=tip)

    def _copy(self, text: str) -> None:
        self._copied = clipboard.copy(text)
