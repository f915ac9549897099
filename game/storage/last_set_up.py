"""Keeps the set-up that each game was last started from, as a record with no moves."""

from contextlib import suppress
from functools import partial

from game import folders
from game.packs.library import Library
from game.packs.problems import BadFile
from game.playthrough.records import RECORD_FORMAT, AnyPlaythrough, RecordWriter, read_heading, read_record
from game.storage.guarded_file import GuardedFile, NewerFormat
from game.storage.locking import locked
from game.storage.write_queue import WriteQueue


def remember(game: AnyPlaythrough, queue: WriteQueue) -> None:
    file, record = _file(game.kind.id, queue), RecordWriter(game).text().encode("utf-8", "replace")

    def write() -> None:
        with locked():
            try:
                file.read(read_heading)
            except FileNotFoundError:
                pass
            except NewerFormat:
                return
            except BadFile as bad:
                file.give_up(bad)
            file.write(record)

    queue.save(file.path, file.path, write)


def recall(game: str, library: Library, queue: WriteQueue) -> AnyPlaythrough | None:
    """Return the last set-up of a game, or None if there is none that can be read."""
    with suppress(BadFile, OSError):
        if (last := _file(game, queue).read(partial(read_record, library=library))).kind.id == game:
            return last
    return None


def _file(game: str, queue: WriteQueue) -> GuardedFile:
    return GuardedFile(folders.last_set_ups() / f"{game}.yaml", RECORD_FORMAT, queue.notices)
