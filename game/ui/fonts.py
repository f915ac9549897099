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
    thickened: bool = False  # for want of a bold that pygame can select
    size: float = 1  # makes the faces look equally large
    overprinted: float = 0  # strokes are widened by this share of the size; `thickened` would clog kanji
    script: str = ""  # to shape it by, for a font of the system's, which is in no package


def _alegreya(style: str) -> Face:
    return Face("fontpkg_alegreya_sans", f"files/AlegreyaSans-{style}.ttf", size=1.08)


_JAPANESE = Face("noto_cjk_sans_jp_regular", "NotoSansCJKjp-Regular.otf")
_JAPANESE_BOLD = _JAPANESE._replace(thickened=True)
_KANJI_BOLD = _JAPANESE._replace(overprinted=0.036)
_DIGITS = _JAPANESE._replace(size=0.96)
_DIGITS_BOLD = _DIGITS._replace(thickened=True)
_FACES: dict[Font, Face] = {
    "title": Face("fontpkg_cinzel", "files/Cinzel[wght].ttf", thickened=True),
    "text": _alegreya("Medium"),
    "bold": _alegreya("Bold"),
    "italic": _alegreya("MediumItalic"),
    "pencil": Face("fontpkg_kalam", "files/Kalam-Bold.ttf"),
    "figures": _JAPANESE_BOLD,
}
_FRACTIONS = "¼½¾⁄⁰¹²³⁴⁵⁶⁷⁸⁹₀₁₂₃₄₅₆₇₈₉"  # Only Alegreya Sans has them all.
_SHARED_SIGNS = "−–—‘’“”…•"
# The packages have these, so no font need be read to find out.
_COMMON = re.compile(
    f"[\0-\xff\u3000-\u30ff\u4e00-\u9fff\uff01-\uff5e{_SHARED_SIGNS}{_FRACTIONS}→]"
)  # The packages have these.
_RIGHT_TO_LEFT = ("Arab", "Hebr", "Nkoo", "Syrc", "Thaa")


def face_for(character: str, font: Font) -> Face:
    if "0" <= character <= "9" and font != "pencil":
        # Alegreya Sans has old-style digits, and Cinzel's 1 is an I.
        return _DIGITS if font in ("text", "italic") else _DIGITS_BOLD if font == "bold" else _JAPANESE_BOLD
    if character == " " and font in ("text", "bold", "italic"):
        return _DIGITS  # Alegreya's spaces are so narrow that words run together.
    if character in _FRACTIONS:
        return _FACES["text" if font in ("text", "italic") else "bold"]
    if character < "\u0100" or character in _SHARED_SIGNS:
        return _FACES[font]
    if character < "\u0530" or "\u1e00" <= character < "\u2000":  # more Latin, Greek and Cyrillic
        return _FACES[font if font in ("text", "italic") else "bold"]
    return _KANJI_BOLD if font in ("title", "bold") else _JAPANESE


@functools.cache
def _able_face(character: str, usual: Face) -> Face | None:
    """The usual face if it has the character; else one of the system's that has, if there is any."""
    from game.ui.system_fonts import candidates, has  # Late, to keep the start quick.

    if has(font_file(usual), character):
        return usual
    return next((Face("", str(file), script=script) for file, script in candidates(character)), None)


def can_draw(character: str) -> bool:
    return bool(_COMMON.match(character) or _able_face(character, face_for(character, "text")))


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
    """Good until the next call. A file is opened once, as each copy of the Japanese font takes 3 MiB."""
    loaded, size = _opened(Face(face.package, face.file)), max(1, round(pixels * face.size))
    if loaded.point_size != size:
        loaded.point_size = size
    if loaded.bold != face.thickened:
        loaded.bold = face.thickened
    if face.script:
        loaded.set_script(face.script)
        loaded.set_direction(pygame.DIRECTION_RTL if face.script in _RIGHT_TO_LEFT else pygame.DIRECTION_LTR)
    return loaded


def runs(text: str, font: Font, system_fonts: bool = True) -> list[tuple[Face, str]]:
    """A line cut into pieces that each have one face."""
    faces = [face_for(character, font) for character in text]
    if system_fonts and _COMMON.sub("", text):
        for at, character in enumerate(text):
            if at and unicodedata.category(character)[0] == "M" and faces[at - 1].script:
                faces[at] = faces[at - 1]  # A mark is shaped with its letter.
            elif not _COMMON.match(character):
                faces[at] = _able_face(character, faces[at]) or faces[at]
        # Words that run from right to left must be one piece, or they would change places.
        for gap in re.finditer(r"(?<=.)[ '.-]+(?=.)", text):
            if faces[gap.start() - 1] == (face := faces[gap.end()]) and face.script in _RIGHT_TO_LEFT:
                faces[gap.start() : gap.end()] = [face] * len(gap[0])
    pieces = itertools.groupby(zip(faces, text, strict=True), lambda pair: pair[0])
    return [(face, "".join(character for _face, character in piece)) for face, piece in pieces]


@functools.lru_cache(maxsize=8192)
def width_of(text: str, font: Font, pixels: int) -> int:
    return sum(_width(piece, face, pixels) for face, piece in runs(text, font))


@functools.lru_cache(maxsize=4096)
def _width(piece: str, face: Face, pixels: int) -> int:
    return _loaded(face, pixels).size(piece)[0]


def rendered(
    line: str, font: Font, pixels: int, colour: str
) -> Iterator[tuple[pygame.Surface, tuple[int, int]]]:
    """Images to lay down at once, each with its place from the start of the baseline."""
    left = 0
    for face, piece in runs(line, font):
        if lettering := _lettering(piece, face, pixels, colour):
            image, top = lettering
            image.set_alpha(255)
            yield image, (left, top)
            spread = face.overprinted * pixels
            for shift in range(math.ceil(spread)):
                image.set_alpha(round(255 * min(1, spread - shift)))
                yield image, (left + shift + 1, top)
                yield image, (left, top - shift)
            left += image.get_width()


@functools.lru_cache(maxsize=512)
def _lettering(piece: str, face: Face, pixels: int, colour: str) -> tuple[pygame.Surface, int] | None:
    """With its top. It is kept, because a font forgets its letters at each change of size."""
    loaded = _loaded(face, pixels)
    return (loaded.render(piece, True, colour), -loaded.get_ascent()) if loaded.size(piece)[0] else None
