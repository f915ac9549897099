"""Smooth curves for features. They avoid exp and log, whose last digits differ between machines."""

from collections.abc import Sequence
from math import sqrt

Features = dict[str, float]

GLORY = "glory"  # the one feature that is not weighted


def smooth_step(x: float) -> float:
    """Return a smooth step that rises from 0 far below zero, through 0.5 at zero, to 1 far above."""
    return 0.5 + 0.5 * x / sqrt(1 + x * x)


def in_time(needed: float, left: float) -> float:
    """Estimate the chance that work of about `needed` rounds is finished within `left` rounds."""
    return smooth_step((left - needed) / (0.3 + 0.2 * left)) if left > 0 else 0.0


def interpolate(track: Sequence[float], count: float) -> float:
    """Interpolate a track at a fractional count. Past its end, return its last value."""
    whole = int(count)
    if whole >= len(track) - 1:
        return track[-1]
    return track[whole] + (count - whole) * (track[whole + 1] - track[whole])


def add(features: Features, name: str, amount: float) -> None:
    features[name] = features.get(name, 0.0) + amount
