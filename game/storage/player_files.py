"""The saves, statistics and settings of one running copy."""

import time
from collections.abc import Callable

from game.storage.keeper import Keeper
from game.storage.ledger import Ledger
from game.storage.settings import Settings
from game.storage.stored import Stored

_SAVE_AGAIN = 3  # seconds between tries while the disk refuses


class PlayerFiles:
    def __init__(self, settings: Stored[Settings], tried: Callable[[], object] = object) -> None:
        """`tried` is called after each try at saving what the disk has refused."""
        self.settings, self.notices, self._tried = settings, settings.notices, tried
        self.keeper, self.ledger = Keeper(self.notices), Ledger(self.notices)
        self._next_try = 0.0

    def keep_saving(self) -> None:
        """Try `save_waiting` now and then. A screen calls this every frame."""
        if time.monotonic() >= self._next_try:
            self.save_waiting()

    def save_waiting(self) -> None:
        """Save whatever the disk refused before."""
        self._next_try = time.monotonic() + _SAVE_AGAIN
        self.keeper.save_waiting()
        self.ledger.save()
        self.settings.save()
        self._tried()
