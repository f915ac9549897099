"""Looks one round ahead, by finishing this round and trying sample rolls of the next."""

import random

from msgspec.structs import replace

from game.dungeon.bots.planner import Planner
from game.dungeon.rules.chance import reroll_symbol
from game.dungeon.rules.moves import End, Move, Roll
from game.dungeon.rules.position import Phase, Position, replaced_at
from game.dungeon.rules.score import score


def finish_round(planner: Planner, ended: Position) -> Position:
    """Finish a round in which every seat has played, and return the position before the next roll."""
    engine = planner.engine
    table = replace(ended, opening=ended.parties, unused=(), actions=0, steps=0, wrong_colours=0, gifted=())
    if table.phase is Phase.ACT:
        table = engine.apply(replace(table, seat=len(table.parties) - 1), End())[0]
    for seat, party in enumerate(table.parties):
        if party.owed:
            rewarded = planner.best(replace(table, phase=Phase.REWARD, seat=seat)).party
            table = replace(table, parties=replaced_at(table.parties, seat, rewarded))
    phase = Phase.OVER if table.round == engine.book.rounds else Phase.ROLL
    return replace(table, phase=phase, seat=0, opening=table.parties)


class Lookahead:
    """Tries the same sample rolls on every position of a round, so that luck favours none of the plans."""

    def __init__(self, planner: Planner, rolls: int) -> None:
        self._engine, self._planner, self._rolls = planner.engine, planner, rolls

    def worths(self, table: Position, seat: int) -> list[float]:
        """Return the seat's expected glory after each sample roll, or its score if the game is over.

        `table` is a position between two rounds.
        """
        if table.phase is Phase.OVER:
            return [score(self._engine.book, table.parties[seat]).total]
        rolled = (self._engine.apply(table, roll)[0] for roll in self._samples(table))
        return [self._planner.best(replace(position, seat=seat)).worth for position in rolled]

    def _samples(self, table: Position) -> list[Move]:
        """Return sample rolls in which each die shows its faces about equally often."""
        book = self._engine.book
        # The samples differ from game to game, so that any bias in them evens out.
        dice = random.Random(repr((table.round, table.roll, table.missions, table.deals[:1])))
        columns = [dice.sample(faces * -(-self._rolls // len(faces)), self._rolls) for faces in book.digits]
        rolls = map(Roll, zip(*columns, strict=True))
        return [self._engine.draw(table, dice) if reroll_symbol(book, roll) else roll for roll in rolls]
