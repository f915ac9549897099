"""On the set-up screen: each side's dice, with its colour, its size and its handicap."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from game.drawing.theme import GAP, SMALL
from game.packs.library import Library
from game.scenes.setup.seats import Seats
from game.tensai.rules import sharing_dice
from game.tensai.rules.checks import LEAST_DICE
from game.tensai.rules.rulebook import NEUTRAL
from game.tensai.rules.schema import MOST_DICE, TRAITS, Colour
from game.tensai.rules.setup import COLOURS
from game.tensai.setup.armies import dice_row
from game.tensai.table.emblems import badge
from game.ui.grids import table
from game.ui.layout import Item, aligned, drawing, grow, row, sized
from game.ui.text.typesetting import enlarged
from game.ui.widgets import tooltips
from game.ui.widgets.controls import Button
from game.ui.widgets.labels import Label
from game.words import _, local


class Sides:
    def __init__(self, seats: Seats, library: Library) -> None:
        self._seats, self._library = seats, library
        self._more = Counter[int]()
        self._sizes: dict[int, str | None] = {}

    def armies(self, armies: Sequence[Sequence[str]]) -> tuple[tuple[str, ...], ...]:
        """Return these armies with each side's handicap and size of dice."""
        return tuple(
            sharing_dice.resized(
                sharing_dice.handicapped(army, self._more[seat]), self._sizes.get(seat), self._library
            )
            for seat, army in enumerate(armies)
        )

    def colours(self) -> tuple[Colour | None, ...]:
        colours = self._seats.colours[: len(self._seats.players())]
        return tuple(None if colour == seat else COLOURS[colour] for seat, colour in enumerate(colours))

    def item(self, armies: Sequence[Sequence[str]], obstacles: Sequence[str]) -> Item:
        heads = [Label(text, SMALL.soft, "centre") for text in (_("Colour"), "", _("Handicap"), _("Size"))]
        rows: list[Sequence[Item | None]] = [heads, *(self._row(*side) for side in enumerate(armies))]
        if obstacles:
            rows.append((None, self._dice(obstacles, NEUTRAL, NEUTRAL), None, None))
        return table(rows, gap=6, row_gap=2)

    def _row(self, seat: int, dice: Sequence[str]) -> list[Item]:
        colour, size = self._seats.colours[seat], self._sizes.get(seat)
        tip = tooltips.says(_("Click for another colour"))
        emblem = aligned(drawing(badge, colour, width=17, height=17))
        recolour = Button(f"colour:{seat}", emblem, partial(self._recolour, seat), small=True, tip=tip)
        handicap = row(
            self._handicap_button(seat, -1, len(dice) > LEAST_DICE),
            sized(Label(str(len(dice)), SMALL.figures, "centre"), enlarged(22)),
            self._handicap_button(seat, 1, 0 < len(dice) < MOST_DICE),
            gap=0,
        )
        label = local(self._library[TRAITS][size].name) if size else _("usual")
        tip = tooltips.says(
            _("The size of this side's dice"), _("Larger dice take longer steps, and need more room.")
        )
        resize = Button(f"size:{seat}", label, partial(self._resize, seat), small=True, name=True, tip=tip)
        return [
            aligned(recolour),
            self._dice(dice, colour, seat),
            aligned(handicap),
            aligned(sized(resize, enlarged(50) + 2 * GAP)),
        ]

    def _dice(self, dice: Sequence[str], colour: int, seat: int) -> Item:
        # A side that has drafted no dice yet keeps its room.
        return grow(sized(dice_row(dice, colour, self._library, f"kind:{seat}"), height=(0, 44)))

    def _handicap_button(self, seat: int, by: int, enabled: bool) -> Item:
        id, icon = ("more", "ui-plus") if by > 0 else ("fewer", "ui-minus")
        step: Callable[[], None] = partial(self._more.update, {seat: by * enabled})
        tip = tooltips.says(_("Handicap"), _("Give this side fewer dice, or more."))
        return Button(f"{id}-dice:{seat}", "", step, icon=icon, enabled=enabled, small=True, tip=tip)

    def _recolour(self, seat: int) -> None:
        """Take the next colour that is free, or if none is, change with whoever has the next."""
        colours = self._seats.colours
        later = [(colours[seat] + step) % len(COLOURS) for step in range(1, len(COLOURS))]
        taken = colours[: len(self._seats.players())]
        self._seats.give_colour(seat, next((colour for colour in later if colour not in taken), later[0]))

    def _resize(self, seat: int) -> None:
        sizes = [None, *sharing_dice.sizes(self._library)]
        self._sizes[seat] = sizes[(sizes.index(self._sizes.get(seat)) + 1) % len(sizes)]
