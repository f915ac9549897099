"""Groups wheel events into gestures: a wheel sends a notch at a time, but a trackpad sends a stream."""

import math

_WHEEL_PAUSE, _SWIPE_PAUSE = 0.11, 0.3  # the seconds without an event that end a gesture
_LEAST_TURN = 0.3  # notches; less than this comes from a resting finger


class Wheel:
    def __init__(self) -> None:
        self._since_event = math.inf
        self._turned = self._given = 0.0  # in this gesture

    def update(self, seconds: float) -> None:
        self._since_event += seconds

    def turn(self, notches: float, most: float) -> float:
        """Return how much of this event counts. After its start, a gesture counts up to `most` notches."""
        pause = _WHEEL_PAUSE if notches == round(notches) != 0 else _SWIPE_PAUSE
        if self._since_event > pause or notches * self._turned < 0:
            self._turned = self._given = 0.0
        self._since_event, self._turned = 0.0, self._turned + notches
        if abs(self._turned) < _LEAST_TURN:
            return 0.0
        before = self._given
        self._given = max(before, min(abs(self._turned), most)) if before else abs(self._turned)
        return math.copysign(self._given - before, self._turned)
