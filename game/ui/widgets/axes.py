"""The frame and the scale of a line graph."""

from collections.abc import Callable
from typing import NamedTuple

from game.drawing import paths
from game.drawing.box import Box, Point
from game.drawing.figure import Figure, Path
from game.drawing.palette import CARD, INK, SHADE
from game.drawing.theme import TINY, WIDE
from game.ui.text.typesetting import enlarged
from game.ui.widgets.labels import line_height
from game.words import figure


def plot_area(box: Box) -> Box:
    """Return the part of a graph's box that lies within its labels."""
    left, top, bottom = enlarged(46), enlarged(12), enlarged(24)
    return Box(box.x + left, box.y + top, box.w - left - WIDE, box.h - top - bottom)


class Axes(NamedTuple):
    box: Box
    low: float
    high: float
    step: float

    def at(self, across: float, value: float) -> Point:
        """Return the point at which a value is plotted. `across` runs from 0 to 1."""
        return plot_area(self.box).at(across, 1 - (value - self.low) / (self.high - self.low))

    def frame(self, label: Callable[[float], str] = lambda level: figure(round(level))) -> Figure:
        parts: Figure = [Path(paths.inked_box(self.box), CARD, INK, 1.2)]
        for line in range(round((self.high - self.low) / self.step) + 1):
            level = self.low + line * self.step
            left, right = self.at(0, level), self.at(1, level)
            place = Box.around(((self.box.x + left[0]) / 2, left[1]), enlarged(80), line_height(TINY))
            parts += [
                Path(paths.line([left, right]), None, SHADE, 1),
                TINY.soft.text(label(level), place, "centre"),
            ]
        return parts
