"""The paired continuations of two turns, and what clearly differs between them."""

from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from game.dungeon.coach.outcomes import Amount, Measure, Mishap, Part
from game.dungeon.coach.playing_on import Ending

_MISHAP_GAP = 0.3  # the least difference between two shares that is worth a sentence
_MISHAP_ERRORS = 2.5  # A mishap is picked from many, so it needs more standard errors than an amount.
_AMOUNT_GAP, _AMOUNT_ERRORS = 0.5, 1.5


class Samples(NamedTuple):
    pairs: list[list[Ending]]  # after the worse turn and after the better, with the same dice

    def means(self, measure: Measure) -> list[float]:
        return [fmean(measure(it.position) for it in line) for line in zip(*self.pairs, strict=True)]

    def lead(self, measure: Measure) -> float:
        worse, better = self.means(measure)
        return better - worse

    def gaps(self, measure: Measure) -> list[float]:
        return [measure(better.position) - measure(worse.position) for worse, better in self.pairs]

    def bear_out(self, measure: Measure, least: float) -> bool:
        """Say whether the better turn leads by `least` or more, and by no less than the standard error."""
        gaps = self.gaps(measure)
        return fmean(gaps) >= max(least, stdev(gaps) / sqrt(len(gaps)))

    def typical(self, glory: Measure, shown: Measure, way: float) -> list[Ending]:
        """Pick a pair where `shown` differs with the sign of `way`, and `glory` by about its mean."""
        gaps, differences = self.gaps(glory), self.gaps(shown)
        oddness = [(it * way <= 0, abs(gap - fmean(gaps))) for gap, it in zip(gaps, differences, strict=True)]
        return self.pairs[oddness.index(min(oddness))]

    def errors(self, measure: Measure) -> float:
        """Return how many standard errors the better turn leads by."""
        gaps = self.gaps(measure)
        return fmean(gaps) / (stdev(gaps) / sqrt(len(gaps)) + 1e-9)

    def mishaps(self, part: Part) -> list[Mishap]:
        """Return those that clearly follow the worse turn more often, the clearest first."""
        errors = _AMOUNT_ERRORS if part.kind == "damage" else _MISHAP_ERRORS  # Damage has only one.
        clear = (
            it
            for it in part.mishaps
            if round(-self.lead(it.of), 6) >= _MISHAP_GAP and -self.errors(it.of) >= errors
        )
        return sorted(clear, key=lambda it: round(self.lead(it.of) * 4))

    def amount(self, part: Part) -> Amount | None:
        """Return the part's amount, if that is clearly better after the better turn."""
        it = part.amount
        if (
            it
            and it.sign * self.lead(it.of) >= _AMOUNT_GAP
            and it.sign * self.errors(it.of) >= _AMOUNT_ERRORS
        ):
            return it
        return None
