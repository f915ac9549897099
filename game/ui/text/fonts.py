"""The fonts, and which of them draws a character. They come as packages; the system's fill their gaps."""

import functools
import importlib.util
import itertools
import math
import os
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import pygame

from game.drawing.figure import Font


class Face(NamedTuple):
    package: str
    file: str
    size: float = 1  # makes the faces look equally large
    script: str = ""  # to shape it by, for a font of the system's, which is in no package


def _alegreya(style: str) -> Face:
    return Face("fontpkg_alegreya_sans", f"files/AlegreyaSans-{style}.ttf", size=1.08)


_JAPANESE = Face("noto_cjk_sans_jp_regular", "NotoSansCJKjp-Regular.otf")
_JAPANESE_BOLD = Face("noto_cjk_sans_jp_bold", "NotoSansCJKjp-Bold.otf")
_DIGITS = Face("fontpkg_hind", "files/Hind-Medium.ttf", size=1.03)
_DIGITS_BOLD = Face("fontpkg_hind", "files/Hind-SemiBold.ttf", size=1.03)
# Each weight is a file of its own: pygame cannot select one from a variable font.
_FACES: dict[Font, Face] = {
    "title": Face("fontpkg_spectral", "files/Spectral-Bold.ttf", size=1.12),
    "text": _alegreya("Medium"),
    "bold": _alegreya("Bold"),
    "italic": _alegreya("MediumItalic"),
    "pencil": Face("fontpkg_kalam", "files/Kalam-Bold.ttf"),
    "figures": Face("fontpkg_hind", "files/Hind-Bold.ttf", size=1.08),
}
_FRACTIONS = "¼½¾⁄⁰¹²³⁴⁵⁶⁷⁸⁹₀₁₂₃₄₅₆₇₈₉"  # Only Alegreya Sans has them all.
_SHARED_SIGNS = "−–—‘’“”…•"
# The packages have these, so no font need be read to find out.
_COMMON = re.compile(
    f"[\0-\xff\u3000-\u303f\u3041-\u3096\u3099-\u30ff\u4e00-\u9fef\uff01-\uff5e{_SHARED_SIGNS}{_FRACTIONS}→]"
)
_RIGHT_TO_LEFT = ("Arab", "Hebr", "Nkoo", "Syrc", "Thaa")


def face_for(character: str, font: Font) -> Face:
    if "0" <= character <= "9" and font in ("text", "bold", "italic"):
        return _DIGITS_BOLD if font == "bold" else _DIGITS  # Alegreya Sans has old-style digits.
    if character == " " and font in ("text", "bold", "italic"):
        return _DIGITS  # Alegreya's spaces are so narrow that words run together.
    if character in _FRACTIONS:
        return _FACES["text" if font in ("text", "italic") else "bold"]
    if character < "\u0100" or character in _SHARED_SIGNS:
        return _FACES[font]
    if character < "\u0530" or "\u1e00" <= character < "\u2000":  # more Latin, Greek and Cyrillic
        return _FACES[font if font in ("text", "italic") else "bold"]
    return _JAPANESE_BOLD if font in ("title", "bold") else _JAPANESE


@functools.cache
def _face_with(character: str, usual: Face) -> Face | None:
    """Return the usual face if it has the character, or else any font of the system's that has it."""
    from game.ui.text.system_fonts import candidates, has  # Late, to keep the start quick.

    if has(font_file(usual), character):
        return usual
    return next((Face("", str(file), script=script) for file, script in candidates(character)), None)


def can_draw(character: str) -> bool:
    return bool(_COMMON.match(character) or _face_with(character, face_for(character, "text")))


def font_file(face: Face) -> Path:
    if not face.package:
        return Path(face.file)
    package = importlib.util.find_spec(face.package)
    if package is None or package.origin is None:
        raise ModuleNotFoundError(face.package)
    return Path(package.origin).parent / face.file


