"""The comparison tab: a person's scoring lines beside the expert's, and results against other people."""

from collections.abc import Sequence

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Picture, Text
from game.drawing.palette import AMBER, GREEN, INK, PENCIL, RED, SHADE, SOFT_INK
from game.games import GAMES
from game.scenes.game_screens import ScoreLine
from game.scenes.history import totals
from game.scenes.history.statistics import nothing, split_bar
from game.scenes.player_names import readable
from game.storage.summary import Summary
from game.ui.canvas import Canvas, Spot
from game.ui.widgets import decorations, tooltips
from game.ui.widgets.pager import Pager
from game.words import _, ngettext

_RIVALS = 7
_LABEL, _GAP = 170, 64


class Comparison:
    def __init__(self, games: Sequence[Summary], person: str | None) -> None:
        self._who = readable(person, 0) if person else _("Everybody")
        self._lines = [
            (kind, screens.score_lines, *totals.line_means(games, kind, person))
            for kind, listed in GAMES.items()
            if (screens := listed.screens()).score_lines
        ]
        self._rivals = totals.against_people(games, person)
        self._games, self._pager = Pager(1, len(self._lines)), Pager(_RIVALS, len(self._rivals))

    def draw(self, canvas: Canvas, box: Box) -> None:
        right, left = box.cut_right(420, 28)
        for kind, lines, count, means in self._games.of(self._lines):
            title = _("{game}, line by line", game=GAMES[kind].screens().name())
            self._draw_lines(canvas, decorations.under_heading(canvas, left, title), lines(), count, means)
        self._games.draw_compact(canvas, "lines", left.cut_right(140)[0].cut_top(26)[0])
        rows = decorations.under_heading(canvas, right, _("Against other people"))
        self._pager.draw_compact(canvas, "rivals", right.cut_right(140)[0].cut_top(26)[0])
        if not self._rivals:
            canvas.draw(rows, nothing, _("Add a person to a game, and your results together are kept here."))
        for ((kind, one, other), tally), row in zip(
            self._pager.of([*self._rivals.items()]), rows.rows(_RIVALS, 4), strict=False
        ):
            names = readable(one, 0), readable(other, 1)
            canvas.draw(
                row,
                _rivalry,
                GAMES[kind].screens().name(),
                *names,
                tally["won"],
                tally["drawn"],
                tally["lost"],
            )

    def _draw_lines(
        self, canvas: Canvas, box: Box, lines: Sequence[ScoreLine], count: int, means: dict[str, float]
    ) -> None:
        if not count:
            text = _("Play alone and with missions, and see here where the expert scores more than you.")
            canvas.draw(box, nothing, text)
            return
        key, rest = box.cut_top(22, 4)
        advice, rows = rest.cut_bottom(28, 2)
        canvas.draw(key, _key, self._who, count)
        values = [it for line in lines for it in (line.experts, means.get(line.id, 0))]
        scale = min(0, *values), max(1, *values)
        for line, row in zip(lines, rows.rows(len(lines)), strict=True):
            mean = means.get(line.id, 0)
            canvas.draw(row, _line, line, mean, scale)
            ours = _("{who}: {score}", who=self._who, score=_tenths(mean))
            theirs = _("{who}: {score}", who=_("The expert"), score=_tenths(line.experts))
            canvas.add(Spot(f"line:{line.id}", row, tip=tooltips.says(line.name, ours, theirs)))
        weakest = max(lines, key=lambda line: line.experts - means.get(line.id, 0))
        if (gap := weakest.experts - means.get(weakest.id, 0)) >= 1:
            words = _("Most to gain: {line}, about {n} a game", line=weakest.name, n=round(gap))
            canvas.write(Text(words, advice, 18, "pencil", PENCIL, "centre"))


def _tenths(value: float, sign: str = "") -> str:
    return f"{round(value, 1) + 0:{sign}.1f}".replace("-", "−")


def _bar(box: Box, ours: bool) -> Path:
    """The expert's is hollow, so that colour is not the only sign."""
    return Path(paths.rounded(box, 2), PENCIL) if ours else Path(paths.rounded(box, 2), SHADE, AMBER, 1.4)


def _key(box: Box, who: str, games: int) -> Figure:
    figure: Figure = []
    ours, theirs = box.cut_left(_LABEL)[1].columns(2, 8)
    mean = ngettext("{who}, one game", "{who}, mean of {n} games", games, who=who)
    for place, words in ((ours, mean), (theirs, _("The expert's mean, playing alone"))):
        sample, label = place.cut_left(22, 6)
        figure += [
            _bar(sample.inset(0, 6), place is ours),
            Text(words, label, 14, colour=SOFT_INK, name=True),
        ]
    return figure


def _line(box: Box, line: ScoreLine, mean: float, scale: tuple[float, float]) -> Figure:
    label, rest = box.cut_left(_LABEL)
    art, name = label.cut_left(30, 8)
    gap, rest = rest.cut_right(_GAP)
    bars, (low, high) = rest.cut_right(44)[1], scale
    unit = bars.w / (high - low)
    zero, lead = bars.x - low * unit, round(mean - line.experts, 1)
    figure: Figure = [
        Path(paths.line([box.at(0, 1), box.at(1, 1)]), None, SHADE, 1),
        Path(paths.line([(zero, box.y), (zero, box.bottom)]), None, SOFT_INK, 1),
        Picture(line.icon, art.centre, 28),
        Text(line.name, name, 17, "bold"),
        Text(_tenths(lead, "+"), gap, 16, "figures", GREEN if lead >= 0 else RED, "right"),
    ]
    for value, row, ours in zip((mean, line.experts), bars.inset(0, 3).rows(2), (True, False), strict=True):
        bar = Box(zero + min(0, value) * unit, row.y + 2, abs(value) * unit, row.h - 4)
        figure += [_bar(bar, ours)] if bar.w >= 4 else []
        figure.append(Text(_tenths(value), Box(bar.right + 5, row.y - 1, 42, row.h + 2), 13, "figures", INK))
    return figure


def _rivalry(box: Box, game: str, one: str, other: str, won: int, drawn: int, lost: int) -> Figure:
    names, rest = box.cut_top(24, 1)
    bar, under = rest.cut_top(12, 1)
    left, rest = names.cut_left(names.w * 0.38)
    right, score = rest.cut_right(names.w * 0.38)
    remark = " · ".join([game, *([_("{n} drawn", n=drawn)] if drawn else [])])
    return [
        Text(one, left, 17, "bold", name=True),
        Text(f"{won} : {lost}", score, 18, "figures", align="centre"),
        Text(other, right, 17, "bold", align="right", name=True),
        *split_bar(bar, won, drawn, lost),
        Text(remark, under.cut_top(18)[0], 13, "italic", SOFT_INK, "centre"),
    ]
