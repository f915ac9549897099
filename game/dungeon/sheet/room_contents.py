"""What stands in the rooms, piece by piece, so that the screen can fade each one when it is spent."""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Picture, Text, moved, number
from game.drawing.palette import CARD, INK, WINE, mix
from game.dungeon.rules.map import Room
from game.dungeon.rules.rulebook import Lair
from game.dungeon.rules.schema import Minion
from game.dungeon.sheet import symbols
from game.dungeon.sheet.layout import CELL, Layout

Parts = tuple[Path | Picture | Text, ...]


class Piece(NamedTuple):
    kind: str
    which: Hashable  # its room's index; for loot, with its place in the room; for a boss, its place in turn
    box: Box
    parts: Parts


def pieces(layout: Layout) -> Iterator[Piece]:
    for room in layout.book.map.rooms:
        guard, things = layout.contents(room)
        if guard and room.minion:
            yield Piece("minion", room.index, layout.room(room), _minion(layout, room, room.minion, guard))
        elif guard and room.trap:
            yield Piece("trap", room.index, guard, (Picture("trap", guard.centre, guard.w),))
        for index, (loot, box) in enumerate(zip(room.loot, things, strict=False)):
            yield Piece("loot", (room.index, index), box, (Picture(loot, box.centre, box.w),))
        if room.gem:
            box = things[-1]
            gem = Picture("gem", box.centre, box.w * 1.12), number(room.gem.upper()[:2], box.centre)
            yield Piece("gem", room.index, box, gem)
    for index, lair in enumerate(layout.book.lairs):
        yield Piece("boss", index, layout.room(lair.room), _boss(layout, lair))


def alone(box: Box, piece: Piece) -> Figure:
    """Return a piece in a box of its own."""
    return moved(list(piece.parts), -piece.box.x, -piece.box.y)


def _minion(layout: Layout, room: Room, minion: Minion, guard: Box) -> Parts:
    """Return a minion, with the hero who fights it and its level."""
    book, unit = layout.book, layout.side / CELL
    colour, hero = book.heroes[minion.hero].colour, symbols.hero(book, minion.hero)
    body, rim = (
        Picture(symbols.minion(book, minion.hero, minion.picture), guard.centre, guard.w),
        mix(colour, INK, 0.35),
    )
    if layout.cramped:
        level = guard.at(1.12, 0.42)
        disc = Path(paths.circle(level, max(7, 9 * unit)), CARD, rim, 1.6)
        return body, Picture(hero, guard.at(0.04, 0.2), 19 * unit), disc, number(minion.level, level)
    badge = layout.badge(room)
    above, below = badge.cut_top(badge.w)
    return (
        body,
        Path(paths.rounded(badge, 7 * unit), mix(CARD, colour, 0.14), rim, 1.4),
        Picture(hero, above.at(0.5, 0.54), above.w - 2),
        Text(str(minion.level), below.moved(0, -1), 16 * unit, "figures", align="centre"),
    )


def _boss(layout: Layout, lair: Lair) -> Parts:
    cell, (place, things) = layout.room(lair.room), layout.contents(lair.room)
    if place is None or things or lair.room.minion or lair.room.trap:
        return (Picture(symbols.boss(lair), cell.at(0.18, 0.78), cell.w * 0.36),)
    radius = 7 if layout.cramped else 8.5
    badge = cell.at(0.74, 0.74) if layout.cramped else cell.at(0.81, 0.81)
    return (
        Picture(symbols.boss(lair), place.centre, place.w),
        Path(paths.circle(badge, radius), WINE, CARD, 1.2),
        number(lair.season.last_round, badge, colour=CARD),
    )
