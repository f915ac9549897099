"""What every rules engine offers to the layers above it."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol, TypeVar

PositionT = TypeVar("PositionT")
MoveT = TypeVar("MoveT")
EventT_co = TypeVar("EventT_co", covariant=True)


class MoveError(ValueError):
    """A move was refused; the message tells a player why."""


class MalformedMove(MoveError):
    """The text is no move of this game."""


class IllegalMove(MoveError):
    """The move cannot be made in this position."""


class Generator(Protocol):
    """A source of chance. Engines are handed one and have none of their own."""

    def randrange(self, stop: int, /) -> int: ...


class Result(NamedTuple):
    winners: tuple[int, ...]
    scores: tuple[int, ...]


class Engine(Protocol[PositionT, MoveT, EventT_co]):
    """The rules for one set-up. Positions are values: nothing here changes one. `str(move)` is its text."""

    def start(self) -> PositionT: ...

    def turn(self, position: PositionT) -> int | None:
        """The seat to move; None when chance moves next or the game is over."""

    def chance(self, position: PositionT) -> str | None:
        """The kind of chance move that comes next, if one does."""

    def legal(self, position: PositionT) -> Sequence[MoveT]:
        """The moves open to the seat whose turn it is."""

    def draw(self, position: PositionT, generator: Generator) -> MoveT:
        """The chance move that comes next."""

    def apply(self, position: PositionT, move: MoveT) -> tuple[PositionT, Sequence[EventT_co]]:
        """The next position and what happened. Raises IllegalMove."""

    def view(self, position: PositionT, seat: int) -> PositionT:
        """The position as far as that seat may know it."""

    def result(self, position: PositionT) -> Result | None: ...

    def why_stuck(self, position: PositionT) -> str | None:
        """Why a game that is not over could not be played on, as when its dice do not fit the table."""

    def parse(self, text: str) -> MoveT:
        """The move that a text stands for. Raises MalformedMove."""

    def report(self, position: PositionT) -> dict[str, object]:
        """Return the keys that this game adds to `replay --json`."""

    def summary(self, position: PositionT, names: Sequence[str]) -> list[str]:
        """The position in a few lines of words."""


def report(game: str, engine: Engine[PositionT, MoveT, object], position: PositionT) -> dict[str, object]:
    """A position as `replay --json` prints it."""
    result = engine.result(position)
    return {
        "game": game,
        "over": result is not None,
        "winners": list(result.winners) if result else [],
        "turn": engine.turn(position),
        "legal": sorted(map(str, engine.legal(position))),
        **engine.report(position),
    }
