import math
from itertools import product

import pytest

from game.dice.drawing.look import Look
from game.geometry.solids import Solid, cube

GOLDEN = (1 + math.sqrt(5)) / 2


def _look(solid, printed):
    """Each face is a disc of its own colour, so that a test can tell which one is drawn."""
    discs = [f'<circle cx="48" cy="48" r="34" fill="#{face * 12:02x}00ff"/>' for face in range(printed)]
    return Look(solid, "#f3ead3", tuple(discs + [""] * (len(solid.faces) - printed)))


@pytest.fixture(scope="session")
def looks():
    long_ways = [(0, y / GOLDEN, z * GOLDEN) for y, z in product((1, -1), repeat=2)]
    twenty = [*product((1, -1), repeat=3), *(v[i:] + v[:i] for v in long_ways for i in range(3))]
    rim = [(math.cos(i * math.pi / 4), math.sin(i * math.pi / 4), 0) for i in range(8)]
    return {
        "d2": _look(Solid.from_planes([(0, 0, 1), (0, 0, -1), *rim], [1, 1] + [10] * 8), 2),
        "d4": _look(Solid.from_planes([(1, 1, 1), (1, -1, -1), (-1, 1, -1), (-1, -1, 1)], 3.7), 4),
        "d6": _look(cube(16), 6),
        "d20": _look(Solid.from_planes(twenty, 10), 20),
    }
