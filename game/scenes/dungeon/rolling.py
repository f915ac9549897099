"""How a round's roll comes about: thrown in the tray, or entered from real dice."""

from collections.abc import Callable
from functools import partial

from game.dungeon import chance
from game.dungeon.events import Event
from game.dungeon.moves import Move, Roll
from game.dungeon.position import Phase, Position
from game.dungeon.refusals import why_not
from game.dungeon.wording import symbols
from game.scenes.dungeon.dice import Dice
from game.scenes.dungeon.real_dice import RollEntry
from game.scenes.dungeon.story import DungeonStep
from game.scenes.sitting import Sitting
from game.table.tray import Fling
from game.words import _


class Rolling:
    """A roll is played at once, but what it did is shown only when the dice lie still."""

    def __init__(
        self,
        sitting: Sitting[Position, Move, Event],
        dice: Dice,
        show: Callable[[Position, DungeonStep], None],
    ) -> None:
        self._sitting, self._dice, self._book, self._show = sitting, dice, dice.book, show
        self.tumbling: tuple[Position, DungeonStep] | None = None  # the position before it, and the roll
        self._spoiler = ""

    @property
    def wanted(self) -> bool:
        """Whether a roll of real dice is to be entered."""
        return self._book.options.real_dice and self._sitting.position.phase is Phase.ROLL

    def throw(self, fling: Fling | None = None) -> None:
        sitting, book = self._sitting, self._book
        if sitting.position.phase is not Phase.ROLL:
            return
        if self.wanted:
            self.ask()
            return
        lesson = sitting.lesson
        rolls = lesson.due[:1] if lesson else chance.throws(book, sitting.playthrough.generator())
        if symbol := chance.spoiler(book, rolls[0]):
            self._spoiler = symbols(book, symbol, book.rules.roll_again[symbol])
        sitting.put_down()
        sitting.play(rolls[-1])
        self._dice.throw(rolls, self._seed(), fling)

    def ask(self) -> RollEntry:
        sitting = self._sitting
        sitting.put_down()
        entry = RollEntry(
            sitting.window, self._book, partial(why_not, self._book, sitting.position), self._take
        )
        sitting.window.push(entry)
        return entry

    def lay(self) -> None:
        """Put the dice as the position has them, without a throw."""
        position = self._sitting.position
        if position.roll and position.phase is not Phase.ROLL:
            self._dice.lay(position.roll, self._seed())
        else:
            self._dice.tray.gather()

    def land(self) -> None:
        if rolled := self.tumbling:
            self.tumbling = None
            self._show(*rolled)

    def prompt(self) -> str:
        """While the dice tumble."""
        again = _("{symbols}: the dice are thrown again", symbols=self._spoiler)
        return again if self._dice.tray.showing_void else _("The dice are rolling…")

    def _take(self, roll: Roll) -> None:
        self._sitting.play(roll)
        self.lay()
        self.land()

    def _seed(self) -> int:
        return (self._sitting.playthrough.seed or 0) * 100 + self._sitting.position.round
