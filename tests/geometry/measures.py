"""Measures that only tests take."""

from game.geometry.outlines import outward_normals


def depth(a, b):
    """The shortest slide that parts two outlines. If they are apart it is below zero, by at most the gap."""
    return min(
        max((across * x + up * y) - (across * ox + up * oy) for ox, oy in other)
        for one, other in ((a, b), (b, a))
        for (x, y), (across, up) in zip(one, outward_normals(one), strict=True)
    )
