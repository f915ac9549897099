"""Turns painting off, since it takes most of an event's time and few faults depend on it."""

import contextlib
from collections.abc import Callable, Iterator
from unittest.mock import patch

import pygame

from game.drawing.box import Box
from game.ui.canvas import NOWHERE, Canvas
from game.ui.painting.painter import Painting
from game.ui.window import Window


@contextlib.contextmanager
def unpainted(window: Window) -> Iterator[None]:
    """Within this block, scenes are still laid out and figures described, but nothing is painted."""
    dot = pygame.Surface((1, 1))
    with (
        blank_windows(),
        patch.object(Canvas, "wood", lambda _canvas: None),
        patch("game.ui.canvas.paint", lambda *_figure: Painting(dot, (0, 0), [])),
        patch.object(Canvas, "_show", lambda *_painting: None),
    ):
        yield
    window.canvas.surface.set_clip(None)
    window.native.get_surface().set_clip(None)
    window.canvas.forget()
    window.refresh()


@contextlib.contextmanager
def blank_windows() -> Iterator[None]:
    """Within this block, a window draws on one pixel only, and keeps no copies of its picture."""
    draw, still, live = Window._draw, Canvas.still, Canvas.live

    def spots_only(canvas: Canvas, name: str, box: Box, version: object, draw: Callable[[], None]) -> None:
        still(canvas, name, NOWHERE, (box, version), draw)

    def clipped(window: Window) -> None:
        window.canvas.surface.set_clip((0, 0, 1, 1))
        draw(window)

    with (
        patch.object(Canvas, "dim", lambda *_where, **_how: None),
        patch.object(Canvas, "still", spots_only),
        patch.object(
            Canvas, "live", lambda canvas, _box, *how, **named: live(canvas, NOWHERE, *how, **named)
        ),
        patch.object(Window, "_draw", clipped),
    ):
        yield
