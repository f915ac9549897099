"""The review's graph: one line, whose pieces are drawn by their cause."""

import itertools
import math
import re
from collections.abc import Callable, Sequence

from game.bots.review import Share
from game.drawing import paths
from game.drawing.axes import Axes, plot_area
from game.drawing.box import Box, Point
from game.drawing.figure import Figure, Path, Picture, Text, number
from game.drawing.palette import AMBER, CARD, GREEN, PENCIL, PLUM, RED, SHADE, SOFT_INK, mix

# Colour, width and dash: they differ without colour too.
STYLES: dict[Share, tuple[str, float, float]] = {
    "luck": (AMBER, 3, 2),
    "decisions": (PENCIL, 4, 0),
    "orders": (PLUM, 3, 5),
    "rivals": (SOFT_INK, 1.6, 0),
    "revisions": (mix(PENCIL, CARD, 0.45), 1.4, 4),
}
_DECIDED = 0.6  # of a decision's piece; the rest is the coach's revision
_LABEL_GAP = 6

Tick = tuple[int, str, float]  # a piece, the label under its start, and that label's width


def stroke(share: Share, *points: Point) -> Path:
    colour, width, dash = STYLES[share]
    return Path(paths.line(points), None, colour, width, dash=dash)


def axis(box: Box, moments: Sequence[str], width: Callable[[str], float]) -> tuple[Tick, ...]:
    """Labels from each piece's moment. "Round 1" is written out if it has room; later ones are numbers."""
    starts = [index for index, moment in enumerate(moments) if not index or moment != moments[index - 1]]
    pace, free, named = plot_area(box).w / max(1, len(moments)), 0.0, False
    marks: list[Tick] = []
    for index, following in zip(starts, [*starts[1:], len(moments)], strict=False):
        label = moments[index]
        figures = re.search(r"\d+", label)
        if figures and (named or width(label) + _LABEL_GAP > (following - index) * pace):
            label = figures[0]
        end = index * pace + width(label) + _LABEL_GAP
        if index * pace >= free and plot_area(box).x + end <= box.right:
            marks.append((index, label, width(label)))
            free, named = end, named or bool(figures)
    return tuple(marks)


def graph(
    box: Box,
    worths: tuple[float, ...],
    causes: tuple[Share, ...],
    costs: tuple[float, ...],
    marks: tuple[Tick, ...],
    slips: tuple[int, ...],
    best: int | None,
    chance: bool,
) -> Figure:
    """`causes` has every piece of the game, and `worths` and `costs` as much as is known so far."""
    area, pace = plot_area(box), 0.25
    low, high = 0.0, 1.0
    spent = [
        max(low, worth - cost) if chance else worth - cost for worth, cost in zip(worths, costs, strict=False)
    ]
    if not chance:
        least, most = min([*worths, *spent]), max(worths)
        pace = next(step for step in (5, 10, 20, 50, 10**3, 10**6) if most - least < 4 * step)
        low, high = (least // pace) * pace, (most // pace + 1) * pace

    axes = Axes(box, low, high, pace)

    def at(index: float, worth: float) -> Point:
        return axes.at(index / max(1, len(causes)), worth)

    figure = axes.frame("{:.0%}".format if chance else round, "text")
    for index, label, width in marks:
        x = at(index, low)[0]
        figure.append(Path(paths.line([(x, area.y), (x, area.bottom + 6)]), None, SHADE, 1))
        figure.append(Text(label, Box(x + 3, area.bottom + 3, width, 18), 12, colour=SOFT_INK, name=True))
    ground = [at(0, low), *itertools.starmap(at, enumerate(worths)), at(len(worths) - 1, low)]
    figure.append(Path(paths.line(ground, closed=True), PENCIL, opacity=0.08))
    for index, cause in enumerate(causes[: len(worths) - 1]):
        start, end = at(index, worths[index]), at(index + 1, worths[index + 1])
        if cause in ("decisions", "orders"):
            decided = at(index + _DECIDED, spent[index])
            figure += [stroke("revisions", decided, end), stroke(cause, start, decided)]
        else:
            figure.append(stroke(cause, start, end))
    taken: list[Point] = []
    for rank, index in [*enumerate(slips, 1), *([] if best is None else [(0, best)])]:
        x, y = at(index + _DECIDED / 2, worths[index])
        places = [(x, y + up) for up in (-16, -38, 22, 44, 66) if box.y + 11 < y + up < area.bottom]
        free = (place for place in places if all(math.dist(place, other) > 20 for other in taken))
        taken.append(next(free, (x, y)))
        figure += [Path(paths.line([(x, y), taken[-1]]), None, SOFT_INK, 1), *badge(rank, taken[-1])]
    return figure


def badge(rank: int, centre: Point) -> Figure:
    """The sign of a costly decision, or with no rank of the best one."""
    sign = number(rank, centre, 13, CARD) if rank else Picture("ui-tick", centre, 14, ink=CARD)
    return [Path(paths.circle(centre, 10), RED if rank else GREEN, CARD, 1.2), sign]
