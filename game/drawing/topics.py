"""The topics of a rules reference, for the window and for paper."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from game.drawing.box import Box
from game.drawing.figure import Figure


class Art(NamedTuple):
    draw: Callable[[Box], Figure]
    height: float


class Topic(NamedTuple):
    icon: str | Art
    title: str
    text: str
    ruling: str = ""  # what we settled where the original is silent
    art: Art | None = None
    table: tuple[tuple[str, ...], ...] = ()  # rows, each beginning with its heading
    chapter: str = ""
    key: str = ""  # for those that are quoted elsewhere


def chapter(name: str, topics: Iterable[Topic]) -> list[Topic]:
    return [topic._replace(chapter=name) for topic in topics]
