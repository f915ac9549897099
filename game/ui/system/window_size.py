"""How large a window may be, and where, for all of it to be seen."""

import sys

import pygame

from game.ui.canvas import LEAST_SIZE
from game.ui.system import sdl

Size = tuple[int, int]

SMALLEST = (640, 360)  # A window that is forced smaller shows a squeezed picture.
_FRAME = 8  # round a window
_TITLE_BAR, _TASKBAR = (40, 0.055), (48, 0.075)  # the least, and the share of the desktop's height
_NOTCH = 44  # A Mac's full screen may leave it out.


def room(at: Size = (0, 0)) -> pygame.Rect:
    """Return where a window's inside may lie on the display that has this point, or else on the first."""
    free = [_usable(display, size) for display, size in enumerate(pygame.display.get_desktop_sizes())]
    x, y, w, h = next((rect for rect in free if rect.collidepoint(at)), free[0])
    bar = _allowance(_TITLE_BAR, h)
    return pygame.Rect(x + _FRAME, y + bar, w - 2 * _FRAME, h - bar - _FRAME)


def fitted(size: Size, at: Size = (0, 0)) -> Size:
    """Return the nearest size that is not tiny, and for which there is room."""
    width, height = room(at).size
    return min(max(size[0], SMALLEST[0]), width), min(max(size[1], SMALLEST[1]), height)


def first_size() -> Size:
    """Return a size that takes most of a large desktop, or as much of the usual size as fits a small one."""

    def share(size: Size) -> float:
        return min(size[0] / LEAST_SIZE[0], size[1] / LEAST_SIZE[1])

    scale = min(share(room().size), max(1.0, 0.85 * share(pygame.display.get_desktop_sizes()[0])))
    return round(LEAST_SIZE[0] * scale), round(LEAST_SIZE[1] * scale)


def is_covered_by(size: Size) -> bool:
    spare = _NOTCH if sys.platform == "darwin" else 0
    return any(w == size[0] and 0 <= h - size[1] <= spare for w, h in pygame.display.get_desktop_sizes())


def _usable(display: int, size: Size) -> pygame.Rect:
    x, y, w, h = sdl.usable_bounds(display)
    if (w, h) != size and 0 < w <= size[0] and 0 < h <= size[1]:
        return pygame.Rect(x, y, w, h)
    # Wayland does not tell, and a hidden taskbar comes back.
    return pygame.Rect(x, y, size[0], size[1] - _allowance(_TASKBAR, size[1]))


def _allowance(bar: tuple[int, float], height: int) -> int:
    return max(bar[0], round(bar[1] * height))
