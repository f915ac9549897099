"""What a game's coach offers for hints and reviews."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from game.rules.protocol import MoveT
from game.words import _

PositionT_contra = TypeVar("PositionT_contra", contravariant=True)


Topic = tuple[str, str]  # a finding's idea and its subject


class Finding(NamedTuple):
    """One way in which the continuations of two lines part."""

    idea: str  # a stable id for the kind of mistake, such as "gem-race"; the history counts habits by it
    subject: str  # a stable id for the thing of this game, such as "gem D" or a die's id
    text: str  # a whole sentence for the player, which names the thing and gives its figures
    cost: float  # the part of the whole cost that this accounts for, in the units of `worth`
    played: float  # the figure that the text claims after the line played: a share from 0 to 1, or a mean
    better: float  # the same after the better line
    means: str = ""  # the name of a thing that the better line has and the line played lacks, for a lesson

    @property
    def topic(self) -> Topic:
        return self.idea, self.subject


class Explanation(NamedTuple, Generic[MoveT]):
    """Why one line is better than another, from playing both on with the same sample dice.

    If the mistake is borne out but no cause can be told, it has only its cost.
    """

    cost: float  # what the mistake cost, now that it has been played on; it replaces the first estimate
    findings: tuple[Finding, ...] = ()  # the weightiest first; they account for most of the cost
    played: tuple[
        MoveT, ...
    ] = ()  # a typical continuation, chance included, that begins with the line played
    better: tuple[MoveT, ...] = ()  # the same dice after the better line; the pair shows the first finding
    start: Any = None  # where both begin, if not at the view: rivals may have made turns that it hides
    contrast: str = ""  # what the two lines do differently, which gives the better one away
    named: str = ""  # the ids of what the first finding speaks of, between spaces, for pictures to mark


class Advice(NamedTuple, Generic[MoveT]):
    """The best line for one decision: one move, or the rest of a turn where a turn is several."""

    moves: tuple[MoveT, ...]
    reason: str  # for a player, in a sentence or two; a mistake has an explanation in its place
    cost: float = 0.0  # how much worse the line played was, in the units of `worth`; never below zero
    edge: float = 0.0  # how much better the line played was than the next best
    stake: float = 0.0  # how far apart the best and the worst of the lines compared were; `cost` at least
    explanation: Explanation[MoveT] | None = None  # a review or the tutor adds it to a mistake

    @property
    def findings(self) -> tuple[Finding, ...]:
        return self.explanation.findings if self.explanation else ()


class Coach(Protocol[PositionT_contra, MoveT]):
    """Judges positions and moves. It does a fixed amount of work, so its answers never vary."""

    def worth(self, position: PositionT_contra, seat: int) -> float:
        """What a seat can expect from any position: a final score, or the chance to win from 0 to 1.

        Once the game is over, it is the result. A chance move leaves it, on average, as it was.
        """

    def advise(self, view: PositionT_contra) -> Advice[MoveT]:
        """The expert's choice for the seat to move."""

    def judge(self, view: PositionT_contra, played: Sequence[MoveT]) -> Advice[MoveT]:
        """The best line for a decision that was made, perhaps on a smaller budget, and what `played` cost."""

    def explain(
        self, view: PositionT_contra, played: Sequence[MoveT], better: Sequence[MoveT], dice: int = 0
    ) -> Explanation[MoveT] | None:
        """Where the two lines' outcomes part, or None if the continuations do not bear the mistake out.

        `dice` picks the set of sample dice. Reviews use 0.
        """

    def measure(
        self,
        view: PositionT_contra,
        played: Sequence[MoveT],
        better: Sequence[MoveT],
        dice: int,
        samples: int,
    ) -> tuple[float, dict[Topic, tuple[float, float]]]:
        """The mean gap, and every topic's figure after each line. A topic that is left out has 0 for both."""


class Coaching(NamedTuple):
    """How a game makes its coach, and what the coach's figures mean."""

    make: Callable[[Any], Coach[Any, Any]]  # from an engine
    measure: str  # "chance", or the game's word for its points
    slight: float  # a decision that costs less is not worth a mention
    heading: Callable[[], str] = lambda: _("Chance to win")
    same_dice: bool = False  # no choice changes the dice to come, so the expert can replay a solo game
