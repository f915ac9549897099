"""A puzzle as a small card, with a diagram of where its fight is."""

import math
from typing import NamedTuple

from game.drawing import paths
from game.drawing.box import Box, Point
from game.drawing.figure import Figure, Path
from game.drawing.palette import CARD, CREAM, GOLD, GREEN, INK, LIGHT, NIGHT, STONE, mix
from game.drawing.theme import RADIUS, SMALL, TIGHT, TINY
from game.tensai.puzzles.progress import Standing
from game.tensai.puzzles.solving.position_and_goal import MINE, THEIRS, ReadyPuzzle
from game.tensai.rules.position import Die
from game.tensai.rules.rulebook import NEUTRAL
from game.tensai.table.die_looks import SIDE_COLOURS, inlay
from game.tensai.table.felt import FELT
from game.tensai.table.markings.marks import die_numeral
from game.tensai.table.panels.background import paper_card
from game.ui.layout import Item, aligned, column, drawing, grow, pad, row, stack
from game.ui.text.typesetting import enlarged
from game.ui.widgets import decorations
from game.ui.widgets.labels import Label, icon, numeral

_CLOSEST = 52  # mm, the least that a diagram shows from top to bottom


class CardFace(NamedTuple):
    number: int
    goal: str
    icon: str
    theme: str
    dice: tuple[Die, ...]  # those of the fight first
    fighting: int  # how many those are
    marked: str | None


def in_view(task: ReadyPuzzle) -> tuple[tuple[Die, ...], int]:
    """Return all dice, the nearest to the fight first, and how many of them a diagram must hold."""
    start = task.start
    marked = task.marked(start) or min(
        start.due(MINE),
        key=lambda die: min(math.dist((die.x, die.y), (it.x, it.y)) for it in start.of(THEIRS)),
    )

    def distance(die: Die) -> float:
        return math.dist((die.x, die.y), (marked.x, marked.y)) - die.reach

    dice = sorted(start.dice, key=distance)
    rival = next(n for n, die in enumerate(dice) if die.side not in (marked.side, NEUTRAL))
    return tuple(dice), max(rival + 1, sum(distance(die) < marked.reach + 14 for die in dice))


def card(face: CardFace, standing: Standing | None, next_up: bool, hovered: bool) -> Item:
    words = column(Label(face.goal, SMALL.bold), Label(face.theme, TINY.italic.soft), gap=2)
    caption = row(aligned(icon(face.icon, 20), down="start"), grow(words), gap=TIGHT)
    body = column(
        grow(drawing(diagram, face.dice, face.fighting, face.marked, height=(60, 90))), caption, gap=6
    )
    return stack(
        drawing(_paper, hovered, next_up), pad(body, 6), drawing(_corners, face.number, standing, next_up)
    )


def _paper(box: Box, hovered: bool, next_up: bool) -> Figure:
    return [*(decorations.halo(box, hovered) if hovered or next_up else []), *paper_card(box, CARD, False)]


def _corners(box: Box, number: int, standing: Standing | None, next_up: bool) -> Figure:
    """Return the puzzle's number and its seal, which lie on the card's upper corners."""
    tab = Box(box.x - 3, box.y - 3, enlarged(30), enlarged(26))
    return [
        Path(paths.rounded(tab, RADIUS), GOLD if next_up else CREAM, INK, 1.2),
        numeral(str(number), tab.centre, SMALL),
        *seal(Box.around((box.right - 12, box.y + 11), 30), standing),
    ]


def seal(box: Box, standing: Standing | None) -> Figure:
    """A star for a puzzle solved at the first try, and a tick for one solved later."""
    if standing == "perfect":
        return decorations.token(box, "star", mix(LIGHT, CREAM, 0.7))
    return decorations.token(box, "ui-tick", GREEN) if standing == "solved" else []


def diagram(box: Box, dice: tuple[Die, ...], fighting: int, marked_id: str | None) -> Figure:
    span = Box.holding([corner for die in dice[:fighting] for corner in die.outline])
    scale = min(box.h / _CLOSEST, (box.w - 14) / span.w, (box.h - 14) / span.h)

    def seen(point: Point) -> Point:
        across, up = point[0] - span.centre[0], point[1] - span.centre[1]
        return box.centre[0] + across * scale, box.centre[1] - up * scale

    figure: Figure = [Path(paths.rounded(box, 5), FELT, NIGHT, 1)]
    for die in dice:
        corners, centre = list(map(seen, die.outline)), seen((die.x, die.y))
        if not all(map(box.inset(2).contains, corners)):
            continue
        outline, marked = paths.line(corners, closed=True), die.id == marked_id
        if marked:
            figure.append(Path(outline, None, LIGHT, 7))
        figure.append(Path(outline, STONE if die.side == NEUTRAL else SIDE_COLOURS[die.side], NIGHT, 1.3))
        if die.side != NEUTRAL and die.reach * scale > 9:
            size = max(12, min(28, round(die.reach * scale * (0.75 if die.face >= 1 else 0.5))))
            figure.append(die_numeral(str(die.face), centre, inlay(die.side)[0], size))
    return figure
