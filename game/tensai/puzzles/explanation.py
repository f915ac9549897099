"""Why a tip is right or wrong: the chances side by side, and the line of play that follows."""

from collections.abc import Callable
from enum import IntEnum
from fractions import Fraction
from functools import partial
from string import ascii_uppercase

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path
from game.drawing.palette import CREAM, GREEN, INK, LIGHT, NIGHT, RED, SHADE, SOFT_INK, legible_on
from game.drawing.theme import BODY, GAP, SMALL, TIGHT, TINY
from game.tensai.puzzles import wording
from game.tensai.puzzles.solving.attempt import Attempt, PuzzleDecision
from game.tensai.puzzles.solving.search import Choice, Search, Turn
from game.tensai.rules.analysis import odds
from game.tensai.rules.moves import Move
from game.tensai.table.die_looks import SIDE_COLOURS
from game.tensai.table.die_notes import percent
from game.tensai.table.panels.background import sheet
from game.ui.canvas import Canvas, Spot
from game.ui.layout import Item, aligned, column, drawing, grow, pad, row, stack
from game.ui.text.typesetting import enlarged
from game.ui.widgets import tooltips
from game.ui.widgets.controls import Hotspot
from game.ui.widgets.labels import Label, icon_label, numeral
from game.ui.widgets.panels import card, plate
from game.ui.widgets.scroll import Scroll
from game.words import _, join_sentences

_MOST_TURNS = 6
_MOST_CHOICES = 8


class _Detail(IntEnum):
    """Each level leaves more out than the one before. What is left out is shown on pointing."""

    FULL = 0
    ATTACKS_ONLY = 1
    THEME_NAMED = 2
    NO_SUMS = 3


