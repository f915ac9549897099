"""Paints a figure in pixels."""

import functools
import math
from typing import NamedTuple

import pygame

from game.drawing import pictures
from game.drawing.box import Box
from game.drawing.figure import Figure, Paper, Path, Picture, Shadow, Text, svg_path
from game.ui import textures
from game.ui.text import write

_CARD_AREA = 200_000  # square units; a larger figure is seldom painted twice


class Painting(NamedTuple):
    image: pygame.Surface
    offset: tuple[int, int]  # of the image from the figure's (0, 0), in pixels
    cut_short: list[str]


def paint(figure: Figure, box: Box, scale: float) -> Painting:
    """Paint what lies in `box` or a little outside it."""
    margin = max((3.2 * part.depth for part in figure if isinstance(part, Shadow)), default=0) + 6
    outer = box.inset(-margin)
    offset = math.floor(outer.x * scale), math.floor(outer.y * scale)
    size = max(1, math.ceil(outer.w * scale) + 1), max(1, math.ceil(outer.h * scale) + 1)
    if parts := tuple(part for part in figure if isinstance(part, Shadow | Paper)):
        blank = parts, offset, size, scale
        image = _kept_blank(*blank).copy() if box.w * box.h < _CARD_AREA else _blank(*blank)
    else:
        image = pygame.Surface(size, pygame.SRCALPHA)
    if markup := "".join(_markup(part) for part in figure if isinstance(part, Path | Picture)):
        image.blit(_render(markup, offset, size, scale), (0, 0))
    cut_short = []
    for part in figure:
        if (
            isinstance(part, Text)
            and not write(image, part, scale, (-offset[0], -offset[1]))
            and not part.name
        ):
            cut_short.append(part.text)
    return Painting(image, offset, cut_short)


def _blank(
    parts: tuple[Shadow | Paper, ...], offset: tuple[int, int], size: tuple[int, int], scale: float
) -> pygame.Surface:
    """Paper and its shadow, which cards of one size share."""
    image = pygame.Surface(size, pygame.SRCALPHA)
    for part in parts:
        if isinstance(part, Shadow):
            blur = max(1, round(part.depth * scale))
            x, y, w, h = (round(side * scale) for side in part.box)
            at = x - offset[0] - 2 * blur + blur // 3, y - offset[1] - 2 * blur + 2 * blur // 3
            image.blit(textures.shadow((w, h), blur), at)
        else:
            x, y, w, h = (round(side * scale) for side in part.box.inset(-2))
            paper = _render(svg_path(Path(part.d, part.fill)), (x, y), (w, h), scale)
            textures.age(paper, scale)
            image.blit(paper, (x - offset[0], y - offset[1]))
    return image


_kept_blank = functools.lru_cache(maxsize=12)(_blank)


def _render(markup: str, offset: tuple[int, int], size: tuple[int, int], scale: float) -> pygame.Surface:
    return textures.render_svg(
        f'<g transform="translate({-offset[0]} {-offset[1]}) scale({scale})">{markup}</g>', size
    )


def _markup(part: Path | Picture) -> str:
    if isinstance(part, Path):
        return svg_path(part)
    return pictures.placed(part.name, *part.centre, part.size, part.opacity, part.ink)
