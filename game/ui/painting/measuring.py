"""Measures text as it will be printed."""

import contextlib
import math
from collections.abc import Iterator

import pygame

from game.drawing.figure import Text
from game.ui.text import fonts, typesetting

FINE = 4  # texts are measured at this scale, where hinting no longer changes their widths


@contextlib.contextmanager
def measuring() -> Iterator[None]:
    """Let text be measured within this, at the size for paper whatever the window's setting."""
    pygame.font.init()
    factor = typesetting.enlargement()
    typesetting.enlarge(1)
    try:
        yield
    finally:
        typesetting.enlarge(factor)


def fits(words: Text) -> bool:
    return typesetting.fit(words, FINE).whole


def width_of(line: str, size: float) -> float:
    return fonts.width_of(line, "text", round(size * FINE)) / FINE


def lines_of(words: Text) -> list[str]:
    return typesetting.break_lines(words.text, words.font, round(words.size * FINE), words.box.w * FINE)


def height_of(words: Text) -> float:
    return len(lines_of(words)) * words.size * typesetting.LEADING


def missing_letters(words: Text) -> str:
    """Return the letters of a text that no font has, each once."""
    line = "".join(typesetting.break_lines(words.text, words.font, FINE, math.inf))
    return "".join(it for it in dict.fromkeys(line) if not fonts.can_draw(it))
