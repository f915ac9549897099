"""The player's own files, which are always whole and never lost by being saved over."""

import itertools
import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Generic, TypeVar

import msgspec
import yaml

from game import folders
from game.locking import locked
from game.notices import Notices
from game.packs.fields import FORMAT
from game.packs.files import read_tree
from game.packs.problems import BadFile, Problem
from game.packs.reader import Reader, check_format
from game.packs.tree import MOST_BYTES, Node
from game.words import _

Value = TypeVar("Value", bound=msgspec.Struct)

_PAUSES = (0.002, 0.01, 0.03)  # seconds


def write_whole(path: Path, content: str | bytes, sync: bool = True) -> None:
    """Raises OSError, and then leaves any old file as it was. A mere copy need not wait for the disk."""
    with _beside(path, content, sync) as part:
        move(part, path)


def move(path: Path, to: Path) -> None:
    """Windows refuses while either is open, as in another copy or a virus scanner. That soon passes."""
    to.parent.mkdir(parents=True, exist_ok=True)
    for pause in _PAUSES:
        with suppress(PermissionError):
            path.replace(to)
            return
        time.sleep(pause)
    path.replace(to)


def set_aside(path: Path, folder: Path, good: bytes | None = None) -> Path:
    """Keep a damaged file under a new name, with `good` in its place. Raises OSError."""
    names = (folder / f"{path.stem}.damaged-{number}{path.suffix}" for number in itertools.count(1))
    aside = next(name for name in names if not os.path.lexists(name))
    if good is None:
        move(path, aside)
    else:
        with _beside(path, good, True) as part:  # First, so that a full disk leaves no gap.
            move(path, aside)
            move(part, path)
    return aside


def contents(path: Path) -> bytes | None:
    """None if there is no such file, and no more than a reader would take. Raises OSError."""
    try:
        with path.open("rb") as file:
            return file.read(MOST_BYTES + 1)
    except (FileNotFoundError, NotADirectoryError):
        return None


def check_whole(path: Path, part: bytes, in_spare: bytes) -> None:
    """What is left of a file may well be valid, so it is held against its spare. Raises BadFile."""
    if in_spare.startswith(part) and in_spare[len(part) :].strip():
        lines = (contents(path) or b"").count(b"\n")
        raise BadFile(Problem(str(path), max(1, lines), _("the rest of the file is missing")))


def newer_format(root: Node) -> int | None:
    written = root.get("format")
    found = written and Reader().read(written, int)
    return found if found and found > FORMAT else None


def tidy() -> None:
    """Remove the half-written files of a copy that was killed. A running one writes only in its turn."""
    places = (
        folders.home(),
        folders.statistics(),
        folders.saves(),
        folders.finished(),
        folders.spare_saves(),
    )
    for folder in places:
        with suppress(OSError):
            for part in list(folder.glob(".*.part")):
                with locked(), suppress(OSError):
                    part.unlink()


@contextmanager
def _beside(path: Path, content: str | bytes, sync: bool) -> Iterator[Path]:
    path.parent.mkdir(parents=True, exist_ok=True)
    part = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        with part.open("wb") as file:
            file.write(content if isinstance(content, bytes) else content.encode("utf-8", "replace"))
            if sync:
                file.flush()
                os.fsync(file.fileno())
        yield part
    finally:
        with suppress(OSError):
            part.unlink()


class NewerFormat(Exception):
    def __init__(self, found: int) -> None:
        self.found = found


class Format(Generic[Value]):
    """How a struct is spelt in its file: as YAML, unless a subclass says otherwise."""

    def __init__(self, kind: type[Value]) -> None:
        self.kind = kind

    def read(self, path: Path) -> Value:
        """Raises BadFile or NewerFormat."""
        root = read_tree(path)
        if found := newer_format(root):
            raise NewerFormat(found)
        check_format(root)
        reader = Reader()
        value: Value = reader.read(root.without("format"), self.kind)
        reader.finish()
        return value

    def text(self, value: Value) -> str:
        keys = {"format": FORMAT, **msgspec.to_builtins(value)}
        return yaml.safe_dump(keys, allow_unicode=True, sort_keys=False)


class Stored(Generic[Value]):
    """A struct kept in a file, with a spare copy. Trouble raises nothing; it becomes a notice."""

    def __init__(self, path: Path, format: Format[Value], notices: Notices) -> None:
        self.path, self._format, self.notices = path, format, notices
        self._spare = path.with_suffix(f".last-good{path.suffix}")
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
        """Any changes that are not in the file yet."""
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
        with suppress(OSError, NewerFormat):  # The change is saved, whatever becomes of the spare.
            with suppress(BadFile):
                self._format.read(self._spare)
            write_whole(self._spare, text, sync=False)
