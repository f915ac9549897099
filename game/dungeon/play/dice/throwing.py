"""Throws the dungeon's dice across the table, from the pointer's hand or from a seat."""

from collections.abc import Callable, Sequence

from game.dice.throw import Fling
from game.drawing.box import Point
from game.drawing.palette import CREAM, NIGHT, RED
from game.drawing.theme import BODY, GAP, TIGHT, WIDE
from game.dungeon.play.table.dice_tray import DiceTray
from game.dungeon.play.table.players import SeatedPlayer, medallion
from game.dungeon.rules.moves import Roll
from game.dungeon.rules.wording.cards import symbols
from game.scenes.app import App
from game.scenes.play import table_throw
from game.ui.canvas import Canvas
from game.ui.layout import Item, drawing, row
from game.ui.widgets.decorations import picture
from game.ui.widgets.labels import Label
from game.ui.widgets.panels import card
from game.words import _


class Throwing:
    def __init__(self, app: App, dice: DiceTray) -> None:
        self._app, self._dice = app, dice
        self._from_seat: tuple[SeatedPlayer, Point] | None = None  # unless the dice left the pointer's hand

    def throw(
        self, rolls: Sequence[Roll], seed: int, fling: Fling | None, thrower: SeatedPlayer, seat: Point
    ) -> None:
        if table := self._table():
            fling = table_throw.thrown_by_hand(self._app.window.canvas, self._dice.tray, fling)
            self._from_seat = None if fling or self._dice.book.solo else (thrower, seat)
            fling = fling or Fling(seat, (0, 0))
        self._dice.throw(rolls, seed, fling, table)

    def draw(self, canvas: Canvas, throw: Callable[[Fling | None], None] | None, tumbling: bool) -> None:
        """Draw the dice that are in the hand or on the table. With `throw`, they can be picked up."""
        tray, box = self._dice.tray, self._dice.box
        if throw and (table := self._table()):
            table_throw.offer_dice(canvas, tray, table, ("tray", "throw"), throw)
        if not tray.on_table:
            return
        void = self._dice.void()
        table_throw.draw_on_table(canvas, tray, box, void[1] if void else ())
        if void:
            notice = _sign(drawing(picture, void[0], width=40, height=40), self.prompt(), RED)
            table_throw.draw_notice(canvas, tray, box, notice)
        if tumbling and self._from_seat:
            player, seat = self._from_seat
            face = drawing(medallion, player, width=44, height=44)
            name = _sign(face, _("{name} throws", name=player.name), player.bright)
            table_throw.draw_name(canvas, tray, name, seat)

    def prompt(self) -> str:
        """Return the top bar's prompt while the dice tumble."""
        book = self._dice.book
        if void := self._dice.void():
            cause = symbols(book, void[0], book.rules.roll_again[void[0]])
            return _("{symbols}: the dice are thrown again", symbols=cause)
        return _("The dice are rolling…")

    def _table(self) -> Point | None:
        wanted = self._app.preferences.settings.table_throw
        return table_throw.table_size(self._app.window.canvas, self._dice.tray, self._dice.box, wanted)


def _sign(icon: Item, text: str, edge: str) -> Item:
    words = Label(text, BODY.bold.coloured(CREAM))
    return card(row(icon, words, gap=GAP, align="centre"), NIGHT, edge, padding=(WIDE, TIGHT))
