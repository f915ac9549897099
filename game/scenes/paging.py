"""Turning the pages of a long list."""

import math
from functools import partial

import pygame

from game.drawing.box import Box
from game.drawing.figure import Text
from game.ui import widgets
from game.ui.canvas import Canvas
from game.words import _


class Pager:
    def __init__(self, per_page: int) -> None:
        self._per_page, self._page, self.count = per_page, 0, 0

    @property
    def shown(self) -> range:
        """The places in the list of what is on this page."""
        first = self._now * self._per_page
        return range(first, min(self.count, first + self._per_page))

    def turn_to(self, place: int) -> None:
        self._page = place // self._per_page

    def wheel(self, turns: float) -> None:
        self._go(self._now + (turns < 0) - (turns > 0))

    def draw(self, canvas: Canvas, box: Box) -> None:
        """Nothing, if one page holds all."""
        if not self._last:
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

    @property
    def _last(self) -> int:
        return max(0, math.ceil(self.count / self._per_page) - 1)

    @property
    def _now(self) -> int:
        return min(self._page, self._last)

    def _go(self, page: int) -> None:
        self._page = max(0, min(self._last, page))
