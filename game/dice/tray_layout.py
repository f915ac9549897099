"""Works out the felt's size, and where dice lie in rows or in a handful. The felt's centre is (0, 0)."""

import math
from collections.abc import Sequence
from itertools import combinations

from game.dice.pose import Pose
from game.dice.shape import Shape
from game.geometry.outlines import bounds
from game.geometry.vectors import Point

# The share of the felt that the dice's circles cover. With any more, they have no room to tumble.
_CROWDING = 0.48
# The felt's shorter side, in reaches of the largest die.
_LEAST_ROOM = 4.0


def felt_size(reaches: Sequence[float], aspect: float) -> Point:
    """Return the smallest felt of this aspect ratio on which these dice can tumble."""
    area = sum(math.pi * reach**2 for reach in reaches) / _CROWDING
    height = max(math.sqrt(area / aspect), _LEAST_ROOM * max(reaches) / min(aspect, 1))
    boxes = [(2 * reach, 2 * reach) for reach in reaches]
    height = max(height, min(_height_for(rows, aspect) for rows in _ways_to_stack(boxes)))
    return height * aspect, height


def in_rows(boxes: Sequence[Point], aspect: float) -> list[Point]:
    """Return the centres for boxes of these sizes, in reading order, in the rows that fit the felt best."""
    rows = min(_ways_to_stack(boxes), key=lambda rows: (_height_for(rows, aspect), max(map(len, rows))))
    top = sum(max(height for _, height in row) for row in rows) / 2
    centres = []
    for row in rows:
        left, tall = -sum(width for width, _ in row) / 2, max(height for _, height in row)
        for width, _ in row:
            centres.append((left + width / 2, top - tall / 2))
            left += width
        top -= tall
    return centres


def lying_in_rows(
    shapes: Sequence[Shape], roll: Sequence[int], order: Sequence[int], felt: Point, apart: float
) -> list[Pose]:
    """Return the poses of upright dice in rows, spread by the factor `apart` or as far as the felt allows."""
    turns = [shape.resting(face) for shape, face in zip(shapes, roll, strict=True)]
    boxes = []
    for shape, turn in zip(shapes, turns, strict=True):
        left, top, right, bottom = bounds(shape.outline(turn, 1.0))
        width, height = (
            2 * min(half + shape.bevel + 0.05 * shape.reach, shape.reach)
            for half in (max(-left, right), max(-top, bottom))
        )
        boxes.append((width, height))
    places = dict(zip(order, in_rows([boxes[die] for die in order], felt[0] / felt[1]), strict=True))
    for die, place in places.items():
        for at, side, size in zip(place, felt, boxes[die], strict=True):
            apart = min(apart, max((side - size) / 2 / max(abs(at), 1e-9), 1))
    return [
        Pose(places[die][0] * apart, places[die][1] * apart, it, focus=1.0) for die, it in enumerate(turns)
    ]


def in_hand(places: Sequence[Point], radii: Sequence[float], hand: Point, felt: Point) -> list[Point]:
    """Return the dice's positions when they are gathered around `hand`."""
    middle_x, middle_y = (sum(axis) / len(places) for axis in zip(*places, strict=True))
    spots = [[hand[0] + (x - middle_x) * 0.35, hand[1] + (y - middle_y) * 0.6] for x, y in places]
    for _ in range(24):
        for i, a in enumerate(spots):
            for j in range(i):
                b = spots[j]
                dx, dy = a[0] - b[0], a[1] - b[1]
                apart = math.hypot(dx, dy)
                if 0 < apart < radii[i] + radii[j]:
                    push = ((radii[i] + radii[j]) / apart - 1) * 0.6
                    a[0], a[1] = a[0] + dx * push, a[1] + dy * push
                    b[0], b[1] = b[0] - dx * push, b[1] - dy * push
        for i, (spot, radius) in enumerate(zip(spots, radii, strict=True)):
            for axis in (0, 1):
                # Each die has a slightly different limit, or a corner would put two on the same point.
                limit = felt[axis] / 2 - radius * (1.05 + 0.05 * i / len(spots))
                spot[axis] = min(max(spot[axis], -limit), limit)
    return _untangled(places, [(x, y) for x, y in spots], radii)


def _untangled(places: Sequence[Point], spots: list[Point], radii: Sequence[float]) -> list[Point]:
    """Swap the spots of dice of the same size wherever their paths would cross."""
    for _ in range(3):
        for i, j in combinations(range(len(spots)), 2):
            in_order = sum((places[i][k] - places[j][k]) * (spots[i][k] - spots[j][k]) for k in (0, 1)) >= 0
            if radii[i] == radii[j] and not in_order:
                spots[i], spots[j] = spots[j], spots[i]
    return spots


def _ways_to_stack(boxes: Sequence[Point]) -> list[list[Sequence[Point]]]:
    """Return the boxes in each number of rows, which are as even as they can be."""
    count = len(boxes)
    lengths = sorted({math.ceil(count / rows) for rows in range(1, count + 1)})
    return [[boxes[i : i + across] for i in range(0, count, across)] for across in lengths]


def _height_for(rows: Sequence[Sequence[Point]], aspect: float) -> float:
    """The height of the smallest felt that holds these rows."""
    wide = max(sum(width for width, _ in row) for row in rows)
    return max(wide / aspect, sum(max(height for _, height in row) for row in rows))
