"""Who won, and how."""

from collections.abc import Sequence

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Picture, Text
from game.drawing.palette import CARD, GOLD, INK, SOFT_INK, mix
from game.rules.protocol import Result
from game.tensai.scenes.emblems import emblem
from game.ui.canvas import Canvas
from game.ui.dialog import Answer, Dialog
from game.ui.window import Window
from game.words import listed, ngettext

_ROW = 52


class Outcome(Dialog):
    def __init__(
        self,
        window: Window,
        helped: str,
        names: Sequence[str],
        result: Result,
        fallen: frozenset[int],
        how: str,
        answers: Sequence[Answer],
        beaten: bool = False,
    ) -> None:
        """`beaten` says that people played, and only bots won."""
        who = listed([names[side] for side in result.winners])
        title = ngettext("{who} wins", "{who} share the win", len(result.winners), who=who)
        super().__init__(window, title, answers, helped)
        self._names, self._result, self._fallen, self._how = names, result, fallen, how
        self.cue = "defeat" if beaten else "victory"

    def body_size(self, canvas: Canvas) -> tuple[float, float]:
        return 760, 50 + _ROW * len(self._names)

    def draw_body(self, canvas: Canvas, box: Box) -> None:
        how, rows = box.cut_top(36, 6)
        canvas.write(Text(self._how, how, 18, "italic", SOFT_INK, "centre", name=True))
        for side, row in enumerate(rows.inset(90, 0).rows(len(self._names), 6)):
            dice, won = self._result.scores[side], side in self._result.winners
            canvas.draw(row, _row, side, self._names[side], dice, won, side in self._fallen)


def _row(box: Box, side: int, name: str, dice: int, won: bool, fallen: bool) -> Figure:
    mark, rest = box.inset(10, 0).cut_left(36, 8)
    prize, rest = rest.cut_right(40, 8)
    count, who = rest.cut_right(150)
    return [
        Path(paths.rounded(box, 6), mix(CARD, GOLD, 0.5) if won else CARD, INK, 1),
        *emblem(side, mark.centre, 26),
        Text(name, who, 19, "bold", name=True),
        Text(ngettext("one die left", "{n} dice left", dice), count, 17, align="right"),
        *([Picture("trophy" if won else "flee", prize.centre, 34)] if won or fallen else []),
    ]
