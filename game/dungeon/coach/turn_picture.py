"""A picture of a turn: its walk on a small map, and beside that what each die was spent on."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from game.drawing import paths
from game.drawing.box import Box, Point
from game.drawing.figure import Figure, Path, Picture
from game.drawing.palette import CARD, PENCIL, TEAL, mix
from game.drawing.theme import TIGHT, TINY
from game.dungeon.coach.commentary import party_after
from game.dungeon.rules.engine import DungeonEngine
from game.dungeon.rules.map import OUTSIDE, name_of, set_bits
from game.dungeon.rules.moves import Brew, Craft, Keep, Level, Move, Slay, Take, Walk
from game.dungeon.rules.position import Position
from game.dungeon.rules.rulebook import Rulebook
from game.dungeon.sheet import pawns, symbols
from game.dungeon.sheet.floors import look_of
from game.dungeon.sheet.layout import cell_box
from game.dungeon.sheet.thumbnail import floor_in, thumbnail, tunnel_mouth
from game.scenes.game_screens import Sketched
from game.ui.canvas import Canvas
from game.ui.text.typesetting import enlarged

_COLUMN = 0.2  # the share of the width that each line's dice take
_MARGIN = 9  # for the coordinates
_DETAILED = 34  # the side of a cell that has room for a minion's level and for loot
_LETTERING = TINY.bold.coloured(CARD)


class Route(NamedTuple):
    rooms: tuple[int, ...]  # from where the party stood
    ink: str
    good: bool


def draw_sketch(
    canvas: Canvas, box: Box, engine: DungeonEngine, view: Position, lines: Sequence[Sketched]
) -> None:
    book, party = engine.book, view.party
    columns, plan = box.cut_right(max(1.3, len(lines)) * _COLUMN * box.w, TIGHT)
    walked = max(0, len(party.path) - 1)
    routes = tuple(Route(party_after(engine, view, it.moves).path[walked:], it.ink, it.good) for it in lines)
    spent = party.visited & ~book.lair_rooms
    plan = draw_map(canvas, plan, book)
    canvas.draw(plan, walks, book, spent, view.gems_gone | party.gems_taken, party.room, routes, view.seat)
    for line, column in zip(lines, columns.columns(len(lines), 3), strict=True):
        canvas.draw(column, dice_column, book, line)


def draw_map(canvas: Canvas, box: Box, book: Rulebook) -> Box:
    """Draw the map with its coordinates, and return the box for what goes on it."""
    canvas.draw(box, _lettered_map, book)
    return _within_margins(box)


def _within_margins(box: Box) -> Box:
    return box.cut_left(1.5 * _MARGIN)[1].cut_bottom(_MARGIN)[1]


def _lettered_map(box: Box, book: Rulebook) -> Figure:
    plan, inner = book.map, _within_margins(box)
    floor, side = floor_in(inner, plan)
    figure = thumbnail(inner, book)
    for x in range(plan.columns):
        at = cell_box(floor, side, (x, 0)).centre[0], floor.bottom + _MARGIN
        figure.append(TINY.soft.text(name_of((x, 0))[0], Box.around(at, 3 * _MARGIN), "centre"))
    for y in range(plan.rows):
        at = floor.x - _MARGIN - side * 0.14, cell_box(floor, side, (0, y)).centre[1]
        figure.append(TINY.soft.text(str(y + 1), Box.around(at, 3 * _MARGIN), "centre"))
    for room in plan.rooms if side >= _DETAILED else ():
        cell = cell_box(floor, side, room.cells[0])
        if room.minion:
            figure.append(
                TINY.bold.text(str(room.minion.level), Box.around(cell.at(0.22, 0.74), side), "centre")
            )
        if room.loot and (room.minion or room.trap):
            figure.append(Picture(room.loot[0], cell.at(0.75, 0.74), side * 0.3))
    return figure


def walks(
    box: Box,
    book: Rulebook,
    visited: int,
    gems_gone: int,
    room: int,
    routes: tuple[Route, ...],
    seat: int | None = None,
) -> Figure:
    """The routes begin at `room`, where the pawn of `seat` stands if one is given."""
    plan = book.map
    floor, side = floor_in(box, plan)

    def cell(index: int) -> Box:
        return cell_box(floor, side, plan.rooms[index].cells[0])

    ground = look_of(book).ground
    figure: Figure = []
    for index in set_bits(visited | gems_gone):
        been = visited >> index & 1
        if been or not (plan.rooms[index].minion or plan.rooms[index].trap):
            tint = mix(ground, PENCIL, 0.2 * been)
            figure.append(Path(paths.rounded(cell(index).inset(side * 0.12), 3), tint, opacity=0.85))
    for gem in (it for it in plan.rooms if it.gem and not gems_gone >> it.index & 1):
        at, size = cell(gem.index).at(0.76, 0.26), max(enlarged(14), side * 0.44)
        figure += [
            Path(paths.circle(at, size / 2), TEAL, CARD, 1),
            _LETTERING.text((gem.gem or "").upper(), Box.around(at, 2 * size, size), "centre"),
        ]
    for order, route in enumerate(routes):
        # Two walks through one room lie side by side.
        aside = 0.5 + (order - (len(routes) - 1) / 2) * 0.26
        points = [cell(index).at(aside, aside) for index in route.rooms[:1]]
        if points and room == OUTSIDE:
            points.insert(0, (points[0][0], points[0][1] + side * 0.55))
        for here, there in pairwise(plan.rooms[index] for index in route.rooms):
            if plan.ways[here.index][there.name].tunnel:
                figure += _walk([*points, tunnel_mouth(cell(here.index), plan, here)], route)
                points = [tunnel_mouth(cell(there.index), plan, there)]
            points.append(cell(there.index).at(aside, aside))
        if len(points) > 1:
            figure += _walk(points, route)
    if room != OUTSIDE and seat is not None:
        figure += pawns.pawn(Box.around(cell(room).centre, side * 0.56, side * 0.7), seat)
    return figure


def _walk(points: list[Point], route: Route) -> Figure:
    d = paths.line(paths.smooth(points, 1))
    (x, y), (last_x, last_y) = points[-2:]
    degrees = math.degrees(math.atan2(last_y - y, last_x - x))
    return [
        Path(d, None, CARD, 6.5, 0.9),
        Path(d, None, route.ink, 3.4, dash=0 if route.good else 3),
        Path(paths.arrow(paths.towards(points[-1], degrees, 6), degrees, 13), route.ink, CARD, 1.2),
    ]


def dice_column(box: Box, book: Rulebook, line: Sketched) -> Figure:
    """Show each die beside what it was spent on, and the bonuses under them."""
    head, body = box.cut_top(enlarged(20), TIGHT)
    figure: Figure = [
        Path(
            paths.rounded(box.inset(0.6), 6),
            mix(CARD, line.ink, 0.1),
            line.ink,
            1.2,
            dash=0 if line.good else 3,
        ),
        Path(paths.rounded(head, 6), line.ink),
        _LETTERING.text(line.label, head, "centre", name=True),
    ]
    marks = [(getattr(move, "face", None), it) for move in line.moves for it in _pictures(book, move)]
    dice = [(face, picture) for face, picture in marks if face]
    side = min(box.w / 2 - 3, 34)
    for face, picture in dice:
        row, body = body.cut_top(min(side + 5, box.h / (len(dice) + 2)))
        die, target = Box.around(row.centre, 2 * side + 2, row.h).columns(2)
        colour = book.colours[book.faces[face].colour].colour
        figure += symbols.small_die(die.centre, side * 0.84, colour, symbols.face(book, face))
        figure.append(Picture(picture, target.centre, side))
    if bonuses := [picture for face, picture in marks if not face]:
        if dice:
            rule, body = body.cut_top(16)
            figure.append(Picture("ui-plus", rule.centre, 11, ink=line.ink))
        across = 2 if dice or len(bonuses) > 3 else 1
        down = -(-len(bonuses) // across)
        size = min((2 * side if dice else box.w - 6) / across, (body.h - 4) / down, 56)
        grid = Box(body.centre[0] - size * across / 2, body.y, size * across, size * down).grid(across, down)
        figure += [Picture(it, place.centre, size * 0.9) for it, place in zip(bonuses, grid, strict=False)]
    return figure


def _pictures(book: Rulebook, move: Move) -> list[str]:
    match move:
        case Keep():
            return [symbols.objective(book, move.objective), symbols.power(book, move.power)]
        case Level():
            return [symbols.hero(book, move.hero)]
        case Craft():
            return [symbols.item(book, move.item)]
        case Brew():
            return ["potion"]
        case Walk():
            return ["steps"]
        case Slay():
            return ["minion"]
        case Take():
            return ["gem"]
    return []
