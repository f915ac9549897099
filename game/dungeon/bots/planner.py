"""Plans any decision: a turn with dice, the cards to keep with their gifts, or a boss's reward."""

import random
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from game.dungeon.bots.atlas import Atlas
from game.dungeon.bots.evaluator import Evaluator
from game.dungeon.bots.horizon import Horizon
from game.dungeon.bots.search import Line, Moves, TurnSearch, Worth, sheet_of
from game.dungeon.bots.weights import Weights, tuned
from game.dungeon.rules.engine import DungeonEngine
from game.dungeon.rules.moves import End
from game.dungeon.rules.position import Phase, Position

_GIFT_WIDTH = 3


class Style(NamedTuple):
    width: int  # lines kept after each die
    forks: int = 1  # places tried for each bonus
    whim: float = 0.0  # the most glory by which a sheet is misjudged
    foresight: float = 1.0  # how much it makes of what is not glory yet


EASY = Style(1, whim=4.2, foresight=0.0)
NORMAL = Style(2, whim=3.2, foresight=0.3)
EXPERT = Style(24, forks=2)


class Planner:
    def __init__(self, engine: DungeonEngine, style: Style, weights: Weights | None = None) -> None:
        self.engine, self.style, self.weights = engine, style, weights or tuned()
        self.atlas = Atlas(engine.book.map)

    def evaluator(self, view: Position, seat: int, spare: int = 0) -> Evaluator:
        horizon = Horizon(self.engine.book, self.atlas, view, seat, spare)
        return Evaluator(horizon, view.parties[seat].objective, self.weights, self.style.foresight)

    def best(self, view: Position, generator: random.Random | None = None) -> Line:
        return next(self.lines(view, generator))

    def lines(self, view: Position, generator: random.Random | None = None) -> Iterator[Line]:
        """Ways to finish the turn, the best first. Without a generator there are no whims."""
        if view.phase is Phase.ACT:
            worth_with = partial(self._worth, view, generator=generator)
            return TurnSearch(self.engine.book, view, worth_with, self.style.width, self.style.forks).lines()
        starts: list[tuple[Position, Moves]] = [(view, ())]
        if view.phase is Phase.KEEP:
            starts = [(self.engine.apply(view, keep)[0], (keep,)) for keep in self.engine.legal(view)]
        lines = [line for start, moves in starts for line in self._gifts(start, moves, generator)]
        return iter(sorted(lines, key=lambda line: -line.worth))

    def _worth(self, view: Position, spare: int, generator: random.Random | None) -> Worth:
        worth, whim = self.evaluator(view, view.seat, spare).worth, self.style.whim
        if generator is None or not whim:
            return worth
        return lambda party: worth(party) + whim * (2 * generator.random() - 1)

    def _gifts(self, view: Position, first: Moves, generator: random.Random | None) -> Iterator[Line]:
        """Ways to place bonuses outside a round. They are few, so the engine itself can try them."""
        worth = self._worth(view, 0, generator)
        beam = [(worth(view.party), view, first)]
        while beam:
            found: dict[object, tuple[float, Position, Moves]] = {}
            for value, position, moves in beam:
                if not position.party.owed:
                    yield Line(value, position.party, (*moves, End()))
                    continue
                for move in self.engine.legal(position):
                    after = self.engine.apply(position, move)[0]
                    if (key := sheet_of(after.party)) not in found:
                        found[key] = (worth(after.party), after, (*moves, move))
            beam = sorted(found.values(), key=lambda entry: -entry[0])[:_GIFT_WIDTH]
