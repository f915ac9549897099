"""Streaks of days. They follow from the finished games, so no change of the clock can spoil one."""

from collections.abc import Set
from datetime import date, timedelta

DAY = timedelta(days=1)


def near(day: date) -> list[date]:
    """Return the day after, this day and the day before. In another time zone, any may be today."""
    ordinals = (day.toordinal() + by for by in (1, 0, -1))
    return [date.fromordinal(it) for it in ordinals if 1 < it < date.max.toordinal()]


def streak(kept: Set[date], today: date) -> int:
    """Return the length of the streak that reaches to within a day of today."""
    return max((_run(kept, day) for day in near(today)), default=0)


def longest(kept: Set[date]) -> int:
    return max((_run(kept, day) for day in kept if day + DAY not in kept), default=0)


def _run(kept: Set[date], last: date) -> int:
    length = 0
    while last - length * DAY in kept:
        length += 1
    return length
