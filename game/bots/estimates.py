"""Means with their 95% confidence intervals."""

import math
import statistics
from collections.abc import Sequence
from typing import NamedTuple

_Z = statistics.NormalDist().inv_cdf(0.975)


class Estimate(NamedTuple):
    mean: float
    low: float
    high: float

    def __format__(self, form: str) -> str:
        return f"{self.mean:{form}} ({self.low:{form}} – {self.high:{form}})"


def mean_of(samples: Sequence[float]) -> Estimate:
    """The mean, with its interval by Student's t, from a series in 1/n. One sample shows no spread."""
    mean, freedom = statistics.fmean(samples), len(samples) - 1
    if not freedom:
        return Estimate(mean, mean, mean)
    t = _Z + 2.372 / freedom + 2.823 / freedom**2 + 2.556 / freedom**3 + 2.99 / freedom**4
    half = t * statistics.stdev(samples) / math.sqrt(len(samples))
    return Estimate(mean, mean - half, mean + half)


def share_of(samples: Sequence[float]) -> Estimate:
    """Return a share, with Wilson's interval, which holds near 0 and 1 too."""
    share, pull = statistics.fmean(samples), _Z**2 / len(samples)
    middle = (share + pull / 2) / (1 + pull)
    half = math.sqrt(pull * (share * (1 - share) + pull / 4)) / (1 + pull)
    return Estimate(share, max(0.0, middle - half), min(1.0, middle + half))
