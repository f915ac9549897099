"""The review's graph: one line through the game, with each stretch styled by what caused its change."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.coach.review import Share
from game.drawing import paths
from game.drawing.box import Box, Point
from game.drawing.figure import Figure, Path, Picture
from game.drawing.palette import AMBER, CARD, GREEN, LIGHT, PENCIL, PLUM, RED, SHADE, SOFT_INK
from game.drawing.theme import TINY
from game.ui.text.typesetting import enlarged
from game.ui.widgets.axes import Axes, plot_area
from game.ui.widgets.labels import line_height
from game.words import _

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


class Badge(NamedTuple):
    """Marks the stretch of a card."""

    rank: int
    stretch: int  # its index
    cost: str


def set_up_length(moments: Sequence[str]) -> int:
    """Return how many of the first stretches come before any numbered round. They get no width."""
    return next((index for index, moment in enumerate(moments) if re.search(r"\d", moment)), 0)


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
    badges: tuple[Badge, ...],
    is_chance: bool,
    set_up: int,
    turning_point: int | None,
) -> Figure:
    """`causes` covers the whole game, and `worths` the part that has been reviewed so far.

    The first `set_up` stretches lie on the axis, and `labels` count from the one after them.
    """
    if is_chance:
        axes = Axes(box, 0, 1, 0.25)
        figure = axes.frame("{:.0%}".format)
    else:
        least, most = min(worths), max(worths)
        step = next(step for step in (5, 10, 20, 25, 50, 10**3, 10**6) if most - least < 4 * step)
        axes = Axes(box, (least // step) * step, (most // step + 1) * step, step)
        figure = axes.frame()

    def at(index: float, worth: float = axes.low) -> Point:
        return axes.at(max(0, index - set_up) / max(1, len(causes) - set_up), worth)

    area = plot_area(box)
    for index, label, width in labels:
        x = at(set_up + index)[0]
        figure.append(Path(paths.line([(x, area.y), (x, area.bottom + 6)]), None, SHADE, 1))
        figure.append(TINY.soft.text(label, Box(x + 3, area.bottom + enlarged(5), width, line_height(TINY))))
    under_line = [at(0), *(at(*it) for it in enumerate(worths)), at(len(worths) - 1)]
    figure.append(Path(paths.line(under_line, closed=True), PENCIL, opacity=0.08))
    taken: list[Box] = []
    if turning_point is not None:
        left, right = at(turning_point)[0] - 2, at(turning_point + 1)[0] + 2
        figure.append(Path(paths.rounded(Box(left, area.y, right - left, area.h)), LIGHT, opacity=0.6))
        low = worths[turning_point] + worths[turning_point + 1] < 0.6
        edge = (area.cut_top if low else area.cut_bottom)(line_height(TINY))[0]
        taken.append(Box.around(((left + right) / 2, edge.centre[1]), enlarged(90), edge.h).within(area))
        figure.append(TINY.bold.text(_("Turning point"), taken[0], "centre"))
    for index in range(len(worths) - 1):
        figure.append(stroke(causes[index], at(index, worths[index]), at(index + 1, worths[index + 1])))
    for marked in badges:
        drop = [at(index, worths[index]) for index in (marked.stretch, marked.stretch + 1)]
        figure += _marked(area, marked, drop, taken)
    return figure


def _marked(area: Box, marked: Badge, drop: Sequence[Point], taken: list[Box]) -> Figure:
    """Draw a card's stretch in its colour, and its badge and cost in a place that is not yet `taken`."""
    (x, y), side = drop[0], enlarged(BADGE)
    width = side + enlarged(TINY.size) * 0.62 * len(marked.cost)
    places = [
        Box(x - side / 2 + across, y + side * (down - 0.5), width, side).within(area.inset(-side / 2))
        for down in (-0.9, -2, 1.6, 2.7, 3.8)
        for across in (0, side - width)
    ]
    taken.append(next((it for it in places if not any(map(it.shared_area, taken))), places[0]))
    disc, words = taken[-1].cut_left(side, 2)
    return [
        Path(paths.line([drop[0], disc.centre]), None, SOFT_INK, 1),
        Path(paths.line(drop), None, RED if marked.rank else GREEN, 5),
        *badge(disc, marked.rank),
        *([TINY.figures.coloured(RED).text(marked.cost, words._replace(w=width))] if marked.cost else []),
    ]


def badge(box: Box, rank: int) -> Figure:
    """Return a numbered disc for a costly decision, or a tick for the best one, whose rank is 0."""
    number = TINY.figures.coloured(CARD).text(str(rank), box, "centre")
    disc = Path(paths.circle(box.centre, box.w / 2), RED if rank else GREEN, CARD, 1.2)
    return [disc, number if rank else Picture("ui-tick", box.centre, box.w * 0.7, ink=CARD)]
