"""Smooth shapes for features. They avoid exp and log, whose last digits differ between machines."""

from collections.abc import Sequence
from math import sqrt

Features = dict[str, float]

GLORY = "glory"  # the one feature that is not weighted


def soft(x: float) -> float:
    """A smooth step: from 0 far below zero, through a half, to 1 far above."""
    return 0.5 + 0.5 * x / sqrt(1 + x * x)


def in_time(needed: float, left: float) -> float:
    """The chance that work which takes about `needed` rounds is done in `left`."""
    return soft((left - needed) / (0.3 + 0.2 * left)) if left > 0 else 0.0


def along(track: Sequence[float], count: float) -> float:
    """A track read between its marks, and no further than its end."""
    whole = int(count)
    if whole >= len(track) - 1:
        return track[-1]
    return track[whole] + (count - whole) * (track[whole + 1] - track[whole])


def add(features: Features, name: str, amount: float) -> None:
    features[name] = features.get(name, 0.0) + amount
