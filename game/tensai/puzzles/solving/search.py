"""The exact chance of reaching a puzzle's goal: over every tip of both sides, every roll and every drift."""

from fractions import Fraction
from typing import NamedTuple

from msgspec.structs import replace

from game.tensai.puzzles.solving.position_and_goal import ReadyPuzzle
from game.tensai.rules import beats, fighting
from game.tensai.rules.events import Event, Removed
from game.tensai.rules.moves import Drift, Move, Roll, degrees
from game.tensai.rules.position import Phase, Position
from game.tensai.rules.tipping import Landing

MOST_POSITIONS = 20_000  # for one question
LONGEST_LINE = 100  # tips, fights and drifts
CLEAR_LEAD = Fraction(15, 100)  # of the best first move over every other

_NEVER, _SURE = Fraction(0), Fraction(1)


class TooLarge(Exception):
    """The search has passed its limit."""


class Choice(NamedTuple):
    way: Landing
    chance: Fraction  # of the goal, with the best play of both sides from then on


class Turn(NamedTuple):
    before: Position
    way: Landing


class Variation(NamedTuple):
    """A line of play, from a decision until the goal is reached or lost."""

    turns: list[Turn]
    removed: list[list[Removed]]  # after each turn, up to the next
    end: Position
    met: bool


class Search:
    """An exact search, which may raise TooLarge. `tips` is always how many the player has made so far."""

    def __init__(self, task: ReadyPuzzle, limit: int = MOST_POSITIONS) -> None:
        self.task, self._engine, self._limit = task, task.engine, limit
        self.visited = 0  # positions, for the last question

    def choices(self, position: Position, tips: int = 0) -> list[Choice]:
        """Return every move of the side to tip, the best for that side first."""
        self.visited = 0
        found = [
            Choice(way, self._chance(*self._after(position, way, tips), _NEVER, _SURE, 0))
            for way in self._engine.landings(position)
        ]
        return sorted(found, key=lambda choice: choice.chance, reverse=position.seat == self.task.side)

    def chance(self, position: Position, way: Landing, tips: int = 0) -> Fraction:
        return self.chance_from(*self._after(position, way, tips))

    def chance_from(self, position: Position, tips: int) -> Fraction:
        self.visited = 0
        return self._chance(position, tips, _NEVER, _SURE, 0)

    def best(self, position: Position, tips: int) -> Choice:
        """Return the best move. Of equal ones it prefers an attack, since that is what anybody would try."""
        choices, book = self.choices(position, tips), self._engine.book
        equal = [it for it in choices if it.chance == choices[0].chance]
        attacks = (it for it in equal if fighting.attacks_after(book, position.dice, it.way, position.fallen))
        return next(attacks, equal[0])

    def line(self, position: Position, way: Landing, tips: int = 0) -> Variation:
        """Return how play goes on if both sides choose best and every defender holds that can."""
        turns, events = list[Turn](), list[list[Event]]()
        while (met := self.task.met(position, tips)) is None:
            if position.phase is Phase.TIP:
                turns.append(Turn(position, self.best(position, tips).way if turns else way))
                tips += position.seat == self.task.side
                position, happened = self._engine.land(*turns[-1])
                events.append(happened)
            else:
                for move in self._chance_outcomes(position)[0][1]:
                    position, happened = self._engine.apply(position, move)
                    events[-1] += happened
        return variation(self.task, turns, events, position, met)

    def _after(self, position: Position, way: Landing, tips: int) -> tuple[Position, int]:
        return self._engine.land(position, way)[0], tips + (position.seat == self.task.side)

    def _chance(self, position: Position, tips: int, low: Fraction, high: Fraction, depth: int) -> Fraction:
        """Return the goal's chance. It is exact between `low` and `high`, and otherwise only a bound."""
        self.visited += 1
        if self.visited > self._limit or depth > LONGEST_LINE:
            raise TooLarge
        if (met := self.task.met(position, tips)) is not None:
            return _SURE if met else _NEVER
        if position.phase is Phase.KEEP:  # Only a game of three or four sides goes on after a fall.
            raise TooLarge
        if position.phase is not Phase.TIP:
            return self._average(position, tips, low, high, depth)
        mine = position.seat == self.task.side
        for way in self._engine.landings(position):
            chance = self._chance(*self._after(position, way, tips), low, high, depth + 1)
            low, high = (max(low, chance), high) if mine else (low, min(high, chance))
            if low >= high:
                break
        return low if mine else high

    def _average(self, position: Position, tips: int, low: Fraction, high: Fraction, depth: int) -> Fraction:
        total, unseen = _NEVER, _SURE
        for share, moves in self._chance_outcomes(position):
            unseen -= share
            least, most = (low - total - unseen) / share, (high - total) / share
            after = self._made(position, moves)
            total += share * self._chance(after, tips, max(_NEVER, least), min(_SURE, most), depth + 1)
            if total >= high or total + unseen <= low:
                return high if total >= high else low
        return total

    def _chance_outcomes(self, position: Position) -> list[tuple[Fraction, tuple[Move, ...]]]:
        """Return each random outcome with its chance. One pair of rolls stands for each end of a fight."""
        book = self._engine.book
        if position.phase is Phase.DRIFT:
            blank = next(die for die in position.dice if die.id == (position.drifting or ("",))[0])
            ways = beats.ways(book, position, blank)
            return [(Fraction(1, len(ways)), (Drift(blank.id, degrees(way.direction)),)) for way in ways]
        defender, value = self._engine.defender(position), position.attacks[0].value
        lowest, highest = Roll(defender.kind.faces[0]), Roll(defender.kind.faces[-1])
        removal = fighting.removal_chance(book, value, defender)
        stays = (highest,) if highest.face > fighting.target(value, defender) else (lowest, lowest)
        return [end for end in ((1 - removal, stays), (removal, (lowest, highest))) if end[0]]

    def _made(self, position: Position, moves: tuple[Move, ...]) -> Position:
        for move in moves:
            position = self._engine.apply(position, move)[0]
        return position


def variation(
    task: ReadyPuzzle, turns: list[Turn], events: list[list[Event]], end: Position, met: bool
) -> Variation:
    """Return a line, given each turn's events. An encircled marked die is still there at the end."""
    removed = [[it for it in happened if isinstance(it, Removed)] for happened in events]
    for at, it in enumerate(last := removed[-1]):
        if it.die.id == task.puzzle.die and it.cause == "encircled":
            end, removed[-1] = replace(end, dice=(*end.dice, *(gone.die for gone in last[at:]))), last[:at]
    return Variation(turns, removed, end, met)


def is_clear(choices: list[Choice]) -> bool:
    """Whether the first of several choices is the best by far."""
    return len(choices) > 1 and choices[0].chance - choices[1].chance >= CLEAR_LEAD
