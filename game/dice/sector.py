"""A sector of a table, and where circles fit in it."""

import math
import random
from collections.abc import Sequence
from typing import NamedTuple

from pymunk import Vec2d

from game.geometry.enclosure import OPEN, Enclosure
from game.geometry.vectors import Point

Circle = tuple[float, float, float]  # x, y and radius


class Sector(NamedTuple):
    """A sector centred on `middle`, in degrees counter-clockwise from x.

    A `span` of 360 is the whole table.
    """

    radius: float
    middle: float
    span: float
    space: Enclosure = OPEN

    def at(self, distance: float, share: float) -> Vec2d:
        """Return a point in the sector. `share` runs from 0 at one straight wall to 1 at the other."""
        return Vec2d(distance, 0).rotated_degrees(self.middle + (share - 0.5) * self.span)

    def holds(self, place: Point, radius: float) -> bool:
        distance = math.hypot(*place)
        if not (distance + radius <= self.radius and self.space.holds(place, radius)):
            return False
        inside = self.span / 2 - abs(self._bearing(place))
        return self.span >= 360 or distance * math.sin(math.radians(min(max(inside, 0), 90))) >= radius

    def nearby(self, place: Point, radius: float) -> Vec2d:
        """Return `place`, moved inwards until a circle there is clear of the walls, if that is possible."""
        distance, bearing = min(math.hypot(*place), self.radius - radius), self._bearing(place)
        if self.span < 360:
            distance = max(distance, radius / math.sin(math.radians(min(self.span / 2, 90))))
            widest = self.span / 2 - math.degrees(math.asin(min(radius / distance, 1)))
            bearing = min(max(bearing, -widest), widest)
        return Vec2d(*self.space.inside(Vec2d(distance, 0).rotated_degrees(self.middle + bearing), radius))

    def anywhere(self, chance: random.Random) -> Vec2d:
        return self.at(self.radius * math.sqrt(chance.random()), chance.random())

    def _bearing(self, place: Point) -> float:
        return math.remainder(math.degrees(math.atan2(place[1], place[0])) - self.middle, 360)


def clearance(place: Point, radius: float, others: Sequence[Circle]) -> float:
    """Return the gap between this circle and the nearest of the others."""
    x, y = place
    return min((math.hypot(x - a, y - b) - other for a, b, other in others), default=math.inf) - radius
