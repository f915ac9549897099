"""What a puzzle draws on the felt: the marker on the goal's die, its ways out, and a line of play."""

import math

from game.drawing import paths
from game.drawing.box import Box, Point
from game.drawing.figure import Figure, Path
from game.drawing.palette import LIGHT, NIGHT
from game.tensai.puzzles import wording
from game.tensai.puzzles.explanation import Explanation, step_letter
from game.tensai.puzzles.solving.position_and_goal import ReadyPuzzle
from game.tensai.rules.analysis import odds
from game.tensai.table import spacing
from game.tensai.table.die_looks import SIDE_COLOURS
from game.tensai.table.markings import marks
from game.tensai.table.markings.arrows import arrows_of, draw_arrows
from game.tensai.table.view import TableView
from game.ui.canvas import Canvas
from game.ui.text.typesetting import enlarged
from game.ui.widgets import decorations

_GHOSTS = 3  # of a line, before they would lie on one another
_CORNERS = ((0, 0), (1, 0), (1, 1), (0, 1))


def draw_goal_marker(canvas: Canvas, view: TableView, task: ReadyPuzzle) -> None:
    die, camera = view.animation.dice.get(task.puzzle.die or ""), view.camera
    if die and die.id not in view.animation.poses():
        box = Box.around(camera.to_screen(die.x, die.y), round(2 * die.reach * camera.scale + 6))
        numerals = [
            spacing.drawn_numeral(it, camera.scale).moved(*camera.to_screen(it.x, it.y))
            for it in view.animation.dice.values()
        ]
        clear = tuple(
            corner
            for corner in _CORNERS
            if not any(
                Box.holding(arm).inset(-3).shared_area(it) for arm in _arms(box, corner) for it in numerals
            )
        )
        canvas.draw(box, _corners, clear)
        others = [camera.to_screen(it.x, it.y) for it in view.animation.dice.values() if it is not die]
        corner = max(paths.corners(box), key=lambda at: min(math.dist(at, it) for it in others))
        canvas.draw(Box.around(corner, 24), decorations.token, wording.AIM_ICONS[task.puzzle.goal], LIGHT)


def draw_ways_out(canvas: Canvas, view: TableView, task: ReadyPuzzle, deciding: bool) -> None:
    """Draw where the marked die could still tip, or else what bars each way."""
    position = view.animation.position
    if view.animation.busy or not (die := task.marked(position)):
        return
    if deciding:
        view.preview.draw_ways(canvas, die)
    elif odds.encircled(view.book, position, die):
        draw_arrows(canvas, view.camera, die, arrows_of(view.book, position, die), None)


def draw_line(canvas: Canvas, view: TableView, explanation: Explanation, whole: bool) -> None:
    """Draw where the tips of the line land: the one pointed at, or else if `whole` the first few."""
    pointed, camera = explanation.pointed(canvas), view.camera
    shown = [
        (number, turn)
        for number, turn in enumerate(explanation.turns)
        if turn is pointed or (whole and not pointed and number < _GHOSTS)
    ]
    for _number, turn in shown:
        for _before, pushed in turn.way.pushes:
            view.dice.draw_ghost(canvas, pushed, filled=False)
        view.dice.draw_ghost(canvas, turn.way.after, filled=True)
    if shown:
        view.preview.draw_targets(canvas, shown[0][1].way)
    taken, height = list[Box](), enlarged(21)
    for number, turn in shown:
        die = turn.way.after
        # A larger label lies farther from the die that tips, to leave its numeral in sight.
        middle = camera.to_screen(die.x, die.y - 0.3 * die.rest.core)
        label = Box.around(
            paths.towards(middle, -turn.way.direction, enlarged(25) - 25), enlarged(50), height
        )
        while any(other.shared_area(label) for other in taken):
            label = label.moved(0, height + 1)
        taken.append(label)
        letter, face = label.cut_left(height, 1)
        canvas.draw(letter, step_letter, number, view.book.colours[die.side])
        canvas.draw(face, marks.face, str(die.face), SIDE_COLOURS[view.book.colours[die.side]])


def _arms(box: Box, corner: Point) -> list[list[Point]]:
    across, down = corner
    ends = box.at(abs(across - 0.24), down), box.at(across, abs(down - 0.24))
    return [[end, box.at(across, down)] for end in ends]


def _corners(box: Box, corners: tuple[Point, ...]) -> Figure:
    """The corners round the die that the goal is about. One that would cross a numeral is left out."""
    d = "".join(paths.line([*one, other[0]]) for one, other in (_arms(box, it) for it in corners))
    return [Path(d, None, NIGHT, 6.5, 0.8), Path(d, None, LIGHT, 3.5)]
