"""Turning the pages of a long list."""

import math
from collections.abc import Iterable, Sequence
from functools import partial
from typing import TypeVar

import pygame

from game.drawing.theme import BODY, GAP, TIGHT
from game.ui.layout import Item, grow, pad, row, space
from game.ui.widgets.controls import Button
from game.ui.widgets.labels import Label
from game.words import _

T = TypeVar("T")


class Pager:
    def __init__(self, per_page: int, count: int = 0) -> None:
        self.per_page, self._page, self.count = per_page, 0, count

    @property
    def shown(self) -> range:
        """The places in the list of what is on this page."""
        first = self._now * self.per_page
        return range(first, min(self.count, first + self.per_page))

    @property
    def several(self) -> bool:
        return self._last > 0

    def of(self, things: Sequence[T]) -> Sequence[T]:
        """Return the part of the list that is on this page."""
        return things[self.shown.start : self.shown.stop]

    def cells(self, items: Iterable[Item]) -> list[Item]:
        """Return a page's items and empty cells after them, so that a grid has one shape on every page."""
        shown = list(items)
        return shown + [space()] * (self.per_page - len(shown))

    def turn(self, by: int) -> None:
        """Turn so many pages. After the last comes the first."""
        self._page = (self._now + by) % (self._last + 1)

    def turn_to(self, place: int) -> None:
        self._page = place // self.per_page

    def wheel(self, turns: float) -> None:
        self._go(self._now + (turns < 0) - (turns > 0))

    def buttons(self) -> Item | None:
        """Return buttons to both ends and both neighbours, or None if one page holds all."""

        def button(id: str, icon: str, page: int, key: int) -> Item:
            leads, go = page != self._now and 0 <= page <= self._last, partial(self._go, page)
            return Button(f"page:{id}", "", go, icon=icon, enabled=leads, small=True, keys=(key,))

        if not self.several:
            return None
        words = _("Page {n} of {count}", n=self._now + 1, count=self._last + 1)
        return row(
            button("first", "ui-first", 0, pygame.K_HOME),
            button("previous", "ui-left", self._now - 1, pygame.K_PAGEUP),
            grow(pad(Label(words, BODY, "centre"), GAP, 0)),
            button("next", "ui-right", self._now + 1, pygame.K_PAGEDOWN),
            button("last", "ui-last", self._last, pygame.K_END),
            gap=TIGHT,
        )

    def arrows(self, id: str) -> Item | None:
        """Return buttons to the previous and the next page, or None if one page holds all."""
        if not self.several:
            return None
        back, on = partial(self.turn, -1), partial(self.turn, 1)
        return row(
            Button(f"{id}:back", "", back, icon="ui-left", small=True, keys=(pygame.K_PAGEUP,)),
            grow(Label(f"{self._now + 1} / {self._last + 1}", BODY.figures, "centre")),
            Button(f"{id}:on", "", on, icon="ui-right", small=True, keys=(pygame.K_PAGEDOWN,)),
        )

    @property
    def _last(self) -> int:
        return max(0, math.ceil(self.count / self.per_page) - 1)

    @property
    def _now(self) -> int:
        return min(self._page, self._last)

    def _go(self, page: int) -> None:
        self._page = max(0, min(self._last, page))
