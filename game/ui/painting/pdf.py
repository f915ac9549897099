"""Paints figures as the pages of a vector PDF. It needs no display."""

import io
import re
from collections.abc import Callable
from typing import NamedTuple

import pygame
from fpdf import FPDF
from fpdf.svg import SVGObject
from pypdf import PdfWriter

from game.drawing import pictures, print_colours
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Picture, Text, svg_path
from game.drawing.palette import WHITE, mix
from game.ui.painting.measuring import FINE, measuring
from game.ui.text import fonts, typesetting

_MARGIN = 22  # points; printers cannot reach the paper's edge
_LETTERING = 160  # pixels, the size at which the letters of a system font are drawn
_COLOUR = re.compile("#[0-9a-fA-F]{6}")


class _Place(NamedTuple):
    """Where a figure's (0, 0) is on the page, and the points to its unit."""

    x: float
    y: float
    scale: float


class Document:
    def __init__(self, title: str, size: tuple[float, float], colour: bool) -> None:
        """`size` is that of a page in landscape, in points."""
        self._pdf, self._size, self._page = FPDF(unit="pt", format=size), size, Box(0, 0, *size)
        self._pdf.alias_nb_pages("")  # Otherwise "{nb}" in somebody's text is replaced.
        self._pdf.set_title(title.encode("utf-8", "replace").decode())
        self._pdf.set_creator("Ink & Dice")
        self._pdf.set_margin(0)
        self._ink: Callable[[str], str] = print_colours.unchanged if colour else print_colours.grey
        self._families: dict[tuple[str, str], str] = {}
        self._place = _Place(0, 0, 1)
        self._copies: list[int] = []

    def add_page(self, box: Box, copies: int = 1) -> None:
        """Add a page, upright if `box` is, on which what lies in the box will be as large as possible."""
        self._page = Box(0, 0, *sorted(self._size, reverse=box.w >= box.h))
        self._copies.append(copies)
        room = self._page.inset(_MARGIN)
        scale = min(room.w / box.w, room.h / box.h)
        self._place = _Place(
            room.centre[0] - box.centre[0] * scale, room.centre[1] - box.centre[1] * scale, scale
        )
        self._pdf.add_page(format=(self._page.w, self._page.h))

    def paint(self, figure: Figure) -> None:
        """Paint a figure on the last page, over what is there. Shadows and papers are left out."""
        self._draw(figure, self._place)
        with measuring():
            for part in figure:
                if isinstance(part, Text):
                    self._write(part, self._place)

    def finish(self) -> bytes:
        """Return the PDF. The copies of a page share its drawing, so they add little to the file."""
        writer, file = PdfWriter(clone_from=io.BytesIO(self._pdf.output())), io.BytesIO()
        for at, copies in reversed(list(enumerate(self._copies))):
            for _copy in range(copies - 1):
                writer.insert_page(writer.pages[at], at)
        writer.write(file)
        return file.getvalue()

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
        lines, pixels, _whole = typesetting.fit(words, FINE)
        size = pixels / FINE * place.scale
        x, y, w, h = (side * place.scale for side in words.box)
        pitch = size * typesetting.LEADING
        top = place.y + y + (0 if words.top else (h - pitch * len(lines)) / 2)
        colour = tuple(bytes.fromhex(self._ink(words.colour)[1:]))
        pdf.set_text_color(*colour)
        for index, line in enumerate(lines):
            runs = [(*run, self._width(*run, words, size)) for run in fonts.runs(line, words.font)]
            width = sum(run[2] for run in runs)
            # The line was fitted with kerning, and is set without.
            squeeze = min(1, w / width) if width else 1
            left = place.x + x + (w - width * squeeze) * {"left": 0, "centre": 0.5, "right": 1}[words.align]
            if pdf.font_stretching != 100 * squeeze:
                pdf.set_stretching(100 * squeeze)
            baseline = top + pitch * (index + 0.5) + size * 0.35
            for face, piece, advance in runs:
                if face.package:
                    self._choose(face, size)
                    pdf.text(left, baseline, piece)
                elif advance:
                    self._letter(face, piece, words.colour, Box(left, baseline, advance * squeeze, size))
                left += advance * squeeze

    def _choose(self, face: fonts.Face, size: float) -> None:
        key = face.package, face.file
        if key not in self._families:
            self._families[key] = f"face{len(self._families)}"
            self._pdf.add_font(self._families[key], fname=fonts.font_file(face))
        self._pdf.set_font(self._families[key], size=size * face.size)

    def _width(self, face: fonts.Face, piece: str, words: Text, size: float) -> float:
        if not face.package:
            return fonts.width_of(piece, words.font, _LETTERING) * size / _LETTERING
        self._choose(face, size)
        return self._pdf.get_string_width(piece) * 100 / self._pdf.font_stretching

    def _letter(self, face: fonts.Face, piece: str, colour: str, at: Box) -> None:
        """Draw letters of a system font as the screen does, which joins and orders them as their script asks.

        `at` starts on the baseline, and is as high as the size of the type.
        """
        (image, top), file = fonts.lettering(piece, face, _LETTERING, self._ink(colour)), io.BytesIO()
        pygame.image.save(image, file, "png")
        scale = at.h / _LETTERING
        self._pdf.image(file, at.x, at.y + top * scale, at.w, image.height * scale)


def _markup(part: Path | Picture) -> str:
    if isinstance(part, Path):
        return svg_path(part) if part.d else ""
    # A PDF would fade each shape by itself, and show those beneath through it.
    markup = pictures.placed(part.name, *part.centre, part.size, ink=part.ink)
    return _COLOUR.sub(lambda found: mix(WHITE, found[0], part.opacity), markup)
