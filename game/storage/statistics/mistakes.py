"""The mistakes that the coach found in the latest games, and the habits that they add up to."""

from collections.abc import Collection, Iterable
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

from game.storage.statistics.summary import Moment
from game.storage.typed_file import Count, JsonFormat

_KEPT = 200  # reviews

Cost = Annotated[float, Meta(ge=-1e6, le=1e6)]


class Mistake(Struct, frozen=True, forbid_unknown_fields=True):
    start: Count  # the number of moves before the decision
    cost: Cost
    ideas: dict[str, Cost]  # the part of the cost that each kind of mistake accounts for
    causes: dict[str, str] = {}  # what the coach said about each kind


class Reviewed(Struct, frozen=True, forbid_unknown_fields=True):
    """One seat's mistakes in one ending of a game, as one release's coach saw them."""

    record: str
    played: Moment
    seat: Count
    release: str
    mistakes: tuple[Mistake, ...] = ()
    language: str = ""  # of the causes

    @property
    def key(self) -> tuple[str, str, int, str, str]:
        return self.record, self.played, self.seat, self.release, self.language


class Reviews(Struct, frozen=True, forbid_unknown_fields=True):
    format: Literal[1] = 1
    reviews: tuple[Reviewed, ...] = ()


FORMAT = JsonFormat(Reviews, 1)


class Habit(NamedTuple):
    idea: str
    examples: list[tuple[Reviewed, Mistake]]  # the costliest first

    @property
    def cost(self) -> float:
        return sum(mistake.ideas[self.idea] for _game, mistake in self.examples)


def with_review(new: Reviewed, records: Collection[str], stored: Reviews) -> Reviews:
    """Add a review in place of any of the same seat. Those of games that are not among `records` go."""
    others = (
        it for it in stored.reviews if it.record in records and (it.record, it.seat) != (new.record, new.seat)
    )
    return Reviews(reviews=(*others, new)[-_KEPT:])


def habits(reviews: Iterable[Reviewed]) -> list[Habit]:
    """Return the kinds of mistake that were made in more than one game, the costliest first."""
    examples: dict[str, list[tuple[Reviewed, Mistake]]] = {}
    for review in reviews:
        for mistake in review.mistakes:
            for idea in mistake.ideas:
                examples.setdefault(idea, []).append((review, mistake))
    found = (
        Habit(idea, sorted(made, key=lambda it: -it[1].ideas[idea]))
        for idea, made in examples.items()
        if len({review.record for review, _mistake in made}) > 1
    )
    return sorted((it for it in found if it.cost > 0), key=lambda it: -it.cost)
