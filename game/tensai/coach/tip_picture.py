"""A tip at a glance: the dice round it, with an arrow for each way and rings on those that it concerns."""

import math
from collections.abc import Sequence

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Text
from game.drawing.palette import CARD, LEATHER, NIGHT
from game.scenes.game_screens import Sketched
from game.tensai.coach.commentary import landing_of
from game.tensai.rules import odds
from game.tensai.rules.engine import TensaiEngine
from game.tensai.rules.position import Die, Position
from game.tensai.rules.tipping import Landing, enemies
from game.tensai.table import marks
from game.tensai.table.camera import Camera
from game.tensai.table.dice import TableDice
from game.tensai.table.felt import draw_felt
from game.ui.canvas import Canvas
from game.ui.widgets import decorations

_ARROW = 34  # units beyond the die's edge
_CLOSEST = 2.2  # units a mm
_NEAR = 110  # mm: an enemy so near is kept in view


def draw_sketch(
    canvas: Canvas, box: Box, engine: TensaiEngine, view: Position, lines: Sequence[Sketched]
) -> None:
    with canvas.clipped(box):
        canvas.still(
            f"sketch {box}", box, (view, tuple(lines)), lambda: _paint(canvas, box, engine, view, lines)
        )


def _paint(canvas: Canvas, box: Box, engine: TensaiEngine, view: Position, lines: Sequence[Sketched]) -> None:
    book = engine.book
    ways = [(line, way) for line in lines if (way := landing_of(engine, view, line.moves))]
    ringed: dict[str, str] = {}
    for line, way in ways:
        if line.good:
            ringed |= {blow.defender.id: marks.ADVISED for blow in odds.blows(book, view, way)}
        else:
            ringed |= {it.enemy.id: marks.FEARED for it in odds.dangers_after(book, view, way)[:1]}
    camera = Camera(book.field.radius, book.field.corners)
    camera.box = box
    if ways:
        named = [die for die in view.dice if die.id in ringed] or _nearest_enemy(view, ways[0][1].before)
        _frame(camera, [way.before for _line, way in ways], named)
    board = TableDice(book, camera)
    canvas.draw(box, decorations.plate, LEATHER, 1, 0)
    draw_felt(canvas, camera, book.field, (), None)
    board.draw(canvas, view.dice, {}, {})
    for die in view.dice:
        if die.id in ringed:
            board.draw_named(canvas, die, ringed[die.id])
    for line, way in ways:
        canvas.sketch(_arrow(camera, way, line), box)
    canvas.draw(box, _key, tuple(lines))


def _nearest_enemy(view: Position, die: Die) -> list[Die]:
    apart = {
        other: math.hypot(other.x - die.x, other.y - die.y) for other in view.dice if enemies(die, other)
    }
    return sorted((other for other in apart if apart[other] < _NEAR), key=apart.__getitem__)[:1]


def _frame(camera: Camera, movers: list[Die], others: list[Die]) -> None:
    """Come as close as leaves room for the arrows, and for the other dice."""
    corners = [
        (die.x + way * (die.reach + room), die.y + way * (die.reach + room))
        for dice, room in ((movers, 30), (others, 8))
        for die in dice
        for way in (-1, 1)
    ]
    seen = Box.holding(corners)
    camera.zoom = min(_CLOSEST, camera.box.w / seen.w, camera.box.h / seen.h) / camera.scale
    camera.centre = seen.centre


def _arrow(camera: Camera, way: Landing, line: Sketched) -> Figure:
    """The outline where the die lands, and an arrow that ends in its new face."""
    colour, dash = marks.ADVISED if line.good else marks.FEARED, 0 if line.good else 4
    die, degrees = way.before, -way.direction
    centre, edge = camera.to_screen(die.x, die.y), die.reach * camera.scale * 0.75
    length = max(edge + _ARROW, math.dist(centre, camera.to_screen(way.after.x, way.after.y)))
    start, neck, tip, face = (
        paths.towards(centre, degrees, out) for out in (edge, length - 10, length, length + 11)
    )
    shaft, text = paths.line([start, neck]), str(way.after.face)
    outline = paths.line([camera.to_screen(*corner) for corner in way.after.outline], closed=True)
    return [
        Path(outline, colour, opacity=0.22),
        Path(outline, None, colour, 1.4, dash=dash),
        Path(shaft, None, NIGHT, 7.5, 0.8),
        Path(shaft, None, colour, 4.5, dash=dash / 2),
        Path(paths.arrow(tip, degrees, 16), colour, NIGHT, 1.3),
        Path(paths.rounded(Box.around(face, max(22, 9 * len(text) + 6), 22), 11), NIGHT, colour, 2),
        marks.snug(text, face, CARD, 14),
    ]


def _key(box: Box, lines: tuple[Sketched, ...]) -> Figure:
    figure: Figure = [Path(paths.rounded(box), None, NIGHT, 2)]
    row = box.inset(4).cut_top(19)[0]
    for line in lines:
        label = (row.cut_right(62) if line.good else row.cut_left(62))[0]
        rim = marks.ADVISED if line.good else marks.FEARED
        figure += [
            Path(paths.rounded(label, 6), line.ink, rim, 1.2, dash=0 if line.good else 3),
            Text(line.label, label, 13, "bold", CARD, "centre", name=True),
        ]
    return figure
