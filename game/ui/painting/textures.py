"""Wood, paper and shadow, made from noise at the size needed."""

import functools
import io
import itertools
import math
import random
from collections.abc import Iterator

import pygame
from pygame import Surface
from pygame.transform import smoothscale

from game.drawing.palette import NIGHT
from game.drawing.paths import line, smooth

Size = tuple[int, int]

_PLANK = 168  # the width of a plank
# Large pictures are handled in strips of so many pixels, as the process keeps any memory that it once needed.
_STRIP = 256
TILE = 120  # pixels across a picture that is to be stretched
_GRAIN, _JOINT_SHINE = "#2e190b", "#e0b080"


def render_svg(body: str, size: Size) -> Surface:
    return _loaded_svg(body, size).convert_alpha()


def draw_svg(surface: Surface, body: str, rect: pygame.Rect) -> None:
    for strip, left in _strips(_loaded_svg(body, rect.size)):
        surface.blit(strip.convert_alpha(), (rect.x + left, rect.y))


def _loaded_svg(body: str, size: Size) -> Surface:
    document = f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}">{body}</svg>'
    return pygame.image.load(io.BytesIO(document.encode()), "figure.svg")


def _strips(surface: Surface) -> Iterator[tuple[Surface, int]]:
    """Yield a surface in upright strips, each with its distance from the left."""
    for left in range(0, surface.width, _STRIP):
        yield surface.subsurface(surface.get_rect().clip(left, 0, _STRIP, surface.height)), left


