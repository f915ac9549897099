"""Turning the pages of a long list."""

import math
from collections.abc import Sequence
from functools import partial
from typing import TypeVar

import pygame

from game.drawing.box import Box
from game.drawing.figure import Text
from game.ui import widgets
from game.ui.canvas import Canvas
from game.words import _

T = TypeVar("T")


class Pager:
    def __init__(self, per_page: int, count: int = 0) -> None:
        self._per_page, self._page, self.count = per_page, 0, count

    @property
    def shown(self) -> range:
        """The places in the list of what is on this page."""
        first = self._now * self._per_page
        return range(first, min(self.count, first + self._per_page))

    @property
    def several(self) -> bool:
        return self._last > 0

    def of(self, things: Sequence[T]) -> Sequence[T]:
        """Those of the list that are on this page."""
        return things[self.shown.start : self.shown.stop]

    def turn(self, by: int) -> None:
        """After the last page comes the first."""
        self._page = (self._now + by) % (self._last + 1)

    def turn_to(self, place: int) -> None:
        self._page = place // self._per_page

    def wheel(self, turns: float) -> None:
        self._go(self._now + (turns < 0) - (turns > 0))

    def draw(self, canvas: Canvas, box: Box) -> None:
        """Nothing, if one page holds all."""
        if not self.several:
            return
        buttons = [
            ("first", "ui-first", 0, pygame.K_HOME),
            ("previous", "ui-left", self._now - 1, pygame.K_PAGEUP),
            ("next", "ui-right", self._now + 1, pygame.K_PAGEDOWN),
            ("last", "ui-last", self._last, pygame.K_END),
        ]
        left, rest = box.cut_left(2 * box.h + 6, 6)
        right, words = rest.cut_right(2 * box.h + 6, 6)
        places = [*left.columns(2, 6), *right.columns(2, 6)]
        for (id, icon, page, key), place in zip(buttons, places, strict=True):
            leads = page != self._now and 0 <= page <= self._last
            go = partial(self._go, page)
            widgets.button(canvas, f"page:{id}", place, "", go, icon=icon, enabled=leads, keys=(key,))
        text = _("Page {n} of {count}", n=self._now + 1, count=self._last + 1)
        canvas.write(Text(text, words, 16, align="centre"))

    def draw_compact(self, canvas: Canvas, id: str, box: Box) -> None:
        """With no room for buttons to the ends, these two go round."""
        if not self.several:
            return
        back, rest = box.cut_left(44)
        on, figure = rest.cut_right(44)
        for name, place, icon, by, key in (
            ("back", back, "ui-left", -1, pygame.K_PAGEUP),
            ("on", on, "ui-right", 1, pygame.K_PAGEDOWN),
        ):
            widgets.button(canvas, f"{id}:{name}", place, "", partial(self.turn, by), icon=icon, keys=(key,))
        canvas.write(Text(f"{self._now + 1} / {self._last + 1}", figure, 16, "figures", align="centre"))

    @property
    def _last(self) -> int:
        return max(0, math.ceil(self.count / self._per_page) - 1)

    @property
    def _now(self) -> int:
        return min(self._page, self._last)

    def _go(self, page: int) -> None:
        self._page = max(0, min(self._last, page))
