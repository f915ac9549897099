"""What a key press means, whatever the layout and the system."""

import sys

import pygame

ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)
ZOOM_IN = (pygame.K_PLUS, pygame.K_EQUALS, pygame.K_SEMICOLON, pygame.K_KP_PLUS)  # wherever + is printed
ZOOM_OUT = (pygame.K_MINUS, pygame.K_KP_MINUS)

_COMMAND = pygame.KMOD_CTRL | pygame.KMOD_META
_ARROWS = (pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN, *map(ord, "wasd"))
_REPEATING = {
    *_ARROWS,
    *ZOOM_IN,
    *ZOOM_OUT,
    pygame.K_PAGEUP,
    pygame.K_PAGEDOWN,
    pygame.K_BACKSPACE,
    pygame.K_DELETE,
}
# By scancode, which names a key's place.
_LETTERS = dict(enumerate(map(ord, "abcdefghijklmnopqrstuvwxyz"), pygame.KSCAN_A))
_DIGITS = dict(enumerate(map(ord, "1234567890"), pygame.KSCAN_1))


def latin(event: pygame.Event) -> int:
    """Return the event's key, or in a layout such as Russian the Latin letter or digit in its place."""
    key: int = event.key
    place = getattr(event, "scancode", 0)
    if place in _LETTERS and key not in _LETTERS.values() and key < pygame.K_CAPSLOCK:
        return _LETTERS[place]
    return _DIGITS.get(place, key) if key > pygame.K_DELETE else key


def with_command(event: pygame.Event) -> bool:
    """Return whether Ctrl or Cmd is held."""
    return bool(event.mod & _COMMAND)


def is_bare(event: pygame.Event) -> bool:
    """Return whether no modifier is held but Shift. With one, a key may be the system's, like Cmd+H."""
    return not event.mod & (_COMMAND | pygame.KMOD_ALT)


def repeats(event: pygame.Event) -> bool:
    """Return whether the key repeats when held, as for moving, paging, zooming, undoing and deleting."""
    return event.key in _REPEATING or (with_command(event) and event.key in (pygame.K_z, pygame.K_y))


def asks_for_help(event: pygame.Event) -> bool:
    shifted = event.key == pygame.K_SLASH and bool(event.mod & pygame.KMOD_SHIFT)
    return not with_command(event) and (event.unicode == "?" or shifted)


def asks_for_full_screen(event: pygame.Event) -> bool:
    """Return whether it is Ctrl+Cmd+F, which a Mac uses because F11 belongs to its system."""
    return event.key == pygame.K_f and bool(event.mod & pygame.KMOD_CTRL and event.mod & pygame.KMOD_META)


def digit_keys(digit: int) -> tuple[int, int]:
    return pygame.K_0 + digit, getattr(pygame, f"K_KP{digit}")


def label(keys: str) -> str:
    """Return a shortcut such as Ctrl+Z, as it is on this system."""
    if sys.platform != "darwin":
        return keys
    return {"Ctrl+Y": "Shift+Cmd+Z", "F11": "Ctrl+Cmd+F"}.get(keys, keys.replace("Ctrl", "Cmd"))
