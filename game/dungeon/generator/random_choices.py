"""Drawing lots, the same on every platform."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from game.playthrough.seed import SeededChance

T = TypeVar("T")


class FailedAttempt(Exception):
    """This attempt has come to nothing; the next starts afresh."""


def require(sound: object) -> None:
    if not sound:
        raise FailedAttempt


class RandomChoices(SeededChance):
    """Seeded choices among things, which must come in a settled order, never as sets."""

    def pick(self, things: Sequence[T]) -> T:
        require(things)
        return things[self.randrange(len(things))]

    def best(self, things: Sequence[T], merit: Callable[[T], int]) -> T:
        """One of the things with the most merit, drawn by lot."""
        merits = [merit(thing) for thing in things]
        most = max(merits, default=0)
        return self.pick([thing for thing, its in zip(things, merits, strict=True) if its == most])

    def shuffled(self, things: Iterable[T]) -> list[T]:
        left = list(things)
        return [left.pop(self.randrange(len(left))) for _ in range(len(left))]
