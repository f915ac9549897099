"""Measures that only tests take."""

import math

from game.geometry import contact


def angle(a, b):
    """The size of the shortest turn from one rotation to another, from 0 to pi."""
    step = a.inverse().then(b)
    return 2 * math.atan2(math.hypot(step.x, step.y, step.z), abs(step.w))


def depth(a, b):
    """The shortest slide that parts two outlines. If they are apart it is below zero, by at most the gap."""
    return min(overlap for _x, _y, overlap in contact._axes(a, b))
