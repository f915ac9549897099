"""Beside a puzzle's table: its goal and the verdict."""

from collections.abc import Callable

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Paper, Path, Picture, Shadow, Text
from game.drawing.palette import (
    CARD,
    CREAM,
    GOLD,
    GREEN,
    INK,
    LEATHER,
    LIGHT,
    NIGHT,
    RED,
    SOFT_INK,
    TEAL,
    mix,
)
from game.tensai.puzzles.explanation import BAR_ROW, Explanation
from game.tensai.puzzles.solving.attempt import Attempt
from game.tensai.puzzles.solving.position_and_goal import MINE
from game.tensai.puzzles.solving.search import Choice
from game.tensai.table.felt import FELT
from game.ui.canvas import Canvas
from game.words import _, run_on


def goal(box: Box, icon: str, title: str, text: str) -> Figure:
    head, words = box.inset(10, 7).cut_top(28, 2)
    sign, name = head.cut_left(28, 8)
    return [
        Shadow(box, 3),
        Paper(paths.rounded(box, 8), CARD, box),
        Path(paths.rounded(box, 8), None, GOLD, 3),
        *token(sign, icon),
        Text(title, name, 19, "title"),
        Text(text, words, 16, top=True, name=True),
    ]


def draw_verdict(
    canvas: Canvas,
    box: Box,
    attempt: Attempt,
    study: Explanation,
    perfect: bool,
    pick: Callable[[Choice], None],
) -> None:
    if attempt.solved:
        title = _("Solved at the first try") if perfect else _("Solved")
        text = _("You chose the best, and reached the goal.")
        if not attempt.reached:
            text = _("You chose the best. The dice went against you this time, but only the decision counts.")
        words = GREEN, "star" if perfect else "ui-tick", title, text
    elif study.open:
        text = _("The best tip is at the top. Click any other to see why it falls short.")
        words = TEAL, "ui-hint", _("The solution"), text
    else:
        text = _("Your tip has not been made. The table shows how play would go on from it.")
        if len(study.decision.position.due(MINE)) > 1:
            text = run_on([text, _("Remember that another die of yours is due too.")])
        words = RED, "ui-close", _("There is a better tip"), text
    rows = len(study.decision.choices) if study.open else 2
    top = 68 + canvas.height(text, box.w - 22, 14)
    box = box.cut_top(min(box.h, top + rows * BAR_ROW + 8))[0]
    canvas.draw(box, _verdict, top, *words)
    bars = box.cut_top(top)[1].cut_bottom(6)[1].inset(10, 0)
    study.draw_chances(canvas, bars, pick)


def _verdict(box: Box, top: float, colour: str, icon: str, title: str, text: str) -> Figure:
    """The verdict's card, whose words take the `top` and leave the rest for the chances."""
    head, rest = box.cut_top(top)[0].cut_top(36, 4)
    sign, name = head.inset(10, 5).cut_left(26, 8)
    label, words = rest.inset(10, 0).cut_bottom(22)
    return [
        Shadow(box, 3),
        Path(paths.rounded(box, 8), CREAM, INK, 1.3),
        Path(paths.rounded(head, 8), colour, INK, 1.3),
        Picture(icon, sign.centre, 24, ink=CREAM if icon.startswith("ui-") else INK),
        Text(title, name, 19, "bold", CREAM),
        Text(text, words, 14, top=True),
        Text(_("Chance of reaching the goal"), label, 13, "italic", SOFT_INK),
    ]


def idle_tray(box: Box) -> Figure:
    return [
        Path(paths.rounded(box, 8), LEATHER, NIGHT, 1.5),
        Path(paths.rounded(box.inset(7), 5), mix(FELT, NIGHT, 0.2), NIGHT, 1),
        Text(_("Fights are rolled after you choose"), box.inset(14), 15, "italic", CREAM, "centre"),
    ]


def token(box: Box, icon: str) -> Figure:
    return [
        Path(paths.circle(box.centre, box.w / 2), LIGHT, NIGHT, 1.5),
        Picture(icon, box.centre, box.w * 0.74),
    ]
