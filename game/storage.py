"""The player's own small files, which are always whole and never lost by being saved over."""

import itertools
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

import msgspec
import yaml

from game.packs.fields import FORMAT
from game.packs.files import read_tree
from game.packs.problems import BadFile
from game.packs.reader import Reader, check_format
from game.words import _

Value = TypeVar("Value", bound=msgspec.Struct)


def write_whole(path: Path, text: str) -> None:
    """Raises OSError, and then leaves any old file as it was."""
    path.parent.mkdir(parents=True, exist_ok=True)
    beside = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        with beside.open("wb") as file:
            file.write(text.encode("utf-8", "replace"))
            file.flush()
            os.fsync(file.fileno())
        beside.replace(path)
    finally:
        beside.unlink(missing_ok=True)


class Notice(NamedTuple):
    title: str
    text: str


class _NewerFormat(Exception):
    pass


class Stored(Generic[Value]):
    """A struct kept as YAML, with a spare copy. Trouble raises nothing; it becomes a notice."""

    def __init__(self, path: Path, default: Value) -> None:
        self.path, self._default = path, default
        self._spare = path.with_suffix(f".last-good{path.suffix}")
        self._unsaved: list[Callable[[Value], Value]] = []
        # Each is worded only when taken, by which time the player's language is known.
        self._notices: list[Callable[[], Notice]] = []
        self._warned = False
        self.value = default
        try:
            self.value = self._load()
        except (OSError, _NewerFormat) as trouble:
            self._warn(trouble)
            with suppress(OSError, _NewerFormat, BadFile):
                self.value = self._read(self._spare)

    def change(self, update: Callable[[Value], Value]) -> None:
        """Apply `update` to what the file holds now, so that another running copy's changes stay."""
        self.value = update(self.value)
        self._unsaved.append(update)
        try:
            value = self._load()
            for unsaved in self._unsaved:
                value = unsaved(value)
            self._write(value)
        except (OSError, _NewerFormat) as trouble:
            self._warn(trouble)
        else:
            self.value, self._unsaved, self._warned = value, [], False

    def take_notices(self) -> list[Notice]:
        """What the player should be told, and has not been yet."""
        notices, self._notices = self._notices, []
        return [word() for word in notices]

    def _read(self, path: Path) -> Value:
        path.open("rb").close()  # A file that cannot be opened is not damaged: let that be an OSError.
        root = read_tree(path)
        written = root.get("format")
        try:
            check_format(root)
        except BadFile:
            if written and (Reader().read(written, int) or 0) > FORMAT:
                raise _NewerFormat(written.text) from None
            raise
        reader = Reader()
        value: Value = reader.read(root.without("format"), type(self._default))
        reader.finish()
        return value

    def _load(self) -> Value:
        try:
            return self._read(self.path)
        except FileNotFoundError:
            return self.value
        except BadFile as bad:
            return self._recover(bad)

    def _recover(self, bad: BadFile) -> Value:
        aside = _set_aside(self.path)
        value, restored = self.value, False
        try:
            value, restored = self._read(self._spare), True
            self._write(value)
        except BadFile:
            with suppress(OSError):
                _set_aside(self._spare)
        except (OSError, _NewerFormat):
            pass  # The next change meets the same trouble, and tells of it.
        self._notices.append(lambda: _damaged(bad, aside, restored))
        return value

    def _write(self, value: Value) -> None:
        keys = {"format": FORMAT, **msgspec.to_builtins(value)}
        text = yaml.safe_dump(keys, allow_unicode=True, sort_keys=False)
        write_whole(self.path, text)
        with suppress(OSError, _NewerFormat):  # The change is saved, whatever becomes of the spare.
            with suppress(FileNotFoundError, BadFile):
                self._read(self._spare)
            write_whole(self._spare, text)

    def _warn(self, trouble: Exception) -> None:
        if not self._warned:
            self._warned = True
            self._notices.append(lambda: _unsaved(self.path, trouble))


def _set_aside(path: Path) -> Path:
    names = (path.with_suffix(f".damaged-{number}{path.suffix}") for number in itertools.count(1))
    return path.rename(next(name for name in names if not os.path.lexists(name)))


def _damaged(bad: BadFile, aside: Path, restored: bool) -> Notice:
    first = bad.problems[0]
    lines = [
        _("{file}, line {line}: {cause}", file=Path(first.file).name, line=first.line, cause=first.cause),
        _("The last good copy is used instead.") if restored else _("There is no good copy to go back to."),
        _("The damaged file has been kept as {path}", path=aside),
    ]
    return Notice(_("A file was damaged"), "\n".join(lines))


def _unsaved(path: Path, trouble: Exception) -> Notice:
    if isinstance(trouble, OSError):
        cause = _("{path} cannot be saved: {why}", path=path, why=trouble.strerror or trouble)
    else:
        cause = _(
            "{path} is in format {found}, from a newer Ink & Dice, and has been left as it is.",
            path=path,
            found=trouble,
        )
    rest = _("You can play on, but what you change will last only until you close the game.")
    return Notice(_("Changes are not being saved"), f"{cause}\n{rest}")
