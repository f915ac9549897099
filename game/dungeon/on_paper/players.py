"""The page of an evening's players: their names at the start, and those who come or go later."""

from functools import partial

import pygame

from game.drawing.theme import BODY, MARGIN, SMALL, TIGHT
from game.dungeon.on_paper.in_progress import EveningInProgress
from game.dungeon.printing.choices import PARTS
from game.dungeon.rules.wording.cards import dungeon_name
from game.dungeon.setup.print_dialog import PrintOffer
from game.dungeon.sheet import symbols
from game.rules.players import blank_name
from game.scenes.app import App
from game.ui.canvas import Canvas
from game.ui.input import keyboard
from game.ui.layout import Item, column, grow, row, spring
from game.ui.scene import Scene
from game.ui.widgets import tooltips
from game.ui.widgets.controls import Button, checkbox
from game.ui.widgets.labels import Label, heading, picture
from game.ui.widgets.panels import show_page
from game.ui.widgets.scroll import Scroll
from game.ui.widgets.text_field import TextField
from game.words import _


def offer_to_print(app: App, evening: EveningInProgress) -> None:
    """Offer a sheet for each player and the rules, and also the cards unless the screen deals them."""
    it, sheets = evening.evening, max(1, len(evening.present))
    parts = frozenset(PARTS) - {"cards"} if it.deals else frozenset(PARTS)
    app.window.push(PrintOffer(app, evening.library, it.dungeon, it.options, it.twist, sheets, parts))


class PlayersPage(Scene):
    def __init__(self, app: App, evening: EveningInProgress) -> None:
        self._app, self._evening = app, evening
        self._starting = evening.step.kind == "names"
        self._field, self._scroll = TextField(), Scroll("players")
        self._seat: int | None = None  # whose name is being typed; one past the last is a newcomer's
        self._type_in(len(evening.guests))

    def _type_in(self, seat: int | None) -> None:
        """Keep the name that has been typed, and go on to another seat's."""
        evening, name = self._evening, self._field.text.strip()
        newcomer = seat is not None and seat >= len(evening.guests)
        if self._seat == len(evening.guests):
            if name:
                evening.add(name)
        elif self._seat is not None and name != evening.guests[self._seat].name:
            evening.edit(self._seat, name=name)
        self._field.blur()
        self._seat = (len(evening.guests) if evening.has_room else None) if newcomer else seat
        if self._seat is not None:
            self._field = self._field_of(self._seat)
            self._field.focus()

    def _field_of(self, seat: int) -> TextField:
        guests = self._evening.guests
        field = TextField(blank_name(seat + 1) if seat < len(guests) else _("Type a name, then Enter"))
        field.text = guests[seat].name if seat < len(guests) else ""
        return field

    def key(self, event: pygame.Event) -> None:
        if self._seat is None:
            super().key(event)
            return
        self._field.key(event)
        if self._field.focused:
            return
        if event.key not in keyboard.ENTER:
            self._type_in(None)
        elif self._field.text.strip() or self._seat < len(self._evening.guests):
            self._type_in(self._seat + 1)
        else:
            self._done()

    def draw(self, canvas: Canvas) -> None:
        evening, book = self._evening, self._evening.book
        names = column(map(self._row, range(len(evening.guests) + evening.has_room)), gap=TIGHT)
        about = _("Everybody plays on a printed sheet. The screen throws the dice and keeps what is shared.")
        late = _("A latecomer starts on an empty sheet. Somebody who has left gets no score.")
        deals = checkbox(
            "deals",
            _("Deal the cards on the screen"),
            _("Otherwise, deal printed objectives and powers yourselves."),
            evening.evening.deals,
            lambda: evening.change(deals=not evening.evening.deals),
        )
        right = column(
            heading(dungeon_name(book.setup.dungeon, book.dungeon)),
            grow(row(grow(picture(symbols.boss(lair))) for lair in book.lairs)),
            Label(about if self._starting else late, BODY.italic),
            deals if self._starting else None,
            Button("print", _("Print what they need"), self._print, icon="pencil"),
        )
        left = column(
            heading(_("Players")),
            grow(self._scroll.around(names)),
            Label(_("Enter on the empty line goes on."), SMALL.italic.soft) if evening.has_room else None,
        )
        onward = _("Start the game") if self._starting else _("Back to the table")
        foot = row(
            Button("back", _("Back"), self.cancel, icon="ui-left") if self._starting else None,
            spring(),
            Button("done", onward, self._done, "main"),
        )
        show_page(canvas, _("On paper"), column(grow(row(grow(left), grow(right), gap=MARGIN)), foot))

    def _row(self, seat: int) -> Item:
        evening = self._evening
        field = self._field if seat == self._seat else self._field_of(seat)
        name = grow(field.item(f"name:{seat}", partial(self._type_in, seat), small=True))
        if seat == len(evening.guests):
            return row(name, Button("add", _("Add a person"), self._add, icon="person", small=True))
        if evening.guests[seat].left:
            back, free = partial(evening.edit, seat, left=False), len(evening.present) < evening.most_players
            label = _("Has left: bring back")
            return row(name, Button(f"return:{seat}", label, back, icon="ui-undo", small=True, enabled=free))
        if evening.present == [seat] and not self._starting:
            return row(name)
        drop, tip = partial(self._drop, seat), tooltips.says(_("Remove this player"))
        return row(name, Button(f"remove:{seat}", "", drop, icon="ui-close", small=True, tip=tip))

    def _add(self) -> None:
        if not (self._seat == len(self._evening.guests) and self._field.text.strip()):
            self._type_in(None)
            self._evening.add("")
        self._type_in(len(self._evening.guests))

    def _drop(self, seat: int) -> None:
        self._type_in(None)
        self._evening.drop(seat)

    def _print(self) -> None:
        self._type_in(None)
        offer_to_print(self._app, self._evening)

    def _done(self) -> None:
        self._type_in(None)
        if not self._evening.present:
            self._type_in(len(self._evening.guests))
            return
        if self._starting:
            self._evening.forward()
        self._app.window.pop()

    def cancel(self) -> None:
        if self._starting:
            self._app.show_title()
        else:
            self._done()

    def close(self) -> None:
        self._type_in(None)
