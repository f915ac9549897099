"""The editor's map, and what is drawn over it."""

import itertools
import math

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path
from game.drawing.palette import AMBER, CARD, CREAM, GOLD, INK, LIGHT, PENCIL, RED, SOFT_INK, mix
from game.drawing.pictures import first_of
from game.drawing.theme import TINY
from game.dungeon.rules.map import Cell, edge_named
from game.dungeon.rules.schema import BOSSES
from game.dungeon.sheet.layout import Layout, cell_box
from game.dungeon.sheet.printed_map import printed_map
from game.packs.library import Library
from game.ui.text.typesetting import enlarged

BADGE = 20  # the side of a badge at the normal text size


def boss_picture(library: Library, boss: str) -> str:
    return first_of(library[BOSSES][boss].picture, boss, "boss")


def edited_map(layout: Layout, shut_off: tuple[Cell, ...]) -> Figure:
    """Return the empty map, with the card's own walls picked out, and the rooms that are shut off shaded."""
    width, walls = 3 if layout.cramped else 4.5, filter(None, map(edge_named, layout.book.dungeon.walls))
    gilding = [Path(paths.line(layout.edge(edge)), None, GOLD, width) for edge in walls]
    return [*printed_map(layout, stocked=False, shaded=shut_off), *gilding]


def trails(
    box: Box,
    layout: Layout,
    visits: tuple[tuple[int, float], ...],
    steps: tuple[tuple[tuple[int, ...], float], ...],
) -> Figure:
    """Return the bots' trails, wider where more went, and each room's share of the games that entered it."""
    rooms = layout.book.map.rooms
    boxes = [cell_box(box, layout.side, room.cells[0]) for room in rooms]
    centres = [[cell_box(box, layout.side, cell).centre for cell in room.cells] for room in rooms]
    tunnels = [{a.index, b.index} for a, b in layout.book.map.tunnels]
    figure: Figure = []
    for (a, b), share in steps:
        doors = itertools.product(centres[a], centres[b])
        nearest = min(doors, key=lambda door: math.dist(*door))  # A hall is left by the cell next door.
        way = dict.fromkeys([centres[a][0], *nearest, centres[b][0]])
        trail, dash = paths.inked(*way, amount=1.2), 5 * ({a, b} in tunnels)
        figure.append(Path(trail, None, PENCIL, 1 + share * layout.side / (20 if dash else 6), 0.45, dash))
    for room, share in () if layout.cramped else visits:
        tag = boxes[room].inset(1).cut_bottom(enlarged(15))[0].cut_left(enlarged(33))[0]
        figure.append(Path(paths.rounded(tag, 7), mix(CARD, GOLD, share), SOFT_INK, 0.8))
        figure.append(TINY.figures.text(f"{share:.0%}", tag.inset(-4, -1), "centre"))
    return figure


def flag(box: Box, number: int, mistake: bool) -> Figure:
    """Return the frame round a room that a remark is about."""
    colour, outline = RED if mistake else AMBER, paths.rounded(box.inset(3), 6)
    return [
        Path(outline, colour, opacity=0.14),
        Path(outline, None, colour, 3, dash=0 if mistake else 4),
        *badge(Box(box.x - 2, box.y - 2, enlarged(BADGE), enlarged(BADGE)), str(number), mistake),
    ]


def badge(box: Box, text: str, mistake: bool = False) -> Figure:
    """Return a remark's number or a key's name: on a red disc for a mistake, and else on a yellow square."""
    box, ink = Box.around(box.centre, enlarged(BADGE)), CREAM if mistake else INK
    shape = Path(paths.rounded(box, box.w / 2 if mistake else 3), RED if mistake else LIGHT, ink)
    return [shape, TINY.figures.coloured(ink).text(text, box.inset(-4, 0), "centre")]


def side_keys(box: Box) -> Figure:
    """Return the keys that draw on the four sides of a room."""
    places = {"W": (0.5, 0), "A": (0, 0.5), "S": (0.5, 1), "D": (1, 0.5)}
    inner = box.inset(enlarged(BADGE) / 2)
    return [part for key, at in places.items() for part in badge(Box.around(inner.at(*at), 0), key)]


def pencil_line(box: Box, colour: str) -> Figure:
    d = paths.line([box.at(0, 0), box.at(1, 1)])
    return [Path(d, None, LIGHT, 11, 0.7), Path(d, None, colour, 4.5, 0.85)]
