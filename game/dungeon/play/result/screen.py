"""The end of the game: the glory is counted up line by line, and the parties mount the podium."""

from collections.abc import Sequence
from functools import cache
from itertools import accumulate

from game.dice.pose import ease
from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Picture
from game.drawing.palette import CARD, CREAM, FAINT_INK, GOLD, LIGHT, NIGHT, SHADE, TEAL, mix
from game.drawing.theme import BODY, GAP, HEADING, RADIUS, TIGHT, TITLE, WIDE
from game.dungeon.play.hall_backdrop import HallScene
from game.dungeon.play.hall_figures import slab
from game.dungeon.play.result.awards import Awards
from game.dungeon.play.result.podium import draw_podium
from game.dungeon.play.table.players import SeatedPlayer, medallion
from game.dungeon.rules.position import Position
from game.dungeon.rules.rulebook import Rulebook
from game.dungeon.rules.score import Score, deciding_lines, places, score, standing, won_on_damage
from game.dungeon.sheet import symbols
from game.ui.canvas import NOWHERE, Canvas
from game.ui.dialogs.dialog import Answer
from game.ui.layout import Item
from game.ui.text.typesetting import enlarged
from game.ui.widgets import decorations
from game.ui.widgets.labels import Label, numeral
from game.ui.widgets.panels import plate
from game.ui.widgets.scroll import Scroll
from game.ui.widgets.victory import draw_confetti
from game.ui.window import Window
from game.words import _, listed, ngettext

_LINE, _RANKING, _CONFETTI = 0.32, 0.6, 1.8  # seconds
_COUNTED = _LINE * (len(Score._fields) + 1)
_ICON, _REASON_HEIGHT, _LEAD_WIDTH = 44, 50, 52
_FULL_HEIGHT = 60  # the least glory at which a step of the podium is at its highest


