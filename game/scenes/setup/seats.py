"""The list of players on a set-up screen."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import pygame

from game.bots.characters import cast
from game.drawing.box import Box
from game.drawing.figure import Figure
from game.games import Game
from game.playthrough.people import person, seated, unnamed
from game.playthrough.records import AnyPlaythrough
from game.rules.players import Player, blank_name, bot_name
from game.ui.canvas import Canvas
from game.ui.widgets import decorations, tooltips
from game.ui.widgets.text_field import TextField
from game.words import _

ROW = 46
_USUAL_BOT = "normal"


@dataclass(eq=False)
class _Seat:
    name: TextField
    bot: str | None = None


class Seats:
    """Where a game needs two, the second starts as a bot. `blanks` are bots' names, one for each emblem."""

    def __init__(
        self,
        game: Game,
        least: int,
        most: int,
        blanks: Sequence[str] = (),
        emblem: Callable[[Box, int], Figure] | None = None,
    ) -> None:
        self.marks = list(range(most))  # which of the blanks and emblems each seat has
        self._least, self._most, self._blanks, self._emblem = least, most, blanks, emblem
        self._kinds = [None, *(bot for bot in game.bots() if bot != "random")]
        self._seats = [_Seat(TextField(), _USUAL_BOT if seat else None) for seat in range(least)]
        self._expected = ""
        self._name_blanks()

    @property
    def height(self) -> float:
        """The height of the list with every seat taken."""
        return self._most * ROW

    def players(self) -> tuple[Player, ...]:
        return tuple(
            Player(seat.name.value, seat.bot) if seat.bot else person(seat.name.value) for seat in self._seats
        )

    def seat(self, last: AnyPlaythrough) -> None:
        """Seat a game's players. A name that was only a blank stays one, to follow any change of the seat."""
        players = seated(last)
        blank = unnamed(last.kind, players)
        kinds = (player.bot if player.bot in self._kinds else self._kinds[1] for player in players)
        self._seats = [_Seat(TextField(), kind) for kind in kinds]
        self._name_blanks()
        for at, (seat, player) in enumerate(zip(self._seats, players, strict=True)):
            if at not in blank and player.name != seat.name.blank:
                seat.name.text = player.name[: seat.name.longest]
        self._name_blanks()

    def expect(self, name: str) -> None:
        """The first person goes by this name, unless another is typed."""
        self._expected = name
        self._name_blanks()

    def typed_names(self) -> list[str]:
        """What has been typed for each person, if anything."""
        return [seat.name.text.strip() for seat in self._seats if not seat.bot]

    def unname_lone_person(self) -> None:
        """Clear the name of a person who plays without other people, so that the expected one shows."""
        if len(people := [seat for seat in self._seats if not seat.bot]) == 1:
            people[0].name.text = ""

    def give_mark(self, seat: int, mark: int) -> None:
        """Give a seat this blank name and emblem. Whoever had them gets the seat's."""
        other = self.marks.index(mark)
        self.marks[other], self.marks[seat] = self.marks[seat], mark
        self._name_blanks()

    def key(self, event: pygame.Event) -> bool:
        """Returns whether a name is being typed."""
        typing = [seat.name for seat in self._seats if seat.name.focused]
        for field in typing:
            field.key(event)
            self._name_blanks()
        return bool(typing)

    def blur(self) -> None:
        for seat in self._seats:
            seat.name.blur()

    def draw(self, canvas: Canvas, box: Box) -> None:
        characters = cast(self.players())
        for number, seat in enumerate(self._seats):
            row, box = box.cut_top(ROW - 8, 8)
            if self._emblem:
                mark, row = row.cut_left(20, 6)
                canvas.draw(mark, self._emblem, self.marks[number])
            elif character := characters[number]:
                face, row = row.cut_left(row.h, 4)
                canvas.draw(face, decorations.picture, character.face)
            if len(self._seats) > self._least:
                remove, row = row.cut_right(34, 5)
                tip = tooltips.says(_("Remove this player"))
                decorations.button(
                    canvas,
                    f"remove:{number}",
                    remove,
                    "",
                    partial(self._remove, seat),
                    icon="ui-close",
                    tip=tip,
                )
            if len(self._kinds) > 1:
                kind, row = row.cut_right(112, 5)
                label, icon = (bot_name(seat.bot), "bot") if seat.bot else (_("Person"), "person")
                tip = tooltips.says(_("Click to change between a person and the bots"))
                decorations.button(
                    canvas, f"kind:{number}", kind, label, partial(self._change, seat), icon=icon, tip=tip
                )
            seat.name.draw(canvas, f"name:{number}", row, partial(self._focus, seat.name))
        if len(self._seats) < self._most:
            human, bot = box.cut_top(ROW - 8)[0].columns(2, 6)
            decorations.button(canvas, "add", human, _("Add a person"), self._add_person, icon="person")
            decorations.button(canvas, "add-bot", bot, _("Add a bot"), self._add_bot, icon="bot")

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
                seat.name.blank = self._blanks[self.marks[at]] if self._blanks else usual
        people = [seat for seat in self._seats if not seat.bot]
        for number, seat in enumerate(people, 1):
            seat.name.blank = blank_name(number)
        if people and self._expected and self._expected not in self.typed_names()[1:]:
            people[0].name.blank = self._expected
