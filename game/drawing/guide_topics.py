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
    ruling: str = ""  # our own rule, where the original game gives none
    art: Art | None = None
    table: tuple[tuple[str, ...], ...] = ()  # rows, each beginning with its heading
    chapter: str = ""
    key: str = ""  # names a topic that is quoted elsewhere


def chapter(name: str, topics: Iterable[Topic]) -> list[Topic]:
    return [topic._replace(chapter=name) for topic in topics]