class Explanation:
    """The explanation of one choice. Unless it is `open`, it does not give the best tip away."""

    def __init__(
        self, attempt: Attempt, decision: PuzzleDecision, choice: Choice, open: bool, in_game: Move | None
    ) -> None:
        """`in_game` is the first tip that the player made in the game which the puzzle comes from."""
        self._task, self.decision, self.choice, self.open = attempt.task, decision, choice, open
        self._in_game = in_game if decision is attempt.first else None
        if attempt.solved and choice == attempt.first.choices[0]:
            self.line = attempt.line
        else:
            self.line = Search(attempt.task).line(decision.position, choice.way, decision.tips)
        self.turns = self._shortened(self.line.turns)
        self._scroll = Scroll("steps")

    def pointed(self, canvas: Canvas) -> Turn | None:
        kind, _colon, number = (canvas.pointer.over or "").partition(":")
        return self.turns[int(number)] if kind == "turn" and int(number) < len(self.turns) else None

    def draw_line(self, canvas: Canvas, usual: Box, largest: Box) -> None:
        """Draw the line in as much detail as fits. It scrolls only if even the briefest is too long."""
        title = _("Why it works") if self.decision.is_right(self.choice) else _("Why it falls short")
        point = _("Point at a step to see it on the table.")
        for box, detail in [(usual, _Detail.FULL), *((largest, it) for it in _Detail)]:
            body = self._body(detail)
            if sheet(title, body).height(canvas, box.w).least <= box.h:
                break
        footer = point if sheet(title, body, point).height(canvas, box.w).least <= box.h else ""
        canvas.add(Spot("line", box))
        sheet(title, self._scroll.around(body), footer).draw(canvas, box)

    def _body(self, detail: _Detail) -> Item:
        task = self._task
        # Only the last attacks that bear on the goal are given their sums.
        summed = [n for n, turn in enumerate(self.turns) if self._bears_on_goal(turn)]
        summed = summed[-2 if len(self.turns) < 4 else -1 :]
        steps = (self._step(n, n in summed, detail) for n in range(len(self.turns)))
        ending = Label(wording.ending(task, self.line, self.choice.chance), SMALL.bold)
        obstacles = (Label(text, SMALL.soft) for text in wording.obstacles(task, self.line))
        idea = None
        if theme := task.puzzle.theme:
            name, text = wording.themes(task.engine.book.at_once)[theme]
            told = detail < _Detail.THEME_NAMED
            about = column(icon_label("book", name, BODY.bold), Label(text, SMALL) if told else None, gap=2)
            idea = card(about, CREAM, SOFT_INK, padding=(GAP, TIGHT))
            idea = idea if told else Hotspot("theme", idea, tip=tooltips.says(name, text))
        return column(
            column(steps, gap=0), ending, obstacles, idea and grow(aligned(idea, "fill", "end")), gap=TIGHT
        )

    def chances(self, pick: Callable[[Choice], None]) -> Item:
        """Return a bar for each of the best choices, and always for the one explained and the game's."""
        shown = self.decision.choices[: _MOST_CHOICES if self.open else 1]
        always = (self.choice.way.move, self._in_game if self.open else None)
        if more := [it for it in self.decision.choices[len(shown) :] if it.way.move in always]:
            shown = [*shown[: -len(more) if self.open else 1], *more]
        bars = (
            Hotspot(f"chance:{it.way.move}", partial(self._bar, it), partial(pick, it))
            if self.open
            else self._bar(it, False)
            for it in shown
        )
        return column(bars, gap=3)

    def _step(self, number: int, sums: bool, detail: _Detail) -> Item:
        task, turn, side = self._task, self.turns[number], enlarged(20)
        letter = aligned(
            drawing(step_letter, number, task.engine.book.colours[turn.before.seat], width=side, height=side),
            down="start",
        )
        heading, in_full = wording.heading(task, turn), wording.effects(task, turn, sums)
        effects = in_full if detail < _Detail.NO_SUMS else wording.effects(task, turn, False)
        if detail >= _Detail.ATTACKS_ONLY and not odds.blows(task.engine.book, *turn):
            effects = ""
        losses = wording.losses(task, self.line, turn)
        effects, in_full = (join_sentences([*filter(None, (it, losses))]) for it in (effects, in_full))
        under = Label(effects, SMALL.soft, name=True) if effects else None
        line = row(letter, grow(column(Label(heading, SMALL.bold, name=True), under, gap=0)))
        tip = None if effects == in_full else tooltips.says(heading, in_full)
        padding = 3, TIGHT if detail < _Detail.THEME_NAMED else 1
        return Hotspot(
            f"turn:{number}", lambda hovered: plate(line, LIGHT, 0.6 * hovered, padding), lit=True, tip=tip
        )

    def _bar(self, choice: Choice, hovered: bool) -> Item:
        named, marked = self.open or choice is self.choice, hovered or choice is self.choice
        name = wording.tip(Turn(self.decision.position, choice.way)) if named else _("The best tip")
        if named and choice.way.move == self._in_game:
            name = _("{tip} (in your game)", tip=name)
        words = row(
            grow(Label(name, SMALL.bold if marked else SMALL, lines=2)),
            Label(percent(choice.chance), SMALL.figures),
        )
        return stack(drawing(_bar, choice.chance, self.decision.is_right(choice), marked), pad(words, 7, 5))

    def _bears_on_goal(self, turn: Turn) -> bool:
        marked, blows = self._task.puzzle.die, odds.blows(self._task.engine.book, *turn)
        return any(
            blow.defender.id == marked if marked else blow.defender.side != self._task.side for blow in blows
        )

    def _shortened(self, turns: list[Turn]) -> list[Turn]:
        """A long line leaves out the rival's tips that attack nothing, and then some of its middle."""
        book, kept = self._task.engine.book, list(turns)
        for turn in reversed(turns):
            if (
                len(kept) > _MOST_TURNS
                and turn.before.seat != self._task.side
                and not odds.blows(book, *turn)
            ):
                kept = [it for it in kept if it is not turn]
        return kept if len(kept) <= _MOST_TURNS else [kept[0], *kept[1 - _MOST_TURNS :]]


def step_letter(box: Box, number: int, side_colour: int) -> Figure:
    """Steps have letters, because a number on the table would read as a die's face."""
    colour = SIDE_COLOURS[side_colour]
    return [
        Path(paths.circle(box.centre, box.w / 2), colour, NIGHT, 3.4),
        Path(paths.circle(box.centre, box.w / 2 - 0.5), None, CREAM, 1.2),
        numeral(ascii_uppercase[number], box.centre, TINY.coloured(legible_on(colour))),
    ]


def _bar(box: Box, chance: Fraction, right: bool, marked: bool) -> Figure:
    filled = box._replace(w=max(8, box.w * float(chance)))
    return [
        Path(paths.rounded(box, 5), SHADE, opacity=0.5),
        *([Path(paths.rounded(filled, 5), GREEN if right else RED, opacity=0.4)] if chance else []),
        *([Path(paths.rounded(box, 5), None, INK, 1.8)] if marked else []),
    ]
