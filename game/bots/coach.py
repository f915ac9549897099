"""What a game's coach offers for hints and reviews."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from game.rules.protocol import MoveT
from game.words import _

PositionT_contra = TypeVar("PositionT_contra", contravariant=True)


class Advice(NamedTuple, Generic[MoveT]):
    """The best line for one decision: one move, or the rest of a turn where a turn is several."""

    moves: tuple[MoveT, ...]
    reason: str  # for a player, in a sentence or two
    cost: float = 0.0  # how much worse the line played was, in the units of `worth`; never below zero
    edge: float = 0.0  # how much better the line played was than the next best
    stake: float = 0.0  # how far apart the best and the worst of the lines compared were; `cost` at least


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


class Coaching(NamedTuple):
    """How a game makes its coach, and what the coach's figures mean."""

    make: Callable[[Any], Coach[Any, Any]]  # from an engine
    measure: str  # "chance", or the game's word for its points
    slight: float  # a decision that costs less is not worth a mention
    heading: Callable[[], str] = lambda: _("Chance to win")
    same_dice: bool = False  # no choice changes the dice to come, so the expert can replay a solo game
