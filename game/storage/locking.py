"""Lets running copies take turns at the player's files."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from game import folders

_LONGEST_WAIT = 2  # seconds; a turn takes milliseconds


@contextmanager
def locked() -> Iterator[None]:
    """Take a turn at the player's files. A lock that cannot be had never holds up saving."""
    from filelock import FileLock  # Late, to keep the start quick.

    with ExitStack() as stack:
        with suppress(OSError, NotImplementedError):
            folders.home().mkdir(parents=True, exist_ok=True)
            lock = FileLock(folders.home() / ".lock", is_singleton=True)  # so that turns can nest
            stack.enter_context(lock.acquire(_LONGEST_WAIT, poll_interval=0.002))
        yield
