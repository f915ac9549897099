"""Choosing whose statistics are shown."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from game.drawing.box import Box
from game.drawing.figure import Figure, Picture, Text
from game.scenes.names import readable
from game.scenes.screens import SCREENS
from game.storage import statistics
from game.storage.summary import Summary
from game.ui import notes, widgets
from game.ui.canvas import Canvas
from game.words import _


class People:
    """`chosen` is a name, or None for everybody. `games` are that person's."""

    def __init__(self, games: Sequence[Summary], chosen: str | None) -> None:
        self.source = games
        unnamed = {kind: screens.learners()[0] for kind, screens in SCREENS.items()}
        self._all = [_as_one_person(game, unnamed[game.game]) for game in games]
        self._names = [None, *statistics.people(self._all)]
        self._choose(chosen if chosen in self._names else None)

    def draw(self, canvas: Canvas, box: Box) -> None:
        back, rest = box.cut_left(box.h, 6)
        on, name = rest.cut_right(box.h, 6)
        tip = notes.says(_("Another person's statistics"))
        for id, place, icon, by in (("person:back", back, "ui-left", -1), ("person:on", on, "ui-right", 1)):
            other = self._names[(self._names.index(self.chosen) + by) % len(self._names)]
            widgets.button(canvas, id, place, "", partial(self._choose, other), icon=icon, tip=tip)
        canvas.draw(name, _name, readable(self.chosen, 0) if self.chosen else _("Everybody"))

    def _choose(self, name: str | None) -> None:
        self.chosen = name
        self.games = [game for game in self._all if name is None or statistics.seats_of(game, name)]


def _as_one_person(game: Summary, unnamed: str) -> Summary:
    """Each game has its own word for a first player who gave no name."""
    first, *others = game.seats
    if first.bot or first.name != unnamed:
        return game
    return replace(game, seats=(replace(first, name=_("Player {n}", n=1)), *others))


def _name(box: Box, name: str) -> Figure:
    art, words = box.cut_left(36, 4)
    return [Picture("person", art.centre, 28), Text(name, words, 19, "bold", align="centre", name=True)]
