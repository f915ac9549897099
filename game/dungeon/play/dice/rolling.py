"""Makes each round's roll, by a throw or from the real dice that a player enters."""

from collections.abc import Callable
from functools import partial

from game.dice.throw import Fling
from game.drawing.box import Point
from game.drawing.palette import CREAM, NIGHT, RED
from game.drawing.theme import BODY, GAP, TIGHT, WIDE
from game.dungeon.play.dice.real_dice import RollEntry
from game.dungeon.play.log_text import DungeonStep
from game.dungeon.play.table.dice_tray import DiceTray
from game.dungeon.play.table.players import medallion, seated_players
from game.dungeon.rules import chance
from game.dungeon.rules.events import Event
from game.dungeon.rules.moves import Move, Roll
from game.dungeon.rules.position import Phase, Position
from game.dungeon.rules.wording.cards import symbols
from game.dungeon.rules.wording.refusals import why_not
from game.scenes.play import table_throw
from game.scenes.play.screen import PlayScreen
from game.ui.canvas import Canvas
from game.ui.layout import Item, drawing, row
from game.ui.widgets.decorations import picture
from game.ui.widgets.labels import Label
from game.ui.widgets.panels import card
from game.words import _


class Rolling:
    """A roll is played at once, but its effects are shown only when the dice lie still."""

    def __init__(
        self,
        screen: PlayScreen[Position, Move, Event],
        dice: DiceTray,
        show: Callable[[Position, DungeonStep], None],
    ) -> None:
        self._screen, self._dice, self._book, self._show = screen, dice, dice.book, show
        self.tumbling: tuple[Position, DungeonStep] | None = None  # the position before it, and the roll
        self._players = seated_players(screen.playthrough)
        self._by_hand = False  # whether the last throw left the pointer's hand, and not the thrower's seat

    @property
    def thrower(self) -> int:
        """The seat that is drawn to throw in this round."""
        game = self._screen.playthrough
        return table_throw.thrower(game.seed or 0, game.position.round_in_play, self._book.seats)

    @property
    def wanted(self) -> bool:
        """Whether a roll of real dice is to be entered."""
        return self._book.options.real_dice and self._screen.position.phase is Phase.ROLL

    @property
    def correctable(self) -> int | None:
        """The index of the move that entered a roll of real dice, until a person has used one of them."""
        game = self._screen.playthrough
        if self._book.options.real_dice and game.position.phase is Phase.ACT:
            for at, step in reversed(list(enumerate(game.steps))):
                if isinstance(step.move, Roll):
                    return at
                if game.is_person(step.seat):
                    break
        return None

    def throw(self, fling: Fling | None = None) -> None:
        screen, book = self._screen, self._book
        if screen.position.phase is not Phase.ROLL:
            return
        if self.wanted:
            self.ask()
            return
        lesson = screen.progress.lesson
        rolls = lesson.due[:1] if lesson else chance.throws(book, screen.playthrough.generator())
        if table := self._table():
            fling = table_throw.thrown_by_hand(screen.window.canvas, self._dice.tray, fling)
            self._by_hand, fling = fling is not None, fling or Fling(self._seat_place(), (0, 0))
        screen.put_down()
        screen.play(rolls[-1])
        self._dice.throw(rolls, self._seed(), fling, table)

    def draw_over_table(self, canvas: Canvas, offered: bool) -> None:
        """Draw the dice that are in the hand or on the table. If `offered`, they can be picked up."""
        tray, box = self._dice.tray, self._dice.box
        if offered and (table := self._table()):
            table_throw.offer_dice(canvas, tray, table, ("tray", "throw"), self.throw)
        if not tray.on_table:
            return
        void = self._dice.void()
        table_throw.draw_on_table(canvas, tray, box, void[1] if void else ())
        if void:
            table_throw.draw_notice(
                canvas, tray, box, _sign(drawing(picture, void[0], width=40, height=40), self.prompt(), RED)
            )
        if self.tumbling and not (self._by_hand or self._book.solo):
            player = self._players[self.thrower]
            face = drawing(medallion, player, width=44, height=44)
            name = _sign(face, _("{name} throws", name=player.name), player.bright)
            table_throw.draw_name(canvas, tray, name, self._seat_place())

    def ask(self) -> RollEntry:
        screen = self._screen
        screen.put_down()
        refusal = partial(why_not, self._book, screen.position)
        entry = RollEntry(screen.window, self._book, refusal, self._play_entered)
        screen.window.push(entry)
        return entry

    def correct(self) -> None:
        """Ask for the roll again. Bots that have played it play the new one instead."""
        screen, at = self._screen, self.correctable
        if at is None:
            return
        before, mistyped = screen.playthrough.position_after(at), Roll(screen.position.roll)

        def amend(roll: Roll) -> None:
            steps = screen.progress.amend(at, roll)
            screen.jumped()
            screen.played(before, steps)
            self.land()

        screen.put_down()
        refusal = partial(why_not, self._book, before)
        screen.window.push(RollEntry(screen.window, self._book, refusal, amend, mistyped))

    def lay(self) -> None:
        """Lay the dice down with the position's faces up, without a throw."""
        position = self._screen.position
        if position.roll and position.phase is not Phase.ROLL:
            self._dice.lay(position.roll)
        else:
            self._dice.tray.gather()

    def land(self) -> None:
        if rolled := self.tumbling:
            self.tumbling = None
            self._show(*rolled)

    def prompt(self) -> str:
        """Return the top bar's prompt while the dice wait or tumble."""
        book, name = self._book, self._screen.playthrough.names[self.thrower]
        if void := self._dice.void():
            cause = symbols(book, void[0], book.rules.roll_again[void[0]])
            return _("{symbols}: the dice are thrown again", symbols=cause)
        if self.tumbling:
            return _("The dice are rolling…")
        if self.wanted:
            text = _("Throw your own dice, then enter the roll")
            named = not book.solo and self._screen.playthrough.is_person(self.thrower)
            return _("{name}: {prompt}", name=name, prompt=text) if named else text
        if self._dice.tray.hand:
            return _("Flick the dice across the table")
        if book.solo:
            return _("Click the tray to throw the dice")
        return _("{name} throws this round: click the tray", name=name)

    def _table(self) -> Point | None:
        screen = self._screen
        wanted = screen.app.preferences.settings.table_throw
        return table_throw.table_size(screen.window.canvas, self._dice.tray, self._dice.box, wanted)

    def _seat_place(self) -> Point:
        """Return the thrower's place. The first person has the screen whenever a round begins."""
        seats = self._book.seats
        viewer = next(filter(self._screen.playthrough.is_person, range(seats)), 0)
        return table_throw.seat_place(self.thrower, seats, viewer)

    def _play_entered(self, roll: Roll) -> None:
        self._screen.play(roll)
        self.lay()
        self.land()

    def _seed(self) -> int:
        return (self._screen.playthrough.seed or 0) * 100 + self._screen.position.round


def _sign(icon: Item, text: str, edge: str) -> Item:
    words = Label(text, BODY.bold.coloured(CREAM))
    return card(row(icon, words, gap=GAP, align="centre"), NIGHT, edge, padding=(WIDE, TIGHT))
