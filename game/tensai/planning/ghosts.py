"""Draws what shows that the table is only a plan: its tint and frame, the ghosts and the steps' numbers."""

import math
from collections.abc import Sequence

from game.drawing import paths
from game.drawing.box import Box, Point
from game.drawing.figure import Figure, Path
from game.drawing.palette import CREAM, NIGHT, PENCIL, STEEL, mix
from game.drawing.theme import TINY
from game.tensai.planning.line import Line
from game.tensai.rules.events import Moved
from game.tensai.rules.position import Die
from game.tensai.table.die_looks import SIDE_COLOURS
from game.tensai.table.markings import marks
from game.tensai.table.view import TableView
from game.ui.canvas import Canvas
from game.ui.text.typesetting import enlarged
from game.ui.widgets.labels import numeral

_GRID = 40  # units between the lines of the squared paper
_MARKED = 8  # how many of the latest tips have a number and a line; more would bury the dice
_TURNS = (0, 45, -45, 90, -90, 135, -135)  # degrees from straight behind a die, where its number may lie


def blueprint(box: Box) -> Figure:
    """A sheet of squared blue film, to lay over the table."""
    across = [(box.at(0, y / box.h), box.at(1, y / box.h)) for y in range(_GRID, int(box.h), _GRID)]
    down = [(box.at(x / box.w, 0), box.at(x / box.w, 1)) for x in range(_GRID, int(box.w), _GRID)]
    return [
        Path(paths.rounded(box), mix(PENCIL, NIGHT, 0.55), opacity=0.6),
        Path("".join(map(paths.line, across + down)), None, STEEL, 1, 0.12),
        Path(paths.rounded(box.inset(5)), None, STEEL, 3, dash=10),
    ]


def number_size(number: int) -> Point:
    return enlarged(16 + 7 * len(str(number))), enlarged(17)


def step_number(box: Box, number: int, colour: str) -> Figure:
    """It has a number sign, or it would be read as a face."""
    tag = paths.rounded(Box.around(box.centre, *number_size(number)).inset(1), 3)
    return [Path(tag, CREAM, colour, 2), numeral(f"#{number}", box.centre, TINY.coloured(NIGHT))]


def side_colour(view: TableView, die: Die) -> str:
    colour = view.book.colours[die.side]
    return SIDE_COLOURS[colour] if colour >= 0 else CREAM


def draw_under_dice(canvas: Canvas, view: TableView, line: Line) -> None:
    """Draw where each die that the line moves really lies, the way that it goes, and where dice are lost."""
    camera = view.camera
    for die in line.start.dice:
        if (planned := line.position.die(die.id)) and _has_moved(die, planned):
            _draw_outline(canvas, view, die, side_colour(view, die), 0.4)
    for moved in filter(None, (step.moved for step in line.tips[-_MARKED:])):
        for before, after in ((moved.before, moved.after), *moved.pushes):
            start, end = camera.to_screen(before.x, before.y), camera.to_screen(after.x, after.y)
            step = round(end[0] - start[0]), round(end[1] - start[1])
            canvas.draw(Box.around(start, 2 * math.hypot(*step) + 10), _way, step)
    for die in line.removed:
        view.dice.draw_ghost(canvas, die, filled=True)
        canvas.draw(Box.around(camera.to_screen(die.x, die.y), die.reach * camera.scale), marks.crossed)


def draw_over_dice(canvas: Canvas, view: TableView, line: Line) -> None:
    """Veil each die that the plan has moved, and number the last tips that the player chose."""
    camera, moving = view.camera, view.animation.poses()
    for die in view.animation.dice.values():
        if die.id not in moving and (real := line.start.die(die.id)) and _has_moved(real, die):
            _draw_outline(canvas, view, die, STEEL, 0.2)
    if (fight := line.fight) and not view.busy:
        view.dice.draw_sights(canvas, fight.defender)
    dice = (*line.position.dice, *line.removed)
    taken = [(camera.to_screen(die.x, die.y), die.reach * camera.scale) for die in dice]
    chosen = [(number, step) for number, step in enumerate(line.tips, 1) if not step.skipped]
    for number, step in chosen[-_MARKED:]:
        if step.moved:
            size = number_size(number)
            place = _number_place(view, step.moved, size[0] / 2, taken)
            taken.append((place, size[0] / 2))
            canvas.draw(Box.around(place, *size), step_number, number, side_colour(view, step.moved.after))


def draw_next_tip(canvas: Canvas, view: TableView, line: Line) -> None:
    """Show on the real table where a plan's first tip would put its die."""
    if moved := line.steps[0].moved:
        _draw_outline(canvas, view, moved.after, STEEL, 0.55)


def _has_moved(real: Die, planned: Die) -> bool:
    return (real.x, real.y, real.face) != (planned.x, planned.y, planned.face)


def _number_place(view: TableView, moved: Moved, half: float, taken: Sequence[tuple[Point, float]]) -> Point:
    """Return a place at the start of a tip that is as clear as it can be of the circles that are `taken`."""
    camera = view.camera
    start, end = (camera.to_screen(die.x, die.y) for die in (moved.before, moved.after))
    behind = math.degrees(math.atan2(start[1] - end[1], start[0] - end[0]))
    out = moved.before.reach * camera.scale + half
    places = [start, *(paths.towards(start, behind + turn, out * far) for far in (0.6, 1) for turn in _TURNS)]
    return min(places, key=lambda it: sum(max(0, half + r - math.dist(it, at)) for at, r in taken))


def _draw_outline(canvas: Canvas, view: TableView, die: Die, fill: str, opacity: float) -> None:
    scale = view.camera.scale
    corners = tuple((round((x - die.x) * scale, 1), round((die.y - y) * scale, 1)) for x, y in die.outline)
    box = Box.around(view.camera.to_screen(die.x, die.y), 2 * die.reach * scale + 6)
    canvas.draw(box, _outline, corners, fill, opacity)


def _outline(box: Box, corners: tuple[Point, ...], fill: str, opacity: float) -> Figure:
    d = paths.line([(box.centre[0] + x, box.centre[1] + y) for x, y in corners], closed=True)
    return [Path(d, fill, opacity=opacity), Path(d, None, mix(fill, CREAM, 0.3), 2, dash=4)]


def _way(box: Box, step: Point) -> Figure:
    end = box.centre[0] + step[0], box.centre[1] + step[1]
    return [Path(paths.line([box.centre, end]), None, STEEL, 2.5), Path(paths.circle(box.centre, 3), STEEL)]
