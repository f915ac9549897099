"""The empty tray: a mitred wooden rim round green felt."""

import itertools
import math
import random
from functools import lru_cache

import pygame

from game.dice.drawing import svg

RIM = 0.055  # of the tray's height
_GRAIN_TILE = 192
_WOOD, _JOINT, _SHINE, _SHADE = "#a2643a", "#5a361e", "#f8ce98", "#140802"
_FELT, _FELT_SHADE = ("#3f8560", "#347252", "#24533d"), "#03100a"  # from under the lamp outwards


def felt_rect(rect: pygame.Rect) -> pygame.Rect:
    rim = max(round(min(rect.size) * RIM), 1)
    return rect.inflate(-2 * rim, -2 * rim)


@lru_cache(maxsize=3)
def empty_tray(size: tuple[int, int]) -> pygame.Surface:
    """Paint the tray without dice. It is transparent outside its rounded corners."""
    width, height = size
    inner = felt_rect(pygame.Rect((0, 0), size))
    rim = inner.x
    tray = _wood(size, rim)
    felt = _felt(inner.size, rim)
    _round_off(felt, rim * 0.55)
    tray.blit(felt, inner)

    def line(inset: float, radius: float, paint: str, pen: float, opacity: float) -> str:
        return (
            f'<rect x="{inset}" y="{inset}" width="{width - 2 * inset}" height="{height - 2 * inset}" '
            f'rx="{radius}" fill="none" stroke="{paint}" stroke-width="{pen}" opacity="{opacity}"/>'
        )

    def slope(name: str, top: str, bottom: str) -> str:
        return (
            f'<linearGradient id="{name}" gradientUnits="userSpaceOnUse" '
            f'x1="{width / 2 - height * 0.1}" y1="0" '
            f'x2="{width / 2 + height * 0.1}" y2="{height}"><stop offset="0" stop-color="{top}"/>'
            f'<stop offset="1" stop-color="{bottom}"/></linearGradient>'
        )

    bevels = (
        slope("outer", _SHINE, _SHADE)
        + slope("inner", _SHADE, _SHINE)
        + line(rim * 0.16, rim * 0.9, "url(#outer)", rim * 0.2, 0.42)
        + line(rim * 0.24, rim * 0.85, "url(#outer)", rim * 0.3, 0.16)
        + line(rim * 0.86, rim * 0.68, "url(#inner)", rim * 0.28, 0.5)
        + line(rim, rim * 0.55, _SHADE, max(rim * 0.08, 1), 0.85)
        + line(0, rim, _SHADE, max(rim * 0.16, 2), 0.9)
    )
    tray.blit(svg.render(bevels, size), (0, 0))
    _round_off(tray, rim)
    return tray


def _round_off(surface: pygame.Surface, radius: float) -> None:
    side = math.ceil(radius)
    markup = f'<rect width="{2 * side}" height="{2 * side}" rx="{radius}" fill="#fff"/>'
    corners = svg.render(markup, (2 * side, 2 * side))
    for right, lower in itertools.product((0, 1), repeat=2):
        at = right * (surface.width - side), lower * (surface.height - side)
        surface.blit(corners, at, (right * side, lower * side, side, side), pygame.BLEND_RGBA_MULT)


def noise(size: tuple[int, int], depth: int, seed: int) -> pygame.Surface:
    """Return random greys from 255 - depth to 255, for multiplying with another surface."""
    greys = bytes(255 - value * depth // 255 for value in range(256))
    values = random.Random(seed).randbytes(size[0] * size[1]).translate(greys)
    pixels = bytearray(b"\xff" * (4 * len(values)))
    pixels[0::4] = pixels[1::4] = pixels[2::4] = values
    return pygame.image.frombytes(bytes(pixels), size, "BGRA")


def _multiply(surface: pygame.Surface, greys: pygame.Surface) -> None:
    stretched = pygame.transform.smoothscale(greys, surface.size)
    surface.blit(stretched, (0, 0), special_flags=pygame.BLEND_RGB_MULT)


def _plank(length: int, rim: int, seed: int) -> pygame.Surface:
    """Paint one side of the rim, with stretched noise for its grain."""
    plank = pygame.Surface((length, rim), pygame.SRCALPHA)
    plank.fill(_WOOD)
    _multiply(plank, noise((6, 11), 70, seed))
    _multiply(plank, noise((max(length // (2 * rim), 2), max(rim, 2)), 44, seed + 10))
    return plank


def _wood(size: tuple[int, int], rim: int) -> pygame.Surface:
    width, height = size
    wood = pygame.Surface(size, pygame.SRCALPHA)
    wood.fill(_JOINT)
    wood.blit(_plank(width, rim, 1), (0, 0))
    wood.blit(_plank(width, rim, 2), (0, height - rim))
    for seed, angle, left in ((3, 90, 0), (4, -90, width - rim)):
        plank = _plank(height, rim, seed)
        mitre = f'<path d="M0 0H{height}l{-rim} {rim}H{rim}Z" fill="#fff" stroke="#999" stroke-width="1"/>'
        plank.blit(svg.render(mitre, plank.size), (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
        wood.blit(pygame.transform.rotate(plank, angle), (left, 0))
    return wood


def _felt(size: tuple[int, int], rim: int) -> pygame.Surface:
    # The light and the rim's shadow are soft, so they are painted small and enlarged.
    step = rim / 4
    width, height = max(round(size[0] / step), 4), max(round(size[1] / step), 4)
    lit = svg.render(
        f'<radialGradient id="lamp" gradientUnits="userSpaceOnUse" cx="{width * 0.44}" cy="{height * 0.42}" '
        f'r="{max(width, height) * 0.66}"><stop offset="0" stop-color="{_FELT[0]}"/>'
        f'<stop offset=".55" stop-color="{_FELT[1]}"/>'
        f'<stop offset="1" stop-color="{_FELT[2]}"/></radialGradient>'
        f'<rect width="{width}" height="{height}" fill="url(#lamp)"/>'
        f'<path d="M0 0H{width}V{height}H0ZM2.4 3.2V{height - 0.8}H{width - 1}V3.2Z" fill="{_FELT_SHADE}" '
        'fill-rule="evenodd" opacity=".66"/>',
        (width, height),
    )
    felt = pygame.transform.smoothscale(pygame.transform.gaussian_blur(lit, 2), size)
    _multiply(felt, noise((max(width // 2, 2), max(height // 2, 2)), 7, 5))
    grain = noise((_GRAIN_TILE, _GRAIN_TILE), 24, 6)
    for left in range(0, size[0], _GRAIN_TILE):
        for top in range(0, size[1], _GRAIN_TILE):
            felt.blit(grain, (left, top), special_flags=pygame.BLEND_RGB_MULT)
    return felt
