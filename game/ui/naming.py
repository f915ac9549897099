"""A card that asks for a name."""

from collections.abc import Callable

import pygame

from game.drawing.box import Box
from game.drawing.figure import Text
from game.drawing.palette import SOFT_INK
from game.ui.canvas import Canvas
from game.ui.dialog import Answer, Dialog
from game.ui.field import Field
from game.ui.window import Window
from game.words import _


class Typing(Dialog):
    """A card with a line to type in. Enter there gives its last answer."""

    field: Field

    def key(self, event: pygame.Event) -> None:
        pressed = event.key if event.type == pygame.KEYDOWN else None
        if not self.field.focused:
            super().key(event)
            return
        self.field.key(event)
        # The field lets go on these, unless an input method had a use for them.
        if not self.field.focused and pressed in (pygame.K_RETURN, pygame.K_KP_ENTER):
            self.give(self.answers[-1])
        elif not self.field.focused:
            super().key(event)

    def close(self) -> None:
        self.field.blur()


class Naming(Typing):
    def __init__(
        self, window: Window, title: str, about: str, blank: str, take: Callable[[str], object]
    ) -> None:
        answers = [Answer("cancel", _("Cancel")), Answer("ok", _("Save"), lambda: take(self.field.value))]
        super().__init__(window, title, answers)
        self._about, self.field = about, Field(blank=blank, longest=32)
        self.field.focus()

    def body_size(self, canvas: Canvas) -> tuple[float, float]:
        return 480, 116

    def draw_body(self, canvas: Canvas, box: Box) -> None:
        line, about = box.cut_bottom(44, 8)
        canvas.write(Text(self._about, about, 17, colour=SOFT_INK))
        self.field.draw(canvas, "name", line, self.field.focus)
