"""Keeps each die's picture and its marks from covering its neighbours."""

import functools
import math
from collections.abc import Sequence
from typing import NamedTuple

from game.dice.drawing.face_pictures import upright_size
from game.dice.pose import project
from game.drawing.box import Box, Point
from game.geometry.outlines import outward_normals
from game.tensai.rules.kinds import Kind
from game.tensai.rules.position import Die
from game.tensai.rules.tipping import near
from game.tensai.table.die_looks import look_of
from game.tensai.table.motion import rotation_of

_CLEAR = 7  # mm from a neighbour, beyond which a mark is plainly not the neighbour's
_READABLE = 22  # units of reach
_STANDS_OUT = 2  # mm by which a mark usually passes the rim
_WAYS = range(0, 360, 45)


class MarkDirections(NamedTuple):
    """The direction from a die's centre of each mark, counter-clockwise. The first get the freest places."""

    pressure: int
    prospect: int
    state: int


USUAL = MarkDirections(45, 225, 135)


def drawn_share(kind: Kind, scale: float) -> float:
    """Return the share of its true size at which a die is drawn. A small one stays large enough to read."""
    return min(1.0, max(_fitting_share(kind), _READABLE / (scale * kind.reach)))


@functools.lru_cache(maxsize=64)
def _fitting_share(kind: Kind) -> float:
    """Return the share of its size at which a die fits its outline, which a tall one would spill over."""
    shape, share = look_of(kind, 0).shape, 1.0
    for heading in range(0, 180, 15):
        die = Die("", 0, kind, 0, 0, 0, heading, kind.reach, 0)
        drawn = shape.outline(rotation_of(die), 1.0)
        for across, up, span in _edges(die):
            share = min(share, span / (max(x * across - y * up for x, y in drawn) + shape.bevel))
    return share


@functools.lru_cache(maxsize=1024)
def rim(die: Die, direction: float) -> float:
    """Return how far a die's outline is from its centre in this direction."""
    x, y = math.cos(math.radians(direction)), math.sin(math.radians(direction))
    return min(span / facing for across, up, span in _edges(die) if (facing := x * across + y * up) > 1e-6)


@functools.lru_cache(maxsize=256)
def numeral_box(die: Die) -> Box:
    """Return the box round a full-size die's large numeral, in mm from its centre, with y down."""
    shape, rotation = look_of(die.kind, 0).shape, rotation_of(die)
    label = shape.headlines[shape.showing(rotation)]
    side = 2 * upright_size(shape, label)
    wide = die.face.denominator > 1 or die.face > 9
    stacked = die.face.denominator > 1 or die.kind.value_times > 1
    return Box.around(
        project([rotation.turn(label.centre)], 1.0)[0],
        side * (0.84 if wide else 0.52),
        side * (0.88 if stacked else 0.68 if wide else 0.76),
    )


def drawn_numeral(die: Die, scale: float) -> Box:
    """Return a die's `numeral_box` in units, at the size that it is drawn."""
    drawn = scale * drawn_share(die.kind, scale)
    return Box(*(side * drawn for side in numeral_box(die)))


def past_numeral(die: Die, direction: float, scale: float, width: float, height: float) -> float:
    """Return how many units from the centre a mark must lie in this direction to hide no numeral."""
    box = drawn_numeral(die, scale).inset(-width / 2, -height / 2)
    x, y = math.cos(math.radians(direction)), -math.sin(math.radians(direction))
    ways = ((x, box.x, box.right), (y, box.y, box.bottom))
    return min((high if step > 0 else low) / step for step, low, high in ways if abs(step) > 1e-6)


def mark_directions(dice: Sequence[Die], die: Die) -> MarkDirections:
    """Return where a die's marks lie. Each keeps its usual corner unless a neighbour is there."""
    neighbours = near(dice, die, _CLEAR)
    return _directions_among(tuple(neighbours), die) if neighbours else USUAL


@functools.lru_cache(maxsize=128)
def _directions_among(neighbours: tuple[Die, ...], die: Die) -> MarkDirections:
    """This is cached, since a move leaves most dice as they were."""

    def room(way: int) -> float:
        out, angle = rim(die, way) + _STANDS_OUT, math.radians(way)
        spot = die.x + out * math.cos(angle), die.y + out * math.sin(angle)
        return sum(min(0.0, _gap(spot, other) - _CLEAR) for other in neighbours)

    rooms, taken = {way: room(way) for way in _WAYS}, list[int]()
    for usual in USUAL:
        worn = taken if die.pressure else taken[1:]
        ranks = {
            way: (all(_apart(way, other) > 45 for other in worn), rooms[way], -_apart(way, usual))
            for way in _WAYS
            if way not in worn
        }
        taken.append(max(ranks, key=ranks.__getitem__))
    return MarkDirections(*taken)


def _gap(spot: Point, die: Die) -> float:
    x, y = spot[0] - die.x, spot[1] - die.y
    return math.hypot(x, y) - rim(die, round(math.degrees(math.atan2(y, x))))


def _apart(a: float, b: float) -> float:
    return abs(math.remainder(a - b, 360))


def _edges(die: Die) -> list[tuple[float, float, float]]:
    """Return the outward normal of each side of a die's outline, and its distance from the centre."""
    corners = [(x - die.x, y - die.y) for x, y in die.outline]
    return [(a, b, max(x * a + y * b for x, y in corners)) for a, b in outward_normals(corners)]
