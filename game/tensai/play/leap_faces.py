"""The question that an immortal die's leap raises."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from game.drawing.box import Box
from game.tensai.play import log_text
from game.tensai.rules import odds
from game.tensai.rules.moves import Move
from game.tensai.rules.position import Position
from game.tensai.rules.rulebook import Rulebook
from game.tensai.rules.tipping import Landing
from game.ui.canvas import Canvas
from game.ui.widgets import decorations, tooltips
from game.ui.widgets.dialog import Answer, Dialog
from game.ui.window import Window
from game.words import _


class LeapFaces(Dialog):
    """Asks which face an immortal die is to show after its leap."""

    def __init__(
        self,
        window: Window,
        book: Rulebook,
        position: Position,
        leaps: Sequence[Landing],
        leap: Callable[[Move], object],
    ) -> None:
        super().__init__(window, _("Leap, and land showing…"), [Answer("back", _("Go back"))])
        self._choices = [
            (Answer(f"face:{way.after.face}", str(way.after.face), partial(leap, way.move)), way)
            for way in leaps
        ]
        self._book, self._position = book, position
        self._columns = min(len(leaps), 15 if len(leaps) > 40 else 10)
        self._rows = math.ceil(len(leaps) / self._columns)

    def body_size(self, canvas: Canvas) -> tuple[float, float]:
        return max(380, 60 * self._columns), 50 * self._rows

    def draw_body(self, canvas: Canvas, box: Box) -> None:
        for (answer, way), place in zip(self._choices, box.grid(self._columns, self._rows, 6), strict=False):
            tip = tooltips.tip(partial(self._forecast, way))
            decorations.button(canvas, answer.id, place, answer.label, partial(self.give, answer), tip=tip)

    def _forecast(self, way: Landing) -> tooltips.Note:
        threats = odds.dangers_after(self._book, self._position, way)
        return log_text.forecast(self._book, self._position, way, threats)
