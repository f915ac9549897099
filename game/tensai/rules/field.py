"""The table that a game is played on: its wall, the things on it, and the paths around them."""

import functools
import itertools
import math
from collections.abc import Iterator, Sequence

from game.geometry import contact, outlines
from game.geometry.enclosure import Enclosure
from game.geometry.vectors import Point
from game.packs.problems import Fault, Trail
from game.tensai.rules import schema
from game.tensai.rules.moves import round_length
from game.words import _

_CIRCLE_CORNERS = 24  # the number of corners with which a round thing is approximated
_CLEARANCE = 12.0  # mm that a path keeps from a thing, which is about the radius of a die
_THINNEST = 2.0  # mm


class Field:
    """A table, measured in mm from its middle. `definition` must have passed its checks."""

    def __init__(self, definition: schema.Field, scale: float = 1) -> None:
        self.definition, self.scale = definition, scale
        rim = _outline(definition.corners)
        self.middle = x, y = outlines.middle(rim) if rim else (0.0, 0.0)  # in the definition's own measures
        rim, *things = (
            [(round_length((a - x) * scale), round_length((b - y) * scale)) for a, b in shape]
            for shape in (rim, *map(_footprint, definition.things))
        )
        self.corners, self.space = rim, Enclosure(rim, things)
        self.radius = max(math.hypot(*it) for it in rim) if rim else scale * (definition.across or 0) / 2
        self._in_sight = functools.lru_cache(2048)(self._turns_in_sight)

    def beyond(self, point: Point) -> float:
        """Return how far a point lies outside the wall. The result is negative on the table."""
        return self.space.rim.beyond(point) if self.space.rim else math.hypot(*point) - self.radius

    def distance(self, start: Point, end: Point) -> float:
        """Return the length of the shortest path between two points that avoids the things."""
        straight = math.dist(start, end)
        if not self.space.blocks(start, end):
            return straight
        between, last = self._between_turns, self._in_sight(end)
        ways = (out + between[a][b] + on for a, out in self._in_sight(start) for b, on in last)
        return way if (way := min(ways, default=math.inf)) < math.inf else straight

    @functools.cached_property
    def _turns(self) -> list[Point]:
        """The points at which a path around the things may bend."""
        turns = []
        for thing in self.space.things:
            corners = thing.corners[::3] if len(thing.corners) == _CIRCLE_CORNERS else thing.corners
            turns += outlines.grown(corners, _CLEARANCE)
        return [
            it for it in turns if self.beyond(it) < -_CLEARANCE / 2 and self.space.holds(it, _CLEARANCE / 2)
        ]

    def _turns_in_sight(self, point: Point) -> list[tuple[int, float]]:
        turns = enumerate(self._turns)
        return [(n, math.dist(point, turn)) for n, turn in turns if not self.space.blocks(point, turn)]

    @functools.cached_property
    def _between_turns(self) -> list[list[float]]:
        count = range(len(self._turns))
        seen = (dict(self._in_sight(turn)) for turn in self._turns)
        ways = [[lengths.get(to, math.inf) for to in count] for lengths in seen]
        for by, row in itertools.product(count, ways):
            row[:] = [min(old, row[by] + on) for old, on in zip(row, ways[by], strict=True)]
        return ways


def faults(key: str, definition: schema.Field) -> Iterator[Fault]:
    at = "fields", key
    shapes: list[tuple[Trail, schema.Field | schema.Thing]] = [
        (at, definition),
        *(((*at, "things", n), it) for n, it in enumerate(definition.things)),
    ]
    broken = [Fault(trail, cause) for trail, shape in shapes if (cause := _shape_fault(shape))]
    yield from broken
    if broken:
        return
    field = Field(definition)
    if 2 * field.radius > schema.MOST_TABLE:
        yield Fault(at, _("a table is at most {n} mm across", n=schema.MOST_TABLE))
    for number, thing in enumerate(field.space.things):
        if field.beyond(thing.middle) > 0:
            yield Fault((*at, "things", number), _("the middle of this thing is off the table"))


def _shape_fault(shape: schema.Field | schema.Thing) -> str | None:
    if bool(shape.across) == bool(shape.corners):
        return _("a shape has either 'across', if it is round, or 'corners'")
    if shape.across:
        return None
    outline = _outline(shape.corners)
    if len(outline) < 3 or contact.area(outline) < _THINNEST * max(
        math.dist(outline[0], it) for it in outline
    ):
        return _("these corners enclose too little: a shape needs three or more, not in a line")
    for x, y in shape.corners:
        if contact.to_outline((x, y), outline) > 0.01:
            return _("the corner [{x:g}, {y:g}] makes a dent, and a shape must be convex", x=x, y=y)
    return None


def _outline(corners: Sequence[Sequence[float]]) -> list[Point]:
    """Turn corners given in any order into a convex outline."""
    return outlines.hull((round(x, 2), round(y, 2)) for x, y in corners)


def _footprint(thing: schema.Thing) -> list[Point]:
    own = outlines.regular(_CIRCLE_CORNERS, thing.across / 2) if thing.across else _outline(thing.corners)
    (x, y), cos, sin = thing.at, math.cos(math.radians(thing.turn)), math.sin(math.radians(thing.turn))
    return [(x + a * cos - b * sin, y + a * sin + b * cos) for a, b in own]
