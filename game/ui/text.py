"""Sets text in its box: breaks lines, shrinks to fit, and draws."""

import functools
import re
from typing import NamedTuple

import pygame

from game.drawing.figure import SMALLEST_TEXT, Font, Text
from game.ui.fonts import runs, width_of

LEADING = 1.2
_LONGEST = 4000
_UNPRINTABLE = re.compile(
    "[\x00-\x09\x0b-\x1f\x7f-\x9f\u00ad\u200b-\u200f\u2028-\u202e\u2060-\u206f\ud800-\udfff\ufe00-\ufe0f\ufeff]"
)
_WORD = re.compile(r"[^ ]+ *| +")

_factor = 1.0


def enlarge(factor: float) -> None:
    """The text size setting: from now on text is up to this many times larger, where its box has room."""
    global _factor
    _factor = factor


def enlargement() -> float:
    return _factor


def enlarged(size: float) -> float:
    """The size that text asks for under the setting, for boxes that are made to measure."""
    return size * _factor


class Setting(NamedTuple):
    lines: list[str]
    pixels: int
    whole: bool


@functools.lru_cache(maxsize=1024)
def break_lines(text: str, font: Font, pixels: int, width: float) -> list[str]:
    lines = []
    for paragraph in _UNPRINTABLE.sub(" ", text[:_LONGEST]).split("\n"):
        line = ""
        for word in _WORD.findall(paragraph):
            fits_alone = width_of(word.rstrip(), font, pixels) <= width
            for piece in [word] if fits_alone else word:
                if line and width_of((line + piece).rstrip(), font, pixels) > width:
                    lines.append(line.rstrip())
                    line = ""
                line += piece
        lines.append(line.rstrip())
    return lines


def fit(text: Text, scale: float) -> Setting:
    """The largest setting that fits; failing that, the smallest, cut short."""
    width = text.box.w * scale
    size = max(text.size, min(enlarged(text.size), text.box.h))
    least = min(text.size, max(SMALLEST_TEXT, text.size * 0.7))
    while True:
        pixels = max(1, round(size * scale))
        lines = break_lines(text.text, text.font, pixels, width)
        room = max(1, int(text.box.h / (size * LEADING) + 0.15))
        split_word = any(
            word.isascii() and width_of(word, text.font, pixels) > width for word in text.text.split()[:40]
        )
        if len(lines) <= room and not (split_word and size > least):
            return Setting(lines, pixels, not split_word)
        if size <= least:
            last = " ".join(lines[room - 1 : room + 1])
            while last and width_of(last + "…", text.font, pixels) > width:
                last = last[:-1]
            return Setting([*lines[: room - 1], last.rstrip() + "…"], pixels, False)
        size = max(text.size if size > text.size else least, size - 1)


def write(surface: pygame.Surface, text: Text, scale: float, origin: tuple[float, float]) -> bool:
    """Draw it, with the figure's (0, 0) at pixel `origin`. Returns whether all of it fitted."""
    lines, pixels, whole = fit(text, scale)
    x, y, w, h = (side * scale for side in text.box)
    pitch = pixels * LEADING
    top = origin[1] + y + (0 if text.top else (h - pitch * len(lines)) / 2)
    for index, line in enumerate(lines):
        spare = w - width_of(line, text.font, pixels)
        left = round(origin[0] + x + spare * {"left": 0, "centre": 0.5, "right": 1}[text.align])
        baseline = round(top + pitch * (index + 0.5) + pixels * 0.35)
        for font, piece in runs(line, text.font, pixels):
            if font.size(piece)[0]:
                image = font.render(piece, True, text.colour)
                surface.blit(image, (left, baseline - font.get_ascent()))
                left += image.get_width()
    return whole
