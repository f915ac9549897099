"""The statistics tab: each game's own figures, and the results against the bots."""

from collections import Counter
from collections.abc import Sequence

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path
from game.drawing.palette import CARD, FAINT_INK, GREEN, INK, RED, SHADE, STONE
from game.drawing.theme import BODY, GAP, MARGIN, RADIUS, SMALL, TIGHT, WIDE
from game.games import GAMES
from game.rules.players import BOTS, OWN_BOT, bot_name
from game.storage.statistics import totals
from game.storage.statistics.summary import Summary
from game.storage.statistics.totals import Outcome
from game.ui.canvas import Canvas
from game.ui.grids import table
from game.ui.layout import Custom, Item, column, drawing, grow, pad, row, sized, stack
from game.ui.widgets.labels import Label, heading, icon
from game.ui.widgets.pager import Pager
from game.words import _

_USUAL_BOTS = ("easy", "normal", "expert")
_SIDE_WIDTH = 376


class Statistics:
    def __init__(self, games: Sequence[Summary], person: str | None) -> None:
        self._against_bots = [(kind, totals.against_bots(games, kind, person)) for kind in GAMES]
        self._pager = Pager(2, len(GAMES))
        self._own_figures = [
            screens.statistics([game for game in games if game.game == kind])
            for kind, listed in GAMES.items()
            if (screens := listed.screens()).statistics
        ]

    def item(self) -> Item:
        return Custom(self._draw)

    def _draw(self, canvas: Canvas, box: Box) -> None:
        tall, rest = box.cut_right(_SIDE_WIDTH, WIDE)
        bots = self._bot_results(canvas)
        bottom, wide = rest.cut_bottom(bots.height(canvas, rest.w).wanted, GAP)
        count = len(self._own_figures)
        for draw, left, right in zip(self._own_figures, wide.rows(count), tall.rows(count), strict=True):
            draw(canvas, left, right)
        bots.draw(canvas, bottom)

    def _bot_results(self, canvas: Canvas) -> Item:
        shown = self._pager.of(self._against_bots)
        titles = [_("{game} against bots", game=GAMES[kind].title()) for kind, _tallies in shown]
        headings = [*map(heading, titles[:-1]), heading(titles[-1], self._pager.arrows("bots"))]
        parts = (column(head, _bot_table(it)) for head, (_kind, it) in zip(headings, shown, strict=True))
        # The parts are equally wide, unless a long heading needs more.
        return row((grow(sized(it, 0), max(280, it.width(canvas).wanted)) for it in parts), gap=WIDE)


def _bot_table(tallies: dict[str, Counter[Outcome]]) -> Item:
    def cells(bot: str) -> list[Item]:
        tally = tallies.get(bot, Counter())
        text = _(
            "{won} won · {drawn} drawn · {lost} lost",
            won=tally["won"],
            drawn=tally["drawn"],
            lost=tally["lost"],
        )
        words = Label(text, SMALL) if tally else Label(_("not met yet"), SMALL.italic.soft)
        return [
            icon("bot", 28, opacity=1 if tally else 0.4),
            Label(bot_name(bot), BODY.bold if tally else BODY.bold.soft),
            grow(column(words, outcome_bar(tally), gap=1)),
        ]

    return table(cells(bot) for bot in (*BOTS, OWN_BOT) if bot in _USUAL_BOTS or bot in tallies)


def outcome_bar(tally: Counter[Outcome]) -> Item:
    """Return a bar that is divided between the games won, drawn and lost."""
    return drawing(_outcome_bar, tally["won"], tally["drawn"], tally["lost"], height=12)


def placeholder(text: str) -> Item:
    """Return a dashed box that says what will be shown there once there are games to count."""
    return grow(stack(drawing(_dashed_box), pad(Label(text, BODY.italic.soft, "centre"), MARGIN, TIGHT)))


def key_entry(sample: Item, text: str) -> Item:
    """Return one entry of a graph's key."""
    return row(sized(sample, 22), Label(text, SMALL.soft, name=True), gap=TIGHT)


def underlined(item: Item) -> Item:
    return stack(drawing(_underline), item)


def _outcome_bar(bar: Box, won: int, drawn: int, lost: int) -> Figure:
    figure: Figure = []
    rest, played = bar, won + drawn + lost
    for colour, count in ((GREEN, won), (STONE, drawn), (RED, lost)):
        if count:
            piece, rest = rest.cut_left(bar.w * count / played)
            figure.append(Path(paths.rounded(piece), colour, CARD, 1))
    return [*figure, Path(paths.rounded(bar, 2), None, INK if played else FAINT_INK, 1)]


def _dashed_box(box: Box) -> Figure:
    return [Path(paths.rounded(box, RADIUS), None, FAINT_INK, 1.2, dash=4)]


def _underline(box: Box) -> Figure:
    return [Path(paths.line([box.at(0, 1), box.at(1, 1)]), None, SHADE, 1)]
