"""The calendar, with the streak above it."""

from calendar import Calendar
from collections.abc import Callable
from datetime import date
from functools import partial
from typing import NamedTuple

import pygame

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Picture, Text, number
from game.drawing.palette import AMBER, CARD, CREAM, FAINT_INK, GOLD, INK, LIGHT, PENCIL, SOFT_INK, WINE, mix
from game.scenes.daily import wording
from game.scenes.daily.diary import open_days
from game.storage.streaks import DAY
from game.ui import notes, widgets
from game.ui.canvas import Canvas, Spot
from game.words import _

_KEPT = mix(CARD, GOLD, 0.55)


class Stamp(NamedTuple):
    """A finished game, on its day."""

    icon: str
    starred: bool
    words: str


class Month:
    def __init__(self, today: date, shown: date, choose: Callable[[date], object]) -> None:
        self._today, self._earliest, self._choose = today, open_days(today)[-1], choose
        self._first = shown.replace(day=1)

    def turn(self, by: int) -> None:
        if self._leads(by):
            self._first = self._beside(by)

    def draw(
        self, canvas: Canvas, box: Box, chosen: date, kept: set[date], stamps: Callable[[date], list[Stamp]]
    ) -> None:
        head, rest = box.cut_top(34, 4)
        back, head = head.cut_left(44)
        on, name = head.cut_right(44)
        for id, place, icon, by, key in (
            ("month:back", back, "ui-left", -1, pygame.K_PAGEUP),
            ("month:on", on, "ui-right", 1, pygame.K_PAGEDOWN),
        ):
            turn = partial(self.turn, by)
            widgets.button(canvas, id, place, "", turn, icon=icon, enabled=self._leads(by), keys=(key,))
        canvas.write(Text(wording.month_words(self._first), name, 20, "title", align="centre"))
        legend, rest = rest.cut_bottom(22, 6)
        canvas.draw(legend, _key)
        names, grid = rest.cut_top(22, 2)
        for weekday, place in zip(wording.weekdays(), names.columns(7, 3), strict=True):
            canvas.write(Text(weekday, place, 13, colour=SOFT_INK, align="centre"))
        days = list(Calendar().itermonthdates(self._first.year, self._first.month))
        for day, cell in zip(days, grid.grid(7, max(5, len(days) // 7), 3), strict=False):
            if day.month == self._first.month:
                self._draw_day(canvas, cell, day, day == chosen, day in kept, stamps(day))

    def _draw_day(
        self, canvas: Canvas, box: Box, day: date, chosen: bool, kept: bool, stamps: list[Stamp]
    ) -> None:
        if not (self._earliest <= day <= self._today or chosen or stamps):
            canvas.draw(box, _closed, day.day)
            return
        lines = [notes.Line(stamp.words, stamp.icon) for stamp in stamps]
        tip = notes.says(wording.day_words(day), *lines) if lines else None
        hovered = canvas.add(Spot(f"day:{day}", box, partial(self._choose, day), tip, lit=True))
        canvas.draw(box, _day, day.day, day == self._today, chosen, kept, hovered, tuple(stamps))

    def _beside(self, by: int) -> date:
        return (self._first + (31 if by > 0 else -1) * DAY).replace(day=1)

    def _leads(self, by: int) -> bool:
        return self._beside(by) <= self._today if by > 0 else self._earliest < self._first


def _key(box: Box) -> Figure:
    (swatch, kept), (star, starred) = (half.cut_left(22, 5) for half in box.inset(8, 0).columns(2))
    return [
        Path(paths.rounded(swatch.inset(2), 4), _KEPT, AMBER, 1),
        Text(_("counts for the streak"), kept, 14, colour=SOFT_INK),
        Picture("star", star.centre, 20),
        Text(_("as good as the expert"), starred, 14, colour=SOFT_INK),
    ]


def _closed(box: Box, day: int) -> Figure:
    return [
        Path(paths.rounded(box, 6), None, FAINT_INK, 0.8, 0.5),
        number(day, box.at(0.5, 0.27), 14, FAINT_INK),
    ]


def _day(
    box: Box, day: int, today: bool, chosen: bool, kept: bool, hovered: bool, stamps: tuple[Stamp, ...]
) -> Figure:
    fill = mix(_KEPT if kept else CARD, LIGHT, 0.5 * hovered)
    figure: Figure = [
        Path(paths.rounded(box, 6), fill, AMBER if kept else FAINT_INK, 1),
        *([Path(paths.rounded(box.inset(0.5), 6), None, PENCIL, 3)] if chosen else []),
        *([Path(paths.rounded(Box.around(box.at(0.5, 0.28), 28, 18), 9), WINE)] if today else []),
        number(day, box.at(0.5, 0.27), 14, CREAM if today else INK),
    ]
    row = Box.around(box.at(0.5, 0.72), min(box.w - 4, 23 * len(stamps)), 20)
    for stamp, place in zip(stamps, row.columns(len(stamps)), strict=True):
        figure.append(Picture("star" if stamp.starred else stamp.icon, place.centre, min(place.w, 21)))
    return figure


def streak(box: Box, days: int, longest: int, safe: bool) -> Figure:
    """`safe` says that today already counts."""
    art, words = box.inset(10, 6).cut_left(box.h - 20, 10)
    title, under = words.cut_top(words.h * 0.46)
    if not days:
        advice = _("Finish one of today's games to begin.")
    elif not safe:
        advice = _("Finish one of today's games to keep it.")
    else:
        advice = _("New games come tomorrow.")
    if longest > max(1, days):
        advice += "\n" + _("Your longest: {n} days", n=longest)
    return [
        Path(paths.rounded(box, 8), _KEPT if days else CARD, INK, 1.2),
        Picture("flame", art.centre, art.h, 1 if days else 0.3),
        Text(wording.streak_words(days) if days else _("No streak yet"), title, 24, "title"),
        Text(advice, under, 14, "italic", SOFT_INK),
    ]
