"""The paintings that a canvas keeps for reuse."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

from game.ui.painter import Painting

# In windows' worth of pixels: all that is kept, the part that small paintings can count on, and a large one.
_KEPT, _FOR_SMALL, _LARGE = 3.75, 1.25, 0.2


class _Shelf:
    def __init__(self) -> None:
        self.paintings: OrderedDict[Hashable, Painting] = OrderedDict()
        self.pixels = 0


class Paintings:
    """The longest unused go first, but many small ones never push out a sheet, which is slow to paint."""

    def __init__(self, window_pixels: int) -> None:
        self._window = window_pixels
        self._small, self._large = _Shelf(), _Shelf()

    def get(self, key: Hashable, paint: Callable[[], Painting]) -> Painting:
        for shelf in (self._small, self._large):
            if kept := shelf.paintings.get(key):
                shelf.paintings.move_to_end(key)
                return kept
        painting = paint()
        shelf = self._large if _area(painting) > _LARGE * self._window else self._small
        self._make_room(_area(painting))
        shelf.paintings[key] = painting
        shelf.pixels += _area(painting)
        return painting

    def _make_room(self, pixels: int) -> None:
        small, large = self._small, self._large
        while (kept := small.pixels + large.pixels) and kept + pixels > _KEPT * self._window:
            shelf = large if large.pixels and small.pixels <= _FOR_SMALL * self._window else small
            shelf.pixels -= _area(shelf.paintings.popitem(last=False)[1])


def _area(painting: Painting) -> int:
    return painting.image.width * painting.image.height
