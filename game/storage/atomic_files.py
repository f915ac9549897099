"""Writing, moving and setting aside files, so that each is always whole."""

import itertools
import os
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from game import folders
from game.packs.limits import MOST_BYTES
from game.storage.locking import locked

HELD_SECONDS = 2  # how long Windows may refuse to move a file that a virus scanner has open
_PAUSE = 0.02


def write_whole(path: Path, content: str | bytes, sync: bool = True, wait: bool = True) -> None:
    """Write a file, or raise OSError and leave any old one as it was. A backup need not `sync`."""
    with _temporary_copy(path, content, sync) as part:
        move(part, path, wait)


def write_new(path: Path, content: str | bytes, wait: bool = True) -> Path:
    """Write a file under this name, or a numbered one if that is taken, and return it. Raises OSError."""
    with _temporary_copy(path, content, True) as part:
        for number in itertools.count(1):
            free = path.with_stem(f"{path.stem}-{number}") if number > 1 else path
            with suppress(FileExistsError):
                free.touch(exist_ok=False)  # No other program can take the name now.
                break
        try:
            move(part, free, wait)
        except OSError:
            free.unlink()
            raise
    return free


def move(path: Path, to: Path, wait: bool = True) -> None:
    """Move a file. With `wait`, try again for a while if another program holds either file."""
    to.parent.mkdir(parents=True, exist_ok=True)
    for _try in range(round(HELD_SECONDS / _PAUSE) if wait else 0):
        with suppress(PermissionError):
            path.replace(to)
            return
        time.sleep(_PAUSE)
    path.replace(to)


def set_aside(path: Path, folder: Path, good: bytes | None = None) -> Path:
    """Keep a damaged file under a new name, with `good` in its place. Raises OSError."""
    names = (folder / f"{path.stem}.damaged-{number}{path.suffix}" for number in itertools.count(1))
    aside = next(name for name in names if not os.path.lexists(name))
    if good is None:
        move(path, aside, wait=False)
    else:
        with _temporary_copy(path, good, True) as part:  # It is written first, in case the disk is full.
            move(path, aside, wait=False)
            move(part, path)
    return aside


def contents(path: Path) -> bytes | None:
    """A file's bytes, up to what a reader would take; None if there is no such file. Raises OSError."""
    try:
        with path.open("rb") as file:
            return file.read(MOST_BYTES + 1)
    except (FileNotFoundError, NotADirectoryError):
        return None


def tidy() -> None:
    """Remove the half-written files of a copy that was killed. A running one writes only in its turn."""
    games = folders.saves(), folders.finished(), folders.save_backups()
    packs = folders.packs(), folders.replaced_packs()
    for folder in (folders.home(), folders.statistics(), folders.last_set_ups(), *packs, *games):
        _remove(folder.glob(".*.part"))
    _remove(folders.originals().rglob(".*.part"))


def _remove(parts: Iterator[Path]) -> None:
    with suppress(OSError):
        for part in list(parts):
            with locked(), suppress(OSError):
                shutil.rmtree(part) if part.is_dir() else part.unlink()


@contextmanager
def _temporary_copy(path: Path, content: str | bytes, sync: bool) -> Iterator[Path]:
    path.parent.mkdir(parents=True, exist_ok=True)
    part = path.with_name(f".{path.name}.{os.getpid()}.part")
    data = content if isinstance(content, bytes) else content.encode("utf-8", "replace")
    try:
        # A copy that a scanner held at the last try is still there. Writing it again would start a new scan.
        if contents(part) != data:
            with part.open("wb") as file:
                file.write(data)
                if sync:
                    file.flush()
                    os.fsync(file.fileno())
        yield part
    finally:
        with suppress(OSError):
            part.unlink()
