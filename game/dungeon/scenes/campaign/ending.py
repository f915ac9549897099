"""The end of the road: the bosses fall one by one, and the tale is told."""

from collections.abc import Sequence
from functools import partial

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Picture, Text
from game.drawing.palette import CARD, GOLD, INK, SOFT_INK, WINE, mix
from game.dungeon.progress.campaign import Campaign
from game.dungeon.scenes.campaign import chart
from game.dungeon.scenes.medals import rays
from game.scenes.app import App
from game.scenes.daily.starting import show_daily
from game.ui.canvas import Canvas
from game.ui.dialog import Answer, Dialog, Reveal
from game.words import _, ngettext

_MEDAL_APPEARS = 0.25  # seconds


class Ending(Dialog):
    def __init__(self, app: App, campaign: Campaign, portraits: Sequence[str]) -> None:
        daily = Answer("daily", _("Daily dungeon"), partial(show_daily, app), "daily")
        back = Answer("map", _("Back to the map"), icon="map")
        super().__init__(app.window, _("Journey's end"), [daily, back])
        self._campaign = campaign
        won = zip(portraits, (stage.medal for stage in campaign.stages), strict=True)
        self._won = list(won)[-chart.ROWS * chart.COLUMNS :]
        self._reveal = Reveal(len(self._won), _MEDAL_APPEARS, cue="victory")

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
        canvas.draw(art, _homecoming)
        text = _(
            "The Watcher blinks. It is long enough: the rogue has the silver cage open, and spring goes up "
            "the stairs ahead of you, like a flock of birds.\n\n"
            "You walk home through a year's worth of blossom. The brook is back in its bed, the palace has "
            "at last left the table, and bells ring down the whole length of the road.\n\n"
            "Your map hangs in the great hall now, where children follow its pencilled line with their "
            "fingers. The Watcher has been given a window box."
        )
        canvas.write(Text(text, tale, 19, "italic"))
        row = Box.around(parade.centre, min(parade.w, 96 * len(self._won)), parade.h)
        places = row.columns(len(self._won), 4)
        for at, ((portrait, medal), place) in enumerate(zip(self._won, places, strict=True)):
            canvas.draw(place, _trophy, portrait, medal if at < self._reveal.shown else None)
        if self._reveal.done:
            canvas.draw(verdict, _verdict, *self._rank())

    def _rank(self) -> tuple[str, str]:
        campaign = self._campaign
        short = len(campaign.stages) - campaign.count("gold")
        if campaign.rank == "legends":
            more = _("Gold in every dungeon. Nothing is left but to be sung about.")
            return _("Legends of the Realm"), more
        if campaign.rank == "champions":
            return _("Champions of the Realm"), ngettext(
                "One more gold medal would make you Legends.",
                "{n} more gold medals would make you Legends.",
                short,
            )
        more = _("Silver in every dungeon would make you Champions, and gold Legends.")
        return _("Heroes of the Realm"), more


def _homecoming(box: Box) -> Figure:
    sun, radius = box.at(0.5, 0.46), box.h * 0.46
    places = box.inset(14, 0).cut_bottom(76)[0].columns(4)
    figure: Figure = [
        Path(paths.circle(sun, radius), mix(CARD, GOLD, 0.45)),
        Path(rays(sun, radius, 20, first=5), GOLD, opacity=0.7),
        Path(paths.circle(sun, radius), None, INK, 2),
        Picture("castle", (sun[0], sun[1] - 14), 186),
    ]
    for hero, place in zip(("warrior", "wizard", "cleric", "rogue"), places, strict=True):
        figure += [Path(paths.circle(place.centre, 33), CARD, INK, 2), Picture(hero, place.centre, 52)]
    return figure


def _trophy(box: Box, portrait: str, medal: str | None) -> Figure:
    radius = min(box.w, 74) / 2
    centre = box.centre[0], box.y + radius
    return [
        Path(paths.circle(centre, radius - 1), mix(WINE, GOLD, 0.3), INK, 1.8),
        Picture(portrait, centre, radius * 1.66),
        *([Picture(f"medal-{medal}", (centre[0], box.bottom - 22), 44)] if medal else []),
    ]


def _verdict(box: Box, rank: str, more: str) -> Figure:
    title, rest = box.cut_top(50)
    return [
        Text(rank, title, 34, "title", WINE, "centre"),
        Text(more, rest, 17, colour=SOFT_INK, align="centre"),
    ]
