"""The review's graph: one line through the game, with each stretch styled by what caused its change."""

import itertools
import math
import re
from collections.abc import Callable, Sequence

from game.bots.review import Share
from game.drawing import paths
from game.drawing.box import Box, Point
from game.drawing.figure import Figure, Path, Picture
from game.drawing.palette import AMBER, CARD, GREEN, PENCIL, PLUM, RED, SHADE, SOFT_INK
from game.drawing.theme import TINY
from game.ui.text.typesetting import enlarged
from game.ui.widgets.axes import Axes, plot_area
from game.ui.widgets.labels import line_height

# The colour, width and dash of each cause, which can be told apart without colour too.
_STYLES: dict[Share, tuple[str, float, float]] = {
    "luck": (AMBER, 3, 2),
    "decisions": (PENCIL, 4, 0),
    "orders": (PLUM, 3, 5),
    "rivals": (SOFT_INK, 1.6, 0),
}
_LABEL_GAP = 6
BADGE = 20  # the width of a badge at the normal text size

Tick = tuple[int, str, float]  # the index of a stretch, the label under its start, and that label's width


def stroke(share: Share, *points: Point) -> Path:
    colour, width, dash = _STYLES[share]
    return Path(paths.line(points), None, colour, width, dash=dash)


def ticks(box: Box, moments: Sequence[str], width: Callable[[str], float]) -> tuple[Tick, ...]:
    """Label the time axis. The first round with enough room is written out, and later ones are numbers."""
    starts = [index for index, moment in enumerate(moments) if not index or moment != moments[index - 1]]
    pace, free, named = plot_area(box).w / max(1, len(moments)), 0.0, False
    found: list[Tick] = []
    for index, following in zip(starts, [*starts[1:], len(moments)], strict=False):
        label = moments[index]
        figures = re.search(r"\d+", label)
        if figures and (named or width(label) + _LABEL_GAP > (following - index) * pace):
            label = figures[0]
        end = index * pace + width(label) + _LABEL_GAP
        if index * pace >= free and plot_area(box).x + end <= box.right:
            found.append((index, label, width(label)))
            free, named = end, named or bool(figures)
    return tuple(found)


def graph(
    box: Box,
    worths: tuple[float, ...],
    causes: tuple[Share, ...],
    labels: tuple[Tick, ...],
    badges: tuple[tuple[int, int], ...],
    is_chance: bool,
) -> Figure:
    """`causes` covers the whole game, and `worths` the part that has been reviewed so far.

    Each of `badges` is a card's rank and the index of its stretch.
    """
    if is_chance:
        axes = Axes(box, 0, 1, 0.25)
        figure = axes.frame("{:.0%}".format)
    else:
        least, most = min(worths), max(worths)
        step = next(step for step in (5, 10, 20, 50, 10**3, 10**6) if most - least < 4 * step)
        axes = Axes(box, (least // step) * step, (most // step + 1) * step, step)
        figure = axes.frame()

    def at(index: float, worth: float = axes.low) -> Point:
        return axes.at(index / max(1, len(causes)), worth)

    area = plot_area(box)
    for index, label, width in labels:
        x = at(index)[0]
        figure.append(Path(paths.line([(x, area.y), (x, area.bottom + 6)]), None, SHADE, 1))
        figure.append(TINY.soft.text(label, Box(x + 3, area.bottom + enlarged(5), width, line_height(TINY))))
    under_line = [at(0), *itertools.starmap(at, enumerate(worths)), at(len(worths) - 1)]
    figure.append(Path(paths.line(under_line, closed=True), PENCIL, opacity=0.08))
    for index, cause in enumerate(causes[: len(worths) - 1]):
        start, end = at(index, worths[index]), at(index + 1, worths[index + 1])
        figure.append(stroke(cause, start, end))
    taken: list[Point] = []
    side = enlarged(BADGE)
    for rank, index in badges:
        x, y = at(index + 0.3, worths[index])
        heights = (y + side * down for down in (-0.8, -1.9, 1.1, 2.2, 3.3))
        places = [(x, height) for height in heights if area.y <= height < area.bottom]
        free = (place for place in places if all(math.dist(place, other) > side for other in taken))
        taken.append(next(free, (x, y)))
        figure.append(Path(paths.line([(x, y), taken[-1]]), None, SOFT_INK, 1))
        figure += badge(Box.around(taken[-1], side), rank)
    return figure


def badge(box: Box, rank: int) -> Figure:
    """Return a numbered disc for a costly decision, or a tick for the best one, whose rank is 0."""
    number = TINY.figures.coloured(CARD).text(str(rank), box, "centre")
    disc = Path(paths.circle(box.centre, box.w / 2), RED if rank else GREEN, CARD, 1.2)
    return [disc, number if rank else Picture("ui-tick", box.centre, box.w * 0.7, ink=CARD)]
