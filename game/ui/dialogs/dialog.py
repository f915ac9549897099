"""The base of all dialogs, and the plain ones: a message and a menu."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.drawing.theme import GAP, SMALL, WIDE
from game.ui import sound
from game.ui.canvas import Canvas, Spot
from game.ui.grids import flow
from game.ui.layout import Item, aligned, column, grow, row, sized, space, stack
from game.ui.scene import Scene
from game.ui.text.typesetting import enlarged
from game.ui.widgets.controls import Button, ButtonStyle
from game.ui.widgets.labels import Label, icon
from game.ui.widgets.panels import panel
from game.ui.widgets.scroll import Scroll
from game.ui.window import Window
from game.words import _

_ANSWER_WIDTH = 190  # where there is room


class Answer(NamedTuple):
    id: str
    label: str
    then: Callable[[], object] | None = None
    icon: str | None = None
    closes: bool = True  # If not, the dialog waits under what the answer opens.


class Reveal:
    """Counts things that appear one by one with the sound of a pencil. The last plays the sound `cue`."""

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
    cue: str | None = None  # the sound that is played as it appears
    width: float | None = None  # of the body at the normal text size; None leaves it to the body
    has_main_answer = True

    def __init__(self, window: Window, title: str, answers: Sequence[Answer], remark: str = "") -> None:
        self.window, self.title, self.answers, self.remark = window, title, answers, remark
        self.scroll = Scroll()

    def body(self, canvas: Canvas) -> Item:
        """Return what lies between the title and the answers. It scrolls if the window is too low for it."""
        raise NotImplementedError

    def corner(self) -> Item | None:
        """Return what lies to the right of the title."""
        return Label(self.remark, SMALL.italic.soft, "right") if self.remark else None

    def foot(self) -> Item:
        """Return the row of answers."""
        main = self.answers[-1] if self.answers and self.has_main_answer else None
        buttons = (self.answer_button(answer, answer is main) for answer in self.answers)
        return aligned(flow(grow(stack(space((0, _ANSWER_WIDTH)), button)) for button in buttons))

    def answer_button(self, answer: Answer, main: bool = False) -> Item:
        style: ButtonStyle = "main" if main else "plain"
        return Button(answer.id, answer.label, partial(self.give, answer), style, icon=answer.icon)

    def update(self, seconds: float) -> bool:
        if self.cue:
            sound.play(self.cue)
            self.cue = None
        return False

    def draw(self, canvas: Canvas) -> None:
        body = self.body(canvas)
        if self.width:
            body = sized(body, (0, enlarged(self.width)))
        card = panel(self.title, column(grow(self.scroll.around(body)), self.foot(), gap=WIDE), self.corner())
        canvas.add(Spot("backdrop", canvas.box))
        aligned(card).draw(canvas, canvas.box.inset(GAP, 2))

    def give(self, answer: Answer) -> None:
        if answer.closes:
            self.window.pop()
        if answer.then:
            answer.then()

    def close_and(self, then: Callable[[], object] | None) -> None:
        """Close the dialog and act, as for a choice that is made in its body."""
        self.give(Answer("", "", then))

    def cancel(self) -> None:
        if idle := [answer for answer in self.answers if answer.then is None]:
            self.give(idle[0])


class Message(Dialog):
    def __init__(
        self, window: Window, title: str, text: str, answers: Sequence[Answer] = (), icon: str = "ui-warning"
    ) -> None:
        super().__init__(window, title, answers or [Answer("ok", _("OK"))])
        self.text, self.icon = text, icon
        self.width = 460 if len(text) < 200 else 760

    def body(self, canvas: Canvas) -> Item:
        sign = sized(icon(self.icon, 64 if self.icon.startswith("ui-") else 96), 96, 96)
        return row(aligned(sign, down="start"), grow(Label(self.text, name=True)), gap=WIDE)


class FileMessage(Message):
    """A message as wide as its longest line, so that a path can be read in one piece."""

    def __init__(
        self, window: Window, title: str, text: str, answers: Sequence[Answer] = (), icon: str = "ui-warning"
    ) -> None:
        super().__init__(window, title, text, answers, icon)
        self.width = None


class Menu(Dialog):
    """A column of choices above the answer that closes it."""

    width = 300

    def __init__(self, window: Window, title: str, choices: Sequence[Answer], back: Answer) -> None:
        super().__init__(window, title, [back])
        self.choices = choices

    def body(self, canvas: Canvas) -> Item:
        return column(map(self.answer_button, self.choices))
