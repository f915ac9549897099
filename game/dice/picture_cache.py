"""Pictures that are worth keeping, up to a size in memory."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

import pygame

_IN_USE = 4  # drawings, as one frame can have several


class PictureCache:
    """A cache of pictures, which drops first the one that has gone longest unused."""

    def __init__(self, most_bytes: int) -> None:
        self._most, self.size = most_bytes, 0
        self._drawing = 0
        self._pictures: OrderedDict[Hashable, tuple[pygame.Surface, int]] = OrderedDict()

    def get(self, key: Hashable, paint: Callable[[], pygame.Surface]) -> pygame.Surface:
        if kept := self._pictures.pop(key, None):
            picture = kept[0]
        else:
            picture = paint()
            self.size += _bytes(picture)
        self._pictures[key] = picture, self._drawing
        while self.size > self._most:
            self._drop()
        return picture

    def tidy(self, enough_bytes: int) -> None:
        """End a drawing. Pictures beyond `enough_bytes` are kept only while they are in use."""
        self._drawing += 1
        while self.size > enough_bytes and next(iter(self._pictures.values()))[1] < self._drawing - _IN_USE:
            self._drop()

    def _drop(self) -> None:
        self.size -= _bytes(self._pictures.popitem(last=False)[1][0])


def _bytes(picture: pygame.Surface) -> int:
    return picture.get_pitch() * picture.height
