"""A puzzle as a small card, with a diagram of where its fight is."""

import math
from typing import NamedTuple

from game.drawing import paths
from game.drawing.box import Box, Point
from game.drawing.figure import Figure, Paper, Path, Picture, Shadow, Text
from game.drawing.palette import CARD, CREAM, GOLD, GREEN, INK, LIGHT, NIGHT, SOFT_INK, STONE, mix
from game.tensai.puzzles.progress import Standing
from game.tensai.puzzles.solving.position_and_goal import MINE, Task
from game.tensai.rules.position import Die
from game.tensai.rules.rulebook import NEUTRAL
from game.tensai.table.die_looks import SIDE_COLOURS, inlay
from game.tensai.table.felt import FELT
from game.tensai.table.marks import snug
from game.ui.widgets import decorations

_CLOSEST = 52  # mm, the least that a diagram shows from top to bottom


class CardFace(NamedTuple):
    number: int
    goal: str
    icon: str
    theme: str
    dice: tuple[Die, ...]  # those of the fight first
    fighting: int  # how many those are
    marked: str | None


def in_view(task: Task) -> tuple[tuple[Die, ...], int]:
    """All dice, the nearest to the fight first, and how many of them a diagram must hold."""
    start = task.start
    marked = task.marked(start) or start.due(MINE)[0]

    def distance(die: Die) -> float:
        return math.dist((die.x, die.y), (marked.x, marked.y)) - die.reach

    dice = sorted(start.dice, key=distance)
    rival = next(n for n, die in enumerate(dice) if die.side not in (marked.side, NEUTRAL))
    return tuple(dice), max(rival + 1, sum(distance(die) < marked.reach + 14 for die in dice))


def card(box: Box, face: CardFace, standing: Standing | None, hovered: bool, next_up: bool) -> Figure:
    felt, words = box.inset(6).cut_top(box.h - 56, 3)
    goal, theme = words.cut_top(22)
    icon, goal = goal.cut_left(22, 4)
    disc = Box(box.x - 3, box.y - 3, 30, 26)
    return [
        Shadow(box, 3),
        *(decorations.halo(box, hovered) if hovered or next_up else []),
        Paper(paths.rounded(box, 8), CARD, box),
        Path(paths.rounded(box, 8), None, INK, 1.2),
        Path(paths.rounded(felt, 5), FELT, NIGHT, 1),
        *_diagram(felt, face),
        Path(paths.rounded(disc, 8), GOLD if next_up else CREAM, INK, 1.2),
        snug(str(face.number), disc.centre, INK, 15),
        Picture(face.icon, icon.centre, 20),
        Text(face.goal, goal, 15, "bold"),
        Text(face.theme, theme.cut_left(26)[1], 13, "italic", SOFT_INK),
        *seal(Box.around((box.right - 12, box.y + 11), 30), standing),
    ]


def seal(box: Box, standing: Standing | None) -> Figure:
    """A star for a puzzle solved at the first try, and a tick for one solved later."""
    if standing not in ("perfect", "solved"):
        return []
    fill, icon, ink = (LIGHT, "star", INK) if standing == "perfect" else (GREEN, "ui-tick", CREAM)
    disc = Path(paths.circle(box.centre, box.w / 2), mix(fill, CREAM, 0.7 * (icon == "star")), INK, 1.3)
    return [disc, Picture(icon, box.centre, box.w * (0.8 if icon == "star" else 0.62), ink=ink)]


def _diagram(box: Box, face: CardFace) -> Figure:
    span = Box.holding([corner for die in face.dice[: face.fighting] for corner in die.outline])
    scale = min(box.h / _CLOSEST, (box.w - 14) / span.w, (box.h - 14) / span.h)

    def seen(point: Point) -> Point:
        return box.centre[0] + (point[0] - span.centre[0]) * scale, box.centre[1] - (
            point[1] - span.centre[1]
        ) * scale

    figure: Figure = []
    for die in face.dice:
        corners, centre = list(map(seen, die.outline)), seen((die.x, die.y))
        if not all(map(box.inset(2).contains, corners)):
            continue
        outline, marked = paths.line(corners, closed=True), die.id == face.marked
        if marked:
            figure.append(Path(outline, None, LIGHT, 7))
        figure.append(Path(outline, STONE if die.side == NEUTRAL else SIDE_COLOURS[die.side], NIGHT, 1.3))
        if die.side != NEUTRAL and die.reach * scale > 9:
            size = max(12, min(28, round(die.reach * scale * (0.75 if die.face >= 1 else 0.5))))
            figure.append(snug(str(die.face), centre, inlay(die.side)[0], size))
    return figure
