"""Finds the tips of a finished game that both the search and the coach call mistakes, as puzzles."""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

from msgspec.structs import replace

from game.playthrough.records import AnyPlaythrough
from game.tensai.coach.judge import COACHING, TensaiCoach
from game.tensai.puzzles.solving.far_dice import resting
from game.tensai.puzzles.solving.position_and_goal import ReadyPuzzle
from game.tensai.puzzles.solving.search import Choice, Search, TooLarge, is_clear
from game.tensai.rules.analysis import odds
from game.tensai.rules.engine import TensaiEngine
from game.tensai.rules.moves import Tip
from game.tensai.rules.position import Position
from game.tensai.rules.schema import Puzzle
from game.tensai.rules.tipping import Landing

_MOST_OFFERED = 3
_LIKELY = Fraction(2, 5)  # the least chance of the tip that was missed
_COSTLY = Fraction(1, 4)  # the least that the tip which was played must have cost
_POSITIONS_A_QUESTION, _POSITIONS_A_GAME = 600, 20_000


class Mistake(NamedTuple):
    at: int  # how many moves of the game came before it
    puzzle: Puzzle  # only the goal and the best tip, since the game has the position
    cost: Fraction


def decisions(game: AnyPlaythrough) -> list[int]:
    """Return the numbers of the tips that people chose themselves."""
    steps = enumerate(game.steps)
    return [at for at, it in steps if isinstance(it.move, Tip) and game.is_person(it.seat) and not it.ordered]


def puzzle_at(game: AnyPlaythrough, at: int, puzzle: Puzzle) -> ReadyPuzzle:
    """Return a puzzle with the game's own table, sides and rules, as they were before a move."""
    assert isinstance(game.engine, TensaiEngine)
    start = game.position_after(at)
    return ReadyPuzzle(puzzle, game.library, game.engine, start, start.seat)


def find_mistakes(
    game: AnyPlaythrough, moves: Sequence[int], positions: int = _POSITIONS_A_GAME
) -> list[Mistake]:
    """Return the costliest mistakes among these moves, in the game's order and at most one for each die.

    The search gives up once it has seen about so many `positions`, so it asks the short questions first.
    """
    prover, found = _Prover(game, positions), list[Mistake]()
    # With more sides a longer line could meet a fall, and the search cannot choose the die that is kept.
    for tips in (1, None, 2) if len(game.names) == 2 else (1,):
        for at in reversed(moves):
            if all(it.at != at for it in found) and (mistake := prover.mistake(at, tips)):
                found.append(mistake)
    costliest: dict[str | None, Mistake] = {}
    for mistake in sorted(found, key=lambda it: -it.cost):
        costliest.setdefault(mistake.puzzle.die, mistake)
    return sorted(list(costliest.values())[:_MOST_OFFERED], key=lambda it: it.at)


class _Prover:
    def __init__(self, game: AnyPlaythrough, positions: int) -> None:
        assert isinstance(game.engine, TensaiEngine)
        self._game, self._engine, self._book, self._left = game, game.engine, game.engine.book, positions
        self._coach = TensaiCoach(game.engine)

    def mistake(self, at: int, tips: int | None) -> Mistake | None:
        """Look for a removal that was missed within so many tips, or with None for a missed escape."""
        position, move = self._game.position_after(at), self._game.steps[at].move
        if self._left <= 0 or position.seat in position.fallen:
            return None
        played = next(way for way in self._engine.landings(position) if way.move == move)
        for goal in self._removals(position, tips) if tips else self._escapes(position, played):
            with suppress(TooLarge):  # What cannot be proved is not called a mistake.
                task = puzzle_at(self._game, at, goal)
                best = (choices := self._choices(task))[0]
                if best.way.move == move or best.chance < _LIKELY or not is_clear(choices):
                    continue
                cost = (self._missed_removal if tips else self._missed_escape)(task, best, played)
                if (
                    cost >= _COSTLY
                    and self._needs_no_far_dice(task, best)
                    and self._coach_agrees(position, best.way, played)
                ):
                    return Mistake(at, replace(goal, best=str(best.way.move)), cost)
        return None

    def _coach_agrees(self, position: Position, best: Landing, played: Landing) -> bool:
        """A goal is about one die, so the coach must confirm that the whole game was the worse for it."""
        view, coach = self._engine.view(position, position.seat), self._coach
        return coach.judge(view, [played.move]).cost >= COACHING.slight and coach.prefers(view, best, played)

    def _removals(self, position: Position, tips: int) -> Iterator[Puzzle]:
        """Yield the removal of each enemy that is near a due die, or the win if any removal brings it."""
        due = replace(position, dice=tuple(position.due(position.seat)))
        mortal = (die for die in position.dice if die.side not in position.fallen)
        near = [die for die in mortal if odds.enemy_near(self._book, due, die)]
        if near and self._book.seats == 2 and not odds.losses_to_spare(self._book, position, near[0].side):
            yield Puzzle("fall", "", (), (), tips=tips)
        else:
            yield from (Puzzle("remove", "", (), (), die=die.id, tips=tips) for die in near)

    def _escapes(self, position: Position, played: Landing) -> Iterator[Puzzle]:
        """Yield the survival of the die that was tipped, if the tip left it in danger."""
        if dangers := odds.dangers_after(self._book, position, played):
            yield Puzzle("survive", "", (), (), die=played.before.id, until=math.ceil(dangers[0].enemy.due))

    def _missed_removal(self, task: ReadyPuzzle, best: Choice, played: Landing) -> Fraction:
        """Return how much less the played tip offers, when it is given the benefit of the doubt.

        It may aim at any near die and take a tip more than there are dice due, and greater safety counts.
        """
        start = task.start
        aims = (task._replace(puzzle=it) for it in self._removals(start, len(start.due(start.seat)) + 1))
        own = max(self._choices(aim, played)[0].chance for aim in aims)
        risks = [odds.loss_chance(odds.dangers_after(self._book, start, it)) for it in (best.way, played)]
        return best.chance - own - max(Fraction(0), risks[0] - risks[1])

    def _missed_escape(self, task: ReadyPuzzle, best: Choice, played: Landing) -> Fraction:
        """Return how much more the played tip risks, less what its own attacks were worth."""
        gains = [odds.any_removal_chance(odds.blows(self._book, task.start, it)) for it in (played, best.way)]
        return best.chance - self._choices(task, played)[0].chance - max(Fraction(0), gains[0] - gains[1])

    def _needs_no_far_dice(self, task: ReadyPuzzle, best: Choice) -> bool:
        calm = self._choices(resting(task, Search(task).line(task.start, best.way)))
        return is_clear(calm) and calm[0].way.move == best.way.move

    def _choices(self, task: ReadyPuzzle, only: Landing | None = None) -> list[Choice]:
        search = Search(task, min(_POSITIONS_A_QUESTION, self._left))
        try:
            return [Choice(only, search.chance(task.start, only))] if only else search.choices(task.start)
        finally:
            self._left -= search.visited
