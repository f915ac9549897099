"""Games on disk: written beside the old file and renamed, so that a save is always whole."""

import secrets
import time
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from game import folders
from game.packs.problems import BadFile
from game.packs.tree import parse
from game.playthrough.records import AnyPlaythrough, Scribe
from game.storage import write_whole

# These end the name of a save that the player did not begin, and which therefore counts for nothing.
_OPENED, _LESSON = "-opened.yaml", "-lesson.yaml"
_HEAD = 2048  # bytes, which hold any solo set-up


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


def unfinished_solo(dungeon: str) -> Path | None:
    """The player's own solo game there that was played last. Only the top of each save is read."""
    for path in unfinished():
        with suppress(OSError, BadFile), path.open("rb") as file:
            top = file.read(_HEAD).decode("utf-8", "replace").partition("\nmoves:")[0]
            if dungeon in top and is_own(path.name):
                head = parse(top, path.name)
                players = head.follow(("players",)).entries or []
                if (
                    head.follow(("dungeon",)).text == dungeon
                    and len(players) == 1
                    and not players[0].get("bot")
                ):
                    return path
    return None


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
    """Raises OSError."""
    return datetime.fromtimestamp(max(86_400, path.stat().st_mtime))  # Windows has no earlier local time.


class Autosave:
    """Keeps a game in a file of its own, so that no new game replaces an old one."""

    def __init__(self, playthrough: AnyPlaythrough, source: Path | None = None, lesson: bool = False) -> None:
        """A game that came from one of our own saves goes on in it; any other `source` is left untouched."""
        self._playthrough = playthrough
        self._scribe = Scribe(playthrough)
        self.path: Path | None = None
        ours = (folders.saves().resolve(), folders.finished().resolve())
        if source and source.resolve().parent in ours:
            self.path, self.name = source.resolve(), source.name
        else:
            ending = _LESSON if lesson else _OPENED if source else ".yaml"
            self.name = (
                f"{playthrough.game.id}-{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(3)}{ending}"
            )

    def save(self) -> None:
        """Raises OSError."""
        folder = folders.finished() if self._playthrough.result else folders.saves()
        path = folder.resolve() / self.name
        write_whole(path, self._scribe.text())
        if self.path and self.path != path:
            self.path.unlink(missing_ok=True)
        self.path = path


def any_finished(game: str) -> bool:
    try:
        return any(folders.finished().glob(f"{game}-*.yaml"))
    except OSError:
        return False
