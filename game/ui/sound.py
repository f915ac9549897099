"""The game's sounds, by name. With no audio device it is silent and otherwise the same."""

import contextlib
import os
import random
import sys
import time
from collections import deque
from collections.abc import Iterator
from pathlib import Path

import pygame

from game.folders import ASSETS

FOLDER = ASSETS / "sounds"

_RATE = 44100
_BUFFER = 512  # samples: more would bunch clacks into a buzz, and fewer would wake the mixer more often
_CHANNELS = 24
_WIDEST_PAN = 0.55  # how far to one side a sound can be
_REPEAT_AFTER = 0.6  # the share of a sound that passes before it may start again
_MOST_AT_ONCE, _AT_ONCE_SECONDS = 4, 0.025  # so many overlapping sounds may start within so many seconds


class Speaker:
    """The mixer, opened when it is first needed."""

    def __init__(self) -> None:
        self.volume = 1.0
        self._sounds: dict[str, list[pygame.mixer.Sound]] = {}
        self._no_device = False
        self._busy_until: dict[str, float] = {}
        self._recent_starts: deque[float] = deque(maxlen=_MOST_AT_ONCE)
        self._chance = random.Random()

    def play(self, name: str, strength: float, pan: float, overlap: bool) -> None:
        # Squared, because equal steps of a slider should sound equal.
        level = self.volume**2 * min(strength, 1.0)
        if level <= 0 or not self._open() or not (variants := self._variants(name)):
            return
        now = time.monotonic()
        if overlap:
            if len(self._recent_starts) == _MOST_AT_ONCE and now - self._recent_starts[0] < _AT_ONCE_SECONDS:
                return
            self._recent_starts.append(now)
        elif now < self._busy_until.get(name, now):
            return
        # Choose any variant but the one that was heard last.
        variants.append(variants.pop(self._chance.randrange(max(1, len(variants) - 1))))
        self._busy_until[name] = now + _REPEAT_AFTER * variants[-1].get_length()
        if channel := pygame.mixer.find_channel():
            side = _WIDEST_PAN * max(-1.0, min(pan, 1.0))
            channel.set_volume(level * min(1, 1 - side), level * min(1, 1 + side))
            channel.play(variants[-1])

    def close(self) -> None:
        """Close the mixer. The next sound looks for a device again."""
        self._sounds.clear()
        self._no_device = False
        pygame.mixer.quit()

    def _open(self) -> bool:
        if not self._no_device and not pygame.mixer.get_init():
            self._sounds.clear()
            try:
                with _without_stderr():
                    pygame.mixer.init(_RATE, -16, 2, _BUFFER, allowedchanges=0)
                pygame.mixer.set_num_channels(_CHANNELS)
            except pygame.error:
                self._no_device = True
        return not self._no_device

    def _variants(self, name: str) -> list[pygame.mixer.Sound]:
        if name not in self._sounds:
            files = sorted(FOLDER.glob(f"{name}-*.wav"))
            # As bytes: pygame cannot encode a Japanese path under an ASCII locale.
            self._sounds[name] = [pygame.mixer.Sound(file=os.fsencode(path)) for path in files]
        return self._sounds[name]


@contextlib.contextmanager
def _without_stderr() -> Iterator[None]:
    """Silence the standard error, which ALSA fills with complaints if there is no sound card."""
    if sys.platform != "linux" or sys.__stderr__ is None:
        yield
        return
    terminal = os.dup(2)
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(terminal, 2)
        os.close(terminal)


speaker = Speaker()


def set_volume(share: float) -> None:
    """Set the volume from 0 to 1. At 0 the audio device is not opened."""
    speaker.volume = max(0.0, min(share, 1.0))
    if not speaker.volume:
        speaker.close()


def play(name: str, strength: float = 1.0, pan: float = 0.0, overlap: bool = False) -> None:
    """Play one of the files `name-N.wav`. `pan` runs from -1 on the left to 1 on the right.

    Without `overlap` it is dropped if the same sound has only just begun, so that a held key cannot drone.
    """
    speaker.play(name, strength, pan, overlap)
