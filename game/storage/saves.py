"""Games on disk: written beside the old file and renamed, so that a save is always whole."""

import os
import secrets
import time
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from game import folders
from game.packs.tree import MOST_BYTES
from game.playthrough.records import MOST_MOVES, AnyPlaythrough, Scribe
from game.storage.locking import locked
from game.storage.whole_files import contents, write_whole

# These end the name of a save that the player did not begin, and which therefore counts for nothing.
_OPENED, _LESSON = "-opened.yaml", "-lesson.yaml"
_LAST = ".last-played"
_SLACK = 2 * 10**9  # nanoseconds, by which some disks round a file's time
_TOP = 200  # bytes, which hold the seed
CONTENT = b"\ncontent:"  # follows the moves


def unfinished() -> list[Path]:
    """The saves of games still going, the last played first."""
    played: dict[Path, int] = {}
    with suppress(OSError):
        for path in folders.saves().glob("[!.]*.yaml"):
            # One entry that cannot be read must not hide the others.
            with suppress(OSError):
                if path.is_file():
                    played[path] = path.stat().st_mtime_ns
    now, last = time.time_ns() + _SLACK, None
    if max(played.values(), default=0) > now:
        with suppress(OSError):
            last = spare(_LAST).read_bytes()
    # A time in the future says nothing, unless that game was saved last and the clock has been put back.
    return sorted(
        played, key=lambda it: (played[it] <= now or os.fsencode(it.name) == last, played[it]), reverse=True
    )


def unfinished_with(game: str, seed: int) -> list[Path]:
    """The player's own unfinished games that have this seed. Only the top of each save is read."""
    found = []
    for path in unfinished():
        if path.name.startswith(f"{game}-") and is_own(path.name):
            with suppress(OSError), path.open("rb") as file:
                found += [path] if b"seed: %d" % seed in file.read(_TOP).splitlines() else []
    return found


def _put_first(path: Path) -> None:
    """Note the game as played last, and bring any that seem later to just before it. Raises OSError."""
    played = path.stat().st_mtime_ns
    write_whole(spare(_LAST), os.fsencode(path.name), sync=False)
    later = [other for other in unfinished() if other.stat().st_mtime_ns > played + _SLACK]
    for rank, other in enumerate(later, 1):
        os.utime(other, ns=(played - rank * _SLACK,) * 2)


def finished() -> list[str]:
    """The names of the records of games that have ended."""
    try:
        return [path.name for path in folders.finished().glob("[!.]*.yaml")]
    except OSError:
        return []


def find(name: str) -> Path | None:
    """The record of a game that has ended, though its end may since have been undone."""
    for folder in (folders.finished(), folders.saves()):
        with suppress(OSError):
            if (path := folder / Path(name).name).is_file():
                return path
    return None


def is_own(name: str) -> bool:
    return not name.endswith((_OPENED, _LESSON))


def last_played(path: Path) -> datetime:
    """When a save was last written. Raises OSError."""
    return datetime.fromtimestamp(max(86_400, path.stat().st_mtime))  # Windows has no earlier local time.


def any_finished(game: str) -> bool:
    try:
        return any(folders.finished().glob(f"{game}-*.yaml"))
    except OSError:
        return False


def is_ours(path: Path) -> bool:
    """Whether a file lies where the saves are kept."""
    return os.path.realpath(path.parent) in map(os.path.realpath, (folders.saves(), folders.finished()))


def spare(name: str) -> Path:
    return folders.spare_saves() / name


def tidy() -> None:
    """Remove the unfinished save of a game that a kill, as it ended or was undone, left in both folders."""
    for path in unfinished():
        with suppress(OSError):
            if (ended := folders.finished() / path.name).exists():
                with locked():
                    moves = path.read_bytes().partition(CONTENT)[0]
                    if ended.read_bytes().startswith(moves + b"\n"):
                        path.unlink()


class TooLong(OSError):
    """The record could not be read again, so the last save that can is left in place."""


class Autosave:
    """Keeps a game in a file of its own. It writes over nothing but what it has itself read or written."""

    def __init__(
        self,
        playthrough: AnyPlaythrough,
        source: Path | None = None,
        lesson: bool = False,
        seen: bytes | None = None,
    ) -> None:
        """A game from one of our saves goes on in it while that holds `seen`; any other is left untouched."""
        self.playthrough, self._scribe = playthrough, Scribe(playthrough)
        self.path: Path | None = None
        self._seen, self._saved_before = seen, False
        if source and is_ours(source):
            self.path, self.name = source.parent.resolve() / source.name, source.name
        else:
            self.name = self._new_name(_LESSON if lesson else _OPENED if source else ".yaml")

    @property
    def place(self) -> Path:
        """Where the game belongs as it now stands."""
        return (folders.finished() if self.playthrough.result else folders.saves()).resolve() / self.name

    def save(self) -> None:
        """Write the game as it now stands, and its spare copy. Raises OSError."""
        if len(self.playthrough.steps) > MOST_MOVES:
            raise TooLong
        text = self._scribe.text().encode("utf-8", "replace")
        if len(text) > MOST_BYTES:
            raise TooLong
        with locked():
            if self._taken(text):
                self.name = self._new_name(next(filter(self.name.endswith, (_OPENED, _LESSON)), ".yaml"))
                self.path = None
            path, old = self.place, self.path
            write_whole(path, text)
            self.path, self._seen = path, text
            with suppress(OSError):
                if old and old != path:
                    old.unlink(missing_ok=True)
            with suppress(OSError):
                write_whole(spare(self.name), text, sync=False)
                if not self._saved_before:
                    self._saved_before = True
                    _put_first(path)

    def _taken(self, text: bytes) -> bool:
        """Whether another running copy has played on in the file, or anything else has changed it."""
        paths = (folder / self.name for folder in (folders.saves(), folders.finished()))
        return any(contents(path) not in (None, self._seen, text) for path in paths)

    def _new_name(self, ending: str) -> str:
        return f"{self.playthrough.game.id}-{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(3)}{ending}"
