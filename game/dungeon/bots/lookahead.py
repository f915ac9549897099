"""What a sheet is worth once the next round has been tried on it.

The evaluator alone flatters the lines that it picks and slights all others. A review would show that error
as luck, so it takes a sheet at the mean of what some sample rolls make of it.
"""

import random
from collections.abc import Callable

from msgspec.structs import replace

from game.dungeon.bots.planner import Planner
from game.dungeon.bots.search import Line
from game.dungeon.rules.moves import End
from game.dungeon.rules.position import Party, Phase, Position, changed
from game.dungeon.rules.score import score


class Lookahead:
    def __init__(self, planner: Planner, best: Callable[[Position], Line], rolls: int) -> None:
        self._engine, self._planner, self._best, self._rolls = planner.engine, planner, best, rolls

    def worth(self, view: Position, seat: int, party: Party) -> float:
        """The worth of ending the turn with this party, or of having it between rounds."""
        planner = self._planner
        if party.owed:
            party = self._best(replace(view, seat=seat)).party
        closed = self._closed(view, seat, party)
        if closed.phase is Phase.OVER:
            tried = plain = float(score(self._engine.book, closed.parties[seat]).total)
        else:
            tried = self._tried(closed, seat)
            plain = planner.evaluator(closed, seat).worth(closed.parties[seat])
        if len(view.parties) == 1:
            return tried
        # Rivals stood still in that trial, so the races keep the evaluator's odds.
        return planner.evaluator(view, seat).worth(party) + tried - plain

    def _closed(self, view: Position, seat: int, party: Party) -> Position:
        parties = changed(view.parties, seat, party)
        position = replace(view, parties=parties, opening=parties, unused=(), actions=0, steps=0, gifted=())
        if view.phase is Phase.ACT:
            position = self._engine.apply(replace(position, seat=len(parties) - 1), End())[0]
        if position.parties[seat].owed:
            rewarded = replace(position, phase=Phase.REWARD, seat=seat)
            return self._closed(rewarded, seat, self._best(rewarded).party)
        over = position.round == self._engine.book.rounds
        return replace(position, phase=Phase.OVER if over else Phase.ROLL, seat=0)

    def _tried(self, closed: Position, seat: int) -> float:
        # The samples differ from game to game, so that their own luck evens out.
        dice = random.Random(repr((closed.round, closed.roll, closed.missions, closed.deals[: seat + 1])))
        total = 0.0
        for _ in range(self._rolls):
            rolled = self._engine.apply(closed, self._engine.draw(closed, dice))[0]
            total += self._best(replace(rolled, seat=seat)).worth
        return total / self._rolls
