"""Paints figures as the pages of a vector PDF. It needs no display."""

import contextlib
import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

import pygame
from fpdf import FPDF
from fpdf.svg import SVGObject

from game.drawing import pictures, print_colours
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Picture, Text, svg_path
from game.drawing.palette import WHITE, mix
from game.ui.text import fonts, typesetting

_MARGIN = 22  # points; printers cannot reach the paper's edge
_FINE = 4  # texts are measured at this scale, where hinting no longer changes their widths
_COLOUR = re.compile("#[0-9a-fA-F]{6}")


class _Place(NamedTuple):
    """Where a figure's (0, 0) is on the page, and the points to its unit."""

    x: float
    y: float
    scale: float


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
    return typesetting.fit(words, _FINE).whole


def width_of(line: str, size: float) -> float:
    return fonts.width_of(line, "text", round(size * _FINE)) / _FINE


def height_of(words: Text) -> float:
    lines = typesetting.break_lines(words.text, words.font, round(words.size * _FINE), words.box.w * _FINE)
    return len(lines) * words.size * typesetting.LEADING


class Document:
    def __init__(self, title: str, size: tuple[float, float], colour: bool) -> None:
        """`size` is that of a page, in points."""
        self._pdf, self._page = FPDF(unit="pt", format=size), Box(0, 0, *size)
        self._pdf.alias_nb_pages("")  # Otherwise "{nb}" in somebody's text is replaced.
        self._pdf.set_title(title.encode("utf-8", "replace").decode())
        self._pdf.set_creator("Ink & Dice")
        self._pdf.set_margin(0)
        self._ink: Callable[[str], str] = print_colours.unchanged if colour else print_colours.grey
        self._families: dict[tuple[str, str], str] = {}
        self._place = _Place(0, 0, 1)

    def add_page(self, box: Box) -> None:
        """Add a page on which what lies in `box` will be as large as possible."""
        room = self._page.inset(_MARGIN)
        scale = min(room.w / box.w, room.h / box.h)
        self._place = _Place(
            room.centre[0] - box.centre[0] * scale, room.centre[1] - box.centre[1] * scale, scale
        )
        self._pdf.add_page()

    def paint(self, figure: Figure) -> None:
        """Paint a figure on the last page, over what is there. Shadows and papers are left out."""
        self._draw(figure, self._place)
        with measuring():
            for part in figure:
                if isinstance(part, Text):
                    self._write(part, self._place)

    def finish(self) -> bytes:
        return bytes(self._pdf.output())

    def _draw(self, figure: Figure, place: _Place) -> None:
        markup = "".join(_markup(part) for part in figure if isinstance(part, Path | Picture))
        markup = _COLOUR.sub(lambda found: self._ink(found[0]), markup)
        _x, _y, width, height = self._page
        shapes = SVGObject(
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">'
            f'<g transform="translate({place.x} {place.y}) scale({place.scale})">{markup}</g></svg>'
        )
        self._pdf.draw_path(shapes.transform_to_page_viewport(self._pdf)[2], copy=False)

    def _write(self, words: Text, place: _Place) -> None:
        if words.box.w <= 0:  # Its neighbours have left it no room.
            return
        pdf = self._pdf
        lines, pixels, _whole = typesetting.fit(words, _FINE)
        size = pixels / _FINE * place.scale
        x, y, w, h = (side * place.scale for side in words.box)
        pitch = size * typesetting.LEADING
        top = place.y + y + (0 if words.top else (h - pitch * len(lines)) / 2)
        colour = tuple(bytes.fromhex(self._ink(words.colour)[1:]))
        pdf.set_text_color(*colour)
        for index, line in enumerate(lines):
            runs = [
                (face, *self._measured(face, piece, size))
                for face, piece in fonts.runs(line, words.font, system_fonts=False)
            ]
            width = sum(run[2] for run in runs)
            # The line was fitted with kerning, and is set without.
            squeeze = min(1, w / width) if width else 1
            left = place.x + x + (w - width * squeeze) * {"left": 0, "centre": 0.5, "right": 1}[words.align]
            if pdf.font_stretching != 100 * squeeze:
                pdf.set_stretching(100 * squeeze)
            for face, piece, advance in runs:
                self._choose(face, size)
                pdf.text(left, top + pitch * (index + 0.5) + size * 0.35, piece)
                left += advance * squeeze

    def _choose(self, face: fonts.Face, size: float) -> None:
        key = face.package, face.file
        if key not in self._families:
            self._families[key] = f"face{len(self._families)}"
            self._pdf.add_font(self._families[key], fname=fonts.font_file(face))
        self._pdf.set_font(self._families[key], size=size * face.size)

    def _measured(self, face: fonts.Face, piece: str, size: float) -> tuple[str, float]:
        """Return the piece as its font can show it, and its width."""
        self._choose(face, size)
        known = getattr(self._pdf.current_font, "cmap", ())
        piece = "".join(character if ord(character) in known else "?" for character in piece)
        return piece, self._pdf.get_string_width(piece) * 100 / self._pdf.font_stretching


def _markup(part: Path | Picture) -> str:
    if isinstance(part, Path):
        return svg_path(part) if part.d else ""
    # A PDF would fade each shape by itself, and show those beneath through it.
    markup = pictures.placed(part.name, *part.centre, part.size, ink=part.ink)
    return _COLOUR.sub(lambda found: mix(WHITE, found[0], part.opacity), markup)
