"""Plays a game on from the end of a turn, for every seat, with sample dice."""

import random
from collections.abc import Sequence
from typing import NamedTuple

from game.dungeon.bots.planner import Planner, Style
from game.dungeon.bots.search import Moves
from game.dungeon.rules.moves import Move, Roll
from game.dungeon.rules.position import Party, Phase, Position

# Both have the expert's foresight and no whim, on a search that is narrow enough to repeat hundreds of times.
_OWN, _RIVAL = Style(2), Style(1)


class Ending(NamedTuple):
    moves: Moves  # from the decision on
    position: Position  # where they lead
    parties: list[Party]  # the seat's party at the start of each round on the way


class PlayingOn:
    """Plays on from `start`, in which any rivals who sit earlier have already made their turns."""

    def __init__(self, planner: Planner, start: Position, last_round: int, idle_rivals: bool) -> None:
        self._engine, self._start, self._last_round = planner.engine, start, last_round
        self._own, self._rival = planner.styled(_OWN), planner.styled(_RIVAL)
        self._idle_rivals = idle_rivals
        self._plans: dict[str, Moves] = {}

    def endings(self, lines: Sequence[Moves], dice: int, sample: int) -> list[Ending]:
        """Return where each line leads with one set of sample dice."""
        return [self._ending(line, random.Random(f"{dice} {sample} {self._start.roll}")) for line in lines]

    def _ending(self, line: Moves, generator: random.Random) -> Ending:
        position, moves, parties = self._start, list[Move](), []
        while line:
            for move in line:
                position = self._engine.apply(position, move)[0]
            moves += line
            if isinstance(line[0], Roll):
                parties.append(position.parties[self._start.seat])
            line = self._next_moves(position, generator)
        return Ending(tuple(moves), position, parties)

    def _next_moves(self, position: Position, generator: random.Random) -> Moves:
        engine = self._engine
        if position.phase in (Phase.ROLL, Phase.OVER) and position.round >= self._last_round:
            return ()
        if (seat := engine.turn(position)) is None:
            return (engine.draw(position, generator),)
        view = engine.view(position, seat)
        if seat == self._start.seat:
            return self._own.without_fleeing(view, self._own.best(view)).moves
        if self._idle_rivals:
            return (engine.legal(position)[0],)
        # A rival who has the same sheet, dice and gems after both lines plays alike, which lessens the noise.
        key = repr((view.round, view.roll, view.party, view.gems_gone, view.deals))
        if key not in self._plans:
            self._plans[key] = self._rival.best(view).moves
        return self._plans[key]
