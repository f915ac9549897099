"""The list of players on a set-up screen."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import pygame

from game.bots.characters import all_portraits, cast
from game.drawing.box import Box
from game.drawing.figure import Figure
from game.drawing.theme import TIGHT
from game.games import Game
from game.playthrough.faces import faces_of
from game.playthrough.people import person, seated, unnamed
from game.playthrough.records import AnyPlaythrough
from game.rules.players import OWN_BOT, Player, blank_name, bot_name
from game.scenes.setup.face_dialog import FaceDialog
from game.ui.grids import flow, table
from game.ui.layout import Item, aligned, column, drawing, grow, row, sized, space, stack
from game.ui.widgets import labels, tooltips
from game.ui.widgets.controls import Button
from game.ui.widgets.panels import choice_card
from game.ui.widgets.text_field import TextField
from game.ui.window import Window
from game.words import _

_ROW_HEIGHT = 36
_LEAST_NAME_WIDTH, _LEAST_KIND_WIDTH = 100, 112
_USUAL_BOT = "normal"


@dataclass(eq=False)
class _Seat:
    name: TextField
    bot: str | None = None
    face: str = ""  # once picked


class Seats:
    """The players of a new game. Where a game needs two, the second starts as a bot.

    A game whose sides have colours gives `blanks`, a bot's name for each colour, and an `emblem` to draw.
    """

    def __init__(
        self,
        game: Game,
        least: int,
        most: int,
        blanks: Sequence[str] = (),
        emblem: Callable[[Box, int], Figure] | None = None,
    ) -> None:
        self.colours = list(range(most))  # of each seat, as an index
        self._least, self._most, self._blanks, self._emblem = least, most, blanks, emblem
        self._kinds = [None, *(bot for bot in game.bots() if bot != "random")]
        self._seats = [_Seat(TextField(), _USUAL_BOT if seat else None) for seat in range(least)]
        self._expected = ""
        self.own_face = ""  # of the person who plays, whichever seat is theirs
        self._name_blanks()

    def players(self) -> tuple[Player, ...]:
        own = self._own_seat() if self.own_face else None

        def face(seat: _Seat) -> str:
            return self.own_face if seat is own else "" if own and seat.face == self.own_face else seat.face

        return tuple(
            Player(seat.name.value, seat.bot) if seat.bot else person(seat.name.value, face(seat))
            for seat in self._seats
        )

    def seat(self, last: AnyPlaythrough) -> None:
        """Seat a game's players. A name that nobody typed stays a placeholder, which follows its seat."""
        players = seated(last)
        blank = unnamed(last.kind, players)
        kinds = (player.bot if player.bot in self._kinds else self._kinds[1] for player in players)
        self._seats = [_Seat(TextField(), kind, it.face) for kind, it in zip(kinds, players, strict=True)]
        self._name_blanks()
        for at, (seat, player) in enumerate(zip(self._seats, players, strict=True)):
            if at not in blank and player.name != seat.name.blank and player.bot != OWN_BOT:
                seat.name.text = player.name[: seat.name.longest]
        self._name_blanks()

    def expect(self, name: str, face: str) -> None:
        """Give the first person this name and face, unless another is typed or picked."""
        self._expected, self.own_face = name, face
        self._name_blanks()

    def typed_names(self) -> list[str]:
        """Return what has been typed for each person, which may be nothing."""
        return [seat.name.text.strip() for seat in self._seats if not seat.bot]

    def unname_lone_person(self) -> None:
        """Clear the name of a person who plays without other people, so that the expected one shows."""
        if len(people := [seat for seat in self._seats if not seat.bot]) == 1:
            people[0].name.text = ""

    def give_colour(self, seat: int, colour: int) -> None:
        """Give a seat this colour. Whoever had it gets the seat's old one."""
        other = self.colours.index(colour)
        self.colours[other], self.colours[seat] = self.colours[seat], colour
        self._name_blanks()

    def key(self, event: pygame.Event) -> bool:
        """Pass a key to the name that is being typed, and return whether there is one."""
        typing = [seat.name for seat in self._seats if seat.name.focused]
        for field in typing:
            field.key(event)
            self._name_blanks()
        return bool(typing)

    def blur(self) -> None:
        for seat in self._seats:
            seat.name.blur()

    def item(self, window: Window) -> Item:
        rows = (self._row(window, *seat) for seat in enumerate(all_portraits(self.players())))
        person = Button("add", _("Add a person"), self._add_person, icon="person", small=True)
        bot = Button("add-bot", _("Add a bot"), self._add_bot, icon="bot", small=True)
        adding = flow((grow(sized(it, height=_ROW_HEIGHT)) for it in (person, bot)), gap=TIGHT, row_gap=TIGHT)
        return column(
            table(rows, gap=TIGHT, row_gap=6), adding if len(self._seats) < self._most else None, gap=6
        )

    def _row(self, window: Window, number: int, face: str) -> list[Item]:
        seat = self._seats[number]
        sign = labels.icon(face, _ROW_HEIGHT)
        if self._emblem:
            side = 20 if seat.bot else 14
            emblem = drawing(self._emblem, self.colours[number], width=side, height=side)
            sign = (
                sized(aligned(emblem), _ROW_HEIGHT)
                if seat.bot
                else stack(sign, aligned(emblem, "end", "end"))
            )
        if not seat.bot:
            sign = choice_card(
                f"face:{number}",
                sized(sign, _ROW_HEIGHT),
                partial(self._ask_face, window, number),
                padding=(0, 0),
                tip=tooltips.says(_("Pick a face")),
            )
        field = seat.name.item(f"name:{number}", partial(self._focus, seat.name), small=True)
        cells = [grow(sized(row(sign, grow(field), gap=6), _LEAST_NAME_WIDTH, _ROW_HEIGHT))]
        if len(self._kinds) > 1:
            label, icon = (bot_name(seat.bot), "bot") if seat.bot else (_("Person"), "person")
            tip = tooltips.says(_("Click to change between a person and the bots"))
            kind = Button(
                f"kind:{number}", label, partial(self._change, seat), icon=icon, small=True, tip=tip
            )
            cells.append(stack(space(_LEAST_KIND_WIDTH), kind))
        if len(self._seats) > self._least:
            remove, tip = partial(self._remove, seat), tooltips.says(_("Remove this player"))
            cells.append(Button(f"remove:{number}", "", remove, icon="ui-close", small=True, tip=tip))
        return cells

    def _own_seat(self) -> _Seat | None:
        """Return the seat of the person who plays. There is none if only guests are named."""
        people = [seat for seat in self._seats if not seat.bot]
        if people and (len(people) == 1 or not self._expected):
            return people[0]
        return next((seat for seat in people if seat.name.value == self._expected), None)

    def _ask_face(self, window: Window, number: int) -> None:
        self.blur()
        seat, faces = self._seats[number], faces_of(self.players())

        def pick(face: str) -> None:
            self._keep_faces()
            seat.face = face
            if seat is self._own_seat():
                self.own_face = face

        taken = {face: self._seats[at].name.value for at, face in faces.items() if at != number}
        window.push(FaceDialog(window, faces[number], pick, taken))

    def _keep_faces(self) -> None:
        """Let everybody keep the face that they show, though an earlier one becomes free."""
        for at, face in faces_of(self.players()).items():
            self._seats[at].face = face

    def _focus(self, field: TextField) -> None:
        if not field.focused:
            self.blur()
        field.focus()

    def _add_person(self) -> None:
        self._seats.append(_Seat(TextField()))
        self._name_blanks()
        self._focus(self._seats[-1].name)

    def _add_bot(self) -> None:
        """Add a bot as strong as the last one."""
        self.blur()
        level = next((seat.bot for seat in reversed(self._seats) if seat.bot), _USUAL_BOT)
        self._seats.append(_Seat(TextField(), level))
        self._name_blanks()

    def _remove(self, seat: _Seat) -> None:
        self.blur()
        self._keep_faces()
        self._seats.remove(seat)
        self._name_blanks()

    def _change(self, seat: _Seat) -> None:
        self.blur()
        seat.bot = self._kinds[(self._kinds.index(seat.bot) + 1) % len(self._kinds)]
        self._name_blanks()

    def _name_blanks(self) -> None:
        characters = cast([Player(name="", bot=seat.bot) for seat in self._seats])
        for at, (seat, character) in enumerate(zip(self._seats, characters, strict=True)):
            if seat.bot:
                usual = character.name if character else bot_name(seat.bot)
                seat.name.blank = self._blanks[self.colours[at]] if self._blanks else usual
        people = [seat for seat in self._seats if not seat.bot]
        for number, seat in enumerate(people, 1):
            seat.name.blank = blank_name(number)
        if people and self._expected and self._expected not in self.typed_names()[1:]:
            people[0].name.blank = self._expected
