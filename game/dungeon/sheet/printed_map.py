"""The printed map: floor, walls, water, tunnels and what stands in each room."""

import math
from collections.abc import Iterable
from functools import lru_cache

from game.drawing import paths
from game.drawing.box import Box, Point
from game.drawing.figure import Figure, Path, Picture, number
from game.drawing.palette import INK, NIGHT, RED, SOFT_INK, STONE, WINE
from game.dungeon.rules.map import Cell, Room, name_of
from game.dungeon.sheet import symbols
from game.dungeon.sheet.floors import Look
from game.dungeon.sheet.layout import CELL, Layout
from game.dungeon.sheet.room_contents import pieces

_WALL = 8
_RIPPLE = "#f2fbf6"
# The editor describes the map anew after every stroke, so the parts that are slow to describe are kept.
_KEPT = 320


def printed_map(layout: Layout, stocked: bool = True, shaded: Iterable[Cell] = ()) -> Figure:
    """Return the map, with the rooms' contents if `stocked`. The floor of the `shaded` cells is darker."""
    dungeon, look, thinning = layout.book.map, layout.look, _thinning(layout)
    lairs = [cell for lair in layout.book.lairs for cell in lair.room.cells]
    figure: Figure = [*_rock(layout.map, look.accent), Path(paths.rounded(layout.map), look.ground)]
    figure += [Path(paths.rounded(layout.cell(cell)), RED, opacity=0.16) for cell in lairs]
    for room in dungeon.rooms:
        for cell in room.cells:
            figure += _paving(layout.cell(cell), look, len(room.cells) > 1)
    figure += [Path(paths.rounded(layout.cell(cell)), NIGHT, opacity=0.2) for cell in shaded]
    for edge in dungeon.edges():
        if edge not in dungeon.walls and edge not in dungeon.water:
            figure += _doorway(*layout.edge(edge))
    # A stream is wider where a wall stands in it, so that both show.
    widths = {edge: (16 if edge in dungeon.walls else 9.5) * thinning for edge in sorted(dungeon.water)}
    figure += _joined(_stream(*layout.edge(edge), width, look) for edge, width in widths.items())
    walls = [*map(layout.edge, sorted(dungeon.walls)), *_outer_walls(layout)]
    figure += _joined(_wall(*ends, thinning, look.wall) for ends in walls)
    for cell in dungeon.entrances:
        figure += _entrance(layout, cell)
    figure += _coordinates(layout)
    if stocked:
        figure += [part for piece in pieces(layout) for part in piece.parts]
    for room in dungeon.rooms:
        figure += _tunnels(layout, room)
    return figure


def _joined(stretches: Iterable[Figure]) -> Figure:
    """Return every stretch's lowest layer, then every stretch's next, so that no outline crosses a joint."""
    return [part for layer in zip(*stretches, strict=True) for part in layer]


def _thinning(layout: Layout) -> float:
    """Return the share of their width that walls and streams keep, so as to leave small rooms their floor."""
    return 0.65 if layout.cramped else 1


@lru_cache(maxsize=2)
def _rock(inside: Box, colour: str) -> Figure:
    """Return bundles of short strokes round the outer wall."""
    chance = paths.random_for_place("rock")
    ring = paths.corners(inside.inset(-9))
    sides: Figure = []
    for a, b in zip(ring, [*ring[1:], ring[0]], strict=True):
        strokes = []
        for centre in paths.waver(a, b, 1.5, 9.5):
            angle = chance.uniform(0, 180)
            for offset in (-2.7, 0, 2.7):
                middle, half = paths.towards(centre, angle + 90, offset), chance.uniform(3.4, 5.2)
                ends = paths.towards(middle, angle, -half), paths.towards(middle, angle, half)
                strokes.append(paths.line(ends))
        # One path all round would be painted again for every change inside it.
        sides.append(Path("".join(strokes), None, colour, 0.85, 0.75))
    return sides


def _coordinates(layout: Layout) -> Figure:
    """Return the letters and numbers by which the log names rooms."""
    dungeon = layout.book.map
    openings = [
        *(layout.rim_point(cell) for cell in dungeon.entrances),
        *(layout.mouth(room)[0] for ends in dungeon.tunnels for room in ends),
    ]

    def clear(at: Point) -> bool:
        return all(math.dist(at, opening) > 19 for opening in openings)

    places = {
        name_of((x, 0))[0]: [(layout.cell((x, 0)).at(share, 0)[0], layout.map.y - 12) for share in (0.5, 0.1)]
        for x in range(dungeon.columns)
    } | {
        str(y + 1): [(layout.map.x - 12, layout.cell((0, y)).at(0, 0.5 if layout.cramped else 0.17)[1])]
        for y in range(dungeon.rows)
    }
    # One that would lie on an entrance or a tunnel moves aside, or is left out.
    figure: Figure = []
    for text, choices in places.items():
        if at := next(filter(clear, choices), None):
            figure += [Path(paths.circle(at, 7.5), layout.look.paper), number(text, at, 12, SOFT_INK, "text")]
    return figure


