"""The frame and the scale of a line graph."""

from collections.abc import Callable
from typing import NamedTuple

from game.drawing import paths
from game.drawing.box import Box, Point
from game.drawing.figure import Figure, Font, Path, number
from game.drawing.palette import CARD, INK, SHADE, SOFT_INK


def plot_area(box: Box) -> Box:
    return Box(box.x + 46, box.y + 12, box.w - 60, box.h - 36)


class Axes(NamedTuple):
    box: Box
    low: float
    high: float
    step: float

    def at(self, across: float, value: float) -> Point:
        """The point at which a value is plotted. `across` runs from 0 to 1."""
        return plot_area(self.box).at(across, 1 - (value - self.low) / (self.high - self.low))

    def frame(self, label: Callable[[float], object] = round, font: Font = "figures") -> Figure:
        figure: Figure = [Path(paths.inked_box(self.box), CARD, INK, 1.2)]
        for line in range(round((self.high - self.low) / self.step) + 1):
            level = self.low + line * self.step
            left, right = self.at(0, level), self.at(1, level)
            figure += [
                Path(paths.line([left, right]), None, SHADE, 1),
                number(label(level), (self.box.x + 24, left[1]), 12, SOFT_INK, font),
            ]
        return figure
