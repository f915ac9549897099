"""Overlaps and distances between two convex outlines."""

import math
from collections.abc import Iterator, Sequence

from game.geometry.vectors import Point

Outline = Sequence[Point]


def deeper(a: Outline, b: Outline, limit: float) -> bool:
    """Return whether the shortest slide that separates two outlines is longer than `limit`."""
    for one, other in ((a, b), (b, a)):
        px, py = one[-1]
        for x, y in one:
            side = math.hypot(x - px, y - py)
            nx, ny = (y - py) / side, (px - x) / side
            edge = nx * x + ny * y
            for ox, oy in other:
                if edge - (nx * ox + ny * oy) > limit:
                    break
            else:
                return False
            px, py = x, y
    return True


def slide(fixed: Outline, pushed: Outline, direction: Point) -> float:
    """Return how far `pushed` must move along a unit direction to clear `fixed`, which it overlaps."""
    paces = ((x * direction[0] + y * direction[1], overlap) for x, y, overlap in _axes(fixed, pushed))
    return min(overlap / pace for pace, overlap in paces if pace > 1e-9)


def within(a: Outline, b: Outline, gap: float) -> bool:
    """Return whether the shortest distance between two outlines is at most `gap`."""
    if not deeper(a, b, math.nextafter(-gap, -math.inf)):
        return False
    if deeper(a, b, math.nextafter(0, -math.inf)):
        return True
    return any(to_outline(corner, other) <= gap for one, other in ((a, b), (b, a)) for corner in one)


def area(outline: Outline) -> float:
    return sum(ax * by - bx * ay for (ax, ay), (bx, by) in _sides(outline)) / 2 if outline else 0.0


def shared_area(a: Outline, b: Outline) -> float:
    inside = list(a)
    for (ax, ay), (bx, by) in _sides(b):
        lefts = [(bx - ax) * (y - ay) - (by - ay) * (x - ax) for x, y in inside]
        kept = []
        for index, (x, y) in enumerate(inside):
            before, now = lefts[index - 1], lefts[index]
            if (before < 0) != (now < 0):
                (px, py), share = inside[index - 1], before / (before - now)
                kept.append((px + (x - px) * share, py + (y - py) * share))
            if now >= 0:
                kept.append((x, y))
        inside = kept
    return area(inside)


def _sides(outline: Outline) -> Iterator[tuple[Point, Point]]:
    return zip((outline[-1], *outline), outline, strict=False)


def _axes(a: Outline, b: Outline) -> Iterator[tuple[float, float, float]]:
    """Yield the normal of each side of both outlines, with how far `b` must move along it to clear `a`."""
    for one, other, sign in ((a, b, 1), (b, a, -1)):
        px, py = one[-1]
        for x, y in one:
            side = math.hypot(x - px, y - py)
            nx, ny = (y - py) / side, (px - x) / side
            yield sign * nx, sign * ny, nx * x + ny * y - min([nx * ox + ny * oy for ox, oy in other])
            px, py = x, y


def to_outline(point: Point, outline: Outline) -> float:
    x, y = point
    nearest = math.inf
    for (ax, ay), (bx, by) in _sides(outline):
        dx, dy = bx - ax, by - ay
        share = max(0.0, min(1.0, ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy)))
        nearest = min(nearest, math.hypot(x - ax - share * dx, y - ay - share * dy))
    return nearest
