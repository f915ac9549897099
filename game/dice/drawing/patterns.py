"""The patterns of the materials, as squares of greys that a material then gives its colours."""

import math
import random
from collections.abc import Callable
from functools import cache

import pygame

SIDE = 256
_SIZE = (SIDE, SIDE)


@cache
def ivory() -> pygame.Surface:
    """Paint faint streaks."""
    return _blend(_clouds(3, 14, 1), _clouds(5, 90, 2), 0.5)


@cache
def swirls() -> pygame.Surface:
    """Paint ribbons of two resins, poured together and stirred."""
    side = 2 * SIDE
    ribbons = pygame.Surface((1, side), pygame.SRCALPHA)
    for y in range(side):
        turn = math.tau * y / side
        grey = 128 + 80 * math.sin(2 * turn) + 33 * math.sin(7 * turn + 1) + 14 * math.sin(19 * turn)
        ribbons.set_at((0, y), [round(grey)] * 3)
    stirs = ((90, 1, 0.3), (100, 1, 2.0), (52, 2, 4.1), (40, 2, 1.2), (6, 5, 0.5))
    return pygame.transform.smoothscale(_stirred(pygame.transform.scale(ribbons, (side, side)), stirs), _SIZE)


@cache
def grain() -> pygame.Surface:
    """Paint a plank: the long arches of a tree's rings, and its pores."""
    trunk = pygame.Surface((64, 64), pygame.SRCALPHA)
    for x in range(64):
        for y in range(64):
            trunk.set_at((x, y), [round(6.6 * math.hypot((x - 30) * 0.36, y - 31, 1.5))] * 3)
    trunk = _blend(
        pygame.transform.smoothscale(trunk, _SIZE), pygame.transform.box_blur(_clouds(6, 12, 3), 8), 0.14
    )
    # Each year's wood darkens slowly, and then the next spring's starts pale.
    rings = _mapped(trunk, lambda grey: 250 - 250 * (grey / 24 % 1) ** 2.2)
    return _blend(pygame.transform.box_blur(rings, 1), _clouds(12, 170, 4), 0.27)


@cache
def granite() -> pygame.Surface:
    """Paint a mottled ground with dark and pale crystals."""
    stone = _mapped(_blend(_clouds(9, 9, 5), _clouds(110, 110, 6), 0.55), lambda grey: 30 + grey * 0.8)
    chance = random.Random(7)
    for count, largest in ((260, 8.5), (800, 3.2)):
        for _ in range(count):
            x, y, size = chance.uniform(0, SIDE), chance.uniform(0, SIDE), chance.uniform(0.4, 1) * largest
            rays = [pygame.Vector2(size * chance.uniform(0.4, 1.2), 0).rotate(72 * n + x) for n in range(5)]
            grey = chance.choice((0, 25, 60, 215, 255))
            pygame.draw.polygon(stone, [grey] * 3, [(x + ray.x, y + ray.y) for ray in rays])
    return stone


@cache
def chrome() -> pygame.Surface:
    """Paint the hard-edged lights and darks in which bright steel mirrors the room."""
    sky = (110, 130, 160, 200, 255, 255, 150, 250, 215, 180, 150, 110)
    floor = (10, 35, 70, 110, 160, 235, 245, 120, 70, 40)
    return _slanted(bytes(sky + floor))


@cache
def polished() -> pygame.Surface:
    """Paint the slanting bands in which polished metal mirrors the room."""
    return _slanted(bytes((120, 215, 255, 190, 110, 45, 95, 200, 245, 150, 60)))


def _slanted(bands: bytes) -> pygame.Surface:
    room = pygame.transform.smoothscale(_from_greys(bands, (len(bands), 1)), (SIDE * 3 // 2, SIDE * 3 // 2))
    room = pygame.transform.rotate(room, -40)
    middle = pygame.Rect((0, 0), _SIZE).move_to(center=room.get_rect().center)
    return _blend(room.subsurface(middle), _clouds(4, 200, 11), 0.1)


@cache
def fleece() -> pygame.Surface:
    return _blend(_clouds(40, 40, 9), _clouds(170, 170, 10), 0.65)


def _clouds(across: int, down: int, seed: int) -> pygame.Surface:
    """Return smooth noise with this many patches across and down."""
    patches = _from_greys(random.Random(seed).randbytes(across * down), (across, down))
    return pygame.transform.smoothscale(patches, _SIZE)


def _from_greys(greys: bytes, size: tuple[int, int]) -> pygame.Surface:
    pixels = bytearray(b"\xff" * (4 * len(greys)))
    pixels[0::4] = pixels[1::4] = pixels[2::4] = greys
    return pygame.image.frombytes(bytes(pixels), size, "BGRA")


def greys_of(pattern: pygame.Surface) -> bytes:
    return pygame.image.tobytes(pattern, "RGBA")[::4]


def _mapped(pattern: pygame.Surface, curve: Callable[[int], float]) -> pygame.Surface:
    table = bytes(round(curve(grey)) for grey in range(256))
    return _from_greys(greys_of(pattern).translate(table), pattern.size)


def _blend(under: pygame.Surface, over: pygame.Surface, share: float) -> pygame.Surface:
    over.set_alpha(round(255 * share))
    under.blit(over)
    return under


def _stirred(pattern: pygame.Surface, stirs: tuple[tuple[float, float, float], ...]) -> pygame.Surface:
    """Comb a pattern down and across by turns. Each stir is a wave's height, count and phase."""
    side = pattern.width
    for height, waves, phase in stirs:
        pattern = pygame.transform.rotate(pattern, 90)
        combed = pygame.Surface(pattern.size, pygame.SRCALPHA)
        for y in range(side):
            shift = round(height * math.sin(math.tau * waves * y / side + phase)) % side
            combed.blits([(pattern, (x, y), (0, y, side, 1)) for x in (shift, shift - side)], False)
        pattern = combed
    return pattern
