"""The topics of a rules reference: how they are found, and how they fall into pages."""

import math
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Picture, Text
from game.drawing.palette import CARD, CREAM, FAINT_INK, PAPER, SHADE, SOFT_INK, TEAL, mix
from game.drawing.topics import Art, Topic
from game.ui.canvas import Canvas
from game.words import _

COLUMNS = 2
_ICON, _INDENT = 42, 52
_TITLE, _TEXT, _SMALL = 18, 17, 15
_TAG, _ROW, _CELL = 19, 22, 26
_GAP, _BETWEEN = 6, 16


class Block(NamedTuple):
    """A topic with the measured sizes of its parts."""

    topic: Topic
    title: float
    text: float
    ruling: float
    tag_width: float
    heading_width: float
    across: int  # cells in a row of the table, before it wraps

    @property
    def words(self) -> float:
        return max(_ICON, self.title + self.text)

    @property
    def bands(self) -> range:
        return range(1, len(self.topic.table[0]) if self.topic.table else 0, self.across)

    @property
    def height(self) -> float:
        art = self.topic.art.height + _GAP if self.topic.art else 0
        table = len(self.bands) * (len(self.topic.table) * _ROW + _GAP)
        return self.words + art + table + (self.ruling + _GAP if self.ruling else 0)


Page = list[tuple[Box, Block]]


def search(topics: Sequence[Topic], query: str) -> list[Topic]:
    """The topics that hold the most words, with those named by the query first."""
    # A plural finds its singular, and "leaves" finds "leave".
    words = [word.removesuffix("s") if len(word) > 3 else word for word in _folded(query).split()]

    def held(*texts: str) -> int:
        whole = _folded(" ".join(texts))
        return sum(word in whole for word in words)

    counts = [held(t.chapter, t.title, t.text, t.ruling and _("Our ruling"), t.ruling) for t in topics]
    most = max([*counts, min(1, len(words))])
    found = (topic for topic, count in zip(topics, counts, strict=True) if count == most)
    return sorted(found, key=lambda topic: held(topic.title) < len(words))


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold().replace("−", "-")


def paginate(canvas: Canvas, topics: Sequence[Topic], area: Box) -> list[Page]:
    """As few pages as will do, with even columns. There is always a page, if only an empty one."""
    columns = area.columns(COLUMNS, 32)
    blocks = [_squeezed(_measure(canvas, topic, columns[0].w), area.h) for topic in topics]
    count = max(1, math.ceil(len(_stacked(blocks, area.h)) / COLUMNS))
    trials = (_stacked(blocks, area.h * share / 40) for share in range(1, 41))
    stacks = next(stacks for stacks in trials if len(stacks) <= count * COLUMNS)
    pages: list[Page] = [[] for _page in range(max(1, math.ceil(len(stacks) / COLUMNS)))]
    for n, stack in enumerate(stacks):
        spare = area.h - sum(block.height for block in stack)
        gap, rest = min(2 * _BETWEEN, spare / max(1, len(stack) - 1)), columns[n % COLUMNS]
        for block in stack:
            place, rest = rest.cut_top(block.height, gap)
            pages[n // COLUMNS].append((place, block))
    return pages


def _stacked(blocks: Sequence[Block], height: float) -> list[list[Block]]:
    stacks: list[list[Block]] = []
    used = math.inf
    for block in blocks:
        if used + block.height > height:
            stacks.append([])
            used = 0
        stacks[-1].append(block)
        used += block.height + _BETWEEN
    return stacks


def _squeezed(block: Block, height: float) -> Block:
    """A topic shrunk to fit a column, which only a pack's own can outgrow."""
    excess = block.height - height
    return block._replace(text=max(_ICON, block.text - excess)) if excess > 0 else block


def _measure(canvas: Canvas, topic: Topic, width: float) -> Block:
    # A little narrow, so that rounding never adds a line when it is painted.
    inner = width - _INDENT - 2
    tag = canvas.width(_("Our ruling"), 12, "bold") + 14
    ruling = max(_TAG, canvas.height(topic.ruling, inner - tag - _GAP, _SMALL) + 2) if topic.ruling else 0
    heading = max((canvas.width(row[0], 13, "bold") for row in topic.table), default=0) + 12
    return Block(
        topic,
        canvas.height(topic.title, inner, _TITLE, "title") + 3,
        canvas.height(topic.text, inner, _TEXT),
        ruling,
        tag,
        heading,
        max(1, int((inner - heading) // _CELL)),
    )


def entry(box: Box, block: Block) -> Figure:
    topic = block.topic
    icon, rest = Box(box.x, box.y, _ICON, _ICON), box.cut_left(_INDENT)[1]
    words, rest = rest.cut_top(block.words, _GAP)
    title, text = words.cut_top(block.title)
    figure: Figure = [
        *(
            topic.icon.draw(icon)
            if isinstance(topic.icon, Art)
            else [Picture(topic.icon, icon.centre, _ICON)]
        ),
        Text(topic.title, title, _TITLE, "title", top=True),
        Text(topic.text, text, _TEXT, top=True),
    ]
    if topic.art:
        plate, rest = rest.cut_top(topic.art.height, _GAP)
        figure += [Path(paths.rounded(plate, 6), mix(CARD, PAPER, 0.3), FAINT_INK, 0.8)]
        figure += topic.art.draw(plate.inset(8))
    for start in block.bands:
        band, rest = rest.cut_top(len(topic.table) * _ROW, _GAP)
        rows = [(row[0], *row[start : start + block.across]) for row in topic.table]
        figure += _table(band, rows, block.heading_width, min(block.across, len(topic.table[0]) - 1))
    if topic.ruling:
        tag, ruling = rest.cut_left(block.tag_width, _GAP)
        tag = tag.cut_top(_TAG)[0]
        figure += [
            Path(paths.rounded(tag, 4), TEAL),
            Text(_("Our ruling"), tag, 12, "bold", CREAM, "centre"),
            Text(topic.ruling, ruling.inset(0, 1), _SMALL, colour=TEAL, top=True),
        ]
    return figure


def _table(box: Box, rows: Sequence[tuple[str, ...]], heading_width: float, across: int) -> Figure:
    figure: Figure = [Path(paths.rounded(box), CARD), Path(paths.rounded(box.cut_top(_ROW)[0]), SHADE)]
    for (heading, *cells), line in zip(rows, box.rows(len(rows)), strict=True):
        left, right = line.cut_left(heading_width)
        figure += [
            Text(heading, left.inset(5, 0), 13, "bold"),
            Path(paths.rounded(line), None, SOFT_INK, 0.6),
        ]
        for cell, place in zip(cells, right.columns(across), strict=False):
            figure.append(Path(paths.line([place.at(0, 0), place.at(0, 1)]), None, FAINT_INK, 0.6))
            figure.append(Text(cell, place, 13, "figures", align="centre"))
    return figure
