"""Proves goals for the maker of puzzles. The worker runs these, and each call is short."""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

from msgspec.structs import replace

from game.playthrough.records import AnyPlaythrough
from game.tensai.making.definitions import Copies, as_puzzle, why_no_puzzle
from game.tensai.puzzles.solving.position_and_goal import MINE, THEIRS, BadPuzzle, ReadyPuzzle, set_out
from game.tensai.puzzles.solving.search import Search, TooLarge, is_clear
from game.tensai.rules.analysis import odds
from game.tensai.rules.engine import TensaiEngine
from game.tensai.rules.moves import Move
from game.tensai.rules.schema import LAST_TO_SURVIVE, Aim, Puzzle

# Far below what `check` allows, so that a refusal comes soon and the puzzle opens without a wait.
MOST_FOR_A_PROOF = 4000
_MOST_FOR_A_GUESS, _MOST_FOR_A_POSITION = 1000, 5000


class Goal(NamedTuple):
    aim: Aim
    die: str | None
    within: int  # so many tips, or the last beat to survive

    def on(self, puzzle: Puzzle) -> Puzzle:
        tips, until = (None, self.within) if self.aim == "survive" else (self.within, None)
        return replace(puzzle, goal=self.aim, die=self.die, tips=tips, until=until)


class Proof(NamedTuple):
    goal: Goal
    chances: list[tuple[Move, Fraction]]  # the best first, or none if the search was too large
    is_puzzle: bool


def table_at(game: AnyPlaythrough, at: int, names: tuple[str, ...] = ("mine", "theirs")) -> ReadyPuzzle:
    """Return the position after so many moves, just as a saved puzzle would set it out. Raises BadPuzzle."""
    assert isinstance(game.engine, TensaiEngine)
    book, position = game.engine.book, game.position_after(at)
    if cause := why_no_puzzle(book, position):
        raise BadPuzzle((), cause)
    copies = Copies(book, "copy")
    return set_out(as_puzzle(book, position, copies), copies.library, names)


def with_goal(table: ReadyPuzzle, goal: Goal) -> ReadyPuzzle:
    return table._replace(puzzle=goal.on(table.puzzle))


def next_loss_is_fatal(table: ReadyPuzzle) -> bool:
    """If so, marking one of their dice would mislead: taking any other wins, and that reaches every goal."""
    return not odds.losses_to_spare(table.engine.book, table.start, THEIRS)


def prove(game: AnyPlaythrough, at: int, goal: Goal) -> Proof:
    return _proof(Search(with_goal(table_at(game, at), goal), MOST_FOR_A_PROOF), goal)


def first_with_puzzles(game: AnyPlaythrough, moves: Sequence[int]) -> tuple[int, list[Proof]] | None:
    """Return the first of these positions in which a likely goal makes a puzzle, with all such goals."""
    for at in moves:
        with suppress(BadPuzzle):
            if found := list(_puzzles(table_at(game, at))):
                return at, found
    return None


def _puzzles(table: ReadyPuzzle) -> Iterator[Proof]:
    """Yield at most one for each die, since removing a die and encircling it are often the same puzzle."""
    left, done = _MOST_FOR_A_POSITION, set[str | None]()
    for goal in _likely_goals(table):
        if left > 0 and goal.die not in done:
            search = Search(with_goal(table, goal), _MOST_FOR_A_GUESS)
            if (proof := _proof(search, goal)).is_puzzle:
                done.add(goal.die)
                yield proof
            left -= search.visited


def _likely_goals(table: ReadyPuzzle) -> Iterator[Goal]:
    """Yield goals about the dice that are near a fight, the quickest to prove first."""
    book, start = table.engine.book, table.start
    due = replace(start, dice=tuple(start.due(MINE)))
    near = [die.id for die in start.of(THEIRS) if odds.enemy_near(book, due, die)]
    if not near:
        return
    dangers = {
        Goal("survive", way.before.id, min(LAST_TO_SURVIVE, math.ceil(threat.enemy.due)))
        for way in table.engine.landings(start)
        for threat in odds.dangers_after(book, start, way)[:1]
    }
    for tips in (1, 2):
        if next_loss_is_fatal(table):
            yield Goal("fall", None, tips)
        else:
            for die in near:
                yield from (Goal("remove", die, tips), Goal("encircle", die, tips))
        yield from sorted(dangers) if tips == 1 else ()


def _proof(search: Search, goal: Goal) -> Proof:
    try:
        choices = search.choices(search.task.start)
    except TooLarge:
        return Proof(goal, [], False)
    undecided = search.task.met(search.task.start, 0) is None
    return Proof(goal, [(it.way.move, it.chance) for it in choices], undecided and is_clear(choices))
