"""What the editor draws on and round the map."""

import itertools
import math

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Picture, Text, number
from game.drawing.palette import (
    AMBER,
    CARD,
    CREAM,
    FAINT_INK,
    GOLD,
    GREEN,
    INK,
    LIGHT,
    PENCIL,
    RED,
    SOFT_INK,
    mix,
)
from game.drawing.pictures import first_of
from game.dungeon.editor.drafts.checked_draft import Remark
from game.dungeon.editor.drafts.counts import Tally
from game.dungeon.editor.tools import Tool
from game.dungeon.rules.map import Cell, edge_named
from game.dungeon.rules.schema import BOSSES, Floor
from game.dungeon.sheet.floors import LOOKS
from game.dungeon.sheet.layout import Layout, cell_box
from game.dungeon.sheet.printed_map import plan
from game.packs.library import Library

_CARD_WALL = "#f2b632"


def boss_picture(library: Library, boss: str) -> str:
    return first_of(library[BOSSES][boss].picture, boss, "boss")


def edited_map(layout: Layout, shut_off: tuple[Cell, ...]) -> Figure:
    """Return the empty map, with the card's own walls picked out, and the rooms that are shut off shaded."""
    width, walls = 3 if layout.cramped else 4.5, filter(None, map(edge_named, layout.book.dungeon.walls))
    gilding = [Path(paths.line(layout.edge(edge)), None, _CARD_WALL, width) for edge in walls]
    return [*plan(layout, stocked=False, shaded=shut_off), *gilding]


def footfall(
    box: Box,
    layout: Layout,
    visits: tuple[tuple[int, float], ...],
    steps: tuple[tuple[tuple[int, ...], float], ...],
) -> Figure:
    """The bots' trails, wider where more went, and in each room the share of the games that entered it."""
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
        tag = Box(boxes[room].x + 1, boxes[room].bottom - 16, 33, 15)
        figure.append(Path(paths.rounded(tag, 7), mix(CARD, GOLD, share), SOFT_INK, 0.8))
        figure.append(Text(f"{share:.0%}", tag.inset(-4, -1), 12, "figures", INK, "centre"))
    return figure


def flag(box: Box, count: int, mistake: bool) -> Figure:
    colour, outline = RED if mistake else AMBER, paths.rounded(box.inset(3), 6)
    return [
        Path(outline, colour, opacity=0.14),
        Path(outline, None, colour, 3, dash=0 if mistake else 4),
        *_numbered(Box(box.x - 2, box.y - 2, 20, 20), count, mistake),
    ]


def remark(box: Box, count: int, said: Remark) -> Figure:
    badge, words = box.cut_left(20, 8)
    text = Text(
        said.text, words, 14, "bold" if said.mistake else "text", RED if said.mistake else INK, name=True
    )
    return [*_numbered(Box.around(badge.centre, 20), count, said.mistake), text]


def _numbered(box: Box, count: int, mistake: bool) -> Figure:
    shape = Path(
        paths.rounded(box, 10 if mistake else 3), RED if mistake else LIGHT, CREAM if mistake else INK
    )
    return [shape, number(count, box.centre, 13, CREAM if mistake else INK)]


def all_well(box: Box, text: str) -> Figure:
    tick, words = box.cut_left(20, 8)
    return [Picture("ui-tick", tick.centre, 20, ink=GREEN), Text(text, words, 15, colour=GREEN)]


def pencil_line(box: Box, colour: str) -> Figure:
    d = paths.line([box.at(0, 0), box.at(1, 1)])
    return [Path(d, None, LIGHT, 11, 0.7), Path(d, None, colour, 4.5, 0.85)]


def token(box: Box, picture: str) -> Figure:
    return [
        Path(paths.circle(box.centre, box.w / 2), CARD, PENCIL, 1.5),
        Picture(picture, box.centre, box.w * 0.72),
    ]


