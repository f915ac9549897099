"""Prints measured figures, and keeps the worst of those that have a target."""

from collections.abc import Callable, Iterable
from enum import Enum
from typing import NamedTuple

Size = tuple[int, int]

SIZES = {"1920x1080": (1920, 1080), "2880x1800": (2880, 1800)}


class Measure(Enum):
    """What is measured, its unit, and its target at each of the sizes."""

    FRAME = "Worst animation's 95th-percentile frame", "ms", (12, 16)
    CLICK = "Slowest kind of click until its card, median", "ms", (50, 80)
    TITLE = "Title screen", "times a bare window", (3, 3)
    MEMORY = "Peak memory", "MiB", (170, 280)


class Reading(NamedTuple):
    measure: Measure
    figure: float
    what: str


_readings: list[Reading] = []  # of this process


def report(what: str, figure: float, unit: str, remark: str = "", measure: Measure | None = None) -> None:
    """Print a figure. With a `measure`, it also counts towards the summary."""
    print(f"{what:<62} {figure:8.1f} {unit:<10} {remark}", flush=True)
    if measure:
        _readings.append(Reading(measure, figure, what))


def readings_of(part: Callable[[Size], None], size: Size) -> list[Reading]:
    part(size)
    return _readings


def summarise(taken: Iterable[Reading], size: Size) -> None:
    """Print the worst reading of each measure beside its target."""
    worst = {reading.measure: reading for reading in sorted(taken, key=lambda reading: reading.figure)}
    for measure in filter(worst.__contains__, Measure):
        (name, unit, targets), (_, figure, what) = measure.value, worst[measure]
        target = dict(zip(SIZES.values(), targets, strict=True))[size]
        verdict = "met" if figure <= target else "NOT met"
        print(f"{name}: {figure:.1f} {unit}, target {target}, {verdict} ({what})")
