"""A dialog that asks for a name."""

from collections.abc import Callable

import pygame

from game.drawing.theme import BODY, WIDE
from game.ui.canvas import Canvas
from game.ui.dialogs.dialog import Answer, Dialog
from game.ui.input import keyboard
from game.ui.layout import Item, column
from game.ui.widgets.labels import Label
from game.ui.widgets.text_field import TextField
from game.ui.window import Window
from game.words import _


class TypingDialog(Dialog):
    """A dialog with a text field, in which Enter gives the last answer."""

    field: TextField
    width = 480

    def key(self, event: pygame.Event) -> None:
        pressed = event.key if event.type == pygame.KEYDOWN else None
        if not self.field.focused:
            super().key(event)
            return
        self.field.key(event)
        # The field loses the focus on these, unless an input method had a use for them.
        if not self.field.focused and pressed in keyboard.ENTER:
            self.give(self.answers[-1])
        elif not self.field.focused:
            super().key(event)

    def close(self) -> None:
        self.field.blur()


class NameDialog(TypingDialog):
    def __init__(
        self, window: Window, title: str, about: str, blank: str, take: Callable[[str], object]
    ) -> None:
        answers = [Answer("cancel", _("Cancel")), Answer("ok", _("Save"), lambda: take(self.field.value))]
        super().__init__(window, title, answers)
        self._about, self.field = about, TextField(blank=blank, longest=32)
        self.field.focus()

    def body(self, canvas: Canvas) -> Item:
        return column(Label(self._about, BODY.soft), self.field.item("name"), gap=WIDE)
