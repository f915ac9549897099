"""Measures the process that calls it. The worker imports this too, so it must not bring in pygame."""

import gc
from typing import NamedTuple

import psutil

from game.playthrough.playthrough import Playthrough


class Reading(NamedTuple):
    resident: float  # MiB
    objects: int
    games: int


def read(_game: object = None) -> Reading:
    """Measure this process.

    Memory is read before collecting garbage, as a player's window would not collect.
    """
    resident = psutil.Process().memory_info().rss / 2**20
    gc.collect()
    objects = gc.get_objects()
    return Reading(resident, len(objects), sum(type(it) is Playthrough for it in objects))
