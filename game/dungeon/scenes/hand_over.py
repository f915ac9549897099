"""The screen between two people's turns, which shows neither's sheet."""

from collections.abc import Callable, Sequence

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Text
from game.drawing.palette import CREAM, GOLD, LEATHER, NIGHT, mix
from game.dungeon.scenes.company import Member, medallion
from game.dungeon.scenes.stage import Stage
from game.ui.canvas import Canvas
from game.ui.dialog import Answer
from game.ui.window import Window
from game.words import _

_RESTED = 0.1  # seconds


class HandOver(Stage):
    """Asks for the mouse to be passed. `rehearse` draws the next sheet unseen, so it comes up at once."""

    floor = 0.74

    def __init__(
        self, window: Window, member: Member, answers: Sequence[Answer], rehearse: Callable[[], None]
    ) -> None:
        super().__init__(window, _("{name} is next", name=member.name), answers)
        self.text = _("Pass the mouse to {name}.", name=member.name)
        self._member, self._rehearse = member, rehearse

    def update(self, seconds: float) -> bool:
        due = self.time < _RESTED <= self.time + seconds
        super().update(seconds)
        if due:
            self._rehearse()
        return due  # The window then covers it, before anything is shown.

    def draw_body(self, canvas: Canvas, box: Box) -> None:
        words, wall = box.cut_bottom(110)
        canvas.draw(Box.around(wall.centre, 300, 400), _banner, self._member)
        canvas.write(Text(self.text, words, 26, "bold", CREAM, "centre", name=True))


def _banner(box: Box, member: Member) -> Figure:
    def cloth(box: Box) -> str:
        corners = ((0, 0), (1, 0), (1, 1), (0.5, 0.84), (0, 1))
        return paths.line([box.at(*corner) for corner in corners], closed=True)

    pole, hung = box.cut_top(14)
    hung = hung.inset(20, 0)
    folds = "".join(paths.line([hung.at(x, 0.02), hung.at(x, 0.86)]) for x in (0.22, 0.78))
    return [
        Path(cloth(hung), mix(member.ink, NIGHT, 0.15), NIGHT, 2),
        Path(folds, None, NIGHT, 14, 0.12),
        Path(cloth(hung.inset(12, 17).moved(0, -4)), None, GOLD, 2.4),
        Path(paths.rounded(pole, 7), LEATHER, NIGHT, 2),
        *(Path(paths.circle(pole.at(end, 0.5), 10), GOLD, NIGHT, 2) for end in (0.02, 0.98)),
        Path(paths.circle(hung.at(0.5, 0.42), 96), GOLD, NIGHT, 2),
        *medallion(Box.around(hung.at(0.5, 0.42), 180), member),
    ]
