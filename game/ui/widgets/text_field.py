"""A line that can be typed in, through an input method too."""

from collections.abc import Callable

import pygame

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path
from game.drawing.palette import AMBER, CARD, FAINT_INK, INK, LIGHT
from game.drawing.theme import BODY
from game.ui.canvas import Canvas, Spot
from game.ui.input import keyboard
from game.ui.layout import Custom, Item
from game.ui.system import clipboard
from game.ui.text.typesetting import enlarged
from game.ui.widgets.controls import CONTROL_HEIGHT, SMALL_CONTROL_HEIGHT
from game.ui.widgets.labels import line_height

_STYLE = BODY.pencil
_SIZE = _STYLE.size


class TextField:
    """A line of text, with `blank` as its placeholder. Taking the focus selects all of the text."""

    def __init__(self, blank: str = "", longest: int = 24) -> None:
        self.text, self.blank, self.longest = "", blank, longest
        self.focused = False
        self._selected = False
        self._composing = ""

    @property
    def value(self) -> str:
        return self.text.strip() or self.blank

    def focus(self) -> None:
        self._selected = not self.focused and bool(self.text)
        self.focused = True
        pygame.key.start_text_input()

    def blur(self) -> None:
        if self.focused:
            self.focused, self._selected, self._composing = False, False, ""
            pygame.key.stop_text_input()

    def key(self, event: pygame.Event) -> None:
        if event.type == pygame.TEXTINPUT:
            self._insert(event.text)
        elif event.type == pygame.TEXTEDITING:
            self._composing = event.text
        elif self._composing:
            # These keys belong to the input method, which may never say that it has given up.
            if event.key == pygame.K_ESCAPE:
                self._composing = ""
        elif event.key in (pygame.K_BACKSPACE, pygame.K_DELETE):
            self.text, self._selected = "" if self._selected else self.text[:-1], False
        elif event.key in (*keyboard.ENTER, pygame.K_ESCAPE, pygame.K_TAB):
            self.blur()
        elif event.key in (pygame.K_RIGHT, pygame.K_END):
            self._selected = False
        elif keyboard.with_command(event):
            if event.key == pygame.K_v:
                self.paste()
            elif event.key == pygame.K_a:
                self._selected = bool(self.text)

    def paste(self, over_all: bool = False) -> bool:
        """Insert the clipboard's text, and return whether there was any."""
        if pasted := _typable(clipboard.paste()).strip():
            self._selected |= over_all
            self._insert(pasted)
        return bool(pasted)

    def item(self, id: str, click: Callable[[], object] | None = None, small: bool = False) -> Item:
        """Return the field for a layout. A click gives it the focus, unless `click` does something else."""
        height = max(SMALL_CONTROL_HEIGHT if small else CONTROL_HEIGHT, line_height(_STYLE) + 6)
        widths = enlarged(80), enlarged(200)
        return Custom(lambda canvas, box: self._draw(canvas, id, box, click or self.focus), widths, height)

    def _draw(self, canvas: Canvas, id: str, box: Box, click: Callable[[], object]) -> None:
        hovered = canvas.add(Spot(id, box, click, lit=True, typing=self.focused))
        shown = ("" if self._selected and self._composing else self.text) + self._composing
        while self.focused and canvas.width(shown, _SIZE, "pencil") > box.w - 20:
            shown = shown[1:]
        end = canvas.width(shown, _SIZE, "pencil")
        marked = canvas.width(self._composing, _SIZE, "pencil") if self._composing else end * self._selected
        if self.focused:
            pygame.key.set_text_input_rect(canvas.points(box))
        canvas.draw(box, _field, shown, self.blank, end if self.focused else None, min(marked, end), hovered)

    def _insert(self, text: str) -> None:
        self.text = (("" if self._selected else self.text) + _typable(text))[: self.longest]
        self._selected, self._composing = False, ""


def _typable(text: str) -> str:
    return "".join(character for character in text if character.isprintable() or character == "\u3000")


def _field(box: Box, text: str, blank: str, caret: float | None, marked: float, hovered: bool) -> Figure:
    inner, active = box.inset(9, 3), hovered or caret is not None
    figure: Figure = [Path(paths.rounded(box, 5), CARD, AMBER if active else INK, 2 if active else 1)]
    if caret is not None:
        figure.append(
            Path(paths.rounded(Box(inner.x + caret - marked, inner.y + 2, marked, inner.h - 4)), LIGHT)
        )
        figure.append(
            Path(
                paths.line([(inner.x + caret, inner.y + 3), (inner.x + caret, inner.bottom - 3)]),
                None,
                INK,
                1.4,
            )
        )
    style = _STYLE if text else _STYLE.coloured(FAINT_INK)
    return [*figure, style.text(text or blank, inner, name=True)]
