"""Tells whoever is listening about a file that could be read, but perhaps not as it was meant."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from game.packs.problems import Problem

_listeners: ContextVar[tuple[Callable[[Problem], None], ...]] = ContextVar("listeners", default=())


@contextmanager
def noticing(tell: Callable[[Problem], object] = lambda _notice: None) -> Iterator[list[Problem]]:
    """Gathers the notices given within it, and tells each as it comes: once, however often it is given."""
    heard: list[Problem] = []

    def hear(notice: Problem) -> None:
        if notice not in heard:
            heard.append(notice)
            tell(notice)

    token = _listeners.set((*_listeners.get(), hear))
    try:
        yield heard
    finally:
        _listeners.reset(token)


def give_notice(notice: Problem) -> None:
    for hear in _listeners.get():
        hear(notice)
