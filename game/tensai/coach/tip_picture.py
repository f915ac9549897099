"""A picture of a tip: the dice near it, an arrow for each move, and rings on the enemies that matter."""

import math
from collections.abc import Sequence

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path
from game.drawing.palette import ADVISED, CARD, FEARED, LEATHER, LIGHT, NIGHT
from game.drawing.theme import SMALL, TIGHT, TINY
from game.scenes.game_screens import Sketched
from game.tensai.coach.commentary import landing_of
from game.tensai.rules.analysis import odds
from game.tensai.rules.analysis.forecast import with_follow_up
from game.tensai.rules.engine import TensaiEngine
from game.tensai.rules.position import Die, Position
from game.tensai.rules.tipping import Landing, enemies
from game.tensai.table.camera import Camera
from game.tensai.table.dice import TableDice
from game.tensai.table.felt import draw_felt
from game.ui.canvas import Canvas
from game.ui.text.typesetting import enlarged
from game.ui.widgets import decorations

_ARROW = 34  # units beyond the die's edge
_ATTEMPTS = 8  # at zooming out until the badges fit
_GREATEST_SCALE = 2.2  # units per mm
_LEGEND = 19  # units high
_NEAR = 110  # mm: an enemy so near is kept in view


def draw_sketch(
    canvas: Canvas, box: Box, engine: TensaiEngine, view: Position, lines: Sequence[Sketched]
) -> None:
    name = f"sketch of {lines[0].moves} on beat {view.beat}"
    with canvas.clipped(box):
        canvas.still(name, box, (box, view, tuple(lines)), lambda: _paint(canvas, box, engine, view, lines))


def _paint(canvas: Canvas, box: Box, engine: TensaiEngine, view: Position, lines: Sequence[Sketched]) -> None:
    book = engine.book
    ways = [(line, way) for line in lines if (way := landing_of(engine, view, line.moves))]
    ringed: dict[str, str] = {}
    for line, way in ways:
        if line.good:
            ringed |= {blow.defender.id: ADVISED for blow in odds.blows(book, view, way)}
        else:
            ringed |= {it.enemy.id: FEARED for it in with_follow_up(engine, view, way).threats[:3]}
    for die in (die for die in view.dice if die.id in lines[0].named.split()):
        if die not in (way.before for _line, way in ways):
            ringed[die.id] = LIGHT if die.side == view.seat else ringed.get(die.id, FEARED)
    camera = Camera(book.field.radius, book.field.corners)
    camera.box = box
    if ways:
        named = [die for die in view.dice if die.id in ringed] or _nearest_enemy(view, ways[0][1].before)
        _aim_camera(camera, [way for _line, way in ways], named)
    board = TableDice(book, camera)
    canvas.draw(box, decorations.plate, LEATHER, 1, 0)
    draw_felt(canvas, camera, book.field, (), None)
    board.draw(canvas, view.dice, {}, {})
    for die in view.dice:
        if die.id in ringed:
            board.draw_ring(canvas, die, ringed[die.id])
    for line, way in ways:
        canvas.sketch(tip_arrow(camera, way, line), box)
    canvas.draw(box, _legend, tuple(lines))


def _nearest_enemy(view: Position, die: Die) -> list[Die]:
    apart = {
        other: math.hypot(other.x - die.x, other.y - die.y) for other in view.dice if enemies(die, other)
    }
    return sorted((other for other in apart if apart[other] < _NEAR), key=apart.__getitem__)[:1]


def _aim_camera(camera: Camera, ways: list[Landing], others: list[Die]) -> None:
    """Zoom in as far as leaves room for the arrows and for the other dice."""
    corners = [
        (die.x + way * (die.reach + room), die.y + way * (die.reach + room))
        for dice, room in (([way.before for way in ways], 30), (others, 8))
        for die in dice
        for way in (-1, 1)
    ]
    seen = Box.holding(corners)
    camera.zoom = min(_GREATEST_SCALE, camera.box.w / seen.w, camera.box.h / seen.h) / camera.scale
    camera.centre = seen.centre
    # The badges keep their size at any zoom, so a low picture may have to move, or to zoom out further.
    room = camera.box.inset(2).cut_top(TIGHT + enlarged(_LEGEND))[1]
    for _attempt in range(_ATTEMPTS):
        badges = [_badge(camera, way) for way in ways]
        dice = [
            Box.around(camera.to_screen(die.x, die.y), side := 2 * die.reach * camera.scale, side)
            for die in (*(way.before for way in ways), *others)
        ]
        needed = Box.holding([it.at(end, end) for it in (*badges, *dice) for end in (0, 1)])
        if needed.w <= room.w and needed.h <= room.h:
            (x, y), moved = camera.box.centre, needed.within(room)
            camera.centre = camera.to_table((x + needed.x - moved.x, y + needed.y - moved.y))
            return
        camera.zoom *= 0.9


def _arrow_length(camera: Camera, way: Landing) -> float:
    before, after = way.before, way.after
    least = before.reach * camera.scale * 0.75 + min(_ARROW, camera.box.h / 6)
    return max(least, math.dist((before.x, before.y), (after.x, after.y)) * camera.scale)


def _badge(camera: Camera, way: Landing) -> Box:
    """Return the place of the new face, beyond the arrow's tip."""
    centre = camera.to_screen(way.before.x, way.before.y)
    face = paths.towards(centre, -way.direction, _arrow_length(camera, way) + enlarged(11))
    return Box.around(face, enlarged(max(22, 9 * len(str(way.after.face)) + 6)), enlarged(22))


def tip_arrow(camera: Camera, way: Landing, line: Sketched) -> Figure:
    """Return the outline of where the die lands, and an arrow that points to its new face."""
    colour, dash = ADVISED if line.good else FEARED, 0 if line.good else 4
    die, degrees = way.before, -way.direction
    centre, edge = camera.to_screen(die.x, die.y), die.reach * camera.scale * 0.75
    length = _arrow_length(camera, way)
    start, neck, tip = (paths.towards(centre, degrees, out) for out in (edge, length - 10, length))
    shaft, text = paths.line([start, neck]), str(way.after.face)
    outline = paths.line([camera.to_screen(*corner) for corner in way.after.outline], closed=True)
    badge = _badge(camera, way)
    return [
        Path(outline, colour, opacity=0.22),
        Path(outline, None, colour, 1.4, dash=dash),
        Path(shaft, None, NIGHT, 7.5, 0.8),
        Path(shaft, None, colour, 4.5, dash=dash / 2),
        Path(paths.arrow(tip, degrees, 16), colour, NIGHT, 1.3),
        Path(paths.rounded(badge, badge.h / 2), NIGHT, colour, 2),
        SMALL.figures.coloured(CARD).text(text, badge, "centre"),
    ]


def _legend(box: Box, lines: tuple[Sketched, ...]) -> Figure:
    figure: Figure = [Path(paths.rounded(box), None, NIGHT, 2)]
    row = box.inset(TIGHT).cut_top(enlarged(_LEGEND))[0]
    for line in lines:
        label = (row.cut_right if line.good else row.cut_left)(enlarged(68))[0]
        rim = ADVISED if line.good else FEARED
        figure += [
            Path(paths.rounded(label, 6), line.ink, rim, 1.2, dash=0 if line.good else 3),
            TINY.bold.coloured(CARD).text(line.label, label, "centre", name=True),
        ]
    return figure
