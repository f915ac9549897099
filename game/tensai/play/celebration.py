"""The celebration of a win: the winner rises on a podium, and the dice that are left jump up beside it."""

import math

from game.bots.characters import all_portraits
from game.dice.pose import ease
from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Picture
from game.drawing.palette import CREAM, GOLD, LIGHT, NIGHT, mix
from game.drawing.theme import BANNER, GAP, HEADING, WIDE
from game.tensai.rules.position import Position
from game.tensai.rules.rulebook import Rulebook
from game.tensai.table.die_looks import SIDE_COLOURS, draw_die
from game.ui.canvas import Canvas
from game.ui.layout import column
from game.ui.widgets import decorations
from game.ui.widgets.labels import Label
from game.ui.widgets.victory import STEP_CAP, draw_confetti, podium_step, shine
from game.words import _

_RISING, _CROWNING, _JUMP, _CONFETTI = 0.6, 0.4, 0.5, 2.4  # seconds
_FACE, _DIE, _WIDEST = 150, 54, 520
_MOST_DICE = 24


class Celebration:
    def __init__(self, book: Rulebook, position: Position, name: str) -> None:
        side = position.winners[0]
        self._name, self._face = name, all_portraits(book.setup.players)[side]
        self._colour, self._time = book.colours[side], 0.0
        self._kinds = sorted((die.kind for die in position.of(side)), key=lambda it: -len(it.faces))

    @property
    def done(self) -> bool:
        return self._time >= _RISING + _CONFETTI

    def update(self, seconds: float) -> bool:
        moving = not self.done
        self._time += seconds
        return moving

    def skip(self) -> None:
        self._time = _RISING + _CONFETTI

    def draw(self, canvas: Canvas, table: Box, kept_free: float = 0) -> None:
        """Draw it over the table, of which `kept_free` units at the foot are left to something else."""
        risen, ink = ease(self._share(0, _RISING)), SIDE_COLOURS[self._colour]
        canvas.draw(table.inset(2), decorations.plate, NIGHT, 0.82, alpha=risen)
        words = column(
            Label(_("Victory!"), BANNER.coloured(LIGHT), "centre"),
            Label(self._name, HEADING.coloured(CREAM), "centre", lines=1),
            gap=0,
        )
        width = min(_WIDEST, table.w - 2 * WIDE)
        tall = words.height(canvas, width / 2).least + STEP_CAP + 2 * GAP
        stage = Box.around(table.cut_bottom(kept_free)[1].centre, width, 1.45 * _FACE + tall + _DIE + 40)
        base, above = stage.moved(0, (1 - risen) * stage.h).cut_bottom(40)
        step = Box.around(above.centre, width * 0.6, above.h).cut_bottom(tall + _DIE)[0]
        face = Box.around((step.centre[0], step.y - _FACE / 2), _FACE)
        crowned = ease(self._share(_RISING, _CROWNING))
        with canvas.clipped(table):
            canvas.draw(Box.around(face.centre, _WIDEST), shine, alpha=crowned)
        with canvas.clipped(table._replace(h=stage.bottom - table.y)):
            # The step is darker, so that the dice stand out.
            canvas.draw(step._replace(h=step.h + GAP), podium_step, mix(ink, NIGHT, 0.55))
            canvas.draw(base, podium_step, ink)
            words.draw(canvas, step.cut_top(tall)[0].cut_top(STEP_CAP + GAP)[1].inset(WIDE, 0))
            canvas.draw(face, _medallion, self._face, ink)
            crown = face.inset(_FACE * 0.2).moved(0, -_FACE * (0.66 + 0.5 * (1 - crowned)))
            canvas.draw(crown, decorations.picture, "crown", alpha=crowned)
            self._draw_dice(canvas, base)
        if 0 < (fallen := self._share(_RISING, _CONFETTI)) < 1:
            draw_confetti(canvas, table, [GOLD, CREAM, ink, LIGHT], fallen)

    def _draw_dice(self, canvas: Canvas, base: Box) -> None:
        """Stand the dice on the base, those with most faces in the middle. A jump runs outwards twice."""
        kinds = self._kinds[:_MOST_DICE]
        size = min(_DIE, 1.15 * (base.w - WIDE) / len(kinds))
        apart = min(size + GAP, (base.w - WIDE - size) / max(1, len(kinds) - 1))
        for index, kind in reversed(list(enumerate(kinds))):
            place = (index + 1) // 2 * (1 if index % 2 else -1) - (len(kinds) + 1) % 2 / 2
            starts = (_RISING + wave + 0.5 * index / len(kinds) for wave in (0, 1))
            lift = sum(math.sin(math.pi * self._share(start, _JUMP)) for start in starts)
            centre = base.centre[0] + place * apart, base.y + 4 - size * (0.5 + 0.6 * lift)
            draw_die(canvas, Box.around(centre, size), kind, self._colour)

    def _share(self, start: float, seconds: float) -> float:
        return min(1.0, max(0.0, (self._time - start) / seconds))


def _medallion(box: Box, face: str, ink: str) -> Figure:
    return [
        Path(paths.circle(box.centre, box.w / 2 - 2), ink, GOLD, 4),
        Picture(face, box.centre, box.w * 0.88),
    ]
