"""Paints a figure in pixels."""

import functools
import itertools
import math
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

import pygame

from game.drawing import pictures
from game.drawing.box import Box
from game.drawing.figure import Figure, Paper, Path, Picture, Shadow, Text, svg_path
from game.ui.painting import textures
from game.ui.painting.extents import extent, stays_outside
from game.ui.text.typesetting import write

# The blank papers of cards and of the last few panels are kept, up to these areas in square units.
_CARD_AREA, _PANEL_AREA = 100_000, 250_000
_PAPER_EDGE = 12  # units, within which the outline of a paper or a plate lies
_PAPER_BORDER = 20  # units, within which a border is ruled on it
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


def paint(figure: Figure, box: Box, scale: float) -> Painting:
    """Paint what lies in `box` or a little outside it."""
    margin = max((3.2 * part.depth for part in figure if isinstance(part, Shadow)), default=0) + 6
    outer = box.inset(-margin)
    offset = math.floor(outer.x * scale), math.floor(outer.y * scale)
    size = max(1, math.ceil(outer.w * scale) + 1), max(1, math.ceil(outer.h * scale) + 1)
    frame = _Frame(offset, size, scale)
    ground = tuple(part for part in figure if isinstance(part, Shadow | Paper))
    art = [part for part in figure if isinstance(part, Path | Picture)]
    papered = any(isinstance(part, Paper) for part in ground)
    if papered and box.w * box.h < _CARD_AREA:
        image = _card(ground, art, frame)
    else:
        kept = ground and box.w * box.h < _PANEL_AREA
        image = _last_blank(ground, frame).copy() if kept else _blank(ground, frame)
        middle = box.inset(_PAPER_BORDER if papered else _PAPER_EDGE)
        plain = min(middle[2:]) > _PAPER_EDGE and all(stays_outside(part, middle) for part in art)
        if art:
            _draw(image, "".join(map(_markup, art)), frame, middle if plain else None)
    return Painting(image, offset, _write(image, figure, frame))


def repaint(painting: Painting, before: Figure, after: Figure, scale: float) -> None:
    """Turn the painting of one figure into that of another, by painting only where their parts differ.

    Neither may have a shadow or a paper, and the parts that they share must keep their order.
    """
    image, offset, _cut_short = painting
    frame = _Frame(offset, image.size, scale)
    old, new = ([it for it in figure if not isinstance(it, Shadow | Paper)] for figure in (before, after))
    counts = Counter(new)
    counts.subtract(old)
    boxes = [extent(part) for part in new]
    for rect in _merged(_pixels(extent(part), frame) for part, count in counts.items() if count):
        corner = offset[0] + rect.x, offset[1] + rect.y
        area = Box(*(side / scale for side in (*corner, *rect.size)))
        parts = [part for part, box in zip(new, boxes, strict=True) if _overlap(box, area)]
        markup = "".join(_markup(part) for part in parts if not isinstance(part, Text))
        image.set_clip(rect)
        image.fill(0)
        image.blit(_render(markup, _Frame(corner, rect.size, scale)), rect)
        _write(image, parts, frame)
    image.set_clip(None)


def _overlap(a: Box, b: Box) -> bool:
    return a.x < b.x + b.w and b.x < a.x + a.w and a.y < b.y + b.h and b.y < a.y + a.h


def _merged(rects: Iterable[pygame.Rect]) -> list[pygame.Rect]:
    """Return rectangles that cover the same pixels or more, and do not overlap."""
    apart: list[pygame.Rect] = []
    for rect in filter(None, rects):
        while (touched := rect.collidelist(apart)) >= 0:
            rect = rect.union(apart.pop(touched))
        apart.append(rect)
    return apart


def _write(image: pygame.Surface, parts: Iterable[object], frame: _Frame) -> list[str]:
    """Write the texts among these parts, and return those that were cut short and are not names."""
    texts, origin = (part for part in parts if isinstance(part, Text)), (-frame.offset[0], -frame.offset[1])
    return [text.text for text in texts if not write(image, text, frame.scale, origin) and not text.name]


def _card(ground: tuple[Shadow | Paper, ...], art: list[Path | Picture], frame: _Frame) -> pygame.Surface:
    """Paint a card. Its paper and portrait are kept, as it is painted again whenever a number changes."""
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
            at = x - offset[0] + blur // 3, y - offset[1] + 2 * blur // 3
            textures.draw_shadow(image, pygame.Rect(at, (w, h)), blur)
        else:
            rect = _pixels(part.box.inset(-2), frame)
            paper, own = image.subsurface(rect), _Frame(rect.move(offset).topleft, rect.size, scale)
            middle = part.box.inset(_PAPER_EDGE) if min(part.box[2:]) > 4 * _PAPER_EDGE else None
            _draw(paper, svg_path(Path(part.d, part.fill)), own, middle)
            textures.age(paper, scale)
    return image


def _draw(image: pygame.Surface, markup: str, frame: _Frame, plain: Box | None) -> None:
    """Paint markup. Of a `plain` middle, which is all one colour, the slow SVG loader paints only a tile."""
    (x, y), (w, h), scale = frame
    sides = [(0, 0, w, h)]
    if plain:
        hole = _pixels(plain, frame)
        tile = _Frame(
            (x + hole.x, y + hole.y), (min(hole.w, textures.TILE), min(hole.h, textures.TILE)), scale
        )
        textures.draw_stretched(image, _render(markup, tile), hole)
        sides = [
            (0, 0, w, hole.top),
            (0, hole.bottom, w, h - hole.bottom),
            (0, hole.top, hole.left, hole.h),
            (hole.right, hole.top, w - hole.right, hole.h),
        ]
    for side in filter(None, map(pygame.Rect, sides)):
        textures.draw_svg(image, _placed(markup, (x + side.x, y + side.y), scale), side)


def _pixels(box: Box, frame: _Frame) -> pygame.Rect:
    rect = pygame.Rect([round(side * frame.scale) for side in box])
    return rect.move(-frame.offset[0], -frame.offset[1]).clip((0, 0), frame.size)


def _render(markup: str, frame: _Frame) -> pygame.Surface:
    return textures.render_svg(_placed(markup, frame.offset, frame.scale), frame.size)


def _placed(markup: str, offset: tuple[int, int], scale: float) -> str:
    return f'<g transform="translate({-offset[0]} {-offset[1]}) scale({scale})">{markup}</g>'


def _markup(part: Path | Picture) -> str:
    if isinstance(part, Path):
        return svg_path(part)
    return pictures.placed(part.name, *part.centre, part.size, part.opacity, part.ink)


_kept_blank = functools.lru_cache(maxsize=10)(_blank)
_last_blank = functools.lru_cache(maxsize=4)(_blank)
_kept_render = functools.lru_cache(maxsize=6)(_render)
