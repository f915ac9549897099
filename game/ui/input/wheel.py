"""Groups wheel events into gestures: a wheel sends a notch at a time, but a touchpad sends a stream.

SDL adds up a touchpad's small movements, and pygame delivers only those that complete a whole notch.
"""

import math

import pygame

# The seconds without an event that end a gesture.
_WHEEL_PAUSE, _SWIPE_PAUSE, _LONGEST_PAUSE = 0.11, 0.3, 1.0
_MOVEMENTS_A_SECOND = 30  # Touchpads report at least twice as many, which allows for a swipe slowing down.


class Wheel:
    def __init__(self) -> None:
        self._since_event = math.inf
        self._given = 0.0  # the notches of this gesture that have counted, with their sign

    def update(self, seconds: float) -> None:
        self._since_event += seconds

    def turn(self, event: pygame.Event, most: float) -> float:
        """Return the notches that this event counts for. After its start, a gesture counts up to `most`."""
        if self._since_event > _pause(event) or event.y * self._given < 0:
            self._given = 0.0
        before = abs(self._given)
        after = max(before, min(before + abs(event.y), most)) if before else abs(event.y)
        self._since_event, self._given = 0.0, math.copysign(after, event.y)
        return math.copysign(after - before, event.y)


def _pause(event: pygame.Event) -> float:
    """Return the longest wait for this notch within one gesture. A slow swipe takes longer to fill one."""
    movement: float = abs(event.precise_y)
    if movement.is_integer():
        return _WHEEL_PAUSE
    return min(max(_SWIPE_PAUSE, 1 / (movement * _MOVEMENTS_A_SECOND)), _LONGEST_PAUSE)
