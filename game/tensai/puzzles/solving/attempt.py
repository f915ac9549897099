"""One attempt at a puzzle. Tips are judged by their chances, before any die is rolled."""

from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from game.playthrough.playthrough import Step
from game.rules.protocol import Generator
from game.tensai.puzzles.solving.position_and_goal import ReadyPuzzle
from game.tensai.puzzles.solving.search import Choice, Search, Turn, Variation, variation
from game.tensai.rules.events import Event
from game.tensai.rules.moves import Move
from game.tensai.rules.position import Phase, Position
from game.tensai.rules.tipping import Landing

_CLOSE_ENOUGH = Fraction(5, 100)  # to the best, for a later tip


class PuzzleDecision(NamedTuple):
    position: Position
    tips: int  # made before it
    choices: list[Choice]  # the best first

    def choice(self, move: Move) -> Choice:
        return next(it for it in self.choices if it.way.move == move)

    def is_right(self, choice: Choice) -> bool:
        return bool(choice.chance) and self.choices[0].chance - choice.chance < _CLOSE_ENOUGH


class Attempt:
    """A puzzle in play, in which the rival always replies with its best tip. Searching may raise TooLarge."""

    def __init__(self, task: ReadyPuzzle, generator: Generator) -> None:
        self.task, self._generator = task, generator
        self.position, self.tips = task.start, 0
        self.steps: list[Step[Position, Move, Event]] = []
        self._turns, self._events = list[Turn](), list[list[Event]]()
        self.reached: bool | None = None  # once it is solved: whether the dice gave the goal too
        self._later: PuzzleDecision | None = None

    @property
    def solved(self) -> bool:
        return self.reached is not None

    @cached_property
    def first(self) -> PuzzleDecision:
        return PuzzleDecision(self.task.start, 0, Search(self.task).choices(self.task.start))

    @property
    def decision(self) -> PuzzleDecision:
        return self._later or self.first

    @property
    def replies(self) -> list[Event]:
        """What has happened since the player's last tip."""
        last = max((n for n, step in enumerate(self.steps) if step.seat == self.task.side), default=0)
        return [event for step in self.steps[last + 1 :] for event in step.events]

    @property
    def line(self) -> Variation:
        """The line that was played, once the puzzle is solved."""
        return variation(self.task, self._turns, self._events, self.position, bool(self.reached))

    def play(self, move: Move) -> list[Step[Position, Move, Event]]:
        """Make a right tip, and all that follows up to the next decision. A wrong one is not made."""
        if not self.decision.is_right(self.decision.choice(move)):
            return []
        made, search, engine = len(self.steps), Search(self.task), self.task.engine
        self._tip(self.decision.choice(move).way)
        self.tips += 1
        while (met := self.task.met(self.position, self.tips)) is None:
            if self.position.phase is not Phase.TIP:
                self._make(engine.draw(self.position, self._generator))
            elif self.position.seat != self.task.side:
                self._tip(search.best(self.position, self.tips).way)
            else:
                self._later = PuzzleDecision(
                    self.position, self.tips, search.choices(self.position, self.tips)
                )
                met = None if self._later.choices[0].chance else False
                break
        self.reached = met
        return self.steps[made:]

    def _tip(self, way: Landing) -> None:
        self._turns.append(Turn(self.position, way))
        self._events.append([])
        self._make(way.move)

    def _make(self, move: Move) -> None:
        seat = self.task.engine.turn(self.position)
        self.position, events = self.task.engine.apply(self.position, move)
        self._events[-1] += events
        self.steps.append(Step(move, seat, self.position, events, False))
