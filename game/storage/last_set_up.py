"""The set-up that each game was last started from, kept as a record with no moves."""

from contextlib import suppress
from pathlib import Path

from game import folders
from game.packs.library import Library
from game.packs.problems import BadFile
from game.playthrough.records import AnyPlaythrough, Scribe, read_record
from game.storage.whole_files import write_whole


def remember(game: AnyPlaythrough) -> None:
    """A disk that refuses this refuses the game's save too, and the player is told then."""
    with suppress(OSError):
        write_whole(_path(game.game.id), Scribe(game).text().encode("utf-8", "replace"), sync=False)


def recall(game: str, library: Library) -> AnyPlaythrough | None:
    """None if there is none that can be read: the usual choices do as well."""
    with suppress(BadFile, OSError):
        if _path(game).is_file() and (last := read_record(_path(game), library)).game.id == game:
            return last
    return None


def _path(game: str) -> Path:
    return folders.home() / "last-set-up" / f"{game}.yaml"
