"""Saves games as they are played, and opens them again."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import TypeVar

from game import folders
from game.packs.files import unreadable
from game.packs.library import Library
from game.packs.problems import BadFile
from game.playthrough.records import (
    RECORD_FORMAT,
    AnyPlaythrough,
    Heading,
    RecordWriter,
    read_heading,
    read_record,
)
from game.rules.setups import Setup
from game.storage import save_listing
from game.storage.guarded_file import GuardedFile
from game.storage.locking import locked
from game.storage.notices import Notices
from game.storage.write_queue import WriteQueue

Value = TypeVar("Value")


class SaveFile:
    """Keeps a game in a file of its own. If anything else changes that file, it goes on in a new one."""

    def __init__(self, game: str, ending: str) -> None:
        self._game, self.name = game, save_listing.new_name(game, ending)
        self.path: Path | None = None  # where it was last read or written
        self._seen: bytes | None = None

    def go_on_in(self, file: GuardedFile) -> None:
        """Keep the game in the save that it has just been read from."""
        self.path, self.name = file.path.parent.resolve() / file.path.name, file.path.name
        self._seen = file.seen

    def place_if(self, finished: bool) -> Path:
        return (folders.finished() if finished else folders.saves()).resolve() / self.name

    def write(self, record: bytes, finished: bool) -> None:
        """Write the file among the finished or the unfinished games. Raises OSError."""
        with locked():
            kept_in = folders.saves(), folders.finished(), folders.deleted_saves()
            places = (folder / self.name for folder in kept_in)
            if not all(self._file(path).is_unchanged(record) for path in places):
                ending = save_listing.ending_of(self.name)
                self.name, self.path = save_listing.new_name(self._game, ending), None
            self._file(self.place_if(finished)).write(record)
            former, self.path, self._seen = self.path, self.place_if(finished), record
            with suppress(OSError):
                save_listing.note_last_played(self.name)
            with suppress(OSError):  # Another window deleted the game, but it is being played on.
                (folders.deleted_saves() / self.name).unlink()
            if former and former != self.path:
                with suppress(OSError):  # The next start tidies it away.
                    former.unlink()

    def _file(self, path: Path) -> GuardedFile:
        file = GuardedFile(path, RECORD_FORMAT, Notices())
        file.seen = self._seen
        return file


class Autosave(SaveFile):
    """The save of a game that is played at the screen."""

    def __init__(self, playthrough: AnyPlaythrough, ending: str = ".yaml") -> None:
        super().__init__(playthrough.kind.id, ending)
        self.playthrough, self._writer = playthrough, RecordWriter(playthrough)
        self._played, self._played_to = _now(), playthrough.position

    def go_on_in(self, file: GuardedFile) -> None:
        super().go_on_in(file)
        with suppress(OSError):
            self._played = save_listing.last_played(file.path)

    @property
    def place(self) -> Path:
        """Where the game belongs as it now stands."""
        return self.place_if(bool(self.playthrough.result))

    def played(self) -> datetime:
        """Return when the position last changed. Merely opening a game does not change its date."""
        if self.playthrough.position is not self._played_to:
            self._played, self._played_to = _now(), self.playthrough.position
        return self._played

    def players_changed(self) -> None:
        self._writer = RecordWriter(self.playthrough)

    def save(self) -> None:
        """Write the game as it now stands. Raises OSError."""
        self.write(self._writer.file_content(self.played()), bool(self.playthrough.result))


class SavedGames:
    """The player's saved games. One that waits for the disk is listed and read like any other."""

    def __init__(self, queue: WriteQueue) -> None:
        self._queue = queue
        self._last_read: tuple[AnyPlaythrough, GuardedFile] | None = None

    @property
    def waiting(self) -> list[Autosave]:
        """The games that the disk has refused, the last played first."""
        return [key for key in reversed(self._queue.waiting) if isinstance(key, Autosave)]

    def unfinished(self) -> list[Path]:
        """Return the saves of games that are still going, the last played first."""
        waiting = [autosave.place for autosave in self.waiting if not autosave.playthrough.result]
        return waiting + [path for path in save_listing.unfinished() if not self._waiting_as(path.name)]

    def own_unfinished(self) -> Iterator[tuple[Path, Heading]]:
        """Yield each unfinished game that the player began, with its heading, the last played first."""
        for path in self.unfinished():
            if not save_listing.is_own(path.name):
                continue
            if autosave := self._waiting_as(path.name):
                game = autosave.playthrough
                yield path, Heading(game.kind, game.setup, game.seed, autosave.played())
            else:
                with suppress(BadFile):
                    yield path, read_heading(path)

    def unfinished_alone(self, matches: Callable[[Setup], bool]) -> Path | None:
        """Return the player's last game with a matching set-up, in which any other seats are bots'."""
        for path, heading in self.own_unfinished():
            first, *others = heading.setup.players
            if matches(heading.setup) and not first.bot and all(player.bot for player in others):
                return path
        return None

    def find(self, name: str) -> Path | None:
        return autosave.place if (autosave := self._waiting_as(name)) else save_listing.find(name)

    def last_played(self, path: Path) -> datetime:
        """Return when a game was last played. Raises OSError."""
        return (
            autosave.played() if (autosave := self._waiting_as(path.name)) else save_listing.last_played(path)
        )

    def read(self, path: Path, library: Library) -> AnyPlaythrough:
        """Read one of our own saves, or its backup if it is damaged. Raises BadFile."""
        if autosave := self._waiting_as(path.name):
            return autosave.playthrough
        self._last_read = self.read_with(path, partial(read_record, library=library))
        return self._last_read[0]

    def read_with(self, path: Path, parse: Callable[[Path], Value]) -> tuple[Value, GuardedFile]:
        """Return what `parse` makes of a save or its backup, and the file to go on in. Raises BadFile."""
        file = self._file(path)
        try:
            game = file.read(parse)
        except OSError as error:
            if isinstance(error, FileNotFoundError) or not file.backup.is_file():
                raise BadFile(unreadable(path, error)) from None
            game = parse(file.backup)
            self._queue.notices.unreadable(path, error)
        return game, file

    def give_up(self, path: Path, bad: BadFile) -> bool:
        """Move a damaged save out of the way of the other games. Returns whether that could be done."""
        with suppress(OSError):
            self._file(path).give_up(bad)
            return True
        return False

    def delete(self, path: Path) -> Path:
        """Move a game among the deleted ones, and return where it is. Raises OSError."""
        if autosave := self._waiting_as(path.name):  # Its last moves must go with it.
            autosave.save()
            self.save(autosave)  # This takes it out of the queue.
            path = autosave.place
        return save_listing.move_to(path, folders.deleted_saves())

    def restore(self, path: Path, finished: bool = False) -> Path:
        """Put a deleted game back among the others, and return where it is. Raises OSError."""
        return save_listing.move_to(path, folders.finished() if finished else folders.saves())

    def autosave(self, game: AnyPlaythrough, source: Path | None) -> Autosave:
        """Return the autosave of the game that was just read, or a new one. Other files stay untouched."""
        for autosave in self.waiting:
            if autosave.playthrough is game:
                return autosave
        own = source is None or save_listing.is_ours(source)
        autosave = Autosave(game, ".yaml" if own else save_listing.OPENED)
        if self._last_read and self._last_read[0] is game:
            autosave.go_on_in(self._last_read[1])
        return autosave

    def save(self, autosave: Autosave) -> None:
        autosave.played()  # The game is dated now, even if the disk takes it later.
        self._queue.save(autosave, autosave.place, autosave.save)

    def _file(self, path: Path) -> GuardedFile:
        return GuardedFile(path, RECORD_FORMAT, self._queue.notices)

    def _waiting_as(self, name: str) -> Autosave | None:
        return next((autosave for autosave in self.waiting if autosave.name == name), None)


def _now() -> datetime:
    return datetime.now().replace(microsecond=0)
