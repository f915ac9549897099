"""The comparison tab: a person's scoring lines beside the expert's, and results against other people."""

from collections import Counter
from collections.abc import Sequence

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path
from game.drawing.palette import AMBER, GREEN, PENCIL, RED, SHADE, SOFT_INK
from game.drawing.theme import BODY, MARGIN, SMALL, TINY, WIDE
from game.games import GAMES
from game.scenes.game_screens import ScoreLine
from game.scenes.history.statistics import key_entry, outcome_bar, placeholder, underlined
from game.scenes.player_names import readable
from game.storage.statistics import totals
from game.storage.statistics.summary import Summary
from game.storage.statistics.totals import Outcome, Pairing
from game.ui.grids import flow, table
from game.ui.layout import Item, column, drawing, grow, row, sized
from game.ui.text.typesetting import enlarged
from game.ui.widgets import tooltips
from game.ui.widgets.controls import Hotspot
from game.ui.widgets.labels import Label, heading, icon
from game.ui.widgets.pager import Pager
from game.ui.widgets.scroll import Scroll
from game.words import _, ngettext

_RIVALS_ON_A_PAGE = 7


class Comparison:
    def __init__(self, games: Sequence[Summary], person: str | None) -> None:
        self._who = readable(person, 0) if person else _("Everybody")
        self._lines = [
            (listed.title(), screens.score_lines(), totals.line_means(games, kind, person))
            for kind, listed in GAMES.items()
            if (screens := listed.screens()).score_lines
        ]
        self._rivals = list(totals.against_people(games, person).items())
        self._game_pager = Pager(1, len(self._lines))
        self._rival_pager = Pager(_RIVALS_ON_A_PAGE, len(self._rivals))
        self._scroll = Scroll()

    def item(self) -> Item:
        scores = column(
            [
                heading(_("{game}, line by line", game=name), self._game_pager.arrows("lines")),
                self._chart(lines, *means),
            ]
            for name, lines, means in self._game_pager.of(self._lines)
        )
        rivals = column(
            heading(_("Against other people"), self._rival_pager.arrows("rivals")),
            [_rivalry(*rival) for rival in self._rival_pager.of(self._rivals)]
            or placeholder(_("Add a person to a game, and your results together are kept here.")),
        )
        return self._scroll.around(row(grow(scores), sized(rivals, 420), gap=MARGIN))

    def _chart(self, lines: Sequence[ScoreLine], count: int, means: dict[str, float]) -> Item:
        if not count:
            return placeholder(
                _("Play alone and with missions, and see here where the expert scores more than you.")
            )
        ours = {line.id: means.get(line.id, 0) for line in lines}
        values = [*ours.values(), *(line.experts for line in lines)]
        low, high = min(0, *values), max(1, *values)

        def cells(line: ScoreLine) -> list[Item]:
            lead = round(ours[line.id] - line.experts, 1)
            return [
                icon(line.icon, 28),
                Label(line.name, BODY.bold),
                grow(drawing(_bars, ours[line.id], line.experts, low, high, height=enlarged(2 * TINY.size))),
                Label(_tenths(lead, "+"), BODY.figures.coloured(GREEN if lead >= 0 else RED), "right"),
            ]

        def with_tip(index: int, cells: Item) -> Item:
            line = lines[index]
            scores = (self._who, ours[line.id]), (_("The expert"), line.experts)
            texts = (_("{who}: {score}", who=who, score=_tenths(score)) for who, score in scores)
            return grow(Hotspot(f"line:{line.id}", underlined(cells), tip=tooltips.says(line.name, *texts)))

        mean = ngettext("{who}, one game", "{who}, mean of {n} games", count, who=self._who)
        key = (
            key_entry(drawing(_bar, True), mean),
            key_entry(drawing(_bar, False), _("The expert's mean, playing alone")),
        )
        weakest, advice = max(lines, key=lambda line: line.experts - ours[line.id]), ""
        if (gap := weakest.experts - ours[weakest.id]) >= 1:
            advice = _("Most to gain: {line}, about {n} a game", line=weakest.name, n=round(gap))
        return grow(
            column(
                flow(key, gap=2 * WIDE, row_gap=0, justify="centre"),
                grow(table(map(cells, lines), row_gap=0, decorate=with_tip)),
                Label(advice, BODY.pencil, "centre"),
                gap=2,
            )
        )


def _rivalry(pairing: Pairing, tally: Counter[Outcome]) -> Item:
    kind, one, other = pairing
    names = row(
        grow(sized(Label(readable(one, 0), BODY.bold, lines=1), 0)),
        Label(f"{tally['won']} : {tally['lost']}", BODY.figures),
        grow(sized(Label(readable(other, 1), BODY.bold, "right", lines=1), 0)),
    )
    remarks = [GAMES[kind].title(), *([_("{n} drawn", n=tally["drawn"])] if tally["drawn"] else [])]
    return column(names, outcome_bar(tally), Label(" · ".join(remarks), SMALL.italic.soft, "centre"), gap=2)


def _tenths(value: float, sign: str = "") -> str:
    # Adding 0 turns -0.0 into 0.0.
    return f"{round(value, 1) + 0:{sign}.1f}".replace("-", "−")


def _bar(box: Box, ours: bool) -> Figure:
    """The expert's bar is hollow, so that colour is not the only difference."""
    shape = paths.rounded(Box.around(box.centre, box.w, 4 + enlarged(7)), 2)
    return [Path(shape, PENCIL) if ours else Path(shape, SHADE, AMBER, 1.4)]


def _bars(box: Box, mean: float, experts: float, low: float, high: float) -> Figure:
    label_width = enlarged(44)
    unit = (box.w - label_width) / (high - low)
    zero = box.x - low * unit
    figure: Figure = [Path(paths.line([(zero, box.y), (zero, box.bottom)]), None, SOFT_INK, 1)]
    for value, line, ours in zip(
        (mean, experts),
        Box.around(box.centre, box.w, min(box.h, enlarged(32))).rows(2),
        (True, False),
        strict=True,
    ):
        bar = Box(zero + min(0, value) * unit, line.y, abs(value) * unit, line.h)
        figure += _bar(bar, ours) if bar.w >= 4 else []
        figure.append(TINY.figures.text(_tenths(value), Box(bar.right + 5, line.y, label_width, line.h)))
    return figure
