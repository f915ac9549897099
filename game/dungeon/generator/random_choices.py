"""Seeded random choices that are the same on every platform."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from game.playthrough.seed import SeededChance

T = TypeVar("T")


class FailedAttempt(Exception):
    """This attempt at a dungeon cannot be completed, so the generator starts another."""


def require(sound: object) -> None:
    if not sound:
        raise FailedAttempt


class RandomChoices(SeededChance):
    """Makes seeded choices. The options must come in a fixed order, so never pass a set."""

    def pick(self, things: Sequence[T]) -> T:
        require(things)
        return things[self.randrange(len(things))]

    def best(self, things: Sequence[T], merit: Callable[[T], int]) -> T:
        """Pick at random among the things with the highest merit."""
        merits = [merit(thing) for thing in things]
        most = max(merits, default=0)
        return self.pick([thing for thing, its in zip(things, merits, strict=True) if its == most])

    def shuffled(self, things: Iterable[T]) -> list[T]:
        left = list(things)
        return [left.pop(self.randrange(len(left))) for _ in range(len(left))]
