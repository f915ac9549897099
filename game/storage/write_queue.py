"""Keeps each write that the disk refuses, and tries it again until it succeeds."""

import time
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from pathlib import Path

from game.storage.atomic_files import HELD_SECONDS
from game.storage.notices import Notices

_RETRY_HELD = 0.05  # seconds between tries while another program holds a file
_RETRY = 3  # seconds between tries after that, or after any other refusal


@dataclass
class _Refused:
    path: Path
    write: Callable[[], object]
    since: float
    retry_at: float
    held: bool  # It may only be a virus scanner, so the player is not told yet.


class WriteQueue:
    """The writes of one running copy that the disk has refused, with the notices about them."""

    def __init__(self) -> None:
        self.notices = Notices()
        self._refused: dict[Hashable, _Refused] = {}
        self._clock = 0.0

    @property
    def waiting(self) -> list[Hashable]:
        """The keys of the writes that have been refused, the latest last."""
        return list(self._refused)

    @property
    def unsaved(self) -> bool:
        """Whether the player should see that something is not saved."""
        return any(not refused.held for refused in self._refused.values())

    def save(self, key: Hashable, path: Path, write: Callable[[], object]) -> None:
        """Call `write` now, and again later if it raises OSError. It replaces any write with its key."""
        earlier = self._refused.pop(key, None)
        try:
            write()
        except OSError as error:
            since = earlier.since if earlier else self._clock
            held = isinstance(error, PermissionError) and self._clock - since < HELD_SECONDS
            retry_at = self._clock + (_RETRY_HELD if held else _RETRY)
            self._refused[key] = _Refused(path, write, since, retry_at, held)
            if not held:
                self.notices.unsaved(path, error)
        if earlier and not self._refused:
            self.notices.all_saved()

    def update(self, seconds: float) -> None:
        """Let time pass, and try again whatever is due."""
        self._clock += seconds
        if any(refused.retry_at <= self._clock for refused in self._refused.values()):
            self._retry()

    def flush(self) -> None:
        """Try everything again now, and wait for any file that is only held."""
        self._retry()
        while any(refused.held for refused in self._refused.values()):
            time.sleep(_RETRY_HELD)
            self.update(_RETRY_HELD)

    def _retry(self) -> None:
        for key in self.waiting:
            if refused := self._refused.get(key):  # One write may bring about another.
                self.save(key, refused.path, refused.write)
