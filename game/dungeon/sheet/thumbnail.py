"""A dungeon's map at any small size, without its figures."""

from game.drawing import paths
from game.drawing.box import Box, Point
from game.drawing.figure import Figure, Path, Picture
from game.drawing.palette import FAINT_INK, INK, RED, SHADE, SOFT_INK, WINE
from game.dungeon.rules.map import Cell, Edge, Map, Room
from game.dungeon.rules.rulebook import Rulebook
from game.dungeon.sheet import symbols
from game.dungeon.sheet.floors import look_of
from game.dungeon.sheet.layout import cell_box, edge_ends

_LEAST_PICTURE = 24  # the side of a cell that has room for more than a dot


def floor_in(box: Box, plan: Map) -> tuple[Box, float]:
    """Return where a thumbnail's floor lies, and the side of its cells."""
    side = min((box.w - 10) / plan.columns, (box.h - 10) / plan.rows)
    return Box.around(box.centre, side * plan.columns, side * plan.rows), side


def tunnel_mouth(cell: Box, plan: Map, room: Room) -> Point:
    """Return where a room's tunnel is shown, given the box of its first cell."""
    x = room.cells[0][0]
    return cell.at(0 if x == 0 else 1 if x == plan.columns - 1 else 0.2, 0.5)


def thumbnail(box: Box, book: Rulebook, fought: int = 0) -> Figure:
    """The first `fought` bosses are gone, and are left out."""
    plan, look = book.map, look_of(book)
    floor, side = floor_in(box, plan)

    def cell(at: Cell) -> Box:
        return cell_box(floor, side, at)

    def lines(edges: list[Edge]) -> str:
        return "".join(paths.inked(*edge_ends(cell(edge[0]), edge)) for edge in edges)

    halls = [at for room in plan.rooms if len(room.cells) > 1 for at in room.cells]
    lairs = [at for lair in book.lairs[fought:] for at in lair.room.cells]
    water, walls = lines(sorted(plan.water)), lines(sorted(plan.walls))
    strokes = [
        Path(paths.rounded(floor), look.ground),
        Path("".join(paths.rounded(cell(at)) for at in halls), SHADE, opacity=0.7),
        Path("".join(paths.rounded(cell(at)) for at in lairs), RED, opacity=0.2),
        Path(lines(list(plan.edges())), None, FAINT_INK, 0.7, 0.7),
        Path(water, None, look.bank, side * 0.16 + 1.6),
        Path(water, None, look.water, side * 0.16),
        Path(walls + paths.inked_box(floor), None, INK, max(2, side * 0.1)),
    ]
    figure: Figure = [stroke for stroke in strokes if stroke.d]
    for room in plan.rooms:
        if not book.lair_rooms >> room.index & 1:
            figure += _contents(cell(room.cells[0]), book, room)
    for x, y in plan.entrances:
        degrees = 270 if y == 0 else 90 if y == plan.rows - 1 else 180 if x == plan.columns - 1 else 0
        tip = paths.towards(cell((x, y)).centre, degrees + 180, side * 0.3)
        figure.append(Path(paths.arrow(tip, degrees, side * 0.34), WINE, look.ground, 0.8))
    for room in (room for ends in plan.tunnels for room in ends):
        figure.append(Picture("tunnel", tunnel_mouth(cell(room.cells[0]), plan, room), max(10, side * 0.42)))
    for lair in book.lairs[fought:]:
        figure.append(Picture(symbols.boss(lair), cell(lair.room.cells[0]).centre, side * 1.08))
    return figure


def _contents(box: Box, book: Rulebook, room: Room) -> Figure:
    if box.w < _LEAST_PICTURE:
        return [Path(paths.circle(box.centre, box.w * 0.12), SOFT_INK, opacity=0.6)] if room.minion else []
    if room.minion:
        return [
            Picture(symbols.minion(book, room.minion.hero, room.minion.picture), box.centre, box.w * 0.62)
        ]
    picture = "trap" if room.trap else "gem" if room.gem else next(iter(room.loot), None)
    return [Picture(picture, box.centre, box.w * 0.46)] if picture else []
