"""A dialog that asks for a friend's code."""

from collections.abc import Callable
from typing import Generic, TypeVar

from game.drawing.palette import RED
from game.drawing.theme import BODY
from game.ui.canvas import Canvas
from game.ui.dialogs.dialog import Answer
from game.ui.dialogs.name_dialog import TypingDialog
from game.ui.layout import Item, column, grow, row, sized
from game.ui.widgets.controls import Button
from game.ui.widgets.labels import Label, line_height
from game.ui.widgets.text_field import TextField
from game.ui.window import Window
from game.words import _

T = TypeVar("T")
_LONGEST = 300  # room for all of a friend's lines


class CodeEntry(TypingDialog, Generic[T]):
    def __init__(
        self, window: Window, about: str, label: str, parse: Callable[[str], T], take: Callable[[T], object]
    ) -> None:
        """`parse` raises a ValueError that says what is wrong with a text."""
        self._ok = Answer("ok", label, lambda: take(parse(self.field.text.strip())))
        super().__init__(window, _("Enter a code"), [Answer("cancel", _("Cancel")), self._ok])
        self._about, self._parse, self._fault = about, parse, ""
        self.field = TextField(blank="XXXX-XXXX", longest=_LONGEST)
        self.field.focus()

    def body(self, canvas: Canvas) -> Item:
        return column(
            Label(self._about, BODY.soft),
            row(grow(self.field.item("code")), Button("paste", _("Paste"), self._paste, icon="ui-copy")),
            # A fault of two lines moves nothing.
            sized(Label(self._fault, BODY.bold.coloured(RED), name=True), height=2 * line_height()),
        )

    def give(self, answer: Answer) -> None:
        """Give the answer, unless the code has a fault: then it stays, to be mended."""
        try:
            if answer is self._ok:
                self._parse(self.field.text.strip())
        except ValueError as bad:
            self._fault = str(bad)[:1].upper() + str(bad)[1:]
            self.field.focus()
        else:
            super().give(answer)

    def _paste(self) -> None:
        pasted = self.field.paste(over_all=True)
        self._fault = "" if pasted else _("There is nothing to paste. Copy the code first, or type it.")
