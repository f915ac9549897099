"""The paintings that a canvas keeps for reuse."""

from collections.abc import Callable, Hashable

from game.drawing.picture_cache import PictureCache
from game.ui.painting.painter import Painting

# These are in windows' worth of pixels.
_KEPT = 3.75
_FOR_SMALL, _MOST_SMALL = 1.25, 2  # the part that small paintings can count on, and the most that they get
_LARGE = 0.2  # A painting is large from this size on.


class Paintings:
    """Drops the longest unused first. Small paintings never push out a sheet, which is slow to paint."""

    def __init__(self, window_pixels: int) -> None:
        self._window, self._most = window_pixels, round(_KEPT * window_pixels)
        self._small = PictureCache(round(_MOST_SMALL * window_pixels), _area)
        self._large = PictureCache(self._most, _area)

    def get(self, key: Hashable, paint: Callable[[], Painting]) -> Painting:
        small, large = self._small, self._large
        for cache in (small, large):
            if key in cache:
                return cache.get(key, paint)
        painting = paint()
        room = max(0, self._most - _area(painting))
        small.shrink(min(room, max(room - large.pixels, _FOR_SMALL * self._window)))
        large.shrink(room - small.pixels)
        return (large if _area(painting) > _LARGE * self._window else small).get(key, lambda: painting)


def _area(painting: Painting) -> int:
    return painting.image.width * painting.image.height
