"""Gives one running copy its access to the player's files."""

from pathlib import Path
from typing import Any

from game.storage.saved_games import SavedGames
from game.storage.settings import Settings, load_settings
from game.storage.statistics.finished_games import FinishedGames
from game.storage.typed_file import Format, Stored, Value


class PlayerFiles:
    """All the files share one queue of writes, which outlives the screens that made them."""

    def __init__(self, settings: Stored[Settings] | None = None) -> None:
        settings = settings or load_settings()
        self.settings, self.queue, self.notices = settings, settings.queue, settings.queue.notices
        self.games, self.finished = SavedGames(self.queue), FinishedGames(self.queue)
        self._opened: dict[Path, Stored[Any]] = {}

    def open(self, path: Path, format: Format[Value]) -> Stored[Value]:
        """Return a file as it is now, with any changes that still wait for the disk."""
        if path in self._opened:
            self._opened[path].reread()
        else:
            self._opened[path] = Stored(path, format, self.queue)
        return self._opened[path]
