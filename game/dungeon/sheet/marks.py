"""All that a player has added to a sheet, worked out from the party."""

from collections.abc import Hashable, Iterator
from functools import lru_cache

from game.drawing import paths, strokes
from game.drawing.box import Box, Point
from game.drawing.figure import Figure, Path, Picture, Text, number
from game.drawing.palette import CARD, LIGHT, PENCIL, RED, SOFT_INK
from game.drawing.strokes import PencilMark
from game.dungeon.rules.bosses import doomed_gems
from game.dungeon.rules.legal import training_colour
from game.dungeon.rules.map import Room, set_bits
from game.dungeon.rules.position import Party
from game.dungeon.rules.rulebook import Rulebook
from game.dungeon.rules.score import score
from game.dungeon.sheet import pawns, symbols
from game.dungeon.sheet.layout import HEADING, Layout
from game.rules.medals import Medal, medal_for, thresholds
from game.words import _, figure

# A kind of mark, and which one of that kind.
Key = tuple[str, Hashable]


def marks(layout: Layout, party: Party, gems_gone: int, ink: str = PENCIL) -> dict[Key, PencilMark]:
    made = (*_on_map(layout, party, gems_gone), *_on_tracks(layout, party))
    return {key: mark._replace(ink=ink) for key, mark in made}


def _route_point(layout: Layout, room: Room, visit: int) -> Point:
    """Return where a route passes a room. It varies by visit, so that a way back can be told apart."""
    return layout.room(room).at(*_passing_place(room.index, visit))


@lru_cache(maxsize=512)
def _passing_place(room: int, visit: int) -> Point:
    error = paths.random_for_place(room, visit).uniform
    return 0.5 + error(-0.1, 0.1), 0.56 + error(-0.08, 0.08)


@lru_cache(maxsize=512)
def _step_mark(lines: tuple[strokes.Stroke, ...], index: int) -> PencilMark:
    return PencilMark(tuple(strokes.wander(list(line), index).strokes[0] for line in lines), 2.8, 0.9)


def step_lines(layout: Layout, path: tuple[int, ...], index: int) -> list[list[Point]]:
    """Return the lines of a route's step: one, or two if it goes through a tunnel."""
    plan = layout.book.map
    room = plan.rooms[path[index]]
    end = _route_point(layout, room, index)
    if index == 0:
        cell = next(cell for cell in room.cells if cell in plan.entrances)
        return [[layout.rim_point(cell), end]]
    before = plan.rooms[path[index - 1]]
    start = _route_point(layout, before, index - 1)
    if plan.ways[before.index][room.name].tunnel:
        return [[start, layout.mouth(before)[0]], [layout.mouth(room)[0], end]]
    a, b = next((a, b) for a in before.cells for b in room.cells if abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1)
    through = [layout.cell(cell).centre for cell, of in ((a, before), (b, room)) if cell != of.cells[0]]
    return [[start, *through, end]]


def _on_map(layout: Layout, party: Party, gems_gone: int) -> Iterator[tuple[Key, PencilMark]]:
    plan = layout.book.map
    for index in range(len(party.path)):
        yield ("step", index), _step_mark(tuple(map(tuple, step_lines(layout, party.path, index))), index)
    marked = party.slain | party.visited | party.gems_taken | gems_gone
    for room in (plan.rooms[index] for index in set_bits(marked)):
        guard, things = layout.contents(room)
        if guard and party.slain >> room.index & 1:
            yield ("slain", room.index), strokes.cross(guard.inset(7), 1.6)
        if party.visited >> room.index & 1:
            for index in range(len(room.loot)):
                yield (
                    ("loot", (room.index, index)),
                    strokes.cross(things[index].inset(things[index].w * 0.22), 1.3),
                )
        if party.gems_taken >> room.index & 1:
            yield ("taken", room.index), strokes.ring(things[-1].inset(-2), 1.5)
        elif gems_gone >> room.index & 1:
            yield ("gone", room.index), strokes.cross(things[-1].inset(3), 1.4)


