"""Searching the topics of a rules reference, and laying them out in pages."""

import math
import unicodedata
from collections.abc import Sequence

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path
from game.drawing.guide_topics import Art, Topic
from game.drawing.palette import CARD, CREAM, FAINT_INK, PAPER, SHADE, SOFT_INK, TEAL, mix
from game.drawing.theme import BODY, GAP, HEADING, MARGIN, SMALL, TIGHT, TINY, WIDE
from game.ui.canvas import Canvas
from game.ui.layout import Item, Span, aligned, column, drawing, grow, row, sized, space
from game.ui.text.typesetting import enlarged
from game.ui.widgets import panels
from game.ui.widgets.labels import Label, icon
from game.words import _

_NARROWEST_COLUMN = 400
_ICON = 42
_TABLE_ROW = 22

Page = list[list[Topic]]  # its columns


def search(topics: Sequence[Topic], query: str) -> list[Topic]:
    """Return the topics that contain most of the query. Those whose title contains it come first."""
    # A plural finds its singular, and "leaves" finds "leave".
    words = [word.removesuffix("s") if len(word) > 3 else word for word in _folded(query).split()]

    def matches(*texts: str) -> int:
        whole = _folded(" ".join(texts))
        return sum(word in whole for word in words)

    counts = [matches(t.chapter, t.title, t.text, t.ruling and _("Our ruling"), t.ruling) for t in topics]
    most = max([*counts, min(1, len(words))])
    found = (topic for topic, count in zip(topics, counts, strict=True) if count == most)
    return sorted(found, key=lambda topic: matches(topic.title) < len(words))


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold().replace("−", "-")


def paginate(canvas: Canvas, topics: Sequence[Topic], area: Box) -> list[Page]:
    """Return as few pages as will do, with columns of even height. With no topics there is one empty page."""
    across = 2 if area.w >= 2 * enlarged(_NARROWEST_COLUMN) + MARGIN else 1
    width = area.columns(across, MARGIN)[0].w
    heights = [_entry(topic).height(canvas, width).least for topic in topics]

    def columns(limit: float) -> list[list[Topic]]:
        filled: list[list[Topic]] = []
        used = math.inf
        for topic, height in zip(topics, heights, strict=True):
            if used + height > limit:
                filled.append([])
                used = 0
            filled[-1].append(topic)
            used += height + WIDE
        return filled

    count = across * max(1, math.ceil(len(columns(area.h)) / across))
    even = next(it for it in (columns(area.h * share / 40) for share in range(1, 41)) if len(it) <= count)
    even += [[]] * (count - len(even))
    return [even[start : start + across] for start in range(0, count, across)]


def page_item(page: Page) -> Item:
    def spaced(topics: list[Topic]) -> Item:
        items = [item for topic in topics for item in (space(height=(WIDE, MARGIN)), _entry(topic))]
        return grow(sized(column(items[1:], gap=0), 0))

    return row(map(spaced, page), gap=MARGIN)


def _entry(topic: Topic) -> Item:
    side = enlarged(_ICON)
    sign = (
        drawing(topic.icon.draw, width=side, height=side)
        if isinstance(topic.icon, Art)
        else icon(topic.icon, side)
    )
    parts = column(
        column(Label(topic.title, HEADING, name=True), Label(topic.text, BODY, name=True), gap=0),
        _illustration(topic.art) if topic.art else None,
        _Table(topic.table) if topic.table else None,
        _ruling(topic.ruling) if topic.ruling else None,
        gap=TIGHT,
    )
    return row(aligned(sign, down="start"), grow(parts), gap=12)


def _illustration(art: Art) -> Item:
    picture = drawing(art.draw, height=enlarged(art.height - 2 * GAP))
    plate = panels.card(picture, mix(CARD, PAPER, 0.3), FAINT_INK, padding=(GAP, GAP))
    return aligned(sized(plate, enlarged(_NARROWEST_COLUMN + TIGHT)), "start")


def _ruling(text: str) -> Item:
    tag = panels.plate(Label(_("Our ruling"), TINY.bold.coloured(CREAM)), TEAL, 1, (GAP, 2))
    return row(aligned(tag, down="start"), grow(Label(text, SMALL.coloured(TEAL))))


class _Table(Item):
    """A table of numbers. One that is too wide goes on underneath, and repeats its headings there."""

    def __init__(self, rows: tuple[tuple[str, ...], ...]) -> None:
        self._rows = rows

    def measure_width(self, canvas: Canvas) -> Span:
        return Span.of(0)

    def measure_height(self, canvas: Canvas, width: float) -> Span:
        return self._bands(canvas, width).height(canvas, width)

    def draw(self, canvas: Canvas, box: Box) -> None:
        self._bands(canvas, box.w).draw(canvas, box)

    def _bands(self, canvas: Canvas, width: float) -> Item:
        rows, count = self._rows, len(self._rows[0]) - 1
        heading = max(canvas.width(line[0], SMALL.size, "bold") for line in rows) + 2 * TIGHT
        cell = max(canvas.width(text, SMALL.size, "figures") for line in rows for text in line[1:]) + TIGHT
        across = max(1, min(count, int((width - heading) // cell)))
        bands = (
            tuple((line[0], *line[at : at + across]) for line in rows) for at in range(1, count + 1, across)
        )
        height = len(rows) * enlarged(_TABLE_ROW)
        return column((drawing(_table, band, heading, across, height=height) for band in bands), gap=TIGHT)


def _table(box: Box, rows: tuple[tuple[str, ...], ...], heading_width: float, across: int) -> Figure:
    lines = box.rows(len(rows))
    figure: Figure = [Path(paths.rounded(box), CARD), Path(paths.rounded(lines[0]), SHADE)]
    for (heading, *cells), line in zip(rows, lines, strict=True):
        left, right = line.cut_left(heading_width)
        figure += [
            SMALL.bold.text(heading, left.inset(TIGHT, 0)),
            Path(paths.rounded(line), None, SOFT_INK, 0.6),
        ]
        for cell, place in zip(cells, right.columns(across), strict=False):
            figure.append(Path(paths.line([place.at(0, 0), place.at(0, 1)]), None, FAINT_INK, 0.6))
            figure.append(SMALL.figures.text(cell, place, "centre"))
    return figure
