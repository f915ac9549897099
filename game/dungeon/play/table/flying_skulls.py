"""Skulls that fly from their dice to the hearts that they mark."""

import itertools
import math
from collections.abc import Sequence

from game.dice.pose import ease
from game.drawing import paths
from game.drawing.box import Box, Point
from game.drawing.figure import Figure, Path, Picture
from game.drawing.palette import CREAM, RED
from game.ui import animation_speed
from game.ui.canvas import Canvas

_FLIGHT, _APART, _FADE = 0.55, 0.17, 0.15  # seconds
_ON_DIE, _ON_HEART, _SWELL = 52, 26, 30  # a skull's size, and how much it grows on the way
_ARC = 36


class FlyingSkulls:
    def __init__(self) -> None:
        self.hearts: Sequence[Point] = ()  # on the sheet
        self._flown = 0.0

    def send(self, hearts: Sequence[Point]) -> float:
        """Return the seconds until the first skull lands."""
        if animation_speed.reduced():
            return 0
        self.hearts, self._flown = hearts, 0.0
        return _FLIGHT / animation_speed.speed()

    def update(self, seconds: float) -> bool:
        busy = bool(self.hearts)
        self._flown += seconds * animation_speed.speed()
        if self._flown > _FLIGHT + _FADE + _APART * (len(self.hearts) - 1):
            self.hearts = ()
        return busy

    def draw(self, canvas: Canvas, dice: Sequence[Point], sheet: Point) -> None:
        for number, (heart, die) in enumerate(zip(self.hearts, itertools.cycle(dice))):
            flown = self._flown - _APART * number
            if 0 < flown < _FLIGHT + _FADE:
                share = ease(flown / _FLIGHT)
                rise = math.sin(math.pi * share)
                x, y = paths.between(die, (sheet[0] + heart[0], sheet[1] + heart[1]), share)
                # Sizes go in steps, so that few pictures are painted.
                size = 4 * round((_ON_DIE + (_ON_HEART - _ON_DIE) * share + _SWELL * rise) / 4)
                box = Box.around((x, y - _ARC * rise), size).within(canvas.box)
                canvas.draw(box, _skull, alpha=min(1, flown * 12, (_FLIGHT + _FADE - flown) / _FADE))


def _skull(box: Box) -> Figure:
    disc = Path(paths.circle(box.centre, box.w / 2 - 2), CREAM, RED, 2.5)
    return [disc, Picture("skull", box.centre, box.w * 0.76)]