def _noise(cells: tuple[float, float], depth: int, seed: int) -> Surface:
    """Return near-white mottling, with a pixel for each cell."""
    across, down = max(2, round(cells[0])), max(2, round(cells[1]))
    grey = pygame.image.frombytes(random.Random(seed).randbytes(across * down), (across, down), "P")
    grey.set_palette(
        [
            (255 - value * depth // 330, 255 - value * depth // 280, 255 - value * depth // 215)
            for value in range(256)
        ]
    )
    return grey.convert(32)


def _worn_edges(edge: tuple[float, float], colour: tuple[int, int, int]) -> Surface:
    """Return a small white square with a rim of `colour`. `edge` is the rim's share of each side."""
    cells = 40
    small = Surface((cells, cells), depth=32)
    fades = [[math.exp(-n / (cells * share)) for n in range(cells // 2)] for share in edge]
    for y, down in enumerate(fades[1]):
        for x, across in enumerate(fades[0]):
            dark = 1 - (1 - across) * (1 - down)
            tint = [round(255 + (part - 255) * dark) for part in colour]
            for at in itertools.product((x, cells - 1 - x), (y, cells - 1 - y)):
                small.set_at(at, tint)
    return small


def age(paper: Surface, scale: float) -> None:
    """Give a flat shape the look of old paper."""
    w, h = paper.width / scale, paper.height / scale
    _multiply(paper, _noise((w / 70, h / 70), 9, 1))
    _multiply(paper, _noise((w / 1.6, h / 1.6), 8, 2))
    _multiply(paper, _worn_edges((min(0.1, 16 / w), min(0.1, 16 / h)), (232, 212, 176)))


def _multiply(surface: Surface, layer: Surface) -> None:
    """Multiply a surface by a small layer that is stretched over it."""
    for strip, left in _strips(smoothscale(layer, (surface.width, layer.height))):
        stretched = smoothscale(strip, (strip.width, surface.height))
        surface.blit(stretched, (left, 0), special_flags=pygame.BLEND_RGB_MULT)


def roughen(surface: Surface, scale: float) -> None:
    """Give flat colour the fine grain of felt."""
    tile = _felt_grain(scale)
    for x in range(0, surface.width, tile.width):
        for y in range(0, surface.height, tile.height):
            surface.blit(tile, (x, y), special_flags=pygame.BLEND_RGB_MULT)


@functools.lru_cache(maxsize=1)
def _felt_grain(scale: float) -> Surface:
    size = (round(256 * scale),) * 2
    return smoothscale(_noise((size[0] / scale / 1.3, size[1] / scale / 1.3), 20, 6), size)


def draw_stretched(surface: Surface, small: Surface, rect: pygame.Rect) -> None:
    """Draw a picture over a larger rectangle, by repeating its middle third across and down."""
    pieces = itertools.product(_spans(small.width, rect.w), _spans(small.height, rect.h))
    for (x, w, left), (y, h, top) in pieces:
        surface.blit(small, (rect.x + left, rect.y + top), (x, y, w, h))


def _spans(length: int, wanted: int) -> list[tuple[int, int, int]]:
    """Return the pieces of a length that fill a longer one: each one's start, size and new start."""
    third = length // 3
    if wanted <= length or not third:
        return [(0, length, 0)]
    end = wanted - third
    middles = [(third, min(third, end - at), at) for at in range(third, end, third)]
    return [(0, third, 0), *middles, (length - third, third, end)]


def draw_shadow(surface: Surface, rect: pygame.Rect, blur: int) -> None:
    """Draw a soft shadow of a rectangle, 2 * `blur` larger on every side. Only a small one is blurred."""
    full, side = rect.inflate(4 * blur, 4 * blur), max(TILE, 12 * blur)
    draw_stretched(surface, _shadow((min(full.w, side), min(full.h, side)), blur), full)


def _shadow(size: Size, blur: int) -> Surface:
    coarse = max(1, blur // 3)
    small = Surface((max(1, size[0] // coarse), max(1, size[1] // coarse)), pygame.SRCALPHA)
    small.fill((14, 7, 2, 0))
    small.fill((14, 7, 2, 135), small.get_rect().inflate(-4 * blur // coarse, -4 * blur // coarse))
    reach = max(1, round(0.7 * blur / coarse))
    return smoothscale(pygame.transform.box_blur(pygame.transform.box_blur(small, reach), reach), size)


def wood(size: Size, scale: float) -> Surface:
    """Return a table of planks under a lamp."""
    chance = random.Random(5)
    w, h = size[0] / scale, size[1] / scale
    planks = Surface(size, depth=32)
    for plank in range(math.ceil((h + 60) / _PLANK)):
        top = plank * _PLANK - 60
        tone = chance.uniform(0.9, 1.08)
        planks.fill(
            [round(part * tone) for part in (152, 104, 66)],
            (0, max(0, top * scale), size[0], _PLANK * scale + 1),
        )
        sway = [chance.uniform(-9, 9) for _ in range(int(w / 160) + 3)]
        lines = []
        for _ in range(16):
            y = top + chance.uniform(8, _PLANK - 8)
            bend = math.sin(math.pi * (y - top) / _PLANK)
            grain = smooth(
                [(n * 160 - 80, y + dy * bend + chance.uniform(-1.5, 1.5)) for n, dy in enumerate(sway)]
            )
            lines.append((line(grain), _GRAIN, chance.uniform(0.6, 2.4), chance.uniform(0.05, 0.17)))
        lines.append((line([(0, top), (w, top)]), NIGHT, 2.4, 0.7))
        lines.append((line([(0, top + 2), (w, top + 2)]), _JOINT_SHINE, 1, 0.16))
        body = "".join(
            f'<path d="{d}" stroke="{c}" stroke-width="{t:.1f}" opacity="{o:.2f}"/>' for d, c, t, o in lines
        )
        above = round((top - 2) * scale)  # The joint lies half on the plank above.
        markup = f'<g fill="none" transform="translate(0 {-above}) scale({scale})">{body}</g>'
        draw_svg(planks, markup, pygame.Rect(0, above, size[0], math.ceil(_PLANK * scale)))
    _multiply(planks, _noise((w / 260, h / 9), 44, 3))
    _multiply(planks, _noise((w / 34, h / 1.3), 30, 4))
    _multiply(planks, _worn_edges((0.11, 0.13), (150, 135, 125)))
    return planks
