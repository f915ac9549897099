"""Sets text in its box: breaks lines, shrinks what is on paper to fit, and draws."""

import contextlib
import functools
import re
from collections.abc import Iterator
from typing import NamedTuple

import pygame

from game.drawing.figure import SMALLEST_TEXT, Font, Text
from game.ui.text.fonts import rendered, width_of
from game.ui.text.line_breaks import letters, phrases

LEADING = 1.2  # the height of a line, in multiples of the size of its type
LARGEST = 1.5  # the factor of the largest text size
_LONGEST = 4000
_UNPRINTABLE = re.compile(
    "[\x00-\x09\x0b-\x1f\x7f-\x9f\u00ad\u200b-\u200f\u2028-\u202e\u2060-\u206f\ud800-\udfff\ufe00-\ufe0f\ufeff]"
)

_factor = 1.0


def enlarge(factor: float) -> None:
    """Make all text this many times larger from now on."""
    global _factor
    _factor = factor


@contextlib.contextmanager
def largest_text() -> Iterator[None]:
    """Within this block, use the largest text size whatever the setting, to be read from across a room."""
    before = _factor
    enlarge(LARGEST)
    try:
        yield
    finally:
        enlarge(before)


def enlargement() -> float:
    return _factor


def enlarged(size: float) -> float:
    """Return a size or a length multiplied by the text size setting."""
    return size * _factor


class FittedText(NamedTuple):
    lines: list[str]
    pixels: int
    whole: bool


@functools.lru_cache(maxsize=4096)
def break_lines(text: str, font: Font, pixels: int, width: float, tight: bool = False) -> list[str]:
    """Break a text into lines. `tight` fills them, even if that parts a Japanese phrase."""

    def fits(piece: str) -> bool:
        return width_of(piece.rstrip(), font, pixels) <= width

    def pieces(paragraph: str) -> Iterator[str]:
        for phrase in phrases(paragraph):
            for piece in letters(phrase) if tight or not fits(phrase) else [phrase]:
                yield from [piece] if fits(piece) else piece

    lines = []
    for paragraph in _UNPRINTABLE.sub(" ", text[:_LONGEST]).split("\n"):
        line = ""
        for piece in [paragraph] if fits(paragraph) else pieces(paragraph):
            if line and not fits(line + piece):
                lines.append(line.rstrip())
                line = ""
            line += piece
        lines.append(line.rstrip())
    return lines


def _splits_phrase(text: Text, pixels: int, width: float) -> bool:
    paragraphs = _UNPRINTABLE.sub(" ", text.text[:_LONGEST]).split("\n")
    pieces = (phrase.rstrip() for paragraph in paragraphs for phrase in phrases(paragraph))
    return any(not piece.isascii() and width_of(piece, text.font, pixels) > width for piece in pieces)


def fit(text: Text, scale: float) -> FittedText:
    """Return the text at the largest size that fits, or else at the smallest and cut short."""
    width = text.box.w * scale
    size = max(text.size, min(enlarged(text.size), text.box.h))
    least = min(text.size, max(SMALLEST_TEXT, text.size * 0.7))
    if scale < 1:  # Whole pixels are then coarse enough to cut short what would fit.
        least -= 1 / scale
    if text.full_size:
        size = least = enlarged(text.size)
    while True:
        pixels = max(1, round(size * scale))
        lines = break_lines(text.text, text.font, pixels, width)
        room = max(1, int(text.box.h / (size * LEADING) + 0.15))
        if len(lines) > room and size <= least:
            lines = break_lines(text.text, text.font, pixels, width, tight=True)
        split_word = any(
            word.isascii() and width_of(word, text.font, pixels) > width for word in text.text.split()[:40]
        )
        untidy = split_word or (len(lines) > 1 and _splits_phrase(text, pixels, width))
        if len(lines) <= room and not (untidy and size > least):
            return FittedText(lines, pixels, not split_word and not (text.full_size and size > text.box.h))
        if size <= least:
            last = " ".join(lines[room - 1 : room + 1])
            while last and width_of(last + "…", text.font, pixels) > width:
                last = last[:-1]
            return FittedText([*lines[: room - 1], last.rstrip() + "…"], pixels, False)
        size = max(text.size if size > text.size else least, size - 1)


def write(surface: pygame.Surface, text: Text, scale: float, origin: tuple[float, float]) -> bool:
    """Draw a text, with the figure's (0, 0) at pixel `origin`. Returns whether all of it fitted."""
    lines, pixels, whole = fit(text, scale)
    x, y, w, h = (side * scale for side in text.box)
    # Layouts measure by the size before it is rounded to pixels, and the difference would add up.
    pitch = (enlarged(text.size) * scale if text.full_size else pixels) * LEADING
    top = origin[1] + y + (0 if text.top else (h - pitch * len(lines)) / 2)
    for index, line in enumerate(lines):
        spare = w - width_of(line, text.font, pixels)
        left = round(origin[0] + x + spare * {"left": 0, "centre": 0.5, "right": 1}[text.align])
        baseline = round(top + pitch * (index + 0.5) + pixels * 0.35)
        for image, (across, down) in rendered(line, text.font, pixels, text.colour):
            surface.blit(image, (left + across, baseline + down))
    return whole
