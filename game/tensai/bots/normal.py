"""The bot that looks one tip ahead."""

import random
import statistics

from msgspec import to_builtins

from game.tensai.bots.move_worth import MoveWorth, weigh
from game.tensai.bots.priorities import priorities_of
from game.tensai.bots.weights import NORMAL, Weights
from game.tensai.rules.engine import TensaiEngine
from game.tensai.rules.kinds import Kind
from game.tensai.rules.moves import Keep, Move
from game.tensai.rules.position import Phase, Position
from game.tensai.rules.tipping import Landing


class NormalBot:
    def __init__(self, engine: TensaiEngine, weights: Weights = NORMAL) -> None:
        self._engine, self._weights = engine, weights

    def choose(self, view: Position, generator: random.Random) -> Move:
        if view.phase is Phase.KEEP:
            return quickest(view)
        return self.pick(view, generator).move

    def pick(self, view: Position, generator: random.Random) -> Landing:
        """Return the tip or leap that the bot chooses, ready for the engine's `land`."""
        whim = self._weights.whim
        return max(self.options(view), key=lambda option: option[1].total + whim * generator.random())[0]

    def options(self, view: Position) -> list[tuple[Landing, MoveWorth]]:
        """Return every tip and leap of the side to move with its worth, in the engine's order."""
        book, weights = self._engine.book, self._weights
        now = priorities_of(book, view, weights)
        return [(way, weigh(book, view, way, now, weights)) for way in self._engine.landings(view)]


class StyledBot:
    """The normal bot with the `usual` weights, adjusted by its seat's style in the campaign."""

    def __init__(self, engine: TensaiEngine, usual: Weights) -> None:
        self._plain = NormalBot(engine, usual)
        self._styled = {
            seat: NormalBot(engine, usual._replace(**to_builtins(style.weights)))
            for seat, style in engine.book.styles.items()
        }

    def choose(self, view: Position, generator: random.Random) -> Move:
        return self._styled.get(view.seat, self._plain).choose(view, generator)


def quickest(view: Position) -> Keep:
    return Keep(min(view.of(view.seat), key=lambda die: slowness(die.kind)).id)


def slowness(kind: Kind) -> float:
    """Return a kind's mean wait per unit of strength.

    The lowest is best to draft, and to keep as an immortal.
    """
    return statistics.fmean(kind.faces) / kind.value_times
