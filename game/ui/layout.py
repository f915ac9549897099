"""Rows and columns of items that know their own size.

A scene builds its items afresh each time that it draws, and calls `draw` on the outermost.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Literal, NamedTuple, TypeAlias, TypeVarTuple

from game.drawing.box import Box
from game.drawing.figure import Figure
from game.drawing.theme import GAP
from game.ui.canvas import Canvas

ROUNDING = 0.01  # units by which sums of lengths may be out

Arguments = TypeVarTuple("Arguments")
Place = Literal["fill", "start", "centre", "end"]
Child: TypeAlias = "Item | Iterable[Child] | None"
Length = float | tuple[float, float]  # one length, or the least and the wanted

_SHARE_BEFORE: dict[Place, float] = {"fill": 0, "start": 0, "centre": 0.5, "end": 1}  # of the spare room


class Span(NamedTuple):
    """A width or a height: the least that an item can do with, and what it takes where there is room."""

    least: float
    wanted: float

    @staticmethod
    def of(length: Length) -> "Span":
        return Span(*length) if isinstance(length, tuple) else Span(length, length)

    @staticmethod
    def largest(spans: Iterable["Span"]) -> "Span":
        least = wanted = 0.0
        for its_least, its_wanted in spans:
            least = its_least if its_least > least else least
            wanted = its_wanted if its_wanted > wanted else wanted
        return Span(least, wanted)

    def plus(self, length: float) -> "Span":
        return Span(self.least + length, self.wanted + length)


class Item:
    """Something that can be measured, and drawn in a box. Only `Canvas.laid_out` may keep it."""

    weight = 0.0  # its share of the spare room in a row or a column
    _known_width: Span | None = None
    _known_heights: dict[float, Span] | None = None  # by width

    def measure_width(self, canvas: Canvas) -> Span:
        raise NotImplementedError

    def measure_height(self, canvas: Canvas, width: float) -> Span:
        raise NotImplementedError

    def draw(self, canvas: Canvas, box: Box) -> None:
        raise NotImplementedError

    def width(self, canvas: Canvas) -> Span:
        if self._known_width is None:
            self._known_width = self.measure_width(canvas)
        return self._known_width

    def height(self, canvas: Canvas, width: float) -> Span:
        if self._known_heights is None:
            self._known_heights = {}
        if width not in self._known_heights:
            self._known_heights[width] = self.measure_height(canvas, width)
        return self._known_heights[width]

    def size(self, canvas: Canvas, widest: float) -> tuple[float, float]:
        """Return the width and the height that it wants, if it may be no wider than `widest`."""
        width = min(widest, self.width(canvas).wanted)
        return width, self.height(canvas, width).wanted


class Custom(Item):
    """An item that is drawn by any function."""

    def __init__(self, draw: Callable[[Canvas, Box], object], width: Length = 0, height: Length = 0) -> None:
        self._draw, self._width, self._height = draw, Span.of(width), Span.of(height)

    def measure_width(self, canvas: Canvas) -> Span:
        return self._width

    def measure_height(self, canvas: Canvas, width: float) -> Span:
        return self._height

    def draw(self, canvas: Canvas, box: Box) -> None:
        self._draw(canvas, box)


class Wrapper(Item):
    """An item that measures and draws as the one inside it, except where a subclass says otherwise."""

    def __init__(self, inner: Item) -> None:
        self.inner, self.weight = inner, inner.weight

    def measure_width(self, canvas: Canvas) -> Span:
        return self.inner.width(canvas)

    def measure_height(self, canvas: Canvas, width: float) -> Span:
        return self.inner.height(canvas, width)

    def draw(self, canvas: Canvas, box: Box) -> None:
        self.inner.draw(canvas, box)


def drawing(
    describe: Callable[[Box, *Arguments], Figure],
    *arguments: *Arguments,
    width: Length = 0,
    height: Length = 0,
) -> Item:
    """Return an item for a figure, which is painted once and cached as by `Canvas.draw`."""
    return Custom(lambda canvas, box: canvas.draw(box, describe, *arguments), width, height)


def space(width: Length = 0, height: Length = 0) -> Item:
    return Custom(lambda canvas, box: None, width, height)


def spring() -> Item:
    """Return empty room that pushes its neighbours apart."""
    return grow(space())


def grow(item: Item, weight: float = 1) -> Item:
    """Growing items divide the room that the others leave by weight, but each gets at least its least."""
    grown = Wrapper(item)
    grown.weight = weight
    return grown


def row(*children: Child, gap: float = GAP, align: Place = "fill", justify: Place = "start") -> Item:
    """Lay items side by side. `align` places each up and down; `justify` places them all if none grows."""
    items = [item if align == "fill" else aligned(item, "fill", align) for item in flatten(children)]
    return _Row(items, gap, justify)


def column(*children: Child, gap: float = GAP, align: Place = "fill", justify: Place = "start") -> Item:
    """Lay items one under another. `align` places each across; `justify` places them all if none grows."""
    items = [item if align == "fill" else aligned(item, align, "fill") for item in flatten(children)]
    return _Column(items, gap, justify)


def stack(*children: Child) -> Item:
    """Give all the items the same box. Later ones lie on top."""
    return _Stack(flatten(children))


def pad(item: Item, across: float, down: float | None = None) -> Item:
    return _Padded(item, across, across if down is None else down)


def sized(item: Item, width: Length | None = None, height: Length | None = None) -> Item:
    """Give an item this width in place of its own, and at least this height."""
    return _Sized(item, width, height)


def narrowing(item: Item) -> Item:
    """Return an item that wants its own width, but makes do with any, as a button with a name can."""
    return _Narrowing(item)


def steady_height(item: Item, height: float) -> Item:
    """Return an item that has this height whatever it wants, or its least height if that is more."""
    return _SteadyHeight(item, None, height)


def aligned(item: Item, across: Place = "centre", down: Place = "centre") -> Item:
    """Keep an item at the size that it wants when it is given a larger box."""
    return _Aligned(item, across, down)


def flatten(children: Iterable[Child]) -> list[Item]:
    items = []
    for child in children:
        if isinstance(child, Item):
            items.append(child)
        elif child is not None:
            items += flatten(child)
    return items


def end_to_end(spans: Sequence[Span], weights: Sequence[float], gap: float) -> Span:
    """Return the span of a line of items. It wants enough for every growing item to get what it wants."""
    least = wanted = gap * max(0, len(spans) - 1)
    share = 0.0  # the room that is wanted for each unit of weight
    for span, weight in zip(spans, weights, strict=True):
        least += span.least
        if weight:
            share = max(share, span.wanted / weight)
        else:
            wanted += span.wanted
    return Span(least, wanted + share * sum(weights))


def divide(room: float, spans: Sequence[Span], weights: Sequence[float]) -> list[float]:
    """Give each its least, then what is wanted to those that do not grow, then the rest to those that do."""
    least = [span.least for span in spans]
    usual = [span.least if weight else span.wanted for span, weight in zip(spans, weights, strict=True)]
    if room + ROUNDING < sum(least):
        return _cut_longest(room, [0] * len(spans), least)
    if room + ROUNDING < sum(usual):
        return _cut_longest(room, least, usual)
    if not any(weights):
        return usual
    growing = {at for at, weight in enumerate(weights) if weight}
    while growing:
        rest = room - sum(length for at, length in enumerate(usual) if at not in growing)
        share = rest / sum(weights[at] for at in growing)
        if not (too_long := {at for at in growing if usual[at] > share * weights[at]}):
            return [share * weights[at] if at in growing else length for at, length in enumerate(usual)]
        growing -= too_long
    return usual


def _cut_longest(room: float, least: Sequence[float], most: Sequence[float]) -> list[float]:
    """Return lengths that fill the room. The longest give way first, so that short ones stay whole."""

    def cut_at(limit: float) -> list[float]:
        return [max(low, min(high, limit)) for low, high in zip(least, most, strict=True)]

    limits = sorted({*least, *most}, reverse=True)
    limit = next((limit for limit in limits if sum(cut_at(limit)) <= room), 0)
    cut = sum(low <= limit < high for low, high in zip(least, most, strict=True))
    return cut_at(limit + (room - sum(cut_at(limit))) / max(1, cut))


def _offset(spare: float, place: Place) -> float:
    return max(0, spare) * _SHARE_BEFORE[place]


class _Line(Item):
    def __init__(self, items: list[Item], gap: float, justify: Place) -> None:
        self._items, self._gap, self._justify = items, gap, justify
        self._weights, self._gaps = [item.weight for item in items], gap * max(0, len(items) - 1)

    def _places(self, room: float, spans: Sequence[Span]) -> Iterator[tuple[Item, float, float]]:
        """Yield each item, with its start and its length."""
        lengths = divide(room - self._gaps, spans, self._weights)
        start = _offset(room - self._gaps - sum(lengths), self._justify)
        for item, length in zip(self._items, lengths, strict=True):
            yield item, start, length
            start += length + self._gap


class _Row(_Line):
    def __init__(self, items: list[Item], gap: float, justify: Place) -> None:
        super().__init__(items, gap, justify)
        self._divided: dict[float, list[tuple[Item, float, float]]] = {}

    def measure_width(self, canvas: Canvas) -> Span:
        return end_to_end([item.width(canvas) for item in self._items], self._weights, self._gap)

    def measure_height(self, canvas: Canvas, width: float) -> Span:
        return Span.largest([item.height(canvas, length) for item, _start, length in self._at(canvas, width)])

    def draw(self, canvas: Canvas, box: Box) -> None:
        for item, start, length in self._at(canvas, box.w):
            item.draw(canvas, Box(box.x + start, box.y, length, box.h))

    def _at(self, canvas: Canvas, width: float) -> list[tuple[Item, float, float]]:
        if width not in self._divided:
            self._divided[width] = list(self._places(width, [item.width(canvas) for item in self._items]))
        return self._divided[width]


class _Column(_Line):
    def measure_width(self, canvas: Canvas) -> Span:
        return Span.largest(item.width(canvas) for item in self._items)

    def measure_height(self, canvas: Canvas, width: float) -> Span:
        return end_to_end([item.height(canvas, width) for item in self._items], self._weights, self._gap)

    def draw(self, canvas: Canvas, box: Box) -> None:
        """A column that lacks room runs over its box, and is reported like a text that was cut short."""
        heights = [item.height(canvas, box.w) for item in self._items]
        least = sum(height.least for height in heights) + self._gaps
        if least > box.h + 1:
            canvas.cut_short.add(f"the column at {box.x:.0f}, {box.y:.0f} needs {least:.0f}, has {box.h:.0f}")
        for item, start, length in self._places(max(least, box.h), heights):
            item.draw(canvas, Box(box.x, box.y + start, box.w, length))


class _Stack(Item):
    def __init__(self, items: list[Item]) -> None:
        self._items, self.weight = items, max((item.weight for item in items), default=0)

    def measure_width(self, canvas: Canvas) -> Span:
        return Span.largest(item.width(canvas) for item in self._items)

    def measure_height(self, canvas: Canvas, width: float) -> Span:
        return Span.largest(item.height(canvas, width) for item in self._items)

    def draw(self, canvas: Canvas, box: Box) -> None:
        for item in self._items:
            item.draw(canvas, box)


class _Padded(Wrapper):
    def __init__(self, inner: Item, across: float, down: float) -> None:
        super().__init__(inner)
        self._across, self._down = across, down

    def measure_width(self, canvas: Canvas) -> Span:
        return self.inner.width(canvas).plus(2 * self._across)

    def measure_height(self, canvas: Canvas, width: float) -> Span:
        return self.inner.height(canvas, width - 2 * self._across).plus(2 * self._down)

    def draw(self, canvas: Canvas, box: Box) -> None:
        self.inner.draw(canvas, box.inset(self._across, self._down))


class _Sized(Wrapper):
    def __init__(self, inner: Item, width: Length | None, height: Length | None) -> None:
        super().__init__(inner)
        self._width, self._height = width, Span.of(height or 0)

    def measure_width(self, canvas: Canvas) -> Span:
        return self.inner.width(canvas) if self._width is None else Span.of(self._width)

    def measure_height(self, canvas: Canvas, width: float) -> Span:
        return Span.largest([self.inner.height(canvas, width), self._height])


class _SteadyHeight(_Sized):
    def measure_height(self, canvas: Canvas, width: float) -> Span:
        return Span.of(super().measure_height(canvas, width).least)


class _Narrowing(Wrapper):
    def measure_width(self, canvas: Canvas) -> Span:
        return Span(0, self.inner.width(canvas).wanted)


class _Aligned(Wrapper):
    def __init__(self, inner: Item, across: Place, down: Place) -> None:
        super().__init__(inner)
        self._across, self._down = across, down

    def measure_height(self, canvas: Canvas, width: float) -> Span:
        return self.inner.height(canvas, self._own_width(canvas, width))

    def draw(self, canvas: Canvas, box: Box) -> None:
        w = self._own_width(canvas, box.w)
        h = box.h if self._down == "fill" else min(box.h, self.inner.height(canvas, w).wanted)
        x, y = box.x + _offset(box.w - w, self._across), box.y + _offset(box.h - h, self._down)
        self.inner.draw(canvas, Box(x, y, w, h))

    def _own_width(self, canvas: Canvas, room: float) -> float:
        return room if self._across == "fill" else min(room, self.inner.width(canvas).wanted)
