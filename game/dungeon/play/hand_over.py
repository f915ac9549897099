"""The screen between two people's turns, which shows neither's sheet."""

from collections.abc import Callable, Sequence

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path
from game.drawing.palette import CREAM, GOLD, LEATHER, NIGHT, mix
from game.drawing.theme import TITLE
from game.dungeon.play.hall_backdrop import HallScene
from game.dungeon.play.table.players import SeatedPlayer, medallion
from game.ui.canvas import Canvas
from game.ui.dialogs.dialog import Answer
from game.ui.layout import aligned, column, drawing, grow, sized
from game.ui.widgets.labels import Label
from game.ui.window import Window
from game.words import _


class _Banner(HallScene):
    """Shows one person's banner above a line of `text`."""

    floor = 0.74

    def __init__(
        self, window: Window, title: str, text: str, player: SeatedPlayer, answers: Sequence[Answer]
    ) -> None:
        super().__init__(window, title, answers)
        self.text, self._player = text, player

    def draw_body(self, canvas: Canvas, box: Box) -> None:
        banner = aligned(drawing(_banner, self._player, width=300, height=(300, 400)))
        words = sized(Label(self.text, TITLE.bold.coloured(CREAM), "centre", lines=2), height=110)
        column(grow(banner), words, gap=0).draw(canvas, box)


class HandBack(_Banner):
    """Asks before an undo that would bring the last person's sheet back into view."""

    def __init__(
        self, window: Window, player: SeatedPlayer, undo: Callable[[], None], back: Callable[[], None] | None
    ) -> None:
        text = _("This will show {name}'s sheet. Pass the mouse back first.", name=player.name)
        keep = Answer("back", _("Keep the turn"), back)
        answers = [Answer("anyway", _("Undo anyway"), undo, "ui-undo"), keep]
        super().__init__(window, _("Undo {name}'s turn?", name=player.name), text, player, answers)

    def cancel(self) -> None:
        self.give(self.answers[-1])


class HandOver(_Banner):
    """Asks for the mouse to be passed."""

    def __init__(self, window: Window, player: SeatedPlayer, answers: Sequence[Answer]) -> None:
        text = _("Pass the mouse to {name}.", name=player.name)
        super().__init__(window, _("{name} is next", name=player.name), text, player, answers)


def _banner(box: Box, player: SeatedPlayer) -> Figure:
    def cloth(box: Box) -> str:
        corners = ((0, 0), (1, 0), (1, 1), (0.5, 0.84), (0, 1))
        return paths.polygon(box, corners)

    pole, hung = box.cut_top(14)
    hung = hung.inset(20, 0)
    folds = "".join(paths.line([hung.at(x, 0.02), hung.at(x, 0.86)]) for x in (0.22, 0.78))
    return [
        Path(cloth(hung), mix(player.ink, NIGHT, 0.15), NIGHT, 2),
        Path(folds, None, NIGHT, 14, 0.12),
        Path(cloth(hung.inset(12, 17).moved(0, -4)), None, GOLD, 2.4),
        Path(paths.rounded(pole, 7), LEATHER, NIGHT, 2),
        *(Path(paths.circle(pole.at(end, 0.5), 10), GOLD, NIGHT, 2) for end in (0.02, 0.98)),
        Path(paths.circle(hung.at(0.5, 0.42), 96), GOLD, NIGHT, 2),
        *medallion(Box.around(hung.at(0.5, 0.42), 180), player),
    ]