class FinalScore(HallScene):
    tint = TEAL
    floor, torches = 0.74, (-1,)

    def __init__(
        self,
        window: Window,
        helped: str,
        book: Rulebook,
        position: Position,
        members: Sequence[SeatedPlayer],
        answers: Sequence[Answer],
        awards: Awards | None = None,
        beaten: bool = False,
    ) -> None:
        """`beaten` says that people played, and only bots won."""
        super().__init__(
            window, _("Final score"), awards.answers(list(answers)) if awards else answers, helped
        )
        self._code, self._members = awards.code if awards else None, tuple(members)
        self._awards = awards if awards and awards.solo else None
        self._awards_item = cache(Awards.item)
        self._cheered, self._scroll = not beaten, Scroll()
        self._scores = [score(book, party) for party in position.parties]
        self._result, self._places = standing(book, position), places(book, position)
        winner, *others = sorted(range(len(members)), key=self._places.__getitem__)
        self._runner_up = members[others[0]] if others else None
        self._deciding = deciding_lines(self._scores[winner], self._scores[others[0]] if others else None)
        self.ends = _COUNTED + _CONFETTI
        self.cues = [(_LINE * (line + 1), "pencil") for line in range(len(Score._fields))]
        self.cues.append((_COUNTED, "defeat" if beaten else "victory"))

    def update(self, seconds: float) -> bool:
        if came := bool(self._awards and self._awards.daily and self._awards.daily.update()):
            self._awards_item.cache_clear()
        return super().update(seconds) or came

    def heading_at(self, time: float) -> str:
        return self._verdict() if time >= _COUNTED else self.title

    def left_corner(self) -> Item | None:
        return plate(self._code.item(), CARD, 0.92, (GAP, 6)) if self._code else None

    def lay_out(self, canvas: Canvas, box: Box) -> None:
        count, names = len(self._members), symbols.score_names()
        self._awards_item.cache_clear()
        labels = {line: _ICON + canvas.width(names[line], BODY.size, "bold") for line in Score._fields}
        self._label_width = max(labels.values())
        self._paper, box = box.cut_right(enlarged(140) + 210, WIDE) if self._awards else (NOWHERE, box)
        cells = max(130, min(84 * count, (enlarged(18) + 22) * count + 70))
        self._lines, self._hall = box.cut_right(self._label_width + cells + 20, WIDE)
        self._rows = self._lines.inset(10).rows(len(Score._fields) + 1)  # The first has the parties' faces.
        rival = self._runner_up
        text = _("What decided it against {name}", name=rival.name) if rival else _("Your richest lines")
        self._caption = Label(text, BODY.italic.coloured(SHADE), "centre", lines=2)
        widths = [labels[line] + enlarged(_LEAD_WIDTH) + 2 * GAP for line in self._deciding]
        in_a_row = sum(widths) + GAP * (len(widths) - 1)
        down = 1 if in_a_row <= self._hall.w else len(widths)
        cards, rest = self._hall.cut_bottom(down * (_REASON_HEIGHT + GAP) - GAP, TIGHT)
        if down == 1:
            left = cards.centre[0] - in_a_row / 2
            starts = accumulate((width + GAP for width in widths), initial=left)
            self._reasons = [cards._replace(x=x, w=width) for x, width in zip(starts, widths, strict=False)]
        else:
            self._reasons = Box.around(cards.centre, max(widths), cards.h).rows(down, GAP)
        self._caption_box, self._podium = rest.cut_bottom(self._caption.size(canvas, rest.w)[1], GAP)

    def draw_scenery(self, canvas: Canvas) -> None:
        if self._awards:
            canvas.draw(self._paper, decorations.panel)
        canvas.draw_stretched(self._lines, slab)
        canvas.draw(self._rows[0].cut_left(self._label_width)[1], _faces, self._members)

    def draw_body(self, canvas: Canvas, box: Box) -> None:
        shares = [self.share(_LINE * (line + 1), _LINE * 0.8) for line in range(len(Score._fields))]
        totals = [sum(n * share for n, share in zip(it, shares, strict=True)) for it in self._scores]
        ranked = ease(self.share(_COUNTED, _RANKING))
        if self._awards:
            awards = self._awards_item(
                self._awards, self._awards.medal_at(round(totals[0])), self.time >= _COUNTED
            )
            self._scroll.around(awards).draw(canvas, self._paper.inset(26))
        self._draw_lines(canvas, shares, ranked)
        most = max(_FULL_HEIGHT, *self._result.scores)
        draw_podium(canvas, self._podium, self._members, totals, most, self._places, ranked)
        if ranked and self._deciding:
            self._caption.draw(canvas, self._caption_box)
            for (line, lead), place in zip(self._deciding.items(), self._reasons, strict=False):
                canvas.draw(place, _reason, line, lead, alpha=ranked)
        if 0 < (fallen := self.share(_COUNTED, _CONFETTI)) < 1 and self._cheered:
            draw_confetti(canvas, self._hall, [GOLD, CREAM, *(it.bright for it in self._members)], fallen)

    def _draw_lines(self, canvas: Canvas, shares: Sequence[float], ranked: float) -> None:
        most = max(1, *(max(it) for it in self._scores))
        for index, (line, row) in enumerate(zip(Score._fields, self._rows[1:], strict=True)):
            label, cells = row.cut_left(self._label_width)
            if line in self._deciding and ranked:
                canvas.draw(row.inset(-3, 1), _highlight, alpha=ranked)
            canvas.draw(label, _label, line, alpha=0.45 + 0.55 * shares[index])
            if shares[index]:
                figures = tuple(it[index] for it in self._scores)
                canvas.draw(cells, _figures, figures, self._members, most, alpha=shares[index])

    def _verdict(self) -> str:
        winners = self._result.winners
        best, who = self._result.scores[winners[0]], listed([self._members[seat].name for seat in winners])
        if len(self._members) == 1:
            return _("{who} earns {glory} glory", who=who, glory=best)
        if won_on_damage(self._result):
            return ngettext(
                "{who} wins on less damage", "{who} share the win on less damage", len(winners), who=who
            )
        return ngettext(
            "{who} wins with {glory} glory", "{who} share the win", len(winners), who=who, glory=best
        )


def _faces(box: Box, members: tuple[SeatedPlayer, ...]) -> Figure:
    cells = zip(members, box.columns(len(members)), strict=True)
    return [part for member, cell in cells for part in medallion(cell.inset(4), member)]


def _label(box: Box, line: str) -> Figure:
    icon, words = box.cut_left(_ICON - 2, 2)
    return [
        Path(paths.circle(icon.centre, 17), SHADE),
        Picture(symbols.SCORE_LINES[line], icon.centre, 27),
        BODY.bold.coloured(CREAM).text(symbols.score_names()[line], words),
    ]


def _figures(box: Box, figures: tuple[int, ...], members: tuple[SeatedPlayer, ...], most: int) -> Figure:
    parts: Figure = []
    for glory, member, cell in zip(figures, members, box.columns(len(figures)), strict=True):
        bar, above = cell.inset(5).cut_bottom(6)
        parts.append(Path(paths.rounded(bar, 3), CREAM, opacity=0.1))
        if glory > 0:
            parts.append(Path(paths.rounded(bar.cut_left(bar.w * glory / most)[0], 3), member.bright))
        parts.append(numeral(glory, above.centre, HEADING.coloured(CREAM if glory else FAINT_INK)))
    return parts


def _highlight(box: Box) -> Figure:
    return [Path(paths.rounded(box, RADIUS), mix(NIGHT, GOLD, 0.28), GOLD, 2)]


def _reason(box: Box, line: str, lead: int) -> Figure:
    figure, label = box.inset(GAP, 0).cut_right(enlarged(_LEAD_WIDTH))
    return [
        *_highlight(box),
        *_label(label, line),
        numeral(f"{lead:+}", figure.centre, TITLE.coloured(LIGHT)),
    ]
