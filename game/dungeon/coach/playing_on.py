"""Plays a game on from the end of a turn, for every seat, with sample dice."""

import random
from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.dungeon.bots.planner import Planner, Style
from game.dungeon.bots.search import Moves
from game.dungeon.rules.moves import Move, Roll
from game.dungeon.rules.position import Party, Phase, Position, replaced_at
from game.dungeon.rules.rounds import begin_turn
from game.dungeon.rules.score import score

# Both have the expert's foresight, on a search that is narrow enough to repeat hundreds of times. A rival's
# turn is a guess, so it has a whim that differs from sample to sample.
_OWN, _RIVAL = Style(2), Style(1, noise=2.5)


class Ending(NamedTuple):
    start: Position  # the decision, after a guess at the turns of the rivals who sit earlier
    moves: Moves  # from there on
    position: Position  # where they lead
    parties: list[Party]  # the seat's party after each round on the way


class PlayingOn:
    """Plays on from a seat's view, in which all rivals finish the round, and the leading one goes on."""

    def __init__(self, planner: Planner, view: Position, last_round: int, rivals: bool) -> None:
        self._engine, self._view, self._last_round = planner.engine, view, last_round
        self._own, self._rival = planner.styled(_OWN), planner.styled(_RIVAL)
        others = [seat for seat in range(len(view.parties)) if seat != view.seat]
        others.sort(key=lambda seat: -score(self._engine.book, view.parties[seat]).total)
        self._rivals = others if rivals else []
        self._plans: dict[str, Moves] = {}

    def endings(self, lines: Sequence[Moves], dice: int, sample: int) -> list[Ending]:
        """Return where each line leads with one set of sample dice."""
        seed, start = f"{dice} {sample} {self._view.roll}", self._view
        for seat in (it for it in self._rivals if it < start.seat and start.phase is Phase.ACT):
            theirs = replace(self._view, parties=start.opening, steps=0)
            begin_turn(self._engine.book, theirs, seat)
            party = self._rival.best(theirs, random.Random(f"{seed} {seat}")).party
            start = replace(start, parties=replaced_at(start.parties, seat, party))
        return [self._ending(start, line, seed) for line in lines]

    def _ending(self, start: Position, line: Moves, seed: str) -> Ending:
        position, moves, parties, generator = start, list[Move](), [], random.Random(seed)
        while line:
            if isinstance(line[0], Roll):
                parties.append(position.parties[start.seat])
            for move in line:
                position = self._engine.apply(position, move)[0]
            moves += line
            line = self._next_moves(position, generator, seed)
        return Ending(start, tuple(moves), position, [*parties, position.parties[start.seat]])

    def _next_moves(self, position: Position, generator: random.Random, seed: str) -> Moves:
        engine = self._engine
        if position.phase in (Phase.ROLL, Phase.OVER) and position.round >= self._last_round:
            return ()
        if (seat := engine.turn(position)) is None:
            return (engine.draw(position, generator),)
        playing = self._rivals if position.round == self._view.round else self._rivals[:1]
        if seat != self._view.seat and seat not in playing:
            return (engine.legal(position)[0],)
        view = engine.view(position, seat)
        if seat == self._view.seat:
            return self._own.without_fleeing(view, self._own.best(view)).moves
        # A rival who has the same sheet, dice and gems after both lines plays alike, which lessens the noise.
        key = repr((seed, seat, view.round, view.party, view.gems_gone, view.deals))
        if key not in self._plans:
            self._plans[key] = self._rival.best(view, random.Random(f"{seed} {seat} {view.round}")).moves
        return self._plans[key]
