"""Plans any decision: a turn with dice, the cards to keep with their gifts, or a boss's reward."""

import copy
import random
from collections.abc import Iterable, Iterator
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from game.dungeon.bots.distances import Distances
from game.dungeon.bots.evaluator import Evaluator, Memory
from game.dungeon.bots.horizon import Horizon
from game.dungeon.bots.search import Moves, TurnPlan, TurnSearch, Worth, party_key
from game.dungeon.bots.weights import Weights, fitted_weights
from game.dungeon.rules.bosses import lair_due, predicted_fight
from game.dungeon.rules.engine import DungeonEngine
from game.dungeon.rules.moves import End
from game.dungeon.rules.position import Party, Phase, Position
from game.dungeon.rules.rounds import begin_turn

_GIFT_WIDTH = 3
# The search for a way to beat a boss: its width, and the glory charged for each step or point lacking.
_FIGHT_WIDTH, _LACKING = 5, 5.0


class Style(NamedTuple):
    width: int  # plans kept after each die
    forks: int = 1  # places tried for each bonus
    noise: float = 0.0  # the most glory by which a sheet is misjudged
    foresight: float = 1.0  # the weight given to future gains, from 0 to 1
    wary: int = 0  # the search width for predicting the rivals' turns; 0 for no prediction
    stands: bool = False  # whether it looks again, without whim, before it flees from a boss


EASY = Style(1, noise=4.2, foresight=0.0)
NORMAL = Style(2, noise=3.2, foresight=0.3, wary=1, stands=True)
EXPERT = Style(24, forks=2, wary=5)


def distinct_plans(lines: Iterable[TurnPlan], most: int) -> list[TurnPlan]:
    """Return the first `most` plans that differ in more than their items and their path."""
    found: dict[object, TurnPlan] = {}
    for line in lines:
        party = line.party
        found.setdefault(
            (party.objective, party.power, party.room, party.gems_taken, party.levels, party.potions), line
        )
        if len(found) == most:
            break
    return list(found.values())


class Planner:
    def __init__(self, engine: DungeonEngine, style: Style, weights: Weights | None = None) -> None:
        self.engine, self.style, self.weights = engine, style, weights or fitted_weights(engine.book.solo)
        self.distances = Distances(engine.book.map)
        self._memory: Memory = {}

    def styled(self, style: Style) -> "Planner":
        """Return a planner of another style that shares this one's caches."""
        other = copy.copy(self)
        other.style = style
        return other

    def evaluator(self, view: Position, seat: int, spare: int = 0, foreseen: bool = False) -> Evaluator:
        horizon = Horizon(self.engine.book, self.distances, view, seat, spare, foreseen)
        return Evaluator(
            horizon, view.parties[seat].objective, self.weights, self.style.foresight, self._memory
        )

    def best(self, view: Position, generator: random.Random | None = None) -> TurnPlan:
        return next(self.lines(view, generator))

    def lines(self, view: Position, generator: random.Random | None = None) -> Iterator[TurnPlan]:
        """Yield plans for the rest of the turn, best first. Without a generator, no noise is added."""
        if self.foresees(view):
            return self.lines_against(self.futures(view, view.seat)[0], generator)
        if view.phase is Phase.ACT:
            return self._search(view, self.style, generator)
        starts: list[tuple[Position, Moves]] = [(view, ())]
        if view.phase is Phase.KEEP:
            starts = [(self.engine.apply(view, keep)[0], (keep,)) for keep in self.engine.legal(view)]
        lines = [line for start, moves in starts for line in self._gifts(start, moves, generator)]
        return iter(sorted(lines, key=lambda line: -line.worth))

    def without_fleeing(self, view: Position, plan: TurnPlan) -> TurnPlan:
        """Replace a plan that flees from this round's boss, if the dice can beat it with no resurrection."""
        book = self.engine.book
        lair = lair_due(book, view) if view.phase is Phase.ACT else None
        if lair is None or predicted_fight(book, plan.party, lair).tier:
            return plan

        def lacking(party: Party) -> float:
            fight = predicted_fight(book, party, lair)
            steps = self.distances.from_room(party.room, party.perks).steps[lair.room.index]
            return (0 if fight.found_lair else steps) + max(
                0, lair.season.tiers[0].strength - fight.strength.total
            )

        def worth_with(spare: int) -> Worth:
            worth = self._worth(view, spare, None)
            return lambda party: worth(party) - _LACKING * lacking(party)

        after_boss = self.evaluator(view, view.seat).after_boss
        lines = (
            it for it in TurnSearch(book, view, worth_with, _FIGHT_WIDTH, 1).lines() if not lacking(it.party)
        )
        return next(
            (it for it in lines if after_boss(it.party)[0].resurrected <= plan.party.resurrected), plan
        )

    def foresees(self, view: Position) -> bool:
        return view.phase is Phase.ACT and len(view.parties) > 1 and self.style.wary > 0

    def futures(self, view: Position, seat: int, most: int = 1) -> list[Position]:
        """Return `most` predictions of the view after the rivals use the same dice, the likeliest first."""
        endings = []
        for other, party in enumerate(view.parties):
            found = [party] if other == seat else self._endings(view, other, most)
            endings.append(found + found[:1] * most)
        return [replace(view, parties=tuple(found[at] for found in endings)) for at in range(most)]

    def lines_against(self, future: Position, generator: random.Random | None = None) -> Iterator[TurnPlan]:
        return self._search(future, self.style, generator, foreseen=True)

    def _endings(self, view: Position, rival: int, most: int) -> list[Party]:
        theirs = replace(view, parties=view.opening, steps=0)
        begin_turn(self.engine.book, theirs, rival)
        return [
            line.party
            for line in distinct_plans(self._search(theirs, Style(self.style.wary or 1), None), most)
        ]

    def _search(
        self, view: Position, style: Style, generator: random.Random | None, foreseen: bool = False
    ) -> Iterator[TurnPlan]:
        worth_with = partial(self._worth, view, generator=generator, foreseen=foreseen)
        return TurnSearch(self.engine.book, view, worth_with, style.width, style.forks).lines()

    def _worth(
        self, view: Position, spare: int, generator: random.Random | None, foreseen: bool = False
    ) -> Worth:
        worth, noise = self.evaluator(view, view.seat, spare, foreseen).worth, self.style.noise
        if generator is None or not noise:
            return worth
        return lambda party: worth(party) + noise * (2 * generator.random() - 1)

    def _gifts(self, view: Position, first: Moves, generator: random.Random | None) -> Iterator[TurnPlan]:
        """Yield the ways to place bonuses outside a round. There are few, so each is tried in the engine."""
        worth = self._worth(view, 0, generator)
        beam = [(worth(view.party), view, first)]
        while beam:
            found: dict[object, tuple[float, Position, Moves]] = {}
            for value, position, moves in beam:
                if not position.party.owed:
                    yield TurnPlan(value, position.party, (*moves, End()))
                    continue
                for move in self.engine.legal(position):
                    after = self.engine.apply(position, move)[0]
                    if (key := party_key(after.party)) not in found:
                        found[key] = (worth(after.party), after, (*moves, move))
            beam = sorted(found.values(), key=lambda entry: -entry[0])[:_GIFT_WIDTH]