@lru_cache(maxsize=_KEPT)
def _paving(box: Box, look: Look, in_hall: bool) -> Figure:
    """Return one cell of the sheet's own paving, or of a hall's chequers and pillars."""
    if not in_hall:
        return look.paving(box, look.accent)
    tiles = [tile for n, tile in enumerate(box.grid(4, 4)) if (n + n // 4) % 2]
    pillars = (box.at(x, y) for x in (0.14, 0.86) for y in (0.25, 0.75))
    return [
        Path("".join(map(paths.rounded, tiles)), look.wall, opacity=0.24),
        Path("".join(paths.circle(at, box.w / 26) for at in pillars), STONE, INK, 0.9),
    ]


@lru_cache(maxsize=_KEPT)
def _doorway(a: Point, b: Point) -> Figure:
    """Return a thin partition with a gap in it."""
    stubs = paths.inked(a, paths.between(a, b, 0.3)) + paths.inked(paths.between(a, b, 0.7), b)
    threshold = paths.line([paths.between(a, b, 0.37), paths.between(a, b, 0.66)])
    return [Path(stubs, None, SOFT_INK, 1.6), Path(threshold, None, SOFT_INK, 1, 0.55, dash=1.5)]


@lru_cache(maxsize=_KEPT)
def _stream(a: Point, b: Point, width: float, look: Look) -> Figure:
    course, across = paths.line(paths.smooth(paths.waver(a, b, 1.3, 12))), 90 if a[1] == b[1] else 0
    wave = [
        paths.towards(paths.between(a, b, n / 32), across, 1.7 * math.sin(n * math.pi / 4))
        for n in range(2, 31)
    ]
    return [
        Path(course, None, look.bank, width + 2),
        Path(course, None, look.water, width),
        Path(paths.line(wave), None, _RIPPLE, 1.3),
    ]


def _outer_walls(layout: Layout) -> list[tuple[Point, Point]]:
    dungeon = layout.book.map
    walls = []
    for cell in dungeon.at:
        box = layout.cell(cell)
        sides = {
            (-1, 0): (cell[0] == 0, box.at(0, 0), box.at(0, 1)),
            (1, 0): (cell[0] == dungeon.columns - 1, box.at(1, 0), box.at(1, 1)),
            (0, 1): (cell[1] == 0, box.at(0, 1), box.at(1, 1)),
            (0, -1): (cell[1] == dungeon.rows - 1, box.at(0, 0), box.at(1, 0)),
        }
        for way, (outer, a, b) in sides.items():
            if outer and cell in dungeon.entrances and way == layout.outwards(cell):
                walls += [(a, paths.between(a, b, 0.22)), (paths.between(a, b, 0.78), b)]
            elif outer:
                walls.append((a, b))
    return walls


@lru_cache(maxsize=_KEPT)
def _wall(a: Point, b: Point, thinning: float, stone: str) -> Figure:
    block, reach = Box.holding([a, b]).inset(-_WALL * thinning / 2), 2.6 * thinning
    count = max(2, round(max(block.w, block.h) / 5))
    points = (paths.between(a, b, n / count) for n in range(count + 1))
    hatching = "".join(paths.line([(x - reach, y + reach), (x + reach, y - reach)]) for x, y in points)
    return [
        Path(paths.inked_box(block), INK, INK, 1.6),
        Path(paths.inked_box(block.inset(0.9)), stone),
        Path(hatching, None, INK, 1.05),
    ]


def _entrance(layout: Layout, cell: Cell) -> Figure:
    x, y = layout.rim_point(cell)
    way = layout.outwards(cell)
    if way is None:
        return [Picture("door", (x, y), layout.side * 0.3)]
    wide, deep = layout.side * 0.56 - _WALL * _thinning(layout), 20
    porch = Box.around((x + way[0] * 6, y + way[1] * 6), *((deep, wide) if way[0] else (wide, deep)))
    inwards = math.degrees(math.atan2(-way[1], -way[0]))
    return [
        Path(paths.rounded(porch), layout.look.ground),
        Path(paths.arrow((x, y), inwards, min(15, wide)), WINE, WINE, 1),
    ]


def _tunnels(layout: Layout, room: Room) -> Figure:
    """Return an arch for each tunnel that ends here, with the number that its other end has too."""
    pairs = [pair for pair, ends in enumerate(layout.book.map.tunnels, 1) if room in ends]
    if not pairs:
        return []
    (x, y), way = layout.mouth(room)
    side = max(23, 27 * min(1.1, layout.side / CELL))
    # The number hangs under the arch where there is room for it.
    hung = bool(way and way[0]) and len(pairs) == 1
    pace = min(side, layout.side / len(pairs))
    figure: Figure = []
    for index, pair in enumerate(pairs):
        along = pace * (index - (len(pairs) - 1) / 2 if way else index)
        arch = Box.around((x, y + along) if way and way[0] else (x + along, y), side)
        numeral = chr(0x215F + pair) if pair <= 12 else pair
        figure += [
            Picture("tunnel", arch.moved(0, -3 * hung).centre, side),
            *symbols.disc(numeral, arch.at(0.5, 1 if hung else 0.64), 8 if hung else 7),
        ]
    return figure
