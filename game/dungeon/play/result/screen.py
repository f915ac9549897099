"""The end of the game: the glory is counted up line by line, and the parties mount the podium."""

from collections.abc import Iterator, Sequence

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Picture, Text, number
from game.drawing.palette import CARD, CREAM, FAINT_INK, GOLD, LIGHT, NIGHT, SHADE, TEAL, mix
from game.dungeon.play.hall_backdrop import HallScene, draw_slab, eased
from game.dungeon.play.result.awards import Awards
from game.dungeon.play.result.podium import draw_confetti, draw_podium
from game.dungeon.play.table.players import SeatedPlayer, medallion
from game.dungeon.rules.position import Position
from game.dungeon.rules.rulebook import Rulebook
from game.dungeon.rules.score import Score, deciding_lines, places, score, standing, won_on_damage
from game.dungeon.sheet import symbols
from game.ui.canvas import NOWHERE, Canvas
from game.ui.widgets import decorations
from game.ui.widgets.dialog import Answer
from game.ui.window import Window
from game.words import _, listed, ngettext

_LINE, _RANKING, _CONFETTI = 0.32, 0.6, 1.8  # seconds
_COUNTED = _LINE * (len(Score._fields) + 1)
_LABELS, _AWARDS = 150, 350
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
        awards: Awards,
        beaten: bool = False,
    ) -> None:
        """`beaten` says that people played, and only bots won."""
        super().__init__(window, _("Final score"), awards.answers(list(answers)), helped)
        self._awards, self._members = awards, tuple(members)
        self._cheered = not beaten
        self._scores = [score(book, party) for party in position.parties]
        self._result, self._places = standing(book, position), places(book, position)
        winner, *others = sorted(range(len(members)), key=self._places.__getitem__)
        self._runner_up = members[others[0]] if others else None
        self._deciding = deciding_lines(self._scores[winner], self._scores[others[0]] if others else None)
        self.ends = _COUNTED + _CONFETTI
        self.cues = [(_LINE * (line + 1), "pencil") for line in range(len(Score._fields))]
        self.cues.append((_COUNTED, "defeat" if beaten else "victory"))

    @property
    def heading(self) -> str:
        return self._verdict() if self.time >= _COUNTED else self.title

    def _boxes(self, box: Box) -> tuple[Box, Box, Box]:
        """Of the podium's hall, the lines of the score, and a solo game's awards."""
        count = len(self._members)
        paper, box = box.cut_right(_AWARDS, 16) if self._awards.solo else (NOWHERE, box)
        lines, hall = box.cut_right(_LABELS + 20 + max(130, min(84 * count, 40 * count + 70)), 20)
        return hall, lines, paper

    def draw_scenery(self, canvas: Canvas, box: Box) -> Iterator[None]:
        _hall, lines, paper = self._boxes(box)
        if self._awards.solo:
            canvas.draw(paper, decorations.panel, bare=Box(0, 0, paper.w, paper.h).inset(24))
        draw_slab(canvas, lines)
        canvas.draw(_rows(lines)[0], _head, self._members)
        yield

    def draw_body(self, canvas: Canvas, box: Box) -> None:
        shares = [self.share(_LINE * (line + 1), _LINE * 0.8) for line in range(len(Score._fields))]
        totals = [sum(n * share for n, share in zip(it, shares, strict=True)) for it in self._scores]
        ranked, (hall, lines, paper) = eased(self.share(_COUNTED, _RANKING)), self._boxes(box)
        if code := self._awards.code:
            label = Box(box.x, box.y - 54, 244, 44)
            canvas.draw(label, decorations.plate, CARD, 0.92)
            code.draw(canvas, label.inset(8, 5))
        if self._awards.solo:
            self._awards.item(round(totals[0]), self.time >= _COUNTED).draw(canvas, paper.inset(28))
        reasons, podium = hall.cut_bottom(96, 6)
        self._draw_lines(canvas, lines, shares, ranked)
        most = max(_FULL_HEIGHT, *self._result.scores)
        draw_podium(canvas, podium, self._members, totals, most, self._places, ranked)
        if ranked:
            self._draw_reasons(canvas, reasons, ranked)
        if 0 < (fallen := self.share(_COUNTED, _CONFETTI)) < 1 and self._cheered:
            draw_confetti(canvas, hall, [GOLD, CREAM, *(it.bright for it in self._members)], fallen)

    def _draw_lines(self, canvas: Canvas, box: Box, shares: Sequence[float], ranked: float) -> None:
        for index, (line, row) in enumerate(zip(Score._fields, _rows(box)[1:], strict=True)):
            if line in self._deciding and ranked:
                canvas.draw(row.inset(-3, 1), _picked, alpha=ranked)
            canvas.draw(row.cut_left(_LABELS)[0], _label, line, alpha=0.45 + 0.55 * shares[index])
            if shares[index]:
                figures = tuple(it[index] for it in self._scores)
                most = max(1, *(max(it) for it in self._scores))
                cells = row.cut_left(_LABELS)[1]
                canvas.draw(cells, _figures, figures, self._members, most, alpha=shares[index])

    def _draw_reasons(self, canvas: Canvas, box: Box, shown: float) -> None:
        if not self._deciding:
            return
        words, row = box.cut_top(30)
        rival = self._runner_up
        text = _("What decided it against {name}", name=rival.name) if rival else _("Your richest lines")
        canvas.write(Text(text, words, 18, "italic", SHADE, "centre", name=True), shown)
        count = len(self._deciding)
        cells = Box.around(row.centre, min(row.w, 260 * count), 58).columns(count, 12)
        for (line, lead), place in zip(self._deciding.items(), cells, strict=True):
            canvas.draw(place, _reason, line, lead, alpha=shown)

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


def _rows(box: Box) -> list[Box]:
    """The parties' faces, and then each line of the score."""
    return box.inset(10).rows(len(Score._fields) + 1)


def _head(box: Box, members: tuple[SeatedPlayer, ...]) -> Figure:
    cells = zip(members, box.cut_left(_LABELS)[1].columns(len(members)), strict=True)
    return [part for member, cell in cells for part in medallion(cell.inset(4), member)]


def _label(box: Box, line: str) -> Figure:
    icon, words = box.cut_left(42, 2)
    return [
        Path(paths.circle(icon.centre, 17), SHADE),
        Picture(symbols.SCORE_LINES[line], icon.centre, 27),
        Text(symbols.score_names()[line], words, 18, "bold", CREAM),
    ]


def _figures(box: Box, figures: tuple[int, ...], members: tuple[SeatedPlayer, ...], most: int) -> Figure:
    parts: Figure = []
    for glory, member, cell in zip(figures, members, box.columns(len(figures)), strict=True):
        bar, above = cell.inset(5, 7).cut_bottom(6)
        parts.append(Path(paths.rounded(bar, 3), CREAM, opacity=0.1))
        if glory > 0:
            parts.append(Path(paths.rounded(bar.cut_left(bar.w * glory / most)[0], 3), member.bright))
        parts.append(number(glory, above.centre, 21, CREAM if glory else FAINT_INK))
    return parts


def _picked(box: Box) -> Figure:
    return [Path(paths.rounded(box, 8), mix(NIGHT, GOLD, 0.28), GOLD, 2)]


def _reason(box: Box, line: str, lead: int) -> Figure:
    figure, label = box.inset(8, 0).cut_right(70)
    return [*_picked(box), *_label(label, line), number(f"{lead:+}", figure.centre, 28, LIGHT)]
