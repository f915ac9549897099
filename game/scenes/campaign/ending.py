"""The end of the road: the prizes are handed out one by one, and the tale is told."""

from collections.abc import Sequence
from typing import NamedTuple

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Picture, Text
from game.drawing.palette import CARD, GOLD, INK, SOFT_INK, WINE, mix
from game.drawing.strokes import rays
from game.scenes.campaign import map as chart
from game.scenes.campaign.screen import CampaignScreen
from game.ui.canvas import Canvas
from game.ui.widgets.dialog import Answer, Dialog, Reveal
from game.words import _

_PRIZE_APPEARS = 0.25  # seconds


class Tale(NamedTuple):
    text: str
    company: tuple[str, ...]  # the pictures of those who stand before the road's goal
    rank: str
    more: str  # what a higher rank takes


class CampaignEnding(Dialog):
    def __init__(self, road: CampaignScreen, tale: Tale, answers: Sequence[Answer] = ()) -> None:
        back = Answer("map", _("Back to the map"), icon="map")
        super().__init__(road.app.window, _("Journey's end"), [*answers, back])
        self._tale, self._goal = tale, road.goal
        prizes = (road.game.campaign.prize(it.medal)[0] if it.medal else None for it in road.progress.stages)
        self._won = list(zip(road.portraits, prizes, strict=True))[-chart.ROWS * chart.COLUMNS :]
        self._reveal = Reveal(len(self._won), _PRIZE_APPEARS, cue="victory")

    def update(self, seconds: float) -> bool:
        return self._reveal.update(seconds)

    def skip(self) -> None:
        self._reveal.skip()

    def body_size(self, canvas: Canvas) -> tuple[float, float]:
        return 940, 490

    def draw_body(self, canvas: Canvas, box: Box) -> None:
        upper, rest = box.cut_top(280, 10)
        parade, verdict = rest.cut_top(104, 8)
        art, tale = upper.cut_left(310, 24)
        canvas.draw(art, _homecoming, self._goal, self._tale.company)
        canvas.write(Text(self._tale.text, tale, 19, "italic"))
        row = Box.around(parade.centre, min(parade.w, 96 * len(self._won)), parade.h)
        places = row.columns(len(self._won), 4)
        for at, ((portrait, prize), place) in enumerate(zip(self._won, places, strict=True)):
            canvas.draw(place, _trophy, portrait, prize if at < self._reveal.shown else None)
        if self._reveal.done:
            canvas.draw(verdict, _verdict, self._tale.rank, self._tale.more)


def _homecoming(box: Box, goal: str, company: tuple[str, ...]) -> Figure:
    sun, radius = box.at(0.5, 0.46), box.h * 0.46
    places = box.inset(14, 0).cut_bottom(76)[0].columns(len(company))
    figure: Figure = [
        Path(paths.circle(sun, radius), mix(CARD, GOLD, 0.45)),
        Path(rays(sun, radius, 20, first=5), GOLD, opacity=0.7),
        Path(paths.circle(sun, radius), None, INK, 2),
        Picture(goal, (sun[0], sun[1] - 14), 186),
    ]
    for member, place in zip(company, places, strict=True):
        figure += [Path(paths.circle(place.centre, 33), CARD, INK, 2), Picture(member, place.centre, 52)]
    return figure


def _trophy(box: Box, portrait: str, prize: str | None) -> Figure:
    radius = min(box.w, 74) / 2
    centre = box.centre[0], box.y + radius
    return [
        Path(paths.circle(centre, radius - 1), mix(WINE, GOLD, 0.3), INK, 1.8),
        Picture(portrait, centre, radius * 1.66),
        *([Picture(prize, (centre[0], box.bottom - 22), 44)] if prize else []),
    ]


def _verdict(box: Box, rank: str, more: str) -> Figure:
    title, rest = box.cut_top(50)
    return [
        Text(rank, title, 34, "title", WINE, "centre"),
        Text(more, rest, 17, colour=SOFT_INK, align="centre"),
    ]
