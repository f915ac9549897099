"""The trend of solo scores, the best in each dungeon, and the expert's scoring lines."""

from collections.abc import Sequence
from functools import cache, partial

import msgspec

from game.drawing import paths
from game.drawing.box import Box, Point
from game.drawing.figure import Figure, Path
from game.drawing.palette import AMBER, CARD, PENCIL
from game.drawing.pictures import first_of
from game.drawing.theme import BODY, HEADING, SMALL, TIGHT, TINY, WIDE
from game.dungeon.sheet import symbols
from game.folders import ASSETS
from game.scenes.game_screens import ScoreLine
from game.scenes.history import rows
from game.scenes.history.statistics import key_entry, placeholder, underlined
from game.storage.statistics import totals
from game.storage.statistics.summary import Summary
from game.ui.canvas import Canvas, Spot
from game.ui.grids import flow
from game.ui.layout import Custom, Item, column, drawing, grow, pad, row, sized
from game.ui.text.typesetting import enlarged
from game.ui.widgets import tooltips
from game.ui.widgets.axes import Axes, plot_area
from game.ui.widgets.controls import Hotspot
from game.ui.widgets.labels import Label, heading, icon, line_height, picture
from game.ui.widgets.scroll import Scroll
from game.words import _, figure, local, ngettext

_TREND = 40  # games in the graph
_SPAN = 5  # games in the running mean
_BESTS = 12
EXPERTS_LINES = ASSETS / "bots" / "dungeon-lines.json"


@cache
def _experts_means() -> dict[str, float]:
    return msgspec.json.decode(EXPERTS_LINES.read_bytes(), type=dict[str, float])


def score_lines() -> list[ScoreLine]:
    names = symbols.score_names()
    return [ScoreLine(id, names[id], sign, _experts_means()[id]) for id, sign in symbols.SCORE_LINES.items()]


class SoloScores:
    def __init__(self, games: Sequence[Summary]) -> None:
        solo = [game for game in games if game.solo]
        self._trend, self._count = solo[-_TREND:], len(solo)
        scores = [game.score for game in solo[-_TREND - _SPAN :]]
        self._means = tuple(totals.running_mean(scores, _SPAN)[-_TREND:])
        self._bests = sorted(totals.bests(games).values(), key=lambda game: -game.score)[:_BESTS]
        self._scroll = Scroll("bests")

    def draw(self, canvas: Canvas, wide: Box, tall: Box) -> None:
        column(heading(_("Solo scores")), self._graph_and_key()).draw(canvas, wide)
        bests = placeholder(_("Your best in each dungeon, played alone and unaided, is listed here."))
        if self._bests:
            bests = grow(self._scroll.around(column(map(_best_row, self._bests), gap=0)))
        column(heading(_("Bests")), bests).draw(canvas, tall)

    def _graph_and_key(self) -> Item:
        if not self._trend:
            return placeholder(_("Play a dungeon alone, and your scores are drawn here."))
        mean = _("mean of the last {span}: {mean}", span=min(_SPAN, self._count), mean=round(self._means[-1]))
        key = flow(
            key_entry(drawing(_dot, False), _("unaided")),
            key_entry(drawing(_dot, True), _("with help or real dice")),
            key_entry(drawing(_mean_sample), mean) if self._count > 1 else None,
            grow(Label(ngettext("one solo game", "{n} solo games", self._count), SMALL.soft, "right")),
            gap=WIDE,
            row_gap=0,
        )
        return grow(column(grow(Custom(self._draw_graph)), key, gap=TIGHT))

    def _draw_graph(self, canvas: Canvas, box: Box) -> None:
        scores = tuple(game.score for game in self._trend)
        helped = tuple(bool(game.marks) for game in self._trend)
        first, last = self._trend[0].played[:10], self._trend[-1].played[:10]
        canvas.draw(box, _graph, scores, helped, self._means, first, last)
        for at, game in enumerate(self._trend):
            place = Box.around(_point(box, scores, at, game.score), 16)
            tip = tooltips.tip(partial(rows.note, game, ""))
            canvas.add(Spot(f"score:{at}", place, tip=tip, tip_at_once=True))


def _best_row(game: Summary) -> Item:
    name = local(game.name) or game.id
    cells = row(
        sized(pad(picture(first_of(game.picture, "boss"), 30, 42), 0, 2), 42),
        grow(Label(name, BODY.bold, lines=2)),
        icon(f"medal-{game.medal}", 28) if game.medal else None,
        sized(Label(figure(game.score), HEADING.pencil, "centre"), enlarged(44)),
    )
    return Hotspot(
        f"best:{game.record}",
        underlined(sized(cells, height=(34, 48))),
        tip=tooltips.says(name, game.played[:16]),
    )


def _axes(box: Box, scores: Sequence[int]) -> Axes:
    low, high = min(scores), max(scores)
    step = next((size for size in (10, 20, 50, 100, 500) if high - low < 4 * size), high - low)
    return Axes(box, (low - 1) // step * step, (high // step + 1) * step, step)


def _point(box: Box, scores: Sequence[int], at: int, score: float) -> Point:
    axes = _axes(box, scores)
    return axes.at((at + 0.5) / len(scores), max(axes.low, min(axes.high, score)))


def _graph(
    box: Box,
    scores: tuple[int, ...],
    helped: tuple[bool, ...],
    means: tuple[float, ...],
    first: str,
    last: str,
) -> Figure:
    area, parts = plot_area(box), _axes(box, scores).frame()
    dates = Box(area.x, area.bottom + enlarged(5), area.w, line_height(TINY))
    parts += [TINY.soft.text(first, dates), TINY.soft.text(last, dates, "right")]
    points = [_point(box, scores, at, score) for at, score in enumerate(scores)]
    if len(points) > 1:
        mean = paths.smooth([_point(box, scores, at, mean) for at, mean in enumerate(means)])
        parts += [Path(paths.line(points), None, PENCIL, 1, 0.35), Path(paths.line(mean), None, AMBER, 3.5)]
    for point, hollow in zip(points, helped, strict=True):
        parts += _dot(Box.around(point, 0), hollow)
    return parts


def _dot(box: Box, hollow: bool) -> Figure:
    return [Path(paths.circle(box.centre, 4), CARD if hollow else PENCIL, PENCIL, 1.6)]


def _mean_sample(box: Box) -> Figure:
    return [Path(paths.line([box.at(0.1, 0.5), box.at(0.9, 0.5)]), None, AMBER, 3.5)]
