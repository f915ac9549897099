"""SVG path data for exact shapes, and for ones that look inked by hand, always alike in the same place."""

import itertools
import math
import random
from collections.abc import Iterable, Sequence

from game.drawing.box import Box, Point


def random_for_place(*place: object) -> random.Random:
    """Return a generator that gives the same small errors every time that the same thing is drawn."""
    return random.Random(repr(place))


def line(points: Iterable[Point], closed: bool = False) -> str:
    return "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in points) + ("Z" if closed else "")


def corners(box: Box) -> list[Point]:
    return [box.at(0, 0), box.at(1, 0), box.at(1, 1), box.at(0, 1)]


def rounded(box: Box, radius: float = 0) -> str:
    x, y, w, h = box
    r = min(radius, w / 2, h / 2)
    if r <= 0:
        return line(corners(box), closed=True)
    arc = f"a{r:.2f} {r:.2f} 0 0 1"
    return (
        f"M{x + r:.2f} {y:.2f}h{w - 2 * r:.2f}{arc} {r:.2f} {r:.2f}v{h - 2 * r:.2f}{arc} {-r:.2f} {r:.2f}"
        f"h{2 * r - w:.2f}{arc} {-r:.2f} {-r:.2f}v{2 * r - h:.2f}{arc} {r:.2f} {-r:.2f}Z"
    )


def circle(centre: Point, radius: float) -> str:
    return rounded(Box.around(centre, 2 * radius), radius)


def between(a: Point, b: Point, share: float) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def towards(start: Point, degrees: float, length: float) -> Point:
    """Return the point `length` away from `start`. Degrees run clockwise from the right, as y is down."""
    angle = math.radians(degrees)
    return start[0] + length * math.cos(angle), start[1] + length * math.sin(angle)


def waver(a: Point, b: Point, amount: float = 0.45, pace: float = 13) -> list[Point]:
    """Return points from `a` to `b` that stray a little from the straight."""
    error = random_for_place(a, b).uniform
    pieces = max(2, round(math.dist(a, b) / pace))
    inner = (between(a, b, n / pieces) for n in range(1, pieces))
    return [a, *((x + error(-amount, amount), y + error(-amount, amount)) for x, y in inner), b]


def inked(*points: Point, closed: bool = False, amount: float = 0.45) -> str:
    ends = [*points[1:], points[0]] if closed else points[1:]
    pieces = (waver(a, b, amount)[1:] for a, b in zip(points, ends, strict=False))
    return line([points[0], *(point for piece in pieces for point in piece)], closed)


def inked_box(box: Box, amount: float = 0.45) -> str:
    return inked(*corners(box), closed=True, amount=amount)


def smooth(points: Sequence[Point], passes: int = 2) -> list[Point]:
    """Cut the corners off a line, keeping its ends."""
    for _ in range(passes):
        cut = [between(a, b, share) for a, b in itertools.pairwise(points) for share in (0.25, 0.75)]
        points = [points[0], *cut, points[-1]]
    return list(points)


def arrow(tip: Point, degrees: float, size: float) -> str:
    back = towards(tip, degrees + 180, size * 0.7)
    left, right = towards(tip, degrees + 145, size), towards(tip, degrees - 145, size)
    return line([tip, left, back, right], closed=True)


def polygon(box: Box, corners: Iterable[Point]) -> str:
    """Return a closed shape whose corners are given as fractions of a box's width and height."""
    return line((box.at(*corner) for corner in corners), closed=True)


def cross(box: Box) -> str:
    return line([box.at(0, 0), box.at(1, 1)]) + line([box.at(1, 0), box.at(0, 1)])


def star(centre: Point, radius: float, points: int, inner: float) -> str:
    """Return a star whose notches lie at the share `inner` of its radius."""
    tips = (towards(centre, 180 * n / points, radius * (inner if n % 2 else 1)) for n in range(2 * points))
    return line(tips, closed=True)
