"""The spare dice beside the table: the roll for the lead, or a fight's two rolls side by side."""

from game.dice.felt import empty_tray
from game.drawing.box import Box
from game.drawing.figure import Text
from game.drawing.palette import CREAM
from game.scenes.throwing import draw_tray
from game.tensai.scenes.emblems import badge
from game.tensai.scenes.show import Show
from game.ui.canvas import Canvas
from game.words import _


def draw_spares(canvas: Canvas, show: Show, box: Box) -> None:
    if show.rolls:
        _draw_fight(canvas, show, box)
        return
    draw_tray(canvas, show.tray, box, live=False)
    for side in () if show.tray.moving else range(len(show.tray.looks)):
        place = canvas.units(show.tray.die_rect(side, canvas.pixels(box)))
        canvas.draw(Box.around(place.at(0.8, 0.8), 14), badge, show.book.colours[side])


def _draw_fight(canvas: Canvas, show: Show, box: Box) -> None:
    titles = _("Attack roll"), _("Defence roll")
    for index, (title, half) in enumerate(zip(titles, box.columns(2, 6), strict=True)):
        label, place = half.cut_top(20)
        made = index < len(show.rolls)
        canvas.write(Text(title, label.moved(0, -2), 15, "bold", CREAM, "centre"), 1 if made else 0.5)
        if made:
            draw_tray(canvas, show.rolls[index], place, live=False)
        else:
            rect = canvas.pixels(place)
            canvas.surface.blit(empty_tray(rect.size), rect)
