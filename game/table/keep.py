"""Pictures that are worth keeping, up to a size in memory."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

import pygame


class Keep:
    """The picture that has gone longest unused is the first to be dropped."""

    def __init__(self, most_bytes: int) -> None:
        self._room = most_bytes
        self._pictures: OrderedDict[Hashable, pygame.Surface] = OrderedDict()

    def get(self, key: Hashable, paint: Callable[[], pygame.Surface]) -> pygame.Surface:
        if (picture := self._pictures.get(key)) is not None:
            self._pictures.move_to_end(key)
            return picture
        picture = self._pictures[key] = paint()
        self._room -= _bytes(picture)
        while self._room < 0:
            self._room += _bytes(self._pictures.popitem(last=False)[1])
        return picture


def _bytes(picture: pygame.Surface) -> int:
    return picture.get_pitch() * picture.height
