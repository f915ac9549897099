"""Why a tip is right or wrong: the chances side by side, and the line of play that follows."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial
from string import ascii_uppercase

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Paper, Path, Picture, Shadow, Text
from game.drawing.palette import CREAM, GREEN, INK, LIGHT, NIGHT, PAPER, RED, SHADE, SOFT_INK, legible_on
from game.tensai.play.log_text import percent
from game.tensai.puzzles import wording
from game.tensai.puzzles.solving.attempt import PuzzleDecision
from game.tensai.puzzles.solving.position_and_goal import MINE, Task
from game.tensai.puzzles.solving.search import Choice, Search, Turn
from game.tensai.rules import odds
from game.tensai.table.die_looks import SIDE_COLOURS
from game.tensai.table.marks import snug
from game.ui.canvas import Canvas, Spot
from game.ui.widgets import decorations
from game.words import _

BAR_ROW = 30
_MOST_TURNS = 6
_LEAST_ROW = 42


class Explanation:
    """One choice of a decision, looked into. Unless it is `open`, the best tip is not given away."""

    def __init__(self, task: Task, decision: PuzzleDecision, choice: Choice, open: bool) -> None:
        self._task, self.decision, self.choice, self.open = task, decision, choice, open
        self._line = Search(task).line(decision.position, choice.way, decision.tips)
        self.turns = self._telling(self._line.turns)

    def pointed(self, canvas: Canvas) -> Turn | None:
        kind, _colon, number = (canvas.pointer.over or "").partition(":")
        return self.turns[int(number)] if kind == "turn" and int(number) < len(self.turns) else None

    def draw_line(self, canvas: Canvas, box: Box) -> None:
        task, chance = self._task, self.choice.chance
        canvas.add(Spot("line", box))
        title = _("Why it works") if self.decision.is_right(self.choice) else _("Why it falls short")
        canvas.draw(box, _sheet, title, _("Point at a step to see it on the table."))
        rows = box.inset(10, 8).cut_top(28)[1].cut_bottom(20)[1]
        end = wording.ending(task, self._line, chance)
        last = canvas.height(end, rows.w - 8, 15, "bold") + 10
        # There is room for the sums of only the last attacks that bear on the goal.
        summed = [n for n, turn in enumerate(self.turns) if self._bears_on_goal(turn)]
        summed = summed[-2 if len(self.turns) < 4 else -1 :]
        for number, turn in enumerate(self.turns):
            words = wording.heading(task, turn), wording.effects(task, turn, sums=number in summed)
            fair = rows.h - last - _LEAST_ROW * (len(self.turns) - number - 1)
            row, rows = rows.cut_top(min(fair, 30 + canvas.height(words[1], rows.w - 36, 14)))
            hovered = canvas.add(Spot(f"turn:{number}", row, lit=True))
            canvas.draw(row, _turn, number, turn.before.seat, *words, hovered)
        row, rows = rows.cut_top(last)
        canvas.write(Text(end, row.inset(4, 0), 15, "bold"))
        for text in wording.obstacles(task, self._line):
            row, rows = rows.cut_top(canvas.height(text, rows.w - 8, 14) + 2)
            if rows.h >= 0:
                canvas.write(Text(text, row.inset(4, 0), 14, colour=SOFT_INK))
        if theme := task.puzzle.theme:
            name, idea = wording.themes()[theme]
            height = 44 + canvas.height(idea, rows.w - 24, 15)
            if height + 8 <= rows.h:
                canvas.draw(rows.cut_bottom(height + 4)[0].inset(2), _idea, name, idea)

    def draw_chances(self, canvas: Canvas, box: Box, pick: Callable[[Choice], None]) -> None:
        """Draw as many choices as fit, the best first, and always the one studied."""
        decision = self.decision
        shown = decision.choices[: max(2, int(box.h // BAR_ROW))] if self.open else decision.choices[:1]
        if self.choice not in shown:
            shown = [*shown[: -1 if self.open else 1], self.choice]
        for choice in shown:
            row, box = box.cut_top(BAR_ROW - 3, 3)
            named = self.open or choice is self.choice
            label = wording.tip(Turn(decision.position, choice.way)) if named else _("The best tip")
            spot = Spot(f"chance:{choice.way.move}", row, partial(pick, choice), lit=True)
            marked = (self.open and canvas.add(spot)) or choice is self.choice
            canvas.draw(row, _bar, label, choice.chance, decision.is_right(choice), marked)

    def _bears_on_goal(self, turn: Turn) -> bool:
        marked, blows = self._task.puzzle.die, odds.blows(self._task.engine.book, *turn)
        return any(blow.defender.id == marked if marked else blow.defender.side != MINE for blow in blows)

    def _telling(self, turns: list[Turn]) -> list[Turn]:
        """A long line leaves out the rival's tips that attack nothing, and then some of its middle."""
        book, kept = self._task.engine.book, list(turns)
        for turn in reversed(turns):
            if len(kept) > _MOST_TURNS and turn.before.seat != MINE and not odds.blows(book, *turn):
                kept = [it for it in kept if it is not turn]
        return kept if len(kept) <= _MOST_TURNS else [kept[0], *kept[1 - _MOST_TURNS :]]


def step_letter(box: Box, number: int, side: int) -> Figure:
    """A step's letter. A figure on the table would read as a face."""
    colour = SIDE_COLOURS[side]
    return [
        Path(paths.circle(box.centre, box.w / 2), colour, NIGHT, 3.4),
        Path(paths.circle(box.centre, box.w / 2 - 0.5), None, CREAM, 1.2),
        snug(ascii_uppercase[number], box.centre, legible_on(colour), 13),
    ]


def _sheet(box: Box, title: str, footer: str) -> Figure:
    inner = box.inset(12, 8)
    return [
        Shadow(box, 3),
        Paper(paths.inked_box(box, 0.7), PAPER, box),
        *decorations.heading(inner.cut_top(24)[0], title),
        Text(footer, inner.cut_bottom(20)[0], 13, "italic", SOFT_INK, "centre"),
    ]


def _idea(box: Box, name: str, idea: str) -> Figure:
    head, words = box.inset(10, 6).cut_top(24, 2)
    icon, title = head.cut_left(24, 6)
    return [
        Path(paths.rounded(box, 6), CREAM, SOFT_INK, 1),
        Picture("book", icon.centre, 22),
        Text(name, title, 16, "bold"),
        Text(idea, words, 15, top=True),
    ]


def _turn(box: Box, number: int, side: int, heading: str, effects: str, hovered: bool) -> Figure:
    disc, words = box.inset(3, 2).cut_left(24, 6)
    title, rest = words.cut_top(19)
    return [
        *([Path(paths.rounded(box, 6), LIGHT, opacity=0.6)] if hovered else []),
        *step_letter(Box.around((disc.centre[0], disc.y + 12), 20), number, side),
        Text(heading, title, 15, "bold", name=True),
        Text(effects, rest, 14, colour=SOFT_INK, top=True, name=True),
    ]


def _bar(box: Box, label: str, chance: Fraction, right: bool, marked: bool) -> Figure:
    figure, words = box.inset(7, 0).cut_right(44)
    filled = box._replace(w=max(8, box.w * float(chance)))
    return [
        Path(paths.rounded(box, 5), SHADE, opacity=0.5),
        *([Path(paths.rounded(filled, 5), GREEN if right else RED, opacity=0.4)] if chance else []),
        *([Path(paths.rounded(box, 5), None, INK, 1.8)] if marked else []),
        Text(label, words, 14, "bold" if marked else "text", name=True),
        Text(percent(chance), figure, 14, "figures", align="right"),
    ]
