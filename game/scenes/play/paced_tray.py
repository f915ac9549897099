"""Dice at the player's animation speed."""

from game.dice.tray import Tray
from game.ui import animation_speed

_STEP = 0.05  # seconds
_VOID_SHOWN = 1.2  # seconds for which a roll that must be made again stays in view


class PacedTray(Tray):
    """A tray that obeys reduced motion: throws end at once, but a void roll still waits to be read."""

    _held = 0.0

    def update(self, seconds: float) -> None:
        if not animation_speed.reduced():
            super().update(seconds * animation_speed.speed())
            return
        self._held -= seconds
        while self.moving and self._held <= 0:
            was_void = self.showing_void
            super().update(_STEP)
            if self.showing_void and not was_void:
                self._held = _VOID_SHOWN
