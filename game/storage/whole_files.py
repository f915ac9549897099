"""Writing, moving and setting aside files, so that each is always whole."""

import itertools
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from game import folders
from game.packs.problems import BadFile, Problem
from game.packs.tree import MOST_BYTES
from game.storage.locking import locked
from game.words import _

_PAUSES = (0.002, 0.01, 0.03)  # seconds


def write_whole(path: Path, content: str | bytes, sync: bool = True) -> None:
    """Write a file, or raise OSError and leave any old one as it was. A mere copy need not `sync`."""
    with _beside(path, content, sync) as part:
        move(part, path)


def move(path: Path, to: Path) -> None:
    """Move a file. Windows refuses briefly while either is open, as in another copy or a virus scanner."""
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
    """A file's bytes, up to what a reader would take; None if there is no such file. Raises OSError."""
    try:
        with path.open("rb") as file:
            return file.read(MOST_BYTES + 1)
    except (FileNotFoundError, NotADirectoryError):
        return None


def check_whole(path: Path, part: bytes, in_spare: bytes) -> None:
    """Raise BadFile if a file is its spare cut short, since what is left of it may well be valid."""
    if in_spare.startswith(part) and in_spare[len(part) :].strip():
        lines = (contents(path) or b"").count(b"\n")
        raise BadFile(Problem(str(path), max(1, lines), _("the rest of the file is missing")))


def tidy() -> None:
    """Remove the half-written files of a copy that was killed. A running one writes only in its turn."""
    games = folders.saves(), folders.finished(), folders.spare_saves()
    for folder in (folders.home(), folders.statistics(), *games):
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
