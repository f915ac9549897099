"""The screen between two people's turns, which shows neither's sheet."""

from collections.abc import Callable, Sequence

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Text
from game.drawing.palette import CREAM, GOLD, LEATHER, NIGHT, mix
from game.dungeon.play.hall_backdrop import HallScene
from game.dungeon.play.table.players import SeatedPlayer, medallion
from game.ui.canvas import Canvas
from game.ui.widgets.dialog import Answer
from game.ui.window import Window
from game.words import _

_RESTED = 0.1  # seconds


class _Banner(HallScene):
    """One person's banner, over a line of `text`."""

    floor = 0.74

    def __init__(
        self, window: Window, title: str, text: str, member: SeatedPlayer, answers: Sequence[Answer]
    ) -> None:
        super().__init__(window, title, answers)
        self.text, self._member = text, member

    def draw_body(self, canvas: Canvas, box: Box) -> None:
        words, wall = box.cut_bottom(110)
        canvas.draw(Box.around(wall.centre, 300, 400), _banner, self._member)
        canvas.write(Text(self.text, words, 26, "bold", CREAM, "centre", name=True))


class HandBack(_Banner):
    """Asks before an undo that would bring the last person's sheet back into view."""

    def __init__(
        self, window: Window, member: SeatedPlayer, undo: Callable[[], None], back: Callable[[], None] | None
    ) -> None:
        text = _("This will show {name}'s sheet. Pass the mouse back first.", name=member.name)
        answers = [Answer("anyway", _("Undo anyway"), undo, "ui-undo"), Answer("back", _("Go back"), back)]
        super().__init__(window, _("Undo {name}'s turn?", name=member.name), text, member, answers)

    def cancel(self) -> None:
        self.give(self.answers[-1])


class HandOver(_Banner):
    """Asks for the mouse to be passed. `rehearse` paints the next sheet unseen, so it comes up at once."""

    def __init__(
        self, window: Window, member: SeatedPlayer, answers: Sequence[Answer], rehearse: Callable[[], None]
    ) -> None:
        text = _("Pass the mouse to {name}.", name=member.name)
        super().__init__(window, _("{name} is next", name=member.name), text, member, answers)
        self._rehearse = rehearse

    def update(self, seconds: float) -> bool:
        if self.time < _RESTED <= self.time + seconds:
            self._rehearse()
        return super().update(seconds)


def _banner(box: Box, member: SeatedPlayer) -> Figure:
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
