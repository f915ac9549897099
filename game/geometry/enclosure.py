"""A convex space with convex things standing in it."""

import math
from collections.abc import Sequence

from game.geometry import contact, outlines
from game.geometry.vectors import Point


class Convex:
    """A convex outline, prepared for testing many points against it."""

    def __init__(self, corners: Sequence[Point]) -> None:
        self.corners = tuple(corners)
        normals = outlines.outward_normals(corners)
        self.sides = [(a, b, a * x + b * y) for (a, b), (x, y) in zip(normals, corners, strict=True)]
        self.middle = outlines.middle(corners)
        self.reach = max(math.dist(self.middle, corner) for corner in corners)

    def beyond(self, point: Point) -> float:
        """Return a point's greatest distance outside the line of any side. The result is negative inside."""
        x, y = point
        return max([a * x + b * y - span for a, b, span in self.sides])

    def meets(self, centre: Point, radius: float) -> bool:
        if math.dist(centre, self.middle) >= self.reach + radius:
            return False
        return self.beyond(centre) < 0 or contact.to_outline(centre, self.corners) < radius

    def crosses(self, start: Point, end: Point) -> bool:
        """Return whether the straight line between two points passes through the outline."""
        enters, leaves = 0.0, 1.0
        for a, b, span in self.sides:
            first, last = a * start[0] + b * start[1] - span, a * end[0] + b * end[1] - span
            if first >= 0 and last >= 0:
                return False
            if first > 0:
                enters = max(enters, first / (first - last))
            elif last > 0:
                leaves = min(leaves, first / (first - last))
        return enters < leaves


class Enclosure:
    """The free space inside `rim` and outside `things`.

    With no rim, the caller must test for a round wall.
    """

    def __init__(self, rim: Sequence[Point] = (), things: Sequence[Sequence[Point]] = ()) -> None:
        self.rim = Convex(rim) if rim else None
        self.things = [Convex(thing) for thing in things]
        self._shapes = tuple(map(tuple, (rim, *things)))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Enclosure) and self._shapes == other._shapes

    def __hash__(self) -> int:
        return hash(self._shapes)

    def scaled(self, times: float) -> "Enclosure":
        rim, *things = ([(x * times, y * times) for x, y in shape] for shape in self._shapes)
        return Enclosure(rim, things)

    def holds(self, centre: Point, radius: float) -> bool:
        if self.rim and self.rim.beyond(centre) > -radius:
            return False
        return not any(thing.meets(centre, radius) for thing in self.things)

    def inside(self, centre: Point, radius: float) -> Point:
        """Return a circle's centre, moved inwards until the circle crosses no side of the rim."""
        x, y = centre
        for a, b, span in self.rim.sides if self.rim else ():
            past = max(0.0, a * x + b * y + radius - span)
            x, y = x - a * past, y - b * past
        return x, y

    def blocks(self, start: Point, end: Point) -> bool:
        return any(thing.crosses(start, end) for thing in self.things)


OPEN = Enclosure()
