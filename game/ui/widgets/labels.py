"""Words and icons as items for a layout."""

from game.drawing import paths
from game.drawing.box import Box, Point
from game.drawing.figure import Align, Figure, Path, Text
from game.drawing.palette import INK
from game.drawing.theme import BODY, GAP, HEADING, TIGHT, TextStyle
from game.ui.canvas import Canvas
from game.ui.layout import Custom, Item, Span, column, drawing, grow, row
from game.ui.text.typesetting import LEADING, enlarged
from game.ui.widgets import decorations

_SHORTEST_LINE = 8  # in multiples of the size of the type; a label asks for this much before it wraps
_ICON = 22  # beside text at the normal size


class Label(Item):
    """Text that wraps and never shrinks. In a taller box it lies in the middle.

    `name` marks somebody's own text, whose long words may be broken. With `lines`, it is also cut short
    after so many lines.
    """

    def __init__(
        self, text: str, style: TextStyle = BODY, align: Align = "left", *, name: bool = False, lines: int = 0
    ) -> None:
        self._text, self._style, self._align = text, style, align
        self._name, self._lines = name or lines > 0, lines

    def measure_width(self, canvas: Canvas) -> Span:
        wanted = canvas.width(self._text, self._style.size, self._style.font)
        return Span(min(wanted, _SHORTEST_LINE * enlarged(self._style.size)), wanted)

    def measure_height(self, canvas: Canvas, width: float) -> Span:
        height = canvas.height(self._text, width, self._style.size, self._style.font)
        return Span.of(min(height, self._lines * line_height(self._style)) if self._lines else height)

    def draw(self, canvas: Canvas, box: Box) -> None:
        box = Box.around(box.centre, box.w, min(box.h, self.height(canvas, box.w).wanted))
        canvas.draw(box, _label, self._text, self._style, self._align, self._name)


class Paragraph(Label):
    """Sentences that can save a line where height is short, by breaking inside Japanese phrases."""

    def measure_height(self, canvas: Canvas, width: float) -> Span:
        wanted = super().measure_height(canvas, width).wanted
        tight = canvas.height(self._text, width, self._style.size, self._style.font, tight=True)
        return Span(min(tight, wanted), wanted)


def line_height(style: TextStyle = BODY) -> float:
    return enlarged(style.size) * LEADING


def icon(name: str, size: float | None = None, ink: str = INK, opacity: float = 1) -> Item:
    """Return an icon or a portrait, centred in its box. Without a size it matches the text beside it."""
    side = size or enlarged(_ICON)

    def draw(canvas: Canvas, box: Box) -> None:
        canvas.draw(Box.around(box.centre, min(side, box.w, box.h)), _icon, name, ink, alpha=opacity)

    return Custom(draw, side, side)


def picture(name: str, least: float = 48, wanted: float = 96) -> Item:
    """Return an icon or a portrait that is as large as its box allows."""
    return drawing(_icon, name, INK, width=(least, wanted), height=(least, wanted))


def icon_label(name: str | None, text: str, style: TextStyle = BODY) -> Item:
    return row(icon(name) if name else None, grow(Label(text, style)), gap=GAP)


def heading(title: str, beside: Item | None = None) -> Item:
    """Return the title of a section, with a rule under it. `beside` lies at its right end."""
    return column(row(grow(Label(title, HEADING, lines=2)), beside), drawing(_rule, height=1), gap=TIGHT)


def numeral(value: object, centre: Point, style: TextStyle) -> Text:
    """Return a few characters centred on a point, for a figure. They grow with the text size."""
    written = str(value).replace("-", "−")
    box = Box.around(centre, enlarged(style.size) * (len(written) + 1), line_height(style))
    return style.figures.text(written, box, "centre")


def _label(box: Box, text: str, style: TextStyle, align: Align, name: bool) -> Figure:
    return [style.text(text, box, align, name)]


def _icon(box: Box, name: str, ink: str) -> Figure:
    return decorations.picture(box, name, ink)


def _rule(box: Box) -> Figure:
    return [Path(paths.inked(box.at(0, 0.5), box.at(1, 0.5)), None, INK, 1.2)]
