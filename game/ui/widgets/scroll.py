"""Content that scrolls when it does not fit: by the wheel, its bar, Page Up and Down, and the focus."""

import math
from functools import partial

import pygame

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path
from game.drawing.palette import FAINT_INK, INK, LIGHT, STONE
from game.ui.canvas import NOWHERE, Canvas, Spot
from game.ui.layout import ROUNDING, Item, Span, Wrapper
from game.ui.viewport import SCROLL_STEP, Viewport

_BAR, _BAR_GAP = 14, 6
_SHORTEST_THUMB = 32
_LEAST_HEIGHT = 72
_OVERHANG = 5  # units at the sides, for shadows and outlines


class Scroll:
    """A scene keeps one for each thing that scrolls, and puts `around(content)` in its layout."""

    def __init__(self, id: str = "scroll") -> None:
        self._viewport = Viewport(id)

    @property
    def offset(self) -> float:
        return self._viewport.offset

    def to_start(self) -> None:
        self._viewport.offset = 0

    def to_end(self) -> None:
        self._viewport.offset = math.inf  # The next drawing finds where the end is.

    def around(self, content: Item) -> Item:
        """Return the content, with a scroll bar if it does not fit."""
        return _Scrolling(content, self._viewport)


class _Scrolling(Wrapper):
    def __init__(self, inner: Item, viewport: Viewport) -> None:
        super().__init__(inner)
        self._viewport = viewport

    def measure_height(self, canvas: Canvas, width: float) -> Span:
        least, wanted = self.inner.height(canvas, width)
        return Span(min(least, _LEAST_HEIGHT), wanted)

    def draw(self, canvas: Canvas, box: Box) -> None:
        viewport = self._viewport
        if self.inner.height(canvas, box.w).least <= box.h + ROUNDING:
            viewport.offset = 0
            self.inner.draw(canvas, box)
            return
        bar, room = box.cut_right(_BAR, _BAR_GAP)
        height = max(box.h, self.inner.height(canvas, room.w).least)
        viewport.box, viewport.furthest = box.inset(-_OVERHANG, 0), height - box.h
        thumb = max(_SHORTEST_THUMB, bar.h * box.h / height)

        def follow_pointer() -> None:
            share = (canvas.pointer.point[1] - bar.y - thumb / 2) / max(1, bar.h - thumb)
            viewport.scroll(share * viewport.furthest - viewport.offset)

        def click() -> None:
            if not canvas.pointer.by_keys:
                follow_pointer()

        viewport.scroll(0)  # The content may have become shorter.
        if dragged := canvas.pointer.dragging and canvas.pointer.pressed == viewport.id:
            follow_pointer()
        page = max(SCROLL_STEP, box.h - SCROLL_STEP)
        for key, units in ((pygame.K_PAGEUP, -page), (pygame.K_PAGEDOWN, page)):
            canvas.add(Spot(f"{viewport.id}:{key}", NOWHERE, partial(viewport.scroll, units), keys=(key,)))
        with canvas.scrolled(viewport):
            self.inner.draw(canvas, Box(room.x, room.y - viewport.offset, room.w, height))
        spot = Spot(viewport.id, bar, click, lit=True, drop=lambda drop: follow_pointer(), viewport=viewport)
        hovered = canvas.add(spot) or dragged
        top = (bar.h - thumb) * viewport.offset / max(1, viewport.furthest)
        canvas.draw(bar, _groove)
        canvas.draw(Box(bar.x, bar.y + top, bar.w, thumb), _thumb, hovered)
        for y, more in ((box.y, viewport.offset > 0), (box.bottom, viewport.offset < viewport.furthest)):
            if more:
                canvas.draw(Box(room.x, y, room.w, 0), _edge)


def _groove(box: Box) -> Figure:
    return [Path(paths.rounded(box.inset(2, 0), 5), STONE, opacity=0.6)]


def _thumb(box: Box, hovered: bool) -> Figure:
    return [Path(paths.rounded(box.inset(1), 6), LIGHT if hovered else FAINT_INK, INK, 1)]


def _edge(box: Box) -> Figure:
    """Return the line that shows where more content is hidden."""
    return [Path(paths.line([box.at(0, 0), box.at(1, 0)]), None, FAINT_INK, 1.2)]
