"""Makes each round's roll, by a throw or from the real dice that a player enters."""

from collections.abc import Callable
from functools import partial

from game.dice.throw import Fling
from game.drawing.box import Point
from game.dungeon.play.dice.real_dice import RollEntry
from game.dungeon.play.dice.throwing import Throwing
from game.dungeon.play.log_text import DungeonStep
from game.dungeon.play.table.dice_tray import DiceTray
from game.dungeon.play.table.players import seated_players
from game.dungeon.rules import chance
from game.dungeon.rules.events import Event
from game.dungeon.rules.moves import Move, Roll
from game.dungeon.rules.position import Phase, Position
from game.dungeon.rules.wording.refusals import why_not
from game.scenes.play import table_throw
from game.scenes.play.screen import PlayScreen
from game.ui.canvas import Canvas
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
        self._throwing = Throwing(screen.app, dice)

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
        screen.put_down()
        screen.play(rolls[-1])
        self._throwing.throw(rolls, self._seed(), fling, self._players[self.thrower], self._seat_place())

    def draw_over_table(self, canvas: Canvas, offered: bool) -> None:
        """Draw the dice that are in the hand or on the table. If `offered`, they can be picked up."""
        self._throwing.draw(canvas, self.throw if offered else None, bool(self.tumbling))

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
        if self.tumbling:
            return self._throwing.prompt()
        if self.wanted:
            text = _("Throw your own dice, then enter the roll")
            named = not book.solo and self._screen.playthrough.is_person(self.thrower)
            return _("{name}: {prompt}", name=name, prompt=text) if named else text
        if self._dice.tray.hand:
            return _("Flick the dice across the table")
        if book.solo:
            return _("Click the tray to throw the dice")
        return _("{name} throws this round: click the tray", name=name)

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
