"""The dialog that asks which face a leaping die is to show."""

from collections.abc import Callable, Sequence
from functools import partial

from game.drawing.theme import TIGHT
from game.tensai.rules.analysis.forecast import forecast
from game.tensai.rules.moves import Move
from game.tensai.rules.position import Position
from game.tensai.rules.rulebook import Rulebook
from game.tensai.rules.tipping import Landing
from game.tensai.table import die_notes
from game.ui.canvas import Canvas
from game.ui.dialogs.dialog import Answer, Dialog
from game.ui.grids import grid
from game.ui.layout import Item, sized
from game.ui.text.typesetting import enlarged
from game.ui.widgets import tooltips
from game.ui.widgets.controls import Button
from game.ui.window import Window
from game.words import _


class LeapFaceDialog(Dialog):
    """Asks which face an immortal die is to show after its leap."""

    def __init__(
        self,
        window: Window,
        book: Rulebook,
        position: Position,
        leaps: Sequence[Landing],
        leap: Callable[[Move], object],
    ) -> None:
        super().__init__(window, _("Leap, and land showing…"), [Answer("back", _("Cancel"))])
        self._book, self._position, self._leaps, self._leap = book, position, leaps, leap

    def body(self, canvas: Canvas) -> Item:
        columns = min(len(self._leaps), 15 if len(self._leaps) > 40 else 10)
        return grid(
            (sized(self._button(way), 24 + enlarged(32)) for way in self._leaps), columns=columns, gap=TIGHT
        )

    def _button(self, way: Landing) -> Item:
        answer = Answer(f"face:{way.after.face}", str(way.after.face), partial(self._leap, way.move))
        return Button(
            answer.id,
            answer.label,
            partial(self.give, answer),
            tip=tooltips.tip(partial(self._forecast, way)),
        )

    def _forecast(self, way: Landing) -> tooltips.Note:
        foreseen = forecast(self._book, self._position, way)
        return die_notes.tip_note(self._book, self._position, way, foreseen)
