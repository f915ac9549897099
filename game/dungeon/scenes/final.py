"""The final score, counted up line by line."""

from collections.abc import Sequence

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Picture, Text, number
from game.drawing.palette import CARD, FAINT_INK, GOLD, INK, PENCIL, SHADE, mix
from game.dungeon.rules.score import Score, won_on_damage
from game.dungeon.scenes.awards import Awards
from game.dungeon.sheet import symbols
from game.rules.protocol import Result
from game.ui.canvas import Canvas
from game.ui.dialog import Answer, Dialog, Reveal
from game.ui.window import Window
from game.words import _, listed, ngettext

_LINE_APPEARS = 0.32  # seconds
_ROW = 34
_LABELS = 190
_AWARDS = 330


class FinalScore(Dialog):
    def __init__(
        self,
        window: Window,
        helped: str,
        names: Sequence[str],
        scores: Sequence[Score],
        result: Result,
        answers: Sequence[Answer],
        awards: Awards,
        beaten: bool = False,
    ) -> None:
        """`beaten` says that people played, and only bots won."""
        super().__init__(window, _("Final score"), awards.answers(list(answers)), helped)
        self._awards = awards
        self._names, self._scores, self._winners = tuple(names), scores, result.winners
        self._on_damage = won_on_damage(result)
        # The lines, and then the winner.
        self._reveal = Reveal(len(Score._fields) + 1, _LINE_APPEARS, cue="defeat" if beaten else "victory")

    def update(self, seconds: float) -> bool:
        return self._reveal.update(seconds)

    def skip(self) -> None:
        self._reveal.skip()

    def body_size(self, canvas: Canvas) -> tuple[float, float]:
        return max(900 if self._awards.solo else 760, _LABELS + 112 * len(self._names)), _ROW * 12 + 76

    def draw_body(self, canvas: Canvas, box: Box) -> None:
        if code := self._awards.code:
            code.draw(canvas, Box(box.x + 4, box.y - 52, 228, 34))
        awards, box = box.inset(50, 0).cut_right(_AWARDS, 30) if self._awards.solo else (None, box)
        verdict, table = box.cut_bottom(62, 6)
        table = Box.around(table.centre, min(table.w, _LABELS + 170 * len(self._names)), table.h)
        head, *lines, total = table.rows(12)
        counted, done = self._reveal.shown, self._reveal.done
        canvas.draw(head, _head, self._names)
        for index, (line, row) in enumerate(zip(Score._fields, lines, strict=True)):
            figures = tuple(score[index] for score in self._scores) if index < counted else ()
            icon, name = symbols.SCORE_LINES[line], symbols.score_names()[line]
            canvas.draw(row, _line, icon, name, figures, index % 2 == 0)
        totals = tuple(sum(score[:counted]) for score in self._scores)
        canvas.draw(total.moved(0, 3), _total, totals, self._winners if done else ())
        if awards:
            self._awards.draw(canvas, awards.inset(0, 6), totals[0], done)
        if done:
            text = self._verdict()
            width = min(verdict.w, canvas.width(text, 24, "title") + 64)
            canvas.draw(Box.around(verdict.at(0.5, 0.55), width, 50), _winner, text)

    def _verdict(self) -> str:
        best = self._scores[self._winners[0]].total
        who = listed([self._names[seat] for seat in self._winners])
        if len(self._names) == 1:
            return _("{who} earns {glory} glory", who=who, glory=best)
        if self._on_damage:
            return ngettext(
                "{who} wins on less damage", "{who} share the win on less damage", len(self._winners), who=who
            )
        return ngettext(
            "{who} wins with {glory} glory", "{who} share the win", len(self._winners), who=who, glory=best
        )


def _cells(box: Box, count: int) -> list[Box]:
    return box.cut_left(_LABELS)[1].columns(count)


def _head(box: Box, names: tuple[str, ...]) -> Figure:
    cells = zip(names, _cells(box, len(names)), strict=True)
    return [Text(name, cell.inset(3, 0), 20, "pencil", PENCIL, "centre", name=True) for name, cell in cells]


def _label(box: Box, icon: str, text: str) -> Figure:
    return [
        Picture(icon, (box.x + 22, box.centre[1]), 27),
        Text(text, Box(box.x + 46, box.y, _LABELS - 46, box.h), 17, "bold"),
    ]


def _line(box: Box, icon: str, text: str, figures: tuple[int, ...], shaded: bool) -> Figure:
    cells = zip(figures, _cells(box, len(figures)), strict=True)
    return [
        Path(paths.rounded(box, 4), SHADE, opacity=0.6 * shaded),
        *_label(box, icon, text),
        *(number(glory, cell.centre, 22, PENCIL if glory else FAINT_INK, "pencil") for glory, cell in cells),
    ]


def _total(box: Box, totals: tuple[int, ...], winners: tuple[int, ...]) -> Figure:
    cells = _cells(box, len(totals))
    return [
        Path(paths.inked_box(box), CARD, INK, 1.8),
        *(Path(paths.rounded(cells[seat].inset(3), 4), mix(CARD, GOLD, 0.7)) for seat in winners),
        *_label(box, "glory", _("Total")),
        *(number(n, cell.centre, 27, PENCIL, "pencil") for n, cell in zip(totals, cells, strict=True)),
    ]


def _winner(box: Box, text: str) -> Figure:
    icon, words = box.cut_left(50, 10)
    return [Picture("trophy", icon.centre, 48), Text(text, words, 24, "title", name=True)]
