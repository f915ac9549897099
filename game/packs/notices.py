"""Notices: warnings about a file that could be read, but perhaps not as its author meant."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from game.packs.problems import Problem

_listeners: ContextVar[tuple[Callable[[Problem], None], ...]] = ContextVar("listeners", default=())


@contextmanager
def collect_notices(tell: Callable[[Problem], object] = lambda _notice: None) -> Iterator[list[Problem]]:
    """Collect the notices given inside this block, and pass each to `tell` the first time it is given."""
    notices: list[Problem] = []

    def listener(notice: Problem) -> None:
        if notice not in notices:
            notices.append(notice)
            tell(notice)

    token = _listeners.set((*_listeners.get(), listener))
    try:
        yield notices
    finally:
        _listeners.reset(token)


@contextmanager
def without_notices() -> Iterator[None]:
    """Drop the notices given inside this block, which reads files that the player did not ask about."""
    token = _listeners.set(())
    try:
        yield
    finally:
        _listeners.reset(token)


def give_notice(notice: Problem) -> None:
    for listener in _listeners.get():
        listener(notice)
