"""Games on disk: written beside the old file and renamed, so that a save is always whole."""

import secrets
import time
from contextlib import suppress
from pathlib import Path

from game import folders
from game.playthrough.records import AnyPlaythrough, Scribe
from game.storage import write_whole


def unfinished() -> list[Path]:
    """The saves of games still going, the last played first."""
    played: dict[Path, int] = {}
    with suppress(OSError):
        for path in folders.saves().glob("[!.]*.yaml"):
            # One entry that cannot be read must not hide the others.
            with suppress(OSError):
                if path.is_file():
                    played[path] = path.stat().st_mtime_ns
    return sorted(played, key=played.__getitem__, reverse=True)


class Autosave:
    """Keeps a game in a file of its own, so that no new game replaces an old one."""

    def __init__(self, playthrough: AnyPlaythrough, source: Path | None = None) -> None:
        """A game that came from one of our own saves goes on in it; any other `source` is left untouched."""
        self._playthrough = playthrough
        self._scribe = Scribe(playthrough)
        self.path: Path | None = None
        ours = (folders.saves().resolve(), folders.finished().resolve())
        if source and source.resolve().parent in ours:
            self.path, self._name = source.resolve(), source.name
        else:
            self._name = f"{playthrough.game.id}-{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(3)}.yaml"

    def save(self) -> None:
        """Raises OSError."""
        folder = folders.finished() if self._playthrough.result else folders.saves()
        path = folder.resolve() / self._name
        write_whole(path, self._scribe.text())
        if self.path and self.path != path:
            self.path.unlink(missing_ok=True)
        self.path = path


def any_finished(game: str) -> bool:
    try:
        return any(folders.finished().glob(f"{game}-*.yaml"))
    except OSError:
        return False
