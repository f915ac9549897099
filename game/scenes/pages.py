"""A long list, a page at a time."""

import math
from collections.abc import Sequence
from functools import partial
from typing import Generic, TypeVar

from game.drawing.box import Box
from game.drawing.figure import Text
from game.ui import widgets
from game.ui.canvas import Canvas

T = TypeVar("T")


class Pages(Generic[T]):
    def __init__(self, id: str, things: Sequence[T], each: int, open_at: T | None = None) -> None:
        self._id, self._things, self._each = id, things, each
        self.count = math.ceil(len(things) / each)
        self._page = 0 if open_at is None else things.index(open_at) // each

    @property
    def shown(self) -> Sequence[T]:
        return self._things[self._page * self._each :][: self._each]

    def turn(self, by: int) -> None:
        self._page = (self._page + by) % self.count

    def draw(self, canvas: Canvas, box: Box) -> None:
        """The buttons that turn the page, if there is more than one."""
        if self.count > 1:
            back, rest = box.cut_left(44)
            on, figure = rest.cut_right(44)
            widgets.button(canvas, f"{self._id}:back", back, "", partial(self.turn, -1), icon="ui-left")
            canvas.write(Text(f"{self._page + 1} / {self.count}", figure, 16, "figures", align="centre"))
            widgets.button(canvas, f"{self._id}:on", on, "", partial(self.turn, 1), icon="ui-right")
