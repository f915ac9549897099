"""Which fonts have a character, among the system's too."""

import functools
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import pygame
from fontTools import unicodedata
from fontTools.ttLib import TTFont

# Fonts whose names do not tell their scripts: those of Windows, of macOS and of Linux.
_WIDE = (
    *("segoeui", "leelawadeeui", "nirmalaui", "nirmala", "tahoma", "arial", "ebrima", "gadugi", "mangal"),
    *("thonburi", "arialhb", "geezapro", "kohinoor", "arialunicode", "arialunicodems"),
    *("dejavusans", "freesans", "freeserif", "loma", "garuda", "liberationsans"),
)


def candidates(character: str) -> Iterator[tuple[Path, str]]:
    """Yield the system's fonts that have a character, the likeliest first, with the tag of its script."""
    script = unicodedata.script(character)
    word = unicodedata.script_name(script).lower().replace(" ", "")
    own = sorted(
        (name for name in pygame.font.get_fonts() if word in name),
        key=lambda name: ("sans" not in name, len(name)),
    )
    for name in (*own, *_WIDE):
        if (file := pygame.font.match_font(name)) and has(Path(file), character):
            yield Path(file), script


def has(file: Path, character: str) -> bool:
    return bool(_characters(file) >> ord(character) & 1)


@functools.cache
def _characters(file: Path) -> int:
    """Return a bit for each character of a font. A damaged file, which would crash pygame, has none."""
    bits = bytearray(0x110000 // 8)
    with suppress(Exception), TTFont(file, fontNumber=0, lazy=True) as font:  # Damage takes many forms.
        font.setGlyphOrder([])  # Their true names are slow to read.
        for code in font.getBestCmap():
            bits[code // 8] |= 1 << code % 8
    return int.from_bytes(bits, "little")
