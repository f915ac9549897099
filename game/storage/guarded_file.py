"""Reads and writes one of the player's files, with a backup and a recovery from damage."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from game import folders
from game.packs.files import read_tree
from game.packs.problems import BadFile, Problem
from game.packs.yaml.reader import newer_format
from game.storage.atomic_files import contents, set_aside, write_whole
from game.storage.locking import locked
from game.storage.notices import Notices
from game.words import _

Value = TypeVar("Value")


class NewerFormat(BadFile):
    """A later release wrote the file, which must be left as it is."""

    found: int


class Damaged(BadFile):
    """The file is no longer as it was written, and its backup cannot be read either."""


class ChangedElsewhere(OSError):
    """The file does not hold what this running copy last read or wrote."""


class GuardedFile:
    """A file that is written over only while it holds what this running copy last read or wrote."""

    def __init__(self, path: Path, newest_format: int, notices: Notices) -> None:
        self.path, self._newest_format, self._notices = path, newest_format, notices
        self.backup = folders.backup_of(path)
        self.seen: bytes | None = None

    def read(self, parse: Callable[[Path], Value]) -> Value:
        """Return what `parse` makes of the file. A damaged file is set aside, and its backup takes its place.

        Raises OSError if the file is missing or cannot be opened or mended, and BadFile if it cannot be used.
        """
        with suppress(BadFile):
            return self._read(parse)
        with locked():
            try:
                return self._read(parse)  # Another copy may have been writing, or have mended it.
            except BadFile as bad:
                return self._recover(parse, bad)

    def write(self, content: bytes) -> None:
        """Write the file and its backup. Raises OSError, at once if another program holds the file."""
        with locked():
            if not self.is_unchanged(content):
                raise ChangedElsewhere(_("another program has changed {file}", file=self.path.name))
            write_whole(self.path, content, wait=False)
            first, self.seen = self.seen is None, content
            with suppress(OSError):  # The change is saved, whatever becomes of the backup.
                if not (first and self._newer_format_of(self.backup)):
                    write_whole(self.backup, content, sync=False, wait=False)

    def is_unchanged(self, *also: bytes) -> bool:
        """Return whether nothing would be lost by writing over the file. Raises OSError."""
        return contents(self.path) in (None, self.seen, *also)

    def give_up(self, bad: BadFile) -> None:
        """Set aside a file that cannot be recovered, with its backup, and tell the player. Raises OSError."""
        folder = folders.damaged_folder_of(self.path)
        with locked():
            self._notices.damaged(bad, set_aside(self.path, folder), restored=False)
            with suppress(OSError):
                if not self._newer_format_of(self.backup):
                    set_aside(self.backup, folder)
        self.seen = None

    def _read(self, parse: Callable[[Path], Value]) -> Value:
        # The bytes are taken first: if the file changes in between, it is then not written over.
        held = contents(self.path)
        if held is None:
            self.seen = None
            raise FileNotFoundError(2, _("there is no such file"), str(self.path))
        value, backup = parse(self.path), self._backup_bytes() or b""
        # What is left of a file that was cut short may well be valid.
        if backup.startswith(held) and backup[len(held) :].strip():
            line = max(1, held.count(b"\n"))
            raise BadFile(Problem(str(self.path), line, _("the rest of the file is missing")))
        self.seen = held
        return value

    def _recover(self, parse: Callable[[Path], Value], bad: BadFile) -> Value:
        if found := self._newer_format_of(self.path):
            newer = NewerFormat(*bad.problems)
            newer.found = found
            raise newer
        good = self._backup_bytes()
        if contents(self.path) == good:
            raise bad  # It is as it was written, so something else has changed, such as a pack.
        try:
            value = parse(self.backup)
        except BadFile:
            raise Damaged(*bad.problems) from None
        aside = set_aside(self.path, folders.damaged_folder_of(self.path), good)
        self._notices.damaged(bad, aside, restored=True)
        self.seen = good
        return value

    def _backup_bytes(self) -> bytes | None:
        with suppress(OSError):
            return contents(self.backup)
        return None

    def _newer_format_of(self, path: Path) -> int | None:
        with suppress(BadFile):
            return newer_format(read_tree(path), self._newest_format)
        return None
