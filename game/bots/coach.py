"""What a game's evaluator offers for hints and reviews."""

from collections.abc import Sequence
from typing import Generic, NamedTuple, Protocol, TypeVar

from game.protocol import MoveT

PositionT_contra = TypeVar("PositionT_contra", contravariant=True)


class Advice(NamedTuple, Generic[MoveT]):
    """The best line for one decision: the rest of a dungeon turn, or one Tensai move."""

    moves: tuple[MoveT, ...]
    reason: str  # for a player, in a sentence or two
    cost: float = 0.0  # how much worse the line played was, in the units of `worth`; never below zero


class Coach(Protocol[PositionT_contra, MoveT]):
    """Its work is a fixed amount, and its answers depend on its arguments alone."""

    def worth(self, position: PositionT_contra, seat: int) -> float:
        """What a seat can expect from any position: final glory, or the chance to win from 0 to 1.

        Once the game is over, it is the result. A chance move leaves it, on average, as it was.
        """

    def advise(self, view: PositionT_contra) -> Advice[MoveT]:
        """The expert's choice for the seat to move."""

    def judge(self, view: PositionT_contra, played: Sequence[MoveT]) -> Advice[MoveT]:
        """The best line for a decision that was made, perhaps on a smaller budget, and what `played` cost."""
