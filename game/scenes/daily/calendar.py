"""The calendar, with the streak above it."""

from calendar import Calendar
from collections.abc import Callable
from datetime import date
from functools import partial
from typing import NamedTuple

import pygame

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Picture
from game.drawing.palette import AMBER, CARD, CREAM, FAINT_INK, HIGHLIGHT, INK, LIGHT, PENCIL, WINE, mix
from game.drawing.theme import HEADING, SMALL, TIGHT, TITLE, WIDE
from game.scenes.daily import wording
from game.scenes.daily.played_days import open_days
from game.scenes.daily.streaks import DAY
from game.ui.grids import flow, grid
from game.ui.layout import Item, aligned, column, drawing, grow, row, space
from game.ui.widgets import tooltips
from game.ui.widgets.controls import Button, Hotspot
from game.ui.widgets.labels import Label, icon, line_height
from game.ui.widgets.panels import card
from game.words import _

_STAMP = 21


class Stamp(NamedTuple):
    """The mark of a finished game in its day's cell."""

    icon: str
    starred: bool
    words: str


class Month:
    def __init__(self, today: date, shown: date, choose: Callable[[date], object]) -> None:
        self._today, self._earliest, self._choose = today, open_days(today)[-1], choose
        self._first = shown.replace(day=1)

    def turn(self, by: int) -> None:
        if self._can_turn(by):
            self._first = self._neighbour(by)

    def item(self, chosen: date, kept: set[date], stamps: Callable[[date], list[Stamp]]) -> Item:
        def arrow(id: str, sign: str, by: int, key: int) -> Item:
            return Button(
                id, "", partial(self.turn, by), icon=sign, enabled=self._can_turn(by), small=True, keys=(key,)
            )

        head = row(
            arrow("month:back", "ui-left", -1, pygame.K_PAGEUP),
            grow(Label(wording.month_words(self._first), HEADING, "centre")),
            arrow("month:on", "ui-right", 1, pygame.K_PAGEDOWN),
        )
        names = grid((Label(name, SMALL.soft, "centre") for name in wording.weekdays()), columns=7, gap=3)
        days = (
            self._day(day, day == chosen, day in kept, stamps(day))
            if day.month == self._first.month
            else space()
            for day in Calendar().itermonthdates(self._first.year, self._first.month)
        )
        legend = flow(
            row(
                aligned(drawing(_swatch, width=18, height=18)), Label(_("counts for the streak"), SMALL.soft)
            ),
            row(icon("star", 20), Label(_("as good as the expert"), SMALL.soft)),
            gap=WIDE,
            row_gap=0,
            justify="centre",
        )
        return column(head, names, grow(grid(days, columns=7, gap=3)), legend, gap=TIGHT)

    def _day(self, day: date, chosen: bool, kept: bool, stamps: list[Stamp]) -> Item:
        cell = partial(drawing, width=2 * _STAMP + 2, height=line_height(SMALL) + 16)
        if not (self._earliest <= day <= self._today or chosen or stamps):
            return cell(_closed, day.day)
        lines = [tooltips.NoteLine(stamp.words, stamp.icon) for stamp in stamps]
        return Hotspot(
            f"day:{day}",
            lambda hovered: cell(_day, day.day, day == self._today, chosen, kept, hovered, tuple(stamps)),
            partial(self._choose, day),
            tip=tooltips.says(wording.day_words(day), *lines) if lines else None,
        )

    def _neighbour(self, by: int) -> date:
        return (self._first + (31 if by > 0 else -1) * DAY).replace(day=1)

    def _can_turn(self, by: int) -> bool:
        return self._neighbour(by) <= self._today if by > 0 else self._earliest < self._first


def _swatch(box: Box) -> Figure:
    return [Path(paths.rounded(box, 4), HIGHLIGHT, AMBER, 1)]


def _halves(box: Box) -> tuple[Box, Box]:
    """Return the places of a day's number and of its stamps."""
    return box.inset(2, max(0, box.h - line_height(SMALL) - _STAMP) / 2).cut_top(line_height(SMALL))


def _closed(box: Box, day: int) -> Figure:
    number = SMALL.figures.coloured(FAINT_INK).text(str(day), _halves(box)[0], "centre")
    return [Path(paths.rounded(box, 6), None, FAINT_INK, 0.8, 0.5), number]


def _day(
    box: Box, day: int, today: bool, chosen: bool, kept: bool, hovered: bool, stamps: tuple[Stamp, ...]
) -> Figure:
    fill, (top, under) = mix(HIGHLIGHT if kept else CARD, LIGHT, 0.5 * hovered), _halves(box)
    figure: Figure = [
        Path(paths.rounded(box, 6), fill, AMBER if kept else FAINT_INK, 1),
        *([Path(paths.rounded(box.inset(0.5), 6), None, PENCIL, 3)] if chosen else []),
        *(
            [Path(paths.rounded(Box.around(top.centre, 1.6 * top.h, top.h), top.h / 2), WINE)]
            if today
            else []
        ),
        SMALL.figures.coloured(CREAM if today else INK).text(str(day), top, "centre"),
    ]
    places = Box.around(under.centre, min(under.w, (_STAMP + 2) * len(stamps)), _STAMP).columns(len(stamps))
    for stamp, place in zip(stamps, places, strict=True):
        figure.append(Picture("star" if stamp.starred else stamp.icon, place.centre, min(place.w, under.h)))
    return figure


def streak_banner(days: int, longest: int, safe: bool) -> Item:
    """`safe` says that today already counts for the streak."""
    if not days:
        advice = _("Finish one of today's games to begin.")
    elif not safe:
        advice = _("Finish one of today's games to keep it.")
    else:
        advice = _("New games come tomorrow.")
    if longest > max(1, days):
        advice += "\n" + _("Your longest: {n} days", n=longest)
    title = Label(wording.streak_words(days) if days else _("No streak yet"), TITLE)
    words = column(title, Label(advice, SMALL.italic.soft), gap=0, justify="centre")
    return card(row(icon("flame", 64, opacity=1 if days else 0.3), grow(words)), HIGHLIGHT if days else CARD)
