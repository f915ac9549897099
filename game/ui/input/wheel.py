"""Tells one gesture from the next: a wheel sends a notch at a time, but a trackpad a stream."""

import math

_NOTCHES_PART, _SWIPES_PART = 0.11, 0.3  # seconds without an event
_MEANT = 0.3  # notches; less is a finger that rests


class Wheel:
    def __init__(self) -> None:
        self._rested = math.inf
        self._turned = self._given = 0.0  # in this gesture

    def update(self, seconds: float) -> None:
        self._rested += seconds

    def turn(self, notches: float, most: float) -> float:
        """How much of this event counts. After its start, a gesture counts up to `most` notches."""
        pause = _NOTCHES_PART if notches == round(notches) != 0 else _SWIPES_PART
        if self._rested > pause or notches * self._turned < 0:
            self._turned = self._given = 0.0
        self._rested, self._turned = 0.0, self._turned + notches
        if abs(self._turned) < _MEANT:
            return 0.0
        before = self._given
        self._given = max(before, min(abs(self._turned), most)) if before else abs(self._turned)
        return math.copysign(self._given - before, self._turned)
