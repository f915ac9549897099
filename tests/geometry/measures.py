"""Measures that only tests take."""

from game.geometry import contact


def depth(a, b):
    """The shortest slide that parts two outlines. If they are apart it is below zero, by at most the gap."""
    return min(overlap for _x, _y, overlap in contact._axes(a, b))
