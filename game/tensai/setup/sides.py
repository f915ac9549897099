"""On the set-up screen: each side's dice, with its colour, its size and its handicap."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from game.drawing.box import Box
from game.drawing.figure import Text
from game.drawing.palette import SOFT_INK
from game.packs.library import Library
from game.scenes.setup.seats import Seats
from game.tensai.rules import sharing_dice
from game.tensai.rules.checks import LEAST_DICE
from game.tensai.rules.rulebook import NEUTRAL
from game.tensai.rules.schema import MOST_DICE, TRAITS, Colour
from game.tensai.rules.setup import COLOURS
from game.tensai.setup.armies import draw_dice
from game.tensai.table.emblems import badge
from game.ui.canvas import Canvas
from game.ui.widgets import decorations, tooltips
from game.words import _, local

_BUTTON = 30


class Sides:
    def __init__(self, seats: Seats, library: Library) -> None:
        self._seats, self._library = seats, library
        self._more = Counter[int]()
        self._sizes: dict[int, str | None] = {}

    def armies(self, armies: Sequence[Sequence[str]]) -> tuple[tuple[str, ...], ...]:
        """These armies, as each side has changed its own."""
        return tuple(
            sharing_dice.resized(
                sharing_dice.handicapped(army, self._more[seat]), self._sizes.get(seat), self._library
            )
            for seat, army in enumerate(armies)
        )

    def colours(self) -> tuple[Colour | None, ...]:
        marks = self._seats.marks[: len(self._seats.players())]
        return tuple(None if mark == seat else COLOURS[mark] for seat, mark in enumerate(marks))

    def draw(
        self, canvas: Canvas, box: Box, armies: Sequence[Sequence[str]], obstacles: Sequence[str]
    ) -> None:
        heads, box = box.cut_top(16)
        size, heads = heads.cut_right(2.6 * _BUTTON, 6)
        for label, place in ((_("Size"), size), (_("Handicap"), heads.cut_right(3 * _BUTTON)[0])):
            canvas.write(Text(label, place, 13, colour=SOFT_INK, align="centre"))
        canvas.write(Text(_("Colour"), heads.cut_left(80)[0], 13, colour=SOFT_INK))
        height = min(64, box.h / (len(armies) + bool(obstacles)))
        for seat, dice in enumerate(armies):
            row, box = box.cut_top(height)
            controls, row = row.cut_right(5.8 * _BUTTON, 6)
            colour, row = row.cut_left(_BUTTON + 4, 8)
            colour = Box.around(colour.centre, min(height - 2, colour.w))
            says = tooltips.says(_("Click for another colour"))
            decorations.button(canvas, f"colour:{seat}", colour, "", partial(self._recolour, seat), tip=says)
            canvas.draw(Box.around(colour.at(0.5, 0.46), 17), badge, self._seats.marks[seat])
            draw_dice(canvas, row, dice, self._seats.marks[seat], self._library, f"kind:{seat}")
            self._draw_controls(canvas, Box.around(controls.centre, controls.w, _BUTTON), seat, len(dice))
        row = box.cut_top(height)[0].cut_left(_BUTTON + 12)[1]
        draw_dice(canvas, row, obstacles, NEUTRAL, self._library, f"kind:{NEUTRAL}")

    def _draw_controls(self, canvas: Canvas, box: Box, seat: int, count: int) -> None:
        size, box = box.cut_right(2.6 * _BUTTON, 6)
        fewer, figure, more = box.columns(3)
        says = tooltips.says(_("Handicap"), _("Give this side fewer dice, or more."))
        steps = (
            ("fewer", fewer, "ui-minus", -1, count > LEAST_DICE),
            ("more", more, "ui-plus", 1, 0 < count < MOST_DICE),
        )
        for id, place, icon, by, able in steps:
            step: Callable[[], None] = partial(self._more.update, {seat: by * able})
            decorations.button(
                canvas, f"{id}-dice:{seat}", place, "", step, icon=icon, tip=says, enabled=able
            )
        canvas.write(Text(str(count), figure, 16, "figures", align="centre"))
        key = self._sizes.get(seat)
        label = local(self._library[TRAITS][key].name) if key else _("usual")
        says = tooltips.says(
            _("The size of this side's dice"), _("Larger dice take longer steps, and need more room.")
        )
        decorations.button(canvas, f"size:{seat}", size, label, partial(self._resize, seat), tip=says)

    def _recolour(self, seat: int) -> None:
        """Take the next colour that is free, or if none is, change with whoever has the next."""
        marks = self._seats.marks
        later = [(marks[seat] + step) % len(COLOURS) for step in range(1, len(COLOURS))]
        taken = marks[: len(self._seats.players())]
        self._seats.give_mark(seat, next((mark for mark in later if mark not in taken), later[0]))

    def _resize(self, seat: int) -> None:
        sizes = [None, *sharing_dice.sizes(self._library)]
        self._sizes[seat] = sizes[(sizes.index(self._sizes.get(seat)) + 1) % len(sizes)]