def _on_tracks(layout: Layout, party: Party) -> Iterator[tuple[Key, PencilMark]]:
    for (hero, boxes), level in zip(layout.levels.items(), party.levels, strict=True):
        for index in range(1, level):
            yield ("level", (hero, index)), strokes.hatch(boxes[index])
    lowest = min(party.levels)
    yield ("lowest", lowest), strokes.ring(layout.ladder[lowest - 1].inset(-1, 0), 1.4)
    for (item, boxes), halves in zip(layout.halves.items(), party.halves, strict=True):
        for index in range(halves):
            yield ("half", (item, index)), strokes.hatch(boxes[index])
    for index, box in enumerate(layout.hearts[: party.health]):
        yield ("heart", index), strokes.ring(Box.around(box.centre, min(box.w, 32), box.h - 2), 1.3)
    for index, box in enumerate(layout.hearts[: party.damage]):
        size = (26, 20) if layout.penalties.get(index + 1) == box else (17, 15)
        yield ("damage", index), strokes.cross(Box.around(box.centre, *size), 2.2)
    if counted := max((count for count in layout.penalties if count <= party.damage), default=0):
        place = layout.penalties[counted]
        yield ("penalty", counted), strokes.ring(Box(place.x - 2, place.y, place.w + 6, place.h), 1.6)
    if party.resurrected:
        yield ("resurrected", 0), strokes.cross(layout.resurrection_line.blank, 2.6)
    for index, box in enumerate(layout.potions[: party.potions]):
        yield ("potion", index), strokes.ring(box.inset(-1.5), 1.7)
    for index, box in enumerate(layout.shields[: party.potions * layout.book.rules.shield - party.shield]):
        yield ("shield", index), strokes.cross(box.inset(2), 1.4)
    for index, box in enumerate(layout.gems[: party.gems]):
        yield ("gem", index), strokes.ring(Box.around(box.centre, min(box.w, 37), 36), 2.2)
    for index, box in enumerate(layout.minions[: party.slain.bit_count()]):
        yield ("minion", index), strokes.hatch(box)


def visited_cells(layout: Layout, party: Party) -> list[Box]:
    rooms = layout.book.map.rooms
    return [layout.cell(cell) for room in set_bits(party.visited) for cell in rooms[room].cells]


def shading(box: Box, ink: str) -> Figure:
    """Return the pencil shading of a room that has been visited."""
    return [Path(paths.inked_box(box.inset(box.w * 0.075), 1.2), ink, opacity=0.085)]


def crossed_penalties(layout: Layout, party: Party) -> Iterator[tuple[Box, int]]:
    """Yield the penalties printed on a crossed heart, which must still be read through the cross."""
    for count, heart in enumerate(layout.hearts[: party.damage], 1):
        if layout.penalties.get(count) == heart:
            yield Box.around(heart.at(0.5, 0.46), 22, 12), layout.book.damage.glory[count]


def penalty(box: Box, glory: int) -> Figure:
    return [Path(paths.rounded(box, 5), CARD), number(glory, box.centre, 12, RED)]


def deadlines(layout: Layout, party: Party, gems_gone: int) -> Iterator[tuple[Box, int]]:
    """Yield a place beside each gem that a boss will take, and the last round in which to fetch it."""
    for room, lair in doomed_gems(layout.book, party, gems_gone).items():
        gem = layout.contents(layout.book.map.rooms[room])[1][-1]
        yield Box(gem.right + 1, gem.centre[1] - 7, 20, 16), lair.season.last_round


def deadline(box: Box, round: int) -> Figure:
    """Return an hourglass and a round."""
    glass, beside = box.cut_left(8, 1)
    outline = [glass.at(*corner) for corner in ((0, 0.12), (1, 0.12), (0, 0.88), (1, 0.88))]
    return [
        Path(paths.rounded(box.inset(-1.5, 0), 4), CARD, opacity=0.85),
        Path(paths.line(outline, closed=True), None, PENCIL, 1.4),
        Path(paths.line([glass.at(0.5, 0.58), *outline[2:]], closed=True), PENCIL),
        number(round, beside.at(0.5, 0.56), 15, PENCIL, "pencil"),
    ]


