"""Reports the progress of loading packs."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Literal, NamedTuple

Stage = Literal["parsing", "reading", "checking"]


class Step(NamedTuple):
    file: str
    stage: Stage
    done: int
    total: int
    section: str = ""  # There is none while the YAML is being parsed.


_watcher: ContextVar[Callable[[Step], object] | None] = ContextVar("watcher", default=None)


@contextmanager
def watching(watch: Callable[[Step], object] | None) -> Iterator[None]:
    """Call `watch` at every step that is taken within this block."""
    token = _watcher.set(watch)
    try:
        yield
    finally:
        _watcher.reset(token)


def report_step(file: str, stage: Stage, done: int, total: int, section: str = "") -> None:
    """Tell the watcher, if there is one. The watcher may raise an exception to stop the loading."""
    if watch := _watcher.get():
        watch(Step(file, stage, done, total, section))
