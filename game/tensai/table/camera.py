"""Which part of the table is in view."""

import math
from collections.abc import Sequence

from game.drawing.box import Box, Point

RIM = 0.045  # of the table's radius
_CLOSEST = 9  # units a mm
_NOTCH = 1.18


class Camera:
    def __init__(self, radius: float, corners: Sequence[Point] = ()) -> None:
        """The table is round unless `corners` are given."""
        self.radius = radius
        self._half = [
            max((abs(it[axis]) for it in corners), default=radius) + radius * RIM for axis in (0, 1)
        ]
        self.box = Box(0, 0, 1, 1)
        self.zoom = 1.0
        self.centre: Point = (0.0, 0.0)

    @property
    def scale(self) -> float:
        """How many units of the screen a mm of the table takes."""
        return self.zoom * min((self.box.w / 2 - 4) / self._half[0], (self.box.h / 2 - 4) / self._half[1])

    @property
    def version(self) -> tuple[Box, float, Point]:
        return self.box, self.zoom, self.centre

    def to_screen(self, x: float, y: float) -> Point:
        across, down = self.box.centre
        return across + (x - self.centre[0]) * self.scale, down - (y - self.centre[1]) * self.scale

    def to_table(self, point: Point) -> Point:
        across, down = self.box.centre
        x, y = self.centre
        return x + (point[0] - across) / self.scale, y - (point[1] - down) / self.scale

    def zoom_at(self, point: Point, notches: float) -> None:
        """Zoom so that what is under `point` stays there."""
        under = self.to_table(point)
        most = max(1.5, _CLOSEST * self.zoom / self.scale)
        self.zoom = max(1.0, min(most, self.zoom * _NOTCH ** max(-20, min(20, notches))))
        self.hold(under, point)

    def hold(self, place: Point, point: Point) -> None:
        """Pan so that a place on the table is at a point on the screen, as nearly as the edge allows."""
        now = self.to_table(point)
        x, y = self.centre[0] + place[0] - now[0], self.centre[1] + place[1] - now[1]
        farthest, distance = self.radius * (1 - 1 / self.zoom) * 1.3, math.hypot(x, y)
        share = min(1.0, farthest / distance) if distance else 1.0
        self.centre = x * share, y * share

    def pan(self, across: float, down: float) -> None:
        """Move the view by so many units."""
        x, y = self.box.centre
        self.hold(self.centre, (x - across, y - down))

    def bring_into_view(self, x: float, y: float, margin: float) -> None:
        point = self.to_screen(x, y)
        if not self.box.inset(margin).contains(point):
            self.hold((x, y), Box(*point, 0, 0).within(self.box.inset(margin))[:2])

    def reset(self) -> None:
        self.zoom, self.centre = 1.0, (0.0, 0.0)
