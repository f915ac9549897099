"""Lets running copies take turns at the player's files."""

import functools
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from game import folders

if TYPE_CHECKING:
    from filelock import BaseFileLock

_PATIENCE = 2  # seconds; a turn takes milliseconds


@contextmanager
def locked() -> Iterator[None]:
    """The system frees the lock of a copy that is killed. One that cannot be had never holds up saving."""
    with ExitStack() as stack:
        with suppress(OSError, NotImplementedError):
            folders.home().mkdir(parents=True, exist_ok=True)
            stack.enter_context(_lock(folders.home()).acquire(_PATIENCE, poll_interval=0.002))
        yield


@functools.lru_cache(maxsize=1)
def _lock(home: Path) -> "BaseFileLock":
    from filelock import FileLock  # Late, to keep the start quick.

    return FileLock(home / ".lock")
