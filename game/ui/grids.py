"""Layouts that depend on the width they are given: wrapping rows, grids and tables."""

import math
from collections.abc import Callable, Iterable, Sequence

from game.drawing.box import Box
from game.drawing.theme import GAP
from game.ui.canvas import Canvas
from game.ui.layout import (
    ROUNDING,
    Child,
    Item,
    Place,
    Span,
    column,
    end_to_end,
    flatten,
    grow,
    row,
    sized,
    space,
)


def flow(
    *children: Child, gap: float = GAP, row_gap: float = GAP, align: Place = "fill", justify: Place = "start"
) -> Item:
    """Return a row that starts a new line before any item has to wrap, and so at last becomes a column."""
    items = flatten(children)
    one_line = row(items, gap=gap)

    def measure(canvas: Canvas) -> Span:
        return Span(column(items).width(canvas).least, one_line.width(canvas).wanted)

    def arrange(canvas: Canvas, width: float) -> Item:
        def fits(line: Sequence[Item]) -> bool:
            needs = sum(item.width(canvas).wanted for item in line)
            return needs + gap * (len(line) - 1) <= width + ROUNDING

        lines: list[Sequence[Item]] = []
        for item in items:
            if lines and fits([*lines[-1], item]):
                lines[-1] = [*lines[-1], item]
            else:
                lines.append([item])
        # Two and two buttons look better than three and one.
        if len(lines) > 1 and all(item.weight for item in items):
            even = in_rows(items, math.ceil(len(items) / len(lines)))
            lines = even if all(map(fits, even)) else lines
        rows = [row(line, gap=gap, align=align, justify=justify) for line in lines]
        return rows[0] if len(rows) == 1 else column(rows, gap=row_gap)

    return _Arranged(measure, arrange)


def grid(*children: Child, columns: int, gap: float = GAP, wrap: bool = False) -> Item:
    """Return cells of one size, in reading order. With `wrap`, a narrow grid has fewer columns."""
    items = flatten(children)

    def measure(canvas: Canvas) -> Span:
        cell = column(items).width(canvas)
        whole = end_to_end([cell] * columns, [0] * columns, gap)
        return Span(cell.least, whole.wanted) if wrap else whole

    def arrange(canvas: Canvas, width: float) -> Item:
        fitting = int((width + gap + ROUNDING) / max(1, column(items).width(canvas).least + gap))
        across = max(1, min(columns, fitting)) if wrap else columns
        cell = (width - gap * (across - 1)) / across
        height = Span.largest(item.height(canvas, cell) for item in items)
        cells = [grow(sized(item, cell, height), 0) for item in items]
        return column((grow(row(line, gap=gap)) for line in in_rows(cells, across)), gap=gap)

    return _Arranged(measure, arrange)


def table(
    rows: Iterable[Sequence[Item | None]],
    gap: float = GAP,
    row_gap: float = GAP,
    decorate: Callable[[int, Item], Item] = lambda index, line: line,
) -> Item:
    """Return rows whose cells line up. A column is as wide as its widest cell, and grows if any cell does.

    `decorate` is given each row's index and item, to put a background or a spot on it.
    """
    cells = [[cell or space() for cell in line] for line in rows]
    columns = list(zip(*cells, strict=True))
    weights = [max(cell.weight for cell in down) for down in columns]

    def spans(canvas: Canvas) -> list[Span]:
        return [Span.largest(cell.width(canvas) for cell in down) for down in columns]

    def arrange(canvas: Canvas, width: float) -> Item:
        # Every row has cells of the same spans and weights, and so divides its width in the same way.
        shared = list(zip(spans(canvas), weights, strict=True))
        lines = (
            row(
                (grow(sized(cell, span), weight) for cell, (span, weight) in zip(line, shared, strict=True)),
                gap=gap,
            )
            for line in cells
        )
        return column((decorate(index, line) for index, line in enumerate(lines)), gap=row_gap)

    return _Arranged(lambda canvas: arrange(canvas, 0).width(canvas), arrange)


def first_that_fits(*choices: Item) -> Item:
    """Return the first of these layouts whose least width there is room for, or else the last."""

    def measure(canvas: Canvas) -> Span:
        return Span(choices[-1].width(canvas).least, choices[0].width(canvas).wanted)

    def arrange(canvas: Canvas, width: float) -> Item:
        return next((it for it in choices if it.width(canvas).least <= width + ROUNDING), choices[-1])

    return _Arranged(measure, arrange)


def unwrapped(item: Item) -> Item:
    """Return an item that asks for all the width that it wants, as a choice for `first_that_fits`."""
    return _Arranged(lambda canvas: Span.of(item.width(canvas).wanted), lambda canvas, width: item)


def in_rows(items: Sequence[Item], across: int) -> list[Sequence[Item]]:
    return [items[start : start + across] for start in range(0, len(items), across)]


class _Arranged(Item):
    """An item that is put together only once its width is known."""

    def __init__(self, measure: Callable[[Canvas], Span], arrange: Callable[[Canvas, float], Item]) -> None:
        self._measure, self._arrange = measure, arrange
        self._arranged: dict[float, Item] = {}

    def measure_width(self, canvas: Canvas) -> Span:
        return self._measure(canvas)

    def measure_height(self, canvas: Canvas, width: float) -> Span:
        return self._at(canvas, width).height(canvas, width)

    def draw(self, canvas: Canvas, box: Box) -> None:
        self._at(canvas, box.w).draw(canvas, box)

    def _at(self, canvas: Canvas, width: float) -> Item:
        if width not in self._arranged:
            self._arranged[width] = self._arrange(canvas, width)
        return self._arranged[width]
