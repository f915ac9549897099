"""Compares two lines of play that were each played on several times, with the same sample dice."""

from collections.abc import Mapping, Sequence
from math import sqrt
from statistics import fmean, stdev
from typing import Any, NamedTuple

from game.bots.coach import Explanation, Finding, Topic
from game.words import _


class Continuation(NamedTuple):
    """One line, played on with one set of sample dice."""

    moves: tuple[Any, ...]  # every move from the decision on, chance included
    worth: float  # what the seat can expect where it stops
    figures: Mapping[Topic, float]  # 1 for a thing that happened, or an amount; one that is left out is 0


class Pair(NamedTuple):
    """The two lines' continuations with the same dice."""

    played: Continuation
    better: Continuation

    @property
    def gap(self) -> float:
        return self.better.worth - self.played.worth

    def figures(self, topic: Topic) -> tuple[float, float]:
        return self.played.figures.get(topic, 0), self.better.figures.get(topic, 0)


def mean_gap(pairs: Sequence[Pair]) -> float:
    return fmean(pair.gap for pair in pairs)


def is_borne_out(pairs: Sequence[Pair], slight: float) -> bool:
    """Say whether the better line leads by `slight` at least, and by more than the lead's standard error."""
    return mean_gap(pairs) >= max(slight, stdev(pair.gap for pair in pairs) / sqrt(len(pairs)))


def mean_figures(pairs: Sequence[Pair]) -> dict[Topic, tuple[float, float]]:
    """Return each topic's mean after the line played and after the better one."""
    topics = sorted({topic for pair in pairs for line in pair for topic in line.figures})
    return {
        topic: (fmean(it.figures(topic)[0] for it in pairs), fmean(it.figures(topic)[1] for it in pairs))
        for topic in topics
    }


def explanation(pairs: Sequence[Pair], findings: Sequence[Finding]) -> Explanation[Any]:
    """Return the findings with a typical pair: one that shows the first, with a gap nearest to the mean."""
    cost, first = mean_gap(pairs), findings[0]

    def oddness(pair: Pair) -> tuple[bool, float]:
        played, better = pair.figures(first.topic)
        return (better - played) * (first.better - first.played) <= 0, abs(pair.gap - cost)

    typical = min(pairs, key=oddness)
    return Explanation(cost, tuple(findings), typical.played.moves, typical.better.moves)


def tenths(share: float) -> int:
    """Return a share as a count out of ten. Only what never happened is 0, and what always did is 10."""
    return round(10 * share) if share in (0, 1) else min(9, max(1, round(10 * share)))


def in_ten(share: float) -> str:
    return _("{n} of 10", n=tenths(share))
