"""Works out where the parts of a figure lie, so that the painter can leave the other pixels alone."""

import functools
import itertools
import re
from collections.abc import Iterator

from game.drawing.box import Box, Point
from game.drawing.figure import Path, Picture, Text

_COMMAND = re.compile(r"([A-Za-z])([^A-Za-z]*)")
_NUMBER = re.compile(r"-?\d*\.?\d+")
_FAR = 100_000  # units, beyond any window
_BLEED = 2  # units, for smoothed edges
_OVERHANG = 0.15  # of a picture's size, by which its outlines may stand outside its square


@functools.lru_cache(maxsize=4096)
def extent(part: Path | Picture | Text) -> Box:
    """Return a box outside which this part paints nothing."""
    if isinstance(part, Picture):
        return Box.around(part.centre, part.size).inset(-part.size * _OVERHANG - _BLEED)
    if isinstance(part, Text):
        return part.box.inset(-part.size)
    return Box.holding(list(_points(part)) or [part.shift]).inset(-part.width / 2 - _BLEED)


def stays_outside(part: Path | Picture, box: Box) -> bool:
    """Return whether this part's outline never enters the box, so that it colours all of it alike."""
    if (
        isinstance(part, Picture)
        or set(part.d) & set("CQ")
        or (part.fill and part.d.count("M") != part.d.count("Z"))
    ):
        return False
    near, points = box.inset(-part.width / 2 - _BLEED), list(_points(part))
    return all(
        max(ax, bx) < near.x or min(ax, bx) > near.right or max(ay, by) < near.y or min(ay, by) > near.bottom
        for (ax, ay), (bx, by) in itertools.pairwise(points)
    )


def _points(path: Path) -> Iterator[Point]:
    """Yield points between which a path lies. One with an unfamiliar command may be anywhere."""
    x, y = start = across, down = path.shift
    for command, text in _COMMAND.findall(path.d):
        numbers = list(map(float, _NUMBER.findall(text)))
        match command, numbers:
            case "M" | "L" | "C" | "Q", _:
                points = [(a + across, b + down) for a, b in zip(numbers[::2], numbers[1::2], strict=True)]
                start = points[0] if command == "M" else start
            case "h", [length]:
                points = [(x + length, y)]
            case "v", [length]:
                points = [(x, y + length)]
            case "a", [radius, _, 0, 0, _, right, lower] if radius == abs(right) == abs(lower):
                points = [(x + right, y + lower)]  # A rounded corner lies within the box of its ends.
            case "Z", _:
                points = [start]
            case _:
                points = [(-_FAR, -_FAR), (_FAR, _FAR)]
        yield from points
        x, y = points[-1]
