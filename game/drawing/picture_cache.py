"""Keeps pictures that are slow to paint."""

from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

from cachetools import LRUCache

PictureT = TypeVar("PictureT")


class PictureCache(Generic[PictureT]):
    """Holds up to so many pixels, and drops first the picture that has gone unused the longest."""

    def __init__(self, most_pixels: int, pixels_of: Callable[[PictureT], int]) -> None:
        # A picture that is larger than the whole cache counts as just filling it, so it is kept too.
        self._pictures = LRUCache[Hashable, PictureT](most_pixels, lambda it: min(pixels_of(it), most_pixels))

    def __contains__(self, key: Hashable) -> bool:
        return key in self._pictures

    @property
    def pixels(self) -> float:
        return self._pictures.currsize

    def get(self, key: Hashable, paint: Callable[[], PictureT]) -> PictureT:
        if key not in self._pictures:
            self._pictures[key] = paint()
        return self._pictures[key]

    def shrink(self, pixels: float) -> None:
        while self.pixels > pixels:
            self._pictures.popitem()
