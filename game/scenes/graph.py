"""The review's graph: one line, whose pieces are drawn by their cause."""

from game.bots.review import Cause
from game.drawing import paths
from game.drawing.box import Box, Point
from game.drawing.figure import Figure, Path, Text, number
from game.drawing.palette import AMBER, CARD, INK, PENCIL, RED, SHADE, SOFT_INK

# Colour, width and dash: the three differ without colour too.
STYLES: dict[Cause, tuple[str, float, float]] = {
    "luck": (AMBER, 3, 2),
    "decisions": (PENCIL, 4, 0),
    "rivals": (SOFT_INK, 1.6, 0),
}


def plot_area(box: Box) -> Box:
    return Box(box.x + 46, box.y + 12, box.w - 60, box.h - 36)


def stroke(cause: Cause, *points: Point) -> Path:
    colour, width, dash = STYLES[cause]
    return Path(paths.line(points), None, colour, width, dash=dash)


def graph(
    box: Box,
    worths: tuple[float, ...],
    causes: tuple[Cause, ...],
    marks: tuple[tuple[int, str], ...],
    slips: tuple[int, ...],
    chance: bool,
) -> Figure:
    """`causes` has every piece of the game, and `worths` as many points as are known so far."""
    area, pace = plot_area(box), 0.25
    low, high = 0.0, 1.0
    if not chance:
        pace = next(step for step in (5, 10, 20, 50, 10**3, 10**6) if max(worths) - min(worths) < 4 * step)
        low, high = (min(worths) // pace) * pace, (max(worths) // pace + 1) * pace

    def at(index: float, worth: float) -> Point:
        return area.at(index / max(1, len(causes)), 1 - (worth - low) / (high - low))

    figure: Figure = [Path(paths.inked_box(box), CARD, INK, 1.2)]
    for line in range(round((high - low) / pace) + 1):
        level = low + line * pace
        figure.append(Path(paths.line([at(0, level), at(len(causes), level)]), None, SHADE, 1))
        figure.append(
            number(
                f"{level:.0%}" if chance else round(level),
                (box.x + 24, at(0, level)[1]),
                12,
                SOFT_INK,
                "text",
            )
        )
    free = 0.0
    for index, label in marks:
        x = at(index, low)[0]
        if free <= x < box.right - 70:
            free = x + 84
            figure.append(Path(paths.line([(x, area.y), (x, area.bottom + 6)]), None, SHADE, 1))
            figure.append(Text(label, Box(x + 3, area.bottom + 3, 80, 18), 12, colour=SOFT_INK, name=True))
    for index, cause in enumerate(causes[: len(worths) - 1]):
        figure.append(stroke(cause, at(index, worths[index]), at(index + 1, worths[index + 1])))
    for rank, index in enumerate(slips, 1):
        x, y = at(index + 0.5, (worths[index] + worths[index + 1]) / 2)
        figure += slip_badge(rank, (x, max(box.y + 14, y - 20)))
    return figure


def slip_badge(rank: int, centre: Point) -> Figure:
    return [Path(paths.circle(centre, 10), RED, CARD, 1.2), number(rank, centre, 13, CARD)]
