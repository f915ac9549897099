"""The player's own files, which are never lost by being saved over."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Generic, TypeVar

import msgspec
import yaml

from game import folders
from game.packs.files import read_tree
from game.packs.problems import BadFile
from game.packs.reader import Reader, check_format, newer_format
from game.storage.locking import locked
from game.storage.notices import Notices
from game.storage.whole_files import check_whole, contents, set_aside, write_whole

Value = TypeVar("Value", bound=msgspec.Struct)


class NewerFormat(Exception):
    def __init__(self, found: int) -> None:
        self.found = found


class Format(Generic[Value]):
    """How a struct is spelt in its file: as YAML, unless a subclass says otherwise."""

    def __init__(self, kind: type[Value], newest: int) -> None:
        self.kind, self.newest = kind, newest

    def read(self, path: Path) -> Value:
        """The struct that a file holds. Raises BadFile or NewerFormat."""
        root = read_tree(path)
        if found := newer_format(root, self.newest):
            raise NewerFormat(found)
        check_format(root, self.newest)
        reader = Reader()
        value: Value = reader.read(root.without("format"), self.kind)
        reader.finish()
        return value

    def text(self, value: Value) -> str:
        keys = {"format": self.newest, **msgspec.to_builtins(value)}
        return yaml.safe_dump(keys, allow_unicode=True, sort_keys=False)


class JsonFormat(Format[Value]):
    """JSON, far quicker than YAML. It is YAML too, so the usual reader explains any damage.

    The struct has a field `format`, of a literal type.
    """

    def read(self, path: Path) -> Value:
        with suppress(OSError, msgspec.DecodeError, UnicodeError, RecursionError):
            return msgspec.json.decode(path.read_bytes(), type=self.kind)
        return super().read(path)

    def text(self, value: Value) -> str:
        return msgspec.json.encode(value).decode() + "\n"


class Stored(Generic[Value]):
    """A struct kept in a file, with a spare copy. Trouble raises nothing; it becomes a notice."""

    def __init__(self, path: Path, format: Format[Value], notices: Notices) -> None:
        self.path, self._format, self.notices = path, format, notices
        self._spare = folders.spare_of(path)
        self._unsaved: list[Callable[[Value], Value]] = []
        self.value = self._saved = format.kind()
        if not self.reread():
            with suppress(OSError, NewerFormat, BadFile):
                self.value = self._saved = format.read(self._spare)

    def reread(self) -> bool:
        """Take in what another running copy has changed. Returns whether the file could be read."""
        with self._telling():
            self.value = self._load()
            return True
        return False

    def change(self, update: Callable[[Value], Value]) -> None:
        """Apply `update` to what the file holds by then, so that another running copy's changes stay."""
        self.value = update(self.value)
        self._unsaved.append(update)
        self.save()

    def save(self) -> None:
        """Save any changes that are not in the file yet."""
        if self._unsaved:
            with locked(), self._telling():
                self.value = self._load()
                self._write(self._format.text(self.value))
                self._saved, self._unsaved = self.value, []

    @contextmanager
    def _telling(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            self.notices.unsaved(self.path, error)
        except NewerFormat as newer:
            self.notices.newer(self.path, newer.found)

    def _load(self) -> Value:
        try:
            value = self._read()
        except BadFile:
            with locked():
                try:
                    value = self._read()  # Another copy may have been writing, or have mended it.
                except BadFile as bad:
                    value = self._recover(bad)
        self._saved = value
        for update in self._unsaved:
            value = update(value)
        return value

    def _read(self) -> Value:
        held = contents(self.path)  # A file that cannot be opened is not damaged: let that be an OSError.
        if held is None:
            return self._saved
        value = self._format.read(self.path)
        with suppress(OSError):
            check_whole(self.path, held, contents(self._spare) or b"")
        return value

    def _recover(self, bad: BadFile) -> Value:
        value, good = self._saved, None
        try:
            value, good = self._format.read(self._spare), contents(self._spare)
        except BadFile:
            with suppress(OSError):
                set_aside(self._spare, self.path.parent)
        except NewerFormat:
            pass
        self.notices.damaged(bad, set_aside(self.path, self.path.parent, good), good is not None)
        return value

    def _write(self, text: str) -> None:
        write_whole(self.path, text)
        with suppress(OSError):  # The change is saved, whatever becomes of the spare.
            if not self._spare_is_newer():
                write_whole(self._spare, text, sync=False)

    def _spare_is_newer(self) -> bool:
        try:
            with suppress(BadFile):
                self._format.read(self._spare)
        except NewerFormat:
            return True
        return False