@functools.cache
def _opened(face: Face) -> pygame.Font:
    pygame.register_quit(_opened.cache_clear)  # Its fonts end with it.
    # As bytes: pygame cannot encode a Japanese path under an ASCII locale.
    return pygame.Font(os.fsencode(font_file(face)))


def _loaded(face: Face, pixels: int) -> pygame.Font:
    """Return a font that is valid until the next call, since each copy of the Japanese one takes 3 MiB."""
    loaded, size = _opened(Face(face.package, face.file)), max(1, round(pixels * face.size))
    if loaded.point_size != size:
        loaded.point_size = size
    if face.script:
        loaded.set_script(face.script)
        loaded.set_direction(pygame.DIRECTION_RTL if face.script in _RIGHT_TO_LEFT else pygame.DIRECTION_LTR)
    return loaded


def runs(text: str, font: Font) -> list[tuple[Face, str]]:
    """Cut a line into pieces that each have one face."""
    faces = [face_for(character, font) for character in text]
    if _COMMON.sub("", text):
        for at, character in enumerate(text):
            if at and unicodedata.category(character)[0] == "M" and faces[at - 1].script:
                faces[at] = faces[at - 1]  # A mark is shaped with its letter.
            elif not _COMMON.match(character):
                faces[at] = _face_with(character, faces[at]) or faces[at]
        # Words that run from right to left must be one piece, or they would change places.
        for gap in re.finditer(r"(?<=.)[ '.-]+(?=.)", text):
            if faces[gap.start() - 1] == (face := faces[gap.end()]) and face.script in _RIGHT_TO_LEFT:
                faces[gap.start() : gap.end()] = [face] * len(gap[0])
    pieces = itertools.groupby(zip(faces, text, strict=True), lambda pair: pair[0])
    return [(face, "".join(character for _face, character in piece)) for face, piece in pieces]


@functools.lru_cache(maxsize=8192)
def width_of(text: str, font: Font, pixels: int) -> int:
    return sum(_width(piece, face, pixels) for face, piece in runs(text, font))


def _oversampling(pixels: int) -> int:
    """Return how many times larger a text is set, before it is scaled down.

    pygame hints each letter and puts it on a whole pixel, so that a small "cl" closes into a "d".
    """
    return 3 if pixels < 20 else 2 if pixels < 36 else 1


@functools.lru_cache(maxsize=4096)
def _width(piece: str, face: Face, pixels: int) -> int:
    times = _oversampling(pixels)
    return round(_loaded(face, pixels * times).size(piece)[0] / times)


def rendered(
    line: str, font: Font, pixels: int, colour: str
) -> Iterator[tuple[pygame.Surface, tuple[int, int]]]:
    """Yield a line's images, each with its place from the start of the baseline."""
    left = 0
    for face, piece in runs(line, font):
        width = _width(piece, face, pixels)
        if width and not piece.isspace():
            image, top = lettering(piece, face, pixels, colour)
            yield image, (left, top)
        left += width


@functools.lru_cache(maxsize=512)
def lettering(piece: str, face: Face, pixels: int, colour: str) -> tuple[pygame.Surface, int]:
    """Return a piece's image and its top. It is cached, as a font drops its glyphs at each change of size."""
    times = _oversampling(pixels)
    loaded = _loaded(face, pixels * times)
    large, ascent = loaded.render(piece, True, colour), loaded.get_ascent()
    if times == 1:
        return large, -ascent
    # Padded to whole pixels, with the baseline between two rows, where it stays sharp.
    above = -ascent % times
    width, height = math.ceil(large.width / times), math.ceil((large.height + above) / times)
    padded = pygame.Surface((width * times, height * times), pygame.SRCALPHA)
    padded.fill((*pygame.Color(colour)[:3], 0))
    padded.blit(large, (0, above), special_flags=pygame.BLEND_RGBA_MAX)
    return pygame.transform.smoothscale(padded, (width, height)), -(ascent + above) // times
