"""Keeps a typed value in one of the player's files, such as the settings."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Generic, TypeVar

import msgspec
import yaml

from game.packs.files import read_tree
from game.packs.limits import MOST_CHARACTERS, MOST_DIGITS
from game.packs.problems import BadFile
from game.packs.yaml.reader import Reader, check_format
from game.storage.guarded_file import GuardedFile, NewerFormat
from game.storage.locking import locked
from game.storage.write_queue import WriteQueue

Value = TypeVar("Value", bound=msgspec.Struct)

# Every stored number but a seed has a range. These two are far wider than any game needs.
Count = Annotated[int, msgspec.Meta(ge=0, le=10**9)]
Score = Annotated[int, msgspec.Meta(ge=-(10**12), le=10**12)]


class Format(Generic[Value]):
    """Reads and writes a struct as YAML, with the number of its format."""

    def __init__(self, kind: type[Value], newest: int) -> None:
        self.kind, self.newest = kind, newest

    def read(self, path: Path) -> Value:
        """Return the struct that a file holds. Raises BadFile."""
        root = read_tree(path)
        check_format(root, self.newest)
        reader = Reader()
        value: Value = reader.read(root.without("format"), self.kind)
        reader.finish()
        return value

    def text(self, value: Value) -> str:
        keys = {"format": self.newest, **msgspec.to_builtins(value)}
        return yaml.safe_dump(keys, allow_unicode=True, sort_keys=False)


class JsonFormat(Format[Value]):
    """Reads and writes JSON, which is far quicker. JSON is YAML too, so the usual reader explains damage.

    The struct must have a field `format`, of a literal type.
    """

    def read(self, path: Path) -> Value:
        return self.read_quickly(path) or super().read(path)

    def read_quickly(self, path: Path) -> Value | None:
        """Return the struct in a sound file of the newest format, or else None."""
        with suppress(OSError, msgspec.DecodeError, UnicodeError, RecursionError):
            value = msgspec.json.decode(path.read_bytes(), type=self.kind)
            return value if _is_within_limits(msgspec.to_builtins(value)) else None
        return None

    def text(self, value: Value) -> str:
        return msgspec.json.encode(value).decode() + "\n"


def _is_within_limits(value: Any) -> bool:
    """Return whether the usual reader would take every text and whole number in this plain value."""
    if isinstance(value, str):
        return len(value) <= MOST_CHARACTERS
    if isinstance(value, dict):
        return all(map(_is_within_limits, (*value, *value.values())))
    if isinstance(value, tuple):
        return all(map(_is_within_limits, value))
    return not isinstance(value, int) or abs(value) < 10**MOST_DIGITS


class Stored(Generic[Value]):
    """A struct that is kept in a file. Trouble with the file raises nothing; the player is told of it."""

    def __init__(self, path: Path, format: Format[Value], queue: WriteQueue) -> None:
        self.queue, self._format = queue, format
        self._file = GuardedFile(path, format.newest, queue.notices)
        self._unsaved: list[Callable[[Value], Value]] = []
        self.value = self._saved = format.kind()
        if not self.reread():
            with suppress(BadFile):
                self.value = self._saved = format.read(self._file.backup)

    @property
    def waiting(self) -> bool:
        """Whether there are changes that are not in the file."""
        return bool(self._unsaved)

    def reread(self) -> bool:
        """Take in what another running copy has changed. Returns whether the file could be read."""
        try:
            self._load()
        except NewerFormat as newer:
            self.queue.notices.newer(self._file.path, newer.found)
        except OSError as error:
            self.queue.notices.unreadable(self._file.path, error)
        else:
            return True
        return False

    def change(self, update: Callable[[Value], Value]) -> None:
        """Apply `update` to what the file holds by then, so that another running copy's changes stay."""
        self.value = update(self.value)
        self._unsaved.append(update)
        self.queue.save(self, self._file.path, self._save)

    def _save(self) -> None:
        with locked():
            try:
                self._load()
            except NewerFormat as newer:
                self.queue.notices.newer(self._file.path, newer.found)
                return
            self._file.write(self._format.text(self.value).encode("utf-8", "replace"))
        self._saved, self._unsaved = self.value, []

    def _load(self) -> None:
        try:
            self._saved = self._file.read(self._format.read)
        except FileNotFoundError:
            pass
        except NewerFormat:
            raise
        except BadFile as bad:
            self._file.give_up(bad)
        self.value = self._saved
        for update in self._unsaved:
            self.value = update(self.value)
