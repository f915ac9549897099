"""The trend of solo scores, the best in each dungeon, and the expert's scoring lines."""

from collections.abc import Sequence
from functools import cache, partial

import msgspec

from game.drawing import paths
from game.drawing.axes import Axes, plot_area
from game.drawing.box import Box, Point
from game.drawing.figure import Figure, Path, Picture, Text, number
from game.drawing.palette import AMBER, CARD, PENCIL, SHADE, SOFT_INK
from game.drawing.pictures import first_of
from game.dungeon.sheet import symbols
from game.folders import ASSETS
from game.scenes.game_screens import ScoreLine
from game.scenes.history import rows, totals
from game.scenes.history.statistics import nothing
from game.storage.summary import Summary
from game.ui.canvas import Canvas, Spot
from game.ui.widgets import decorations, tooltips
from game.words import _, local, ngettext

_TREND = 40  # games
_SPAN = 5  # games in the running mean
_BESTS = 12
EXPERTS_LINES = ASSETS / "bots" / "dungeon-lines.json"


@cache
def _experts_means() -> dict[str, float]:
    return msgspec.json.decode(EXPERTS_LINES.read_bytes(), type=dict[str, float])


def score_lines() -> list[ScoreLine]:
    names = symbols.score_names()
    return [ScoreLine(id, names[id], icon, _experts_means()[id]) for id, icon in symbols.SCORE_LINES.items()]


class SoloScores:
    def __init__(self, games: Sequence[Summary]) -> None:
        solo = [game for game in games if game.solo]
        self._trend, self._solo = solo[-_TREND:], len(solo)
        scores = [game.score for game in solo[-_TREND - _SPAN :]]
        self._means = tuple(totals.running_mean(scores, _SPAN)[-_TREND:])
        self._bests = sorted(totals.bests(games).values(), key=lambda game: -game.score)[:_BESTS]

    def draw(self, canvas: Canvas, wide: Box, tall: Box) -> None:
        self._draw_trend(canvas, decorations.under_heading(canvas, wide, _("Solo scores")))
        self._draw_bests(canvas, decorations.under_heading(canvas, tall, _("Bests")))

    def _draw_trend(self, canvas: Canvas, box: Box) -> None:
        if not self._trend:
            canvas.draw(box, nothing, _("Play a dungeon alone, and your scores are drawn here."))
            return
        key, plot = box.cut_bottom(22, 2)
        scores = tuple(game.score for game in self._trend)
        marked = tuple(bool(game.marks) for game in self._trend)
        first, last = self._trend[0].played[:10], self._trend[-1].played[:10]
        canvas.draw(plot, _trend, scores, marked, self._means, first, last)
        canvas.draw(key, _key, self._solo, round(self._means[-1]))
        for at, game in enumerate(self._trend):
            place = Box.around(_point(plot, scores, at, game.score), 16)
            tip = tooltips.tip(partial(rows.note, game, ""))
            canvas.add(Spot(f"score:{at}", place, tip=tip, tip_at_once=True))

    def _draw_bests(self, canvas: Canvas, box: Box) -> None:
        if not self._bests:
            text = _("Your best in each dungeon, played alone and unaided, is listed here.")
            canvas.draw(box, nothing, text)
        for game, row in zip(self._bests, box.rows(max(9, len(self._bests))), strict=False):
            name = local(game.name) or game.id
            canvas.draw(row, _best, first_of(game.picture, "boss"), name, game.medal, game.score)
            canvas.add(Spot(f"best:{game.record}", row, tip=tooltips.says(name, game.played[:16])))


def _axes(box: Box, scores: Sequence[int]) -> Axes:
    low, high = min(scores), max(scores)
    pace = next((step for step in (10, 20, 50, 100, 500) if high - low < 4 * step), high - low)
    return Axes(box, (low - 1) // pace * pace, (high // pace + 1) * pace, pace)


def _point(box: Box, scores: Sequence[int], at: int, score: float) -> Point:
    axes = _axes(box, scores)
    return axes.at((at + 0.5) / len(scores), max(axes.low, min(axes.high, score)))


def _trend(
    box: Box,
    scores: tuple[int, ...],
    marked: tuple[bool, ...],
    means: tuple[float, ...],
    first: str,
    last: str,
) -> Figure:
    area, figure = plot_area(box), _axes(box, scores).frame()
    dates = Box(area.x, area.bottom + 3, area.w, 18)
    figure += [Text(first, dates, 13, colour=SOFT_INK), Text(last, dates, 13, colour=SOFT_INK, align="right")]
    points = [_point(box, scores, at, score) for at, score in enumerate(scores)]
    if len(points) > 1:
        mean = paths.smooth([_point(box, scores, at, mean) for at, mean in enumerate(means)])
        figure += [Path(paths.line(points), None, PENCIL, 1, 0.35), Path(paths.line(mean), None, AMBER, 3.5)]
    return [*figure, *map(_dot, points, marked)]


def _dot(centre: Point, marked: bool) -> Path:
    return Path(paths.circle(centre, 4), CARD if marked else PENCIL, PENCIL, 1.6)


def _key(box: Box, games: int, mean: int) -> Figure:
    plain, rest = box.cut_left(120)
    helped, rest = rest.cut_left(200)
    line, count = rest.cut_left(280)
    x, y = line.x, line.centre[1]
    labels = (
        (plain, 18, _("unaided")),
        (helped, 18, _("with help or real dice")),
        (line, 30, _("mean of the last {span}: {mean}", span=min(_SPAN, games), mean=mean)),
    )
    return [
        _dot((plain.x + 7, y), False),
        _dot((helped.x + 7, y), True),
        Path(paths.line([(x + 2, y), (x + 22, y)]), None, AMBER, 3.5),
        *(Text(text, place.cut_left(indent)[1], 14, colour=SOFT_INK) for place, indent, text in labels),
        Text(ngettext("one solo game", "{n} solo games", games), count, 14, colour=SOFT_INK, align="right"),
    ]


def _best(box: Box, picture: str, name: str, medal: str | None, score: int) -> Figure:
    art, rest = box.cut_left(box.h, 8)
    glory, rest = rest.cut_right(48)
    prize, words = rest.cut_right(30, 4)
    return [
        Path(paths.line([box.at(0, 1), box.at(1, 1)]), None, SHADE, 1),
        Picture(picture, art.centre, box.h - 5),
        Text(name, words, 16, "bold", name=True),
        *([Picture(f"medal-{medal}", prize.centre, 28)] if medal else []),
        number(score, glory.centre, 21, PENCIL, "pencil"),
    ]
