"""The printed map: floor, walls, water, tunnels and what stands in each room."""

import math

from game.drawing import paths
from game.drawing.box import Box, Point
from game.drawing.figure import Figure, Path, Picture, number
from game.drawing.palette import INK, RED, SOFT_INK, STONE, WINE
from game.dungeon.rules.map import Room, name_of
from game.dungeon.sheet import symbols
from game.dungeon.sheet.layout import CELL, Layout
from game.dungeon.sheet.room_contents import pieces

_WALL = 8


def plan(layout: Layout, stocked: bool = True) -> Figure:
    """The map, with the rooms' contents if `stocked`."""
    return ground(layout) + built(layout, stocked)


def ground(layout: Layout) -> Figure:
    """The rock and the floor."""
    book, look = layout.book, layout.look
    figure: Figure = [*_rock(layout.map, look.accent), Path(paths.rounded(layout.map), look.ground)]
    for lair in book.lairs:
        figure += [Path(paths.rounded(layout.cell(cell)), RED, opacity=0.16) for cell in lair.room.cells]
    return figure + _flagstones(layout)


def built(layout: Layout, stocked: bool) -> Figure:
    """All that stands on the ground."""
    dungeon, look = layout.book.map, layout.look
    figure: Figure = []
    for edge in dungeon.edges():
        if edge not in dungeon.walls and edge not in dungeon.water:
            figure += _doorway(*layout.edge(edge))
    figure += _water(layout)
    walls = [*(layout.edge(edge) for edge in sorted(dungeon.walls)), *_outer_walls(layout)]
    figure += _walls(walls, _thinning(layout), look.wall)
    for cell in dungeon.entrances:
        figure += _entrance(layout, cell)
    figure += _coordinates(layout)
    if stocked:
        figure += [part for piece in pieces(layout) for part in piece.parts]
    for room in dungeon.rooms:
        figure += _tunnels(layout, room)
    return figure


def _thinning(layout: Layout) -> float:
    """The share of their width that walls and streams keep, so as to leave small rooms their floor."""
    return 0.65 if layout.cramped else 1


def _rock(inside: Box, colour: str) -> Figure:
    """Bundles of short strokes round the outer wall."""
    chance = paths.hand("rock")
    ring = paths.corners(inside.inset(-9))
    strokes = []
    for a, b in zip(ring, [*ring[1:], ring[0]], strict=True):
        for centre in paths.waver(a, b, 1.5, 9.5):
            angle = chance.uniform(0, 180)
            for offset in (-2.7, 0, 2.7):
                middle, half = paths.towards(centre, angle + 90, offset), chance.uniform(3.4, 5.2)
                ends = paths.towards(middle, angle, -half), paths.towards(middle, angle, half)
                strokes.append(paths.line(ends))
    return [Path("".join(strokes), None, colour, 0.85, 0.75)]


def _coordinates(layout: Layout) -> Figure:
    """The letters and numbers by which the log names rooms."""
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


def _flagstones(layout: Layout) -> Figure:
    """The sheet's own paving, and chequers and pillars in the halls."""
    figure: Figure = []
    for room in layout.book.map.rooms:
        for cell in room.cells:
            box = layout.cell(cell)
            if len(room.cells) == 1:
                figure += layout.look.paving(box, layout.look.accent)
            else:
                tiles = [tile for n, tile in enumerate(box.grid(4, 4)) if (n + n // 4) % 2]
                figure.append(Path("".join(map(paths.rounded, tiles)), layout.look.wall, opacity=0.24))
                pillars = (box.at(x, y) for x in (0.14, 0.86) for y in (0.25, 0.75))
                figure.append(Path("".join(paths.circle(at, box.w / 26) for at in pillars), STONE, INK, 0.9))
    return figure


def _doorway(a: Point, b: Point) -> Figure:
    """A thin partition with a gap in it."""
    stubs = paths.inked(a, paths.between(a, b, 0.3)) + paths.inked(paths.between(a, b, 0.7), b)
    threshold = paths.line([paths.between(a, b, 0.37), paths.between(a, b, 0.66)])
    return [Path(stubs, None, SOFT_INK, 1.6), Path(threshold, None, SOFT_INK, 1, 0.55, dash=1.5)]


def _water(layout: Layout) -> Figure:
    """The streams, which are wider where a wall stands in them, so that both show."""
    banks: Figure = []
    beds: Figure = []
    ripples: Figure = []
    for edge in sorted(layout.book.map.water):
        a, b = layout.edge(edge)
        d = paths.line(paths.smooth(paths.waver(a, b, 1.3, 12)))
        width = (16 if edge in layout.book.map.walls else 9.5) * _thinning(layout)
        banks.append(Path(d, None, layout.look.bank, width + 2))
        beds.append(Path(d, None, layout.look.water, width))
        across = 90 if a[1] == b[1] else 0
        wave = [
            paths.towards(paths.between(a, b, n / 32), across, 1.7 * math.sin(n * math.pi / 4))
            for n in range(2, 31)
        ]
        ripples.append(Path(paths.line(wave), None, "#f2fbf6", 1.3))
    return banks + beds + ripples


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


def _walls(edges: list[tuple[Point, Point]], thinning: float, stone: str) -> Figure:
    """The walls, with all outlines first and the stone after, so that they join."""
    blocks = [Box.holding([a, b]).inset(-_WALL * thinning / 2) for a, b in edges]
    hatching, reach = [], 2.6 * thinning
    for (a, b), block in zip(edges, blocks, strict=True):
        count = max(2, round(max(block.w, block.h) / 5))
        for n in range(count + 1):
            x, y = paths.between(a, b, n / count)
            hatching.append(paths.line([(x - reach, y + reach), (x + reach, y - reach)]))
    return [
        *(Path(paths.inked_box(block), INK, INK, 1.6) for block in blocks),
        *(Path(paths.inked_box(block.inset(0.9)), stone) for block in blocks),
        Path("".join(hatching), None, INK, 1.05),
    ]


def _entrance(layout: Layout, cell: tuple[int, int]) -> Figure:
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
    """An arch for each tunnel that ends here, with the number that its other end has too."""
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
