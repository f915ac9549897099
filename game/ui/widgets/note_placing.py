"""Finds the place where a note hides the least."""

import functools
import math
from collections.abc import Iterable

from pygame import FRect

from game.drawing.box import Box
from game.drawing.theme import GAP, TIGHT
from game.ui.canvas import Canvas

_HIDDEN_PER_STEP = 120  # A note moves one unit further away to uncover this much area.
_RESHAPING = 160  # A note takes its next size to come this much nearer.


def place(
    canvas: Canvas, subject: Box, sizes: Iterable[tuple[float, float]], clear_of: Box | None = None
) -> Box:
    """Return a place near `subject`. The first of the sizes is preferred.

    It keeps off buttons and the prompt, then `clear_of`, then the map, and then what else can be clicked.
    """
    spots = [spot for spot in canvas.spots if spot.seen.h]
    buttons = tuple(spot.seen for spot in spots if spot.role in ("button", "prompt"))
    maps = tuple(spot.seen for spot in spots if spot.role == "map")
    others = tuple(spot.seen for spot in spots if spot.lit and not spot.role)
    ranked = buttons, (clear_of,) if clear_of else (), maps
    room = canvas.box.inset(TIGHT)
    found: list[tuple[tuple[float, ...], Box]] = []
    for width, height in sizes:
        hidden, cost, box = _best_place(room, subject, width, height, ranked, (subject, *others))
        faults = max(0, height - room.h), *hidden
        if not (found or any(faults)) and cost < _RESHAPING + max(width, height) / 4:
            return box
        found.append(((*faults, cost + _RESHAPING * len(found)), box))
    return min(found, key=lambda it: it[0])[1]


@functools.lru_cache(maxsize=8)  # A note is drawn again in every frame in which anything moves.
def _best_place(
    room: Box,
    subject: Box,
    width: float,
    height: float,
    ranked: tuple[tuple[Box, ...], ...],
    others: tuple[Box, ...],
) -> tuple[tuple[float, ...], float, Box]:
    """Return the area that the best place hides of each rank of boxes, its cost, and that place."""
    edges = [subject, *(box for boxes in ranked for box in boxes)]
    x, y = subject.centre
    lefts = _starts(((box.x, box.right) for box in edges), x, width, room.x, room.right)
    tops = _starts(((box.y, box.bottom) for box in edges), y, height, room.y, room.bottom)
    places = [FRect(left, top, width, height) for left in lefts for top in tops]
    least = []
    for boxes in ranked:
        rects = [FRect(box) for box in boxes]
        if free := [it for it in places if it.collidelist(rects) < 0]:
            places = free
            least.append(0)
        else:
            hidden = [round(_hidden(it, rects)) for it in places]
            least.append(min(hidden))
            places = [it for it, area in zip(places, hidden, strict=True) if area == least[-1]]
    rects = [FRect(box) for box in others]

    def cost(it: FRect) -> float:
        gap = math.hypot(max(0, it.x - x, x - it.right), max(0, it.y - y, y - it.bottom))
        return gap + math.dist(it.center, (x, y)) / 2 + _hidden(it, rects) / _HIDDEN_PER_STEP

    best = min(places, key=cost)
    return tuple(least), cost(best), Box(*best.topleft, width, height)


def _starts(
    spans: Iterable[tuple[float, float]], middle: float, length: float, first: float, last: float
) -> list[float]:
    """Return where a note may start along one axis: about the middle, or just before or after any span."""
    starts = [middle - length / 2, *(at for start, end in spans for at in (start - GAP - length, end + GAP))]
    return sorted({max(first, min(round(start), last - length)) for start in starts})


def _hidden(note: FRect, rects: list[FRect]) -> float:
    return sum(math.prod(note.clip(rects[at]).size) for at in note.collidelistall(rects))
