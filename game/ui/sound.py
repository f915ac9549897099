"""The game's sounds, by name. With no audio device it is silent and otherwise the same."""

import random
import time
from collections import deque

import pygame

from game.folders import ASSETS

FOLDER = ASSETS / "sounds"
RATE = 44100

_BUFFER = 1024  # samples: 23 ms is not heard as late, and a smaller one wakes the mixer more often
_CHANNELS = 24
_CROWD, _CROWD_LASTS = 6, 0.012  # so many sounds may start within so many seconds
_WIDTH = 0.55  # how far to one side a sound can be


class Speaker:
    """The mixer, opened when it is first needed."""

    def __init__(self) -> None:
        self.volume = 1.0
        self._sounds: dict[str, list[pygame.mixer.Sound]] = {}
        self._missing = False
        self._starts: deque[float] = deque([-_CROWD_LASTS] * _CROWD, maxlen=_CROWD)
        self._chance = random.Random()

    def play(self, name: str, strength: float, pan: float) -> None:
        # Squared, because equal steps of a slider should sound equal.
        level = self.volume**2 * min(strength, 1.0)
        if level <= 0 or not self._open() or not (variants := self._variants(name)):
            return
        now = time.monotonic()
        if now - self._starts[0] < _CROWD_LASTS:
            return
        self._starts.append(now)
        # Any but the one heard last.
        variants.append(variants.pop(self._chance.randrange(max(1, len(variants) - 1))))
        if channel := pygame.mixer.find_channel():
            side = _WIDTH * max(-1.0, min(pan, 1.0))
            channel.play(variants[-1])
            channel.set_volume(level * min(1, 1 - side), level * min(1, 1 + side))

    def close(self) -> None:
        self._sounds.clear()
        pygame.mixer.quit()

    def _open(self) -> bool:
        if not self._missing and not pygame.mixer.get_init():
            self._sounds.clear()
            try:
                pygame.mixer.init(RATE, -16, 2, _BUFFER)
                pygame.mixer.set_num_channels(_CHANNELS)
            except pygame.error:
                self._missing = True
        return not self._missing

    def _variants(self, name: str) -> list[pygame.mixer.Sound]:
        if name not in self._sounds:
            self._sounds[name] = [pygame.mixer.Sound(path) for path in sorted(FOLDER.glob(f"{name}-*.wav"))]
        return self._sounds[name]


speaker = Speaker()


def set_volume(share: float) -> None:
    """From 0, at which the audio device is left alone, to 1."""
    speaker.volume = max(0.0, min(share, 1.0))
    if not speaker.volume:
        speaker.close()


def play(name: str, strength: float = 1.0, pan: float = 0.0) -> None:
    """One of the files `name-N.wav`. `pan` runs from -1 on the left to 1 on the right."""
    speaker.play(name, strength, pan)
