"""A game's rules on one page."""

from collections.abc import Sequence
from typing import NamedTuple

from game.drawing.box import Box
from game.drawing.figure import Figure, Picture, Text
from game.ui.canvas import Canvas
from game.ui.dialog import Answer, Dialog
from game.ui.window import Window
from game.words import _


class Topic(NamedTuple):
    icon: str
    title: str
    text: str


class Guide(Dialog):
    def __init__(self, window: Window, title: str, topics: Sequence[Topic]) -> None:
        super().__init__(window, title, [Answer("close", _("Close"))])
        self._topics = topics

    def body_size(self, canvas: Canvas) -> tuple[float, float]:
        return 1080, 500

    def draw_body(self, canvas: Canvas, box: Box) -> None:
        for topic, place in zip(self._topics, box.grid(3, (len(self._topics) + 2) // 3, 14), strict=False):
            canvas.draw(place, _topic, topic)


def _topic(box: Box, topic: Topic) -> Figure:
    icon, words = box.cut_left(58, 10)
    title, text = words.cut_top(26)
    return [
        Picture(topic.icon, (icon.centre[0], icon.y + 32), 56),
        Text(topic.title, title, 17, "title"),
        Text(topic.text, text, 16, top=True),
    ]