def compass(box: Box) -> Figure:
    places = {"W": box.at(0.5, 0), "A": box.at(0, 0.5), "S": box.at(0.5, 1), "D": box.at(1, 0.5)}
    return [part for key, at in places.items() for part in _cap(Box.around(at, 22), key)]


def _cap(box: Box, key: str) -> Figure:
    return [Path(paths.rounded(box, 4), LIGHT, INK), number(key, box.centre, 13)]


def tile(box: Box, chosen: bool, hovered: bool) -> Figure:
    fill = mix(CARD, GOLD, 0.6) if chosen else mix(CARD, LIGHT, 0.4) if hovered else CARD
    return [Path(paths.rounded(box, 6), fill, INK if chosen else FAINT_INK, 2.2 if chosen else 1)]


def tool_row(
    box: Box, id: str, tool: Tool, tally: Tally | None, chosen: bool, hovered: bool, keyed: bool
) -> Figure:
    """A tool, with its count on a gauge whose band is the usual range."""
    art, rest = box.inset(6, 2).cut_left(32, 6)
    cap, rest = rest.cut_right(18 * keyed, 2 + 4 * keyed)
    figure = [*tile(box, chosen, hovered), Picture(tool.icon, art.centre, 30)]
    figure += _cap(Box.around(cap.centre, 18), tool.key) if keyed else []
    if id == "card-wall":
        figure.append(Path(paths.line([art.at(0.1, 0.5), art.at(0.9, 0.5)]), None, _CARD_WALL, 5))
    if tally is None:
        return [*figure, Text(tool.name, rest, 15, "bold")]
    top, under = rest.cut_top(rest.h * 0.56)
    count, name = top.cut_right(34)
    usual, gauge = under.cut_right(46, 6)
    full = max(tally.most * 1.4, tally.has, 1)
    least, most, has = (gauge.at(n / full, 0.5) for n in (tally.least, tally.most, tally.has))
    span = str(tally.most) if tally.least == tally.most else f"{tally.least}–{tally.most}"
    return [
        *figure,
        Text(tool.name, name, 15, "bold"),
        Text(str(tally.has), count, 17, "pencil", PENCIL, "right"),
        Path(paths.line([gauge.at(0, 0.5), gauge.at(1, 0.5)]), None, FAINT_INK, 1.5),
        Path(paths.rounded(Box.holding([least, most]).inset(-7, -5), 5), mix(GREEN, CARD, 0.5)),
        Path(paths.circle(has, 3.6), PENCIL, CARD, 1),
        Text(span, under._replace(x=usual.x, w=usual.w).inset(0, -1), 12, "figures", GREEN, "right"),
    ]


def choice(box: Box, picture: str, label: str, chosen: bool, hovered: bool) -> Figure:
    figure = tile(box, chosen, hovered)
    figure += [Picture(picture, box.centre, min(box.w, box.h) - 5)] if picture else []
    return [*figure, number(label, box.centre, 13 if picture else 15)] if label else figure


def minion_choice(box: Box, minion: str, hero: str, chosen: bool, hovered: bool) -> Figure:
    pictures = Picture(minion, box.at(0.33, 0.5), box.h - 8), Picture(hero, box.at(0.76, 0.5), box.h * 0.56)
    return [*tile(box, chosen, hovered), *pictures]


def swatch(box: Box, floor: Floor, chosen: bool, hovered: bool) -> Figure:
    look, inner = LOOKS[floor], box.inset(4)
    ground = Path(paths.rounded(inner, 2), look.ground, look.wall, 3)
    return [*tile(box, chosen, hovered), ground, *look.paving(inner, look.accent) * 3]


def progress(box: Box, done: float) -> Figure:
    return [
        Path(paths.rounded(box, 7), CARD),
        Path(paths.rounded(box.cut_left(max(box.h, box.w * done))[0], 7), GOLD),
        Path(paths.rounded(box, 7), None, INK, 1.2),
    ]
