"""Cards laid over a scene, which wait for an answer."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.drawing.box import Box
from game.drawing.figure import Text
from game.drawing.palette import SOFT_INK
from game.ui import sound, widgets
from game.ui.canvas import Canvas, Spot
from game.ui.scene import Scene
from game.ui.text import enlarged
from game.ui.window import Window
from game.words import _

_BUTTON = 44
_MARGIN = 32
_HEADING = 78
_ICON = 112  # with the gap beside it


class Answer(NamedTuple):
    id: str
    label: str
    then: Callable[[], object] | None = None
    icon: str | None = None


class Reveal:
    """Things that are pencilled in one by one. The last comes with `cue`."""

    def __init__(self, count: int, seconds_each: float, cue: str) -> None:
        self._count, self._each, self._cue = count, seconds_each, cue
        self._time, self._heard = 0.0, False

    @property
    def shown(self) -> int:
        return min(self._count, int(self._time / self._each))

    @property
    def done(self) -> bool:
        return self.shown == self._count

    def update(self, seconds: float) -> bool:
        before = self.shown
        self._time += seconds
        if self.done and not self._heard:
            sound.play(self._cue)
            self._heard = True
        elif self.shown != before:
            sound.play("pencil")
        return self.shown != before

    def skip(self) -> None:
        self._time = (self._count + 1) * self._each


class Dialog(Scene):
    """The last answer is the main one, and has the focus. Escape gives the first that does nothing more."""

    overlay = True
    cue: str | None = None  # sounded as it appears

    def __init__(self, window: Window, title: str, answers: Sequence[Answer], remark: str = "") -> None:
        self.window, self.title, self.answers, self.remark = window, title, answers, remark

    def body_size(self, canvas: Canvas) -> tuple[float, float]:
        raise NotImplementedError

    def draw_body(self, canvas: Canvas, box: Box) -> None:
        raise NotImplementedError

    def update(self, seconds: float) -> bool:
        if self.cue:
            sound.play(self.cue)
            self.cue = None
        return False

    def draw(self, canvas: Canvas) -> None:
        width, height = self.body_size(canvas)
        box = Box.around(canvas.box.centre, width + 2 * _MARGIN, _HEADING + height + _BUTTON + 16 + 28)
        canvas.add(Spot("backdrop", canvas.box))
        canvas.draw(box, widgets.panel, self.title, bare=Box(_MARGIN, _HEADING, width, height + _BUTTON))
        self.draw_body(canvas, Box(box.x + _MARGIN, box.y + _HEADING, width, height))
        if self.remark:
            canvas.write(
                Text(self.remark, Box(box.right - 220, box.y + 22, 190, 36), 13, "italic", SOFT_INK, "right")
            )
        count = len(self.answers)
        across = max(200 * count, self.answers_width(canvas))
        row = Box.around((box.centre[0], box.bottom - 28 - _BUTTON / 2), min(width, across), _BUTTON)
        for answer, place in zip(self.answers, row.columns(count, 12), strict=True):
            self.button(canvas, answer, place, answer is self.answers[-1])

    def answers_width(self, canvas: Canvas) -> float:
        """Of a row in which every label has one line."""
        widest = max((canvas.width(answer.label, 18, "bold") for answer in self.answers), default=0)
        return min(canvas.box.w - 4 * _MARGIN, len(self.answers) * (widest + 40))

    def button(self, canvas: Canvas, answer: Answer, box: Box, main: bool = False) -> None:
        style: widgets.Style = "main" if main else "plain"
        widgets.button(
            canvas, answer.id, box, answer.label, lambda: self.give(answer), style, icon=answer.icon
        )

    def give(self, answer: Answer) -> None:
        self.window.pop()
        if answer.then:
            answer.then()

    def cancel(self) -> None:
        if idle := [answer for answer in self.answers if answer.then is None]:
            self.give(idle[0])


class Message(Dialog):
    def __init__(
        self, window: Window, title: str, text: str, answers: Sequence[Answer] = (), icon: str = "ui-warning"
    ) -> None:
        super().__init__(window, title, answers or [Answer("ok", _("OK"))])
        self.text, self.icon = text, icon

    def body_size(self, canvas: Canvas) -> tuple[float, float]:
        width = self.body_width(canvas)
        return width, min(480, max(96, canvas.height(self.text, width - _ICON, 17)))

    def body_width(self, canvas: Canvas) -> float:
        return max(enlarged(460 if len(self.text) < 200 else 760), self.answers_width(canvas))

    def draw_body(self, canvas: Canvas, box: Box) -> None:
        icon, words = box.cut_left(96, 16)
        canvas.draw(
            Box.around(icon.centre, 64 if self.icon.startswith("ui-") else 96), widgets.picture, self.icon
        )
        canvas.write(Text(self.text, words, 17, name=True))


class FileMessage(Message):
    """As wide as its longest line, so that a path can be read in one piece."""

    def body_width(self, canvas: Canvas) -> float:
        return min(1140, max(560, canvas.width(self.text, 17) + _ICON))


class Menu(Dialog):
    """A column of choices above the answer that closes it."""

    def __init__(self, window: Window, title: str, choices: Sequence[Answer], back: Answer) -> None:
        super().__init__(window, title, [back])
        self.choices = choices

    def body_size(self, canvas: Canvas) -> tuple[float, float]:
        return 300, len(self.choices) * (_BUTTON + 10)

    def draw_body(self, canvas: Canvas, box: Box) -> None:
        for choice, place in zip(self.choices, box.inset(0, 5).rows(len(self.choices), 10), strict=True):
            self.button(canvas, choice, place)
