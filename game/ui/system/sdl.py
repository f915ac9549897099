"""What SDL knows and pygame does not pass on."""

import ctypes
import functools
import sys

import pygame

LONG_COMPOSITION = 0x305  # SDL_TEXTEDITING_EXT, which pygame delivers without its text
_PEEK = 1
_MOST_WAITING = 128


class LongComposition(ctypes.Structure):
    """SDL_TextEditingExtEvent, padded to the size of any SDL_Event."""

    _fields_ = (
        ("type", ctypes.c_uint32),
        ("timestamp", ctypes.c_uint32),
        ("window", ctypes.c_uint32),
        ("text", ctypes.c_void_p),
        ("padding", ctypes.c_byte * 32),
    )


@functools.cache
def library() -> ctypes.CDLL:
    return ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)


def usable_bounds(display: int) -> pygame.Rect:
    """Return a display less its taskbar, dock or panels."""
    told = (ctypes.c_int * 4)()
    library().SDL_GetDisplayUsableBounds(display, told)
    return pygame.Rect(*told)


def events() -> list[pygame.Event]:
    """Take the waiting events. An input method's composition comes whole, even if it is over 31 bytes."""
    pygame.event.pump()
    waiting = (LongComposition * _MOST_WAITING)()
    count = library().SDL_PeepEvents(waiting, _MOST_WAITING, _PEEK, LONG_COMPOSITION, LONG_COMPOSITION)
    taken = pygame.event.get(pump=False)
    places = (at for at, event in enumerate(taken) if event.type == LONG_COMPOSITION)
    for at, composition in zip(places, waiting[:count], strict=False):
        text = ctypes.string_at(composition.text).decode("utf-8", "replace")
        taken[at] = pygame.Event(pygame.TEXTEDITING, text=text)
        library().SDL_free(ctypes.c_void_p(composition.text))
    return taken