def pawn_place(layout: Layout, room: int) -> Box:
    cell = layout.room(layout.book.map.rooms[room])
    return Box.around(cell.at(0.2, 0.7), max(18, cell.w * 0.42), max(22, cell.w * 0.52))


def pawn(box: Box, seat: int) -> Figure:
    """Return the pawn of the sheet's own party, which stands in a pool of light."""
    pools = (Path(paths.circle(box.centre, box.w * reach), LIGHT, opacity=0.45) for reach in (0.68, 0.56))
    return [*pools, *pawns.pawn(box, seat)]


def next_medal(book: Rulebook, party: Party, marked: bool) -> tuple[Medal, int] | None:
    """Return the least medal that is still to be earned in this game, and the glory that it needs."""
    total, medals = score(book, party).total, book.medals
    for aim, glory in thresholds(medals).items() if medals else ():
        if glory > total and medal_for(medals, glory, marked) == aim:
            return aim, glory
    return None


def medal(box: Box, aim: tuple[Medal, int] | None, marked: bool) -> Figure:
    """Return the medal to aim for and the glory that it needs, or else the best one to be had, ticked."""
    art, words = box.cut_left(26)
    if aim is None:
        best = "medal-bronze" if marked else "medal-gold"
        return [Picture(best, art.centre, 30), *strokes.tick(Box.around(words.centre, 18)).figure()]
    above, below = words.cut_top(14)
    return [
        Picture(f"medal-{aim[0]}", art.centre, 30),
        Text(_("next"), above, 12, "italic", SOFT_INK, "centre"),
        Text(figure(aim[1]), below, 15, "figures", align="centre"),
    ]


def coloured_in(layout: Layout, party: Party, drunk: int) -> Iterator[tuple[Box, str]]:
    """Yield the potions and shields that the party has left; the print shows them only faintly."""
    yield from ((box, "potion") for box in layout.potions[drunk : party.potions])
    gained = party.potions * layout.book.rules.shield
    yield from ((box, "shield") for box in layout.shields[gained - party.shield : gained])


def training_dice(layout: Layout, party: Party) -> Iterator[tuple[Box, str | None, str]]:
    """Yield the place, colour and picture of the die that trains each hero. None stands for any colour."""
    book = layout.book
    for hero, row in layout.hero_rows.items():
        box = row.training
        if party.perks.any_colour:
            yield box, None, symbols.hero(book, hero)
        elif colour := training_colour(book, party, hero):
            yield box, book.colours[colour].colour, symbols.hero(book, hero)


def training_die(box: Box, book: Rulebook, colour: str | None, picture: str) -> Figure:
    if colour is None:
        return symbols.any_colour_die(book, box.centre, box.w, picture)
    return symbols.small_die(box.centre, box.w, colour, picture)


def written(box: Box, text: Text) -> Figure:
    return [text._replace(box=box)]


def handwriting(layout: Layout, party: Party, name: str, ink: str) -> Iterator[Text]:
    yield Text(name, layout.name, 19, "pencil", ink, "centre", name=True)
    for count, blank in zip((party.health, party.damage), layout.health_blanks, strict=True):
        yield number(count, blank.at(0.68, 0.55), 17, ink, "pencil")
    corner = layout.potions_area.cut_top(HEADING - 2)[0].cut_right(84)[0]
    yield Text(_("shield {n}", n=party.shield), corner, 15, "pencil", ink, "right")
    for digits, boxes in zip(party.digits, layout.digits, strict=False):
        for digit, box in zip(digits, boxes, strict=False):
            yield number(digit, box.centre, 17, ink, "pencil")
    lines = score(layout.book, party)
    for glory, (kind, line) in zip(lines, layout.score_lines.items(), strict=True):
        if glory or (kind == "bosses" and party.fights):  # A flight and a victory may cancel out.
            yield Text(figure(glory), line.blank.inset(0, -2), 17, "pencil", ink, "centre")
    yield Text(figure(lines.total), layout.total_blank, 24, "pencil", ink, "centre")
