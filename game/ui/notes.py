"""Slips of paper that explain what the pointer is on."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Picture, Shadow, Text
from game.drawing.palette import CREAM, INK
from game.ui.canvas import Canvas, Tip
from game.ui.text import enlarged, enlargement

_WIDEST = 270
_PAD = 11
_ICON = 22
_SIZE = 14


class Line(NamedTuple):
    text: str
    icon: str | None = None
    colour: str = INK


class Note(NamedTuple):
    title: str
    lines: tuple[Line, ...] = ()


def note(title: str, *lines: Line | str) -> Note:
    return Note(title, tuple(Line(line) if isinstance(line, str) else line for line in lines if line))


def says(title: str, *lines: Line | str) -> Tip:
    return tip(lambda: note(title, *lines))


def tip(words: Callable[[], Note], clear_of: Box | None = None) -> Tip:
    """A tip whose words are worked out only when shown. It lies beside its spot, or beside `clear_of`."""
    return lambda canvas, box: show(canvas, words(), box, clear_of)


def beside(canvas: Canvas, anchor: Box, w: float, h: float, clear_of: Box | None = None) -> Box:
    """A place for something that must not cover `anchor`."""
    room, clear = canvas.box.inset(6), clear_of or anchor
    if anchor.w > 300 or anchor.y < 40:
        y = anchor.bottom + 8 if anchor.bottom + 8 + h < room.bottom else anchor.y - 8 - h
        return Box(anchor.centre[0] - w / 2, y, w, h).within(room)
    fits_right = clear.right + 10 + w < room.right
    nearer_left = anchor.centre[0] < clear.centre[0] and clear.x - 10 - w > room.x
    x = clear.right + 10 if fits_right and not nearer_left else clear.x - 10 - w
    return Box(x, anchor.centre[1] - h / 2, w, h).within(room)


def show(canvas: Canvas, words: Note, anchor: Box, clear_of: Box | None = None) -> None:
    widths = [canvas.width(line.text, _SIZE) + _indent(line) for line in words.lines]
    width = min(enlarged(_WIDEST), max([canvas.width(words.title, 16, "bold"), *widths]))
    heights = _heights(canvas, words, width)
    canvas.draw(beside(canvas, anchor, width + 2 * _PAD, _height(heights), clear_of), _slip, words, heights)


def show_in(
    canvas: Canvas, words: Note, box: Box, place: Literal["whole", "top", "bottom"] = "whole"
) -> None:
    """In a box of its own, or at one end of it. Lines that do not fit are left out, last first."""
    heights, share = _heights(canvas, words, box.w - 2 * _PAD), 1.0
    if _height(heights) > box.h:  # Better at the usual size than left out.
        share = 1 / enlargement()
        heights = _heights(canvas, words, box.w - 2 * _PAD, share)
    while _height(heights) > box.h and len(heights) > 1:
        words, heights = words._replace(lines=words.lines[:-1]), heights[:-1]
    ends = {"top": box.cut_top(_height(heights))[0], "bottom": box.cut_bottom(_height(heights))[0]}
    canvas.draw(ends.get(place, box), _slip, words, heights, share)


def _heights(canvas: Canvas, words: Note, width: float, share: float = 1) -> tuple[float, ...]:
    lines = (
        max(_ICON if line.icon else 0, canvas.height(line.text, width - _indent(line), _SIZE * share))
        for line in words.lines
    )
    return min(enlarged(39 * share), canvas.height(words.title, width, 16 * share, "bold")), *lines


def _height(heights: tuple[float, ...]) -> float:
    return sum(heights) + 4 * len(heights) + 2 * _PAD - 8


def _indent(line: Line) -> float:
    return _ICON + 7 if line.icon else 0


def _slip(box: Box, words: Note, heights: tuple[float, ...], share: float = 1) -> Figure:
    title, rest = box.inset(_PAD, _PAD - 2).cut_top(heights[0], 4)
    figure: Figure = [
        Shadow(box, 4),
        Path(paths.rounded(box, 6), CREAM, INK, 1.3),
        Text(words.title, title, 16 * share, "bold", name=True),
    ]
    for line, height in zip(words.lines, heights[1:], strict=True):
        row, rest = rest.cut_top(height, 4)
        if line.icon:
            figure.append(Picture(line.icon, (row.x + _ICON / 2, row.centre[1]), _ICON))
        figure.append(Text(line.text, row.cut_left(_indent(line))[1], _SIZE * share, colour=line.colour))
    return figure
