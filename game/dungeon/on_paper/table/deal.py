"""Shows each player's four cards in turn, and notes the two that are kept."""

from collections.abc import Sequence
from functools import partial

from game.drawing.box import Box
from game.drawing.palette import CREAM, LIGHT, NIGHT
from game.drawing.theme import BODY, GAP, SMALL, TITLE, WIDE
from game.dungeon.cards import frame, goals_and_powers
from game.dungeon.cards.shapes import LARGE_CARD
from game.dungeon.on_paper.in_progress import EveningInProgress
from game.dungeon.on_paper.table import board
from game.dungeon.on_paper.table.dialogs import players
from game.dungeon.play.table.players import SeatedPlayer, medallion
from game.scenes.player_names import readable
from game.ui.canvas import Canvas, Spot
from game.ui.input.keyboard import digit_keys
from game.ui.layout import Custom, Item, column, drawing, grow, row, sized, spring
from game.ui.widgets import decorations, tooltips
from game.ui.widgets.controls import Hotspot
from game.ui.widgets.labels import Label
from game.words import _

_FACE, _TICK, _MISSIONS = 56, 40, 84


class DealPage:
    """A player can be passed over, since whoever is not there yet can choose later."""

    def __init__(self, evening: EveningInProgress, newcomers: Sequence[int] = ()) -> None:
        self._evening = evening
        undecided = (seat for seat in newcomers or evening.present if not self._chosen(seat))
        self.seat = next(undecided, evening.present[-1])

    def _chosen(self, seat: int) -> bool:
        guest = self._evening.guests[seat]
        return bool(guest.objective and guest.power)

    def following(self, way: int) -> int | None:
        """Return the next seat or, with -1, the one before."""
        return next((it for it in self._evening.present[::way] if (it - self.seat) * way > 0), None)

    def prompt(self) -> str:
        if self._chosen(self.seat):
            return _("Copy both cards, and the training colours, on to your sheet")
        return _("Click one objective and one power to keep")

    def item(self, buttons: Item) -> Item:
        evening, cards = self._evening, []
        book, deal = evening.book, evening.guests[self.seat].deal
        for key in deal.objectives if deal else ():
            cards.append(("objective", key, goals_and_powers.objective(LARGE_CARD, book, key)))
        for key in deal.powers if deal else ():
            cards.append(("power", key, goals_and_powers.power(LARGE_CARD, book, key)))
        name = Label(readable(evening.name(self.seat), self.seat), TITLE.coloured(CREAM), lines=1)
        return column(
            row(grow(name), map(self._tab, players(evening))),
            grow(
                row(
                    (grow(Custom(partial(self._card, number, *it))) for number, it in enumerate(cards, 1)),
                    gap=WIDE,
                )
            ),
            sized(row(board.missions(evening)), height=_MISSIONS) if evening.missions else None,
            row(self._training(), spring(), buttons),
        )

    def _training(self) -> list[Item]:
        if not (kept := self._evening.guests[self.seat].objective):
            return []
        dice = drawing(frame.training_dice, self._evening.book, kept, width=_FACE * 5)
        return [Label(_("Heroes train with"), BODY.bold.coloured(CREAM)), dice]

    def _tab(self, player: SeatedPlayer) -> Item:
        def draw(canvas: Canvas, box: Box) -> None:
            if player.seat == self.seat:
                canvas.draw(box, decorations.halo, True, _FACE / 2)
            canvas.draw(box, medallion, player)
            if self._chosen(player.seat):
                canvas.draw(Box.around(box.at(0.15, 0.85), _FACE / 2), decorations.ticked, LIGHT)

        choose = partial(setattr, self, "seat", player.seat)
        return Hotspot(
            f"seat:{player.seat}", Custom(draw, _FACE, _FACE), choose, tip=tooltips.says(player.name)
        )

    def _card(self, number: int, kind: str, key: str, face: Item, canvas: Canvas, box: Box) -> None:
        kept = getattr(self._evening.guests[self.seat], kind)
        keep = partial(self._evening.edit, self.seat, **{kind: key})
        if canvas.add(Spot(f"card:{number}", box, keep, lit=True, keys=digit_keys(number))) or kept == key:
            canvas.draw(box, decorations.halo, True)
        face.draw(canvas, box)
        corner = Box.around((box.x + WIDE + GAP, box.y + WIDE + GAP), _TICK)
        if kept == key:
            canvas.draw(corner, decorations.ticked, LIGHT)
        else:
            canvas.draw(box, decorations.plate, NIGHT, 0.45 if kept else 0)
            Label(str(number), SMALL.figures.coloured(CREAM), "centre").draw(canvas, corner)
