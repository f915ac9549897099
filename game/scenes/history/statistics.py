"""The statistics tab: each game's own figures, and the results against the bots."""

from collections import Counter
from collections.abc import Sequence

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Picture, Text
from game.drawing.palette import CARD, FAINT_INK, GREEN, INK, RED, SOFT_INK, STONE
from game.games import GAMES
from game.rules.players import BOTS, bot_name
from game.scenes.history import totals
from game.scenes.history.totals import Outcome
from game.storage.summary import Summary
from game.ui.canvas import Canvas
from game.ui.widgets import decorations
from game.ui.widgets.pager import Pager
from game.words import _

_USUAL_BOTS = ("easy", "normal", "expert")


class Statistics:
    def __init__(self, games: Sequence[Summary], person: str | None) -> None:
        self._against = {kind: totals.against_bots(games, kind, person) for kind in GAMES}
        self._pager = Pager(2, len(self._against))
        self._own = [
            screens.statistics([game for game in games if game.game == kind])
            for kind, listed in GAMES.items()
            if (screens := listed.screens()).statistics
        ]

    def draw(self, canvas: Canvas, box: Box) -> None:
        tall, rest = box.cut_right(360, 28)
        bots, wide = rest.cut_bottom(164, 8)
        for sharers, draw in zip(range(len(self._own), 0, -1), self._own, strict=True):
            (left, wide), (right, tall) = wide.cut_top(wide.h // sharers), tall.cut_top(tall.h // sharers)
            draw(canvas, left, right)
        for (kind, tallies), place in zip(
            self._pager.of([*self._against.items()]), bots.columns(2, 28), strict=False
        ):
            title = _("{game} against bots", game=GAMES[kind].screens().name())
            _draw_tallies(canvas, decorations.under_heading(canvas, place, title), tallies)
        self._pager.draw_compact(canvas, "bots", bots.cut_right(140)[0].cut_top(26)[0])


def _draw_tallies(canvas: Canvas, box: Box, tallies: dict[str, Counter[Outcome]]) -> None:
    bots = [bot for bot in BOTS if bot in _USUAL_BOTS or bot in tallies]
    for bot, row in zip(bots, box.rows(len(bots), 2), strict=True):
        tally = tallies.get(bot, Counter())
        canvas.draw(row, _tally, bot, tally["won"], tally["drawn"], tally["lost"])


def _tally(box: Box, bot: str, won: int, drawn: int, lost: int) -> Figure:
    art, rest = box.cut_left(28, 6)
    name, rest = rest.cut_left(68, 4)
    words, bar = Box.around(rest.centre, rest.w, 30).cut_top(18, 1)
    played = won + drawn + lost
    text = (
        _("{won} won · {drawn} drawn · {lost} lost", won=won, drawn=drawn, lost=lost)
        if played
        else _("not met yet")
    )
    return [
        Picture("bot", art.centre, 28, 1 if played else 0.4),
        Text(bot_name(bot), name, 16, "bold", INK if played else SOFT_INK),
        Text(text, words, 14, "text" if played else "italic", INK if played else SOFT_INK),
        *split_bar(bar, won, drawn, lost),
    ]


def split_bar(bar: Box, won: int, drawn: int, lost: int) -> Figure:
    figure: Figure = []
    rest, played = bar, won + drawn + lost
    for colour, count in ((GREEN, won), (STONE, drawn), (RED, lost)):
        if count:
            piece, rest = rest.cut_left(bar.w * count / played)
            figure.append(Path(paths.rounded(piece), colour, CARD, 1))
    return [*figure, Path(paths.rounded(bar, 2), None, INK if played else FAINT_INK, 1)]


def nothing(box: Box, text: str) -> Figure:
    return [
        Path(paths.rounded(box, 7), None, FAINT_INK, 1.2, dash=4),
        Text(text, box.inset(30, 8), 17, "italic", SOFT_INK, "centre"),
    ]
