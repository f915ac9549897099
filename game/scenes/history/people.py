"""Choosing whose statistics are shown."""

from collections.abc import Sequence
from functools import partial

from game.drawing.box import Box
from game.drawing.figure import Figure, Picture, Text
from game.scenes.history import totals
from game.scenes.player_names import readable
from game.storage.summary import Summary, with_blank_names
from game.ui.canvas import Canvas
from game.ui.widgets import decorations, tooltips
from game.words import _


class People:
    """`chosen` is a name, or None for everybody. `games` are that person's."""

    def __init__(self, games: Sequence[Summary], own_name: str, chosen: str | None) -> None:
        self.source = games
        self._all = [with_blank_names(game, own_name) for game in games]
        self._names = [None, *totals.people(self._all)]
        self._choose(chosen if chosen in self._names else None)

    def draw(self, canvas: Canvas, box: Box) -> None:
        back, rest = box.cut_left(box.h, 6)
        on, name = rest.cut_right(box.h, 6)
        tip = tooltips.says(_("Another person's statistics"))
        for id, place, icon, by in (("person:back", back, "ui-left", -1), ("person:on", on, "ui-right", 1)):
            other = self._names[(self._names.index(self.chosen) + by) % len(self._names)]
            decorations.button(canvas, id, place, "", partial(self._choose, other), icon=icon, tip=tip)
        canvas.draw(name, _name, readable(self.chosen, 0) if self.chosen else _("Everybody"))

    def _choose(self, name: str | None) -> None:
        self.chosen = name
        self.games = [game for game in self._all if name is None or totals.seats_of(game, name)]


def _name(box: Box, name: str) -> Figure:
    art, words = box.cut_left(36, 4)
    return [Picture("person", art.centre, 28), Text(name, words, 19, "bold", align="centre", name=True)]
