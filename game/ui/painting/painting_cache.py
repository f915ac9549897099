"""The paintings that a canvas keeps for reuse."""

from collections.abc import Callable, Hashable

from game.drawing.picture_cache import PictureCache
from game.ui.painting.painter import Painting

# These are in windows' worth of pixels.
_KEPT = 3.75
_FOR_SMALL, _MOST_SMALL = 1.25, 2.25  # the part that small paintings can count on, and the most that they get
_LARGE = 0.2  # A painting is large from this size on.


class Paintings:
    """Drops the longest unused first. Small paintings never push out a sheet, which is slow to paint."""

    def __init__(self, window_pixels: int) -> None:
        self._window, self._most = window_pixels, round(_KEPT * window_pixels)
        self._small = PictureCache(round(_MOST_SMALL * window_pixels), _area)
        self._large = PictureCache(self._most, _area)

    def get(self, key: Hashable, paint: Callable[[], Painting], least_pixels: float = 0) -> Painting:
        """Room for `least_pixels` is made before painting, so that the memory freed can be used for it."""
        for cache in (self._small, self._large):
            if key in cache:
                return cache.get(key, paint)
        self._make_room(least_pixels)
        painting = paint()
        self._make_room(_area(painting))
        cache = self._large if _area(painting) > _LARGE * self._window else self._small
        return cache.get(key, lambda: painting)

    def _make_room(self, pixels: float) -> None:
        small, large, room = self._small, self._large, max(0, self._most - pixels)
        small.shrink(min(room, max(room - large.pixels, _FOR_SMALL * self._window)))
        large.shrink(room - small.pixels)


def _area(painting: Painting) -> int:
    return painting.image.width * painting.image.height
