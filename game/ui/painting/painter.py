"""Paints a figure in pixels."""

import functools
import itertools
import math
from typing import NamedTuple

import pygame

from game.drawing import pictures
from game.drawing.box import Box
from game.drawing.figure import Figure, Paper, Path, Picture, Shadow, Text, svg_path
from game.ui.painting import textures
from game.ui.text.typesetting import write

# In square units. Blanks are kept for cards, and for the last few panels and buttons.
_CARD_AREA, _PANEL_AREA = 100_000, 250_000
_PAPER_EDGE = 12  # units, within which a paper's outline lies
_PORTRAIT = 48  # the least size of a picture that takes longer than the rest of its card


class Painting(NamedTuple):
    image: pygame.Surface
    offset: tuple[int, int]  # of the image from the figure's (0, 0), in pixels
    cut_short: list[str]


class _Frame(NamedTuple):
    """The pixels that are painted, measured from the figure's (0, 0)."""

    offset: tuple[int, int]
    size: tuple[int, int]
    scale: float


def paint(figure: Figure, box: Box, scale: float, bare: Box | None = None) -> Painting:
    """Paint what lies in `box` or a little outside it. `bare` is plain paper, or of the colour beside it."""
    margin = max((3.2 * part.depth for part in figure if isinstance(part, Shadow)), default=0) + 6
    outer = box.inset(-margin)
    offset = math.floor(outer.x * scale), math.floor(outer.y * scale)
    size = max(1, math.ceil(outer.w * scale) + 1), max(1, math.ceil(outer.h * scale) + 1)
    frame = _Frame(offset, size, scale)
    ground = tuple(part for part in figure if isinstance(part, Shadow | Paper))
    art = [part for part in figure if isinstance(part, Path | Picture)]
    papered = any(isinstance(part, Paper) for part in ground)
    if papered and not bare and box.w * box.h < _CARD_AREA:
        image = _card(ground, art, frame)
    else:
        kept = ground and box.w * box.h < _PANEL_AREA
        image = _last_blank(ground, frame).copy() if kept else _blank(ground, frame)
        image.blits(_strips("".join(map(_markup, art)), frame, bare) if art else [])
        if bare and not papered:
            _fill_in(image, _pixels(bare, frame))
    texts = (part for part in figure if isinstance(part, Text))
    cut = [text for text in texts if not write(image, text, scale, (-offset[0], -offset[1]))]
    return Painting(image, offset, [text.text for text in cut if not text.name])


def _card(ground: tuple[Shadow | Paper, ...], art: list[Path | Picture], frame: _Frame) -> pygame.Surface:
    """A card is painted again whenever a figure on it changes, so its paper and its portrait are kept."""
    image = _kept_blank(ground, frame).copy()
    for portrait, parts in itertools.groupby(
        art, lambda it: isinstance(it, Picture) and it.size >= _PORTRAIT
    ):
        image.blit((_kept_render if portrait else _render)("".join(map(_markup, parts)), frame), (0, 0))
    return image


def _blank(ground: tuple[Shadow | Paper, ...], frame: _Frame) -> pygame.Surface:
    offset, size, scale = frame
    image = pygame.Surface(size, pygame.SRCALPHA)
    for part in ground:
        if isinstance(part, Shadow):
            blur = max(1, round(part.depth * scale))
            x, y, w, h = (round(side * scale) for side in part.box)
            at = x - offset[0] - 2 * blur + blur // 3, y - offset[1] - 2 * blur + 2 * blur // 3
            image.blit(textures.shadow((w, h), blur), at)
        else:
            x, y, w, h = (round(side * scale) for side in part.box.inset(-2))
            paper, own = pygame.Surface((w, h), pygame.SRCALPHA), _Frame((x, y), (w, h), scale)
            middle = part.box.inset(_PAPER_EDGE) if min(part.box[2:]) > 4 * _PAPER_EDGE else None
            paper.blits(_strips(svg_path(Path(part.d, part.fill)), own, middle))
            if middle:
                _fill_in(paper, _pixels(middle, own))
            textures.age(paper, scale)
            image.blit(paper, (x - offset[0], y - offset[1]))
    return image


def _strips(markup: str, frame: _Frame, bare: Box | None) -> list[tuple[pygame.Surface, tuple[int, int]]]:
    """Round what is `bare`, because the loader spends as long on an empty pixel as on a full one."""
    (x, y), (w, h), scale = frame
    strips = [(0, 0, w, h)]
    if bare:
        hole = _pixels(bare, frame)
        strips = [
            (0, 0, w, hole.top),
            (0, hole.bottom, w, h - hole.bottom),
            (0, hole.top, hole.left, hole.h),
            (hole.right, hole.top, w - hole.right, hole.h),
        ]
    return [
        (_render(markup, _Frame((x + left, y + top), (width, height), scale)), (left, top))
        for left, top, width, height in strips
        if width and height
    ]


def _fill_in(image: pygame.Surface, hole: pygame.Rect) -> None:
    image.fill(image.get_at((hole.left - 1, hole.centery)), hole)


def _pixels(box: Box, frame: _Frame) -> pygame.Rect:
    rect = pygame.Rect([round(side * frame.scale) for side in box])
    return rect.move(-frame.offset[0], -frame.offset[1]).clip((0, 0), frame.size)


def _render(markup: str, frame: _Frame) -> pygame.Surface:
    (x, y), size, scale = frame
    return textures.render_svg(f'<g transform="translate({-x} {-y}) scale({scale})">{markup}</g>', size)


def _markup(part: Path | Picture) -> str:
    if isinstance(part, Path):
        return svg_path(part)
    return pictures.placed(part.name, *part.centre, part.size, part.opacity, part.ink)


_kept_blank = functools.lru_cache(maxsize=10)(_blank)
_last_blank = functools.lru_cache(maxsize=4)(_blank)
_kept_render = functools.lru_cache(maxsize=6)(_render)
