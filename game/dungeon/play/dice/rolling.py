"""Makes each round's roll, by a throw in the tray or from the real dice that a player enters."""

from collections.abc import Callable
from functools import partial

from game.dice.throw import Fling
from game.dungeon.play.dice.real_dice import RollEntry
from game.dungeon.play.log_text import DungeonStep
from game.dungeon.play.table.dice_tray import DiceTray
from game.dungeon.rules import chance
from game.dungeon.rules.events import Event
from game.dungeon.rules.moves import Move, Roll
from game.dungeon.rules.position import Phase, Position
from game.dungeon.rules.wording.cards import symbols
from game.dungeon.rules.wording.refusals import why_not
from game.scenes.play.screen import PlayScreen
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
        self._reroll_cause = ""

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
        if symbol := chance.reroll_symbol(book, rolls[0]):
            self._reroll_cause = symbols(book, symbol, book.rules.roll_again[symbol])
        screen.put_down()
        screen.play(rolls[-1])
        self._dice.throw(rolls, self._seed(), fling)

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
            self._dice.lay(position.roll, self._seed())
        else:
            self._dice.tray.gather()

    def land(self) -> None:
        if rolled := self.tumbling:
            self.tumbling = None
            self._show(*rolled)

    def prompt(self) -> str:
        """Return the top bar's prompt while the dice tumble."""
        again = _("{symbols}: the dice are thrown again", symbols=self._reroll_cause)
        return again if self._dice.tray.showing_void else _("The dice are rolling…")

    def _play_entered(self, roll: Roll) -> None:
        self._screen.play(roll)
        self.lay()
        self.land()

    def _seed(self) -> int:
        return (self._screen.playthrough.seed or 0) * 100 + self._screen.position.round
