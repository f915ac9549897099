"""The cards beside a puzzle's table, which give its goal and the verdict."""

from collections.abc import Callable

from game.drawing.palette import (
    CARD,
    CREAM,
    GREEN,
    INK,
    LEATHER,
    LIGHT,
    NIGHT,
    RED,
    TEAL,
    mix,
)
from game.drawing.theme import BODY, GAP, HEADING, SMALL, TIGHT, TINY
from game.tensai.puzzles import wording
from game.tensai.puzzles.explanation import Explanation
from game.tensai.puzzles.solving.attempt import Attempt
from game.tensai.puzzles.solving.position_and_goal import ReadyPuzzle
from game.tensai.puzzles.solving.search import Choice
from game.tensai.table.felt import FELT
from game.tensai.table.panels.background import paper_card
from game.ui.layout import Item, column, drawing, grow, pad, row, stack
from game.ui.widgets.decorations import token
from game.ui.widgets.labels import Label, icon
from game.ui.widgets.panels import card
from game.words import _, join_sentences


def goal(task: ReadyPuzzle) -> Item:
    sign = drawing(token, wording.AIM_ICONS[task.puzzle.goal], LIGHT, width=28, height=28)
    title = row(sign, grow(Label(wording.short_goal(task.puzzle), HEADING)), align="centre")
    words = column(title, Label(wording.goal(task), BODY, name=True), gap=2)
    return stack(drawing(paper_card, CARD, True), pad(words, 10, GAP))


def verdict(
    attempt: Attempt, explanation: Explanation, perfect: bool, pick: Callable[[Choice], None]
) -> Item:
    if attempt.solved:
        title = _("Solved at the first try") if perfect else _("Solved")
        text = _("You chose the best, and reached the goal.")
        if not attempt.reached:
            text = _("You chose the best. The dice went against you this time, but only the decision counts.")
        colour, sign = GREEN, "star" if perfect else "ui-tick"
    elif explanation.open:
        text = _("The best tip is at the top. Click any other to see why it falls short.")
        colour, sign, title = TEAL, "ui-hint", _("The solution")
    else:
        text = _("Your tip has not been made. The table shows how play would go on from it.")
        if len({it.way.before.id for it in explanation.decision.choices}) > 1:
            text = join_sentences([text, _("Remember that another die of yours is due too.")])
        colour, sign, title = RED, "ui-close", _("There is a better tip")
    picture = icon(sign, 24, CREAM if sign.startswith("ui-") else INK)
    head = card(row(picture, grow(Label(title, BODY.bold.coloured(CREAM)))), colour, padding=(10, 6))
    label = Label(_("Chance of reaching the goal"), TINY.italic.soft)
    body = pad(column(Label(text, SMALL), label, explanation.chances(pick), gap=TIGHT), 10, 6)
    return card(column(head, body, gap=0), CREAM, raised=True, padding=(0, 0))


def idle_tray() -> Item:
    words = Label(_("Fights are rolled after you choose"), SMALL.italic.coloured(CREAM), "centre")
    return card(card(words, mix(FELT, NIGHT, 0.2), NIGHT), LEATHER, NIGHT, padding=(7, 7))
