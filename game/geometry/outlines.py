"""Convex outlines in the plane: lists of corners, counter-clockwise when y points away."""

import math
from collections.abc import Iterable, Sequence

from game.geometry.vectors import Point


def hull(points: Iterable[Point]) -> list[Point]:
    """Return the convex hull of the points."""
    ordered = sorted(set(points))
    if len(ordered) < 3:
        return ordered
    return _half_hull(ordered) + _half_hull(reversed(ordered))


def bounds(outline: Sequence[Point]) -> tuple[float, float, float, float]:
    """Return an outline's least x, least y, greatest x and greatest y."""
    xs, ys = zip(*outline, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def outward_normals(outline: Sequence[Point]) -> list[Point]:
    """Return, for each corner, the outward unit normal of the side that ends there."""
    normals = []
    for i, (x, y) in enumerate(outline):
        dx, dy = x - outline[i - 1][0], y - outline[i - 1][1]
        side = math.hypot(dx, dy)
        normals.append((dy / side, -dx / side))
    return normals


def _half_hull(points: Iterable[Point]) -> list[Point]:
    chain: list[Point] = []
    for x, y in points:
        while len(chain) > 1:
            (ax, ay), (bx, by) = chain[-2], chain[-1]
            if (bx - ax) * (y - ay) - (by - ay) * (x - ax) > 1e-12:
                break
            chain.pop()
        chain.append((x, y))
    return chain[:-1]


def regular(corners: int, radius: float) -> list[Point]:
    angles = (math.tau * corner / corners for corner in range(corners))
    return [(radius * math.cos(angle), radius * math.sin(angle)) for angle in angles]


def middle(outline: Sequence[Point]) -> Point:
    """Return the mean of the corners, which lies inside a convex outline."""
    return sum(x for x, _y in outline) / len(outline), sum(y for _x, y in outline) / len(outline)


def grown(outline: Sequence[Point], by: float) -> list[Point]:
    """Return the outline with every side moved outwards by the distance `by`."""
    normals = outward_normals(outline)
    corners = []
    for (x, y), (ax, ay), (bx, by_) in zip(outline, normals, [*normals[1:], normals[0]], strict=True):
        share = by / (1 + ax * bx + ay * by_)
        corners.append((x + (ax + bx) * share, y + (ay + by_) * share))
    return corners
