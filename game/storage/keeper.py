"""The saved games of one running copy, with those that the disk has not taken yet."""

from datetime import datetime
from pathlib import Path

from game.packs.library import Library
from game.playthrough.records import AnyPlaythrough
from game.storage import saves
from game.storage.mending import Save, read_save
from game.storage.notices import Notices
from game.storage.saves import Autosave


class Keeper:
    """Saves games. One that cannot be saved waits here, and is listed and read like any other."""

    def __init__(self, notices: Notices) -> None:
        self._notices = notices
        self.waiting: list[Autosave] = []  # the last played first
        self._last_read: Save | None = None

    def unfinished(self) -> list[Path]:
        """The saves of games still going, with those that wait here, the last played first."""
        held = [autosave.place for autosave in self.waiting if not autosave.playthrough.result]
        return held + [path for path in saves.unfinished() if not self._held(path.name)]

    def find(self, name: str) -> Path | None:
        return held.place if (held := self._held(name)) else saves.find(name)

    def last_played(self, path: Path) -> datetime:
        """When a save was last played. Raises OSError."""
        return datetime.now() if self._held(path.name) else saves.last_played(path)

    def read(self, path: Path, library: Library) -> AnyPlaythrough:
        """Read one of our own saves. Raises BadFile."""
        if held := self._held(path.name):
            return held.playthrough
        self._last_read = read_save(path, library, self._notices)
        return self._last_read.game

    def autosave(self, game: AnyPlaythrough, source: Path | None) -> Autosave:
        """The autosave for a new game, or the one just read."""
        held = next((autosave for autosave in self.waiting if autosave.playthrough is game), None)
        read = self._last_read
        return held or Autosave(game, source, seen=read.seen if read and read.game is game else None)

    def save(self, autosave: Autosave) -> None:
        others = [other for other in self.waiting if other is not autosave]
        try:
            autosave.save()
            self.waiting = others
        except OSError as error:
            self.waiting = [autosave, *others]
            if isinstance(error, saves.TooLong):
                self._notices.too_long(Path(autosave.name))
            else:
                self._notices.unsaved(autosave.place, error)

    def save_waiting(self) -> None:
        for autosave in reversed(self.waiting):
            self.save(autosave)

    def _held(self, name: str) -> Autosave | None:
        return next((autosave for autosave in self.waiting if autosave.name == name), None)
