"""The place of everything on the sheet."""

import math
from functools import reduce
from typing import NamedTuple

from game.drawing.box import Box, Point
from game.dungeon.rules.map import Cell, Edge, Room
from game.dungeon.rules.rulebook import HALVES, Rulebook
from game.dungeon.rules.score import Score
from game.dungeon.sheet.floors import look_of

SHEET = Box(0, 0, 916, 662)
HEADING = 22
# Rooms are designed for cells of this side, and scaled from it.
CELL = 72
# Smaller cells than this cannot hold that design, whose figures must stay readable.
_CRAMPED = 60
POTIONS_IN_ROW = 4
_DAMAGE_ROWS = 8
_LADDER = 18  # the row of glory above the heroes' levels
_LEFT, _RIGHT, _GUTTER = 226, 168, 10  # the columns beside the map
# The heights of the areas, without their headings.
_HEROES, _ROUNDS, _HEARTS, _POTIONS = 232, 98, 172, 123
_TITLE, _NAME, _GEMS, _MINIONS, _RESURRECTION, _TOTAL = 24, 26, 38, 32, 23, 32
_TRACK_LABEL, _PENALTY, _MEDAL = 58, 46, 58  # widths

Direction = tuple[int, int]  # across and down


class HeroRow(NamedTuple):
    portrait: Box
    name: Box
    ability: Box
    levels: Box
    training: Box

    @staticmethod
    def cut(row: Box) -> "HeroRow":
        portrait, rest = Box.around(row.centre, row.w, 46).cut_left(50)
        words, track = rest.cut_top(18, 2)
        training, levels = track.inset(1, 0).cut_right(track.h, 4)
        return HeroRow(portrait, *words.cut_left(60, 5), levels, training)


class ItemTile(NamedTuple):
    picture: Box
    die: Box
    name: Box
    lasting: Box
    halves: Box
    glory: Box
    effect: Box | None  # None if there is no room for it

    @staticmethod
    def cut(tile: Box) -> "ItemTile":
        left, right = tile.cut_left(38, 2)
        heading, rest = right.cut_top(17)
        track, under = rest.cut_top(19, 1)
        lasting, name = heading.cut_right(16)
        halves, glory = track.cut_left(40, 1)
        die = left.inset(1, 2).cut_bottom(21)[0].cut_left(21)[0]
        picture = left.cut_top(min(tile.h, 46))[0]
        effect = (
            Box(die.right + 2, under.y, tile.right - die.right - 2, under.h - 1) if under.h > 13 else None
        )
        return ItemTile(picture, die, name, lasting, halves, glory, effect)


class ScoreLine(NamedTuple):
    picture: Box
    label: Box
    blank: Box

    @staticmethod
    def cut(line: Box) -> "ScoreLine":
        picture, rest = line.cut_left(20, 4)
        blank, label = rest.cut_right(44)
        return ScoreLine(picture, label, blank)


def cell_box(floor: Box, side: float, cell: Cell) -> Box:
    """Return where a cell lies on a map that fills `floor`."""
    return Box(floor.x + cell[0] * side, floor.bottom - (cell[1] + 1) * side, side, side)


def edge_ends(first: Box, edge: Edge) -> tuple[Point, Point]:
    """Return the ends of an edge, given the box of its first cell."""
    side_by_side = edge[0][1] == edge[1][1]
    return (first.at(1, 0), first.at(1, 1)) if side_by_side else (first.at(0, 0), first.at(1, 0))


class Layout:
    def __init__(self, book: Rulebook) -> None:
        self.book, self.look = book, look_of(book)
        self._tunnelled = {room for ends in book.map.tunnels for room in ends}
        self.left, rest = SHEET.inset(16, 12).cut_left(_LEFT, _GUTTER)
        self.right, middle = rest.cut_right(_RIGHT, _GUTTER)
        self._lay_left(self.left)
        self._lay_middle(middle)
        self._lay_right(self.right)

    def cell(self, cell: Cell) -> Box:
        return cell_box(self.map, self.side, cell)

    def room(self, room: Room) -> Box:
        """Return the cell that holds the room's contents."""
        return self.cell(room.cells[0])

    def floor(self, room: Room) -> list[Box]:
        """Return a room's floor: one box, unless it is a hall that turns a corner."""
        cells = [self.cell(cell) for cell in room.cells]
        whole = reduce(Box.union, cells)
        return [whole] if round(whole.w * whole.h / self.side**2) == len(cells) else cells

    def edge(self, edge: Edge) -> tuple[Point, Point]:
        return edge_ends(self.cell(edge[0]), edge)

    def outwards(self, cell: Cell) -> Direction | None:
        """Return the side on which an entrance is, if the cell is on the rim."""
        return next(iter(self._ways_out(cell)), None)

    def _ways_out(self, cell: Cell) -> list[Direction]:
        plan = self.book.map
        sides = [((-1, 0), cell[0] == 0), ((1, 0), cell[0] == plan.columns - 1)]
        ends = [((0, 1), cell[1] == 0), ((0, -1), cell[1] == plan.rows - 1)]
        return [way for way, open in ends + sides if open]

    def rim_point(self, cell: Cell) -> Point:
        """Return where an entrance meets the room: on the outer wall, or else in a corner."""
        box, way = self.cell(cell), self.outwards(cell)
        return box.at(0.5 + way[0] / 2, 0.5 + way[1] / 2) if way else box.at(0.8, 0.78)

    def mouth(self, room: Room) -> tuple[Point, Direction | None]:
        """Return where a room's tunnels open: in an outer wall that has no entrance, or else in the floor."""
        for cell in room.cells:
            ways = self._ways_out(cell)[cell in self.book.map.entrances :]
            if ways:
                x, y = self.cell(cell).centre
                across, down = way = ways[-1]
                out = self.side / 2 + (7 if down else 3)
                return (x + across * out, y + down * out), way
        last = self.cell(room.cells[-1])
        return (last.centre if len(room.cells) > 1 else last.at(0.27, 0.7)), None

    def contents(self, room: Room) -> tuple[Box | None, list[Box]]:
        """Return the places of a room's minion, trap or boss, and of its loot and then its gem."""
        cell, things = self.room(room), len(room.loot) + bool(room.gem)
        unit = self.side / CELL
        guarded = room.minion or room.trap
        if self.book.lair_rooms >> room.index & 1 and not (guarded or things):
            return Box.around(cell.centre, 54 * unit), []
        # A tunnel in the floor takes the lower left corner.
        dug = len(room.cells) == 1 and room in self._tunnelled and self.mouth(room)[1] is None
        sizes = (30, 40) if self.cramped else (23, 30)
        side = min(sizes[not guarded], (34 if dug and guarded else 58) / max(things, 1)) * unit
        if not guarded:
            middle = cell.at(0.62 if things == 1 else 0.5, 0.34) if dug else cell.centre
            return None, Box.around(middle, side * things, side).columns(things)
        # In a small room a lone gem stands to the left, for the note of when it will be gone.
        aside = self.cramped and things == 1 and room.gem
        middle = cell.at(0.7 if dug else 0.32 if aside else 0.5, 0.74 if self.cramped else 0.765)
        across = (0.39 if self.cramped else 0.35) if room.minion else 0.62 if dug else 0.5
        guard = cell.at(across, (0.33 if self.cramped else 0.355) if things or dug else 0.5)
        size = (37 if room.minion else 31) + (5 if self.cramped else 0)
        return Box.around(guard, size * unit), Box.around(middle, side * things, side).columns(things)

    def badge(self, room: Room) -> Box:
        """Return the place beside a minion for the hero who fights it and for its level."""
        unit = self.side / CELL
        return Box.around(self.room(room).at(0.77, 0.35), 24 * unit, 41 * unit)

    def _lay_left(self, left: Box) -> None:
        book = self.book
        self.heroes_area, rest = left.cut_top(HEADING + _HEROES, 4)
        self.rounds_area, self.items_area = rest.cut_bottom(HEADING + _ROUNDS, 4)
        self.ladder_area, heroes = self.heroes_area.cut_top(HEADING + _LADDER)
        rows = heroes.rows(len(book.heroes), 2)
        self.heroes = dict(zip(book.heroes, rows, strict=True))
        self.hero_rows = {hero: HeroRow.cut(row) for hero, row in self.heroes.items()}
        self.levels = {hero: row.levels.columns(book.levels.most, 2) for hero, row in self.hero_rows.items()}
        ladder = self.ladder_area.cut_bottom(_LADDER)[0].moved(0, -1)
        self.ladder = [ladder._replace(x=box.x, w=box.w) for box in next(iter(self.levels.values()))]
        places = self.items_area.cut_top(HEADING)[1].grid(2, max(4, math.ceil(len(book.items) / 2)), 2)
        self.items = dict(zip(book.items, places, strict=False))
        self.item_tiles = {item: ItemTile.cut(box) for item, box in self.items.items()}
        self.halves = {item: tile.halves.columns(HALVES) for item, tile in self.item_tiles.items()}
        self.rounds = self.rounds_area.cut_top(HEADING)[1].columns(book.rounds, 2)
        self.digits = [column.cut_top(24)[1].rows(book.rules.dice_used) for column in self.rounds]

    def _lay_middle(self, middle: Box) -> None:
        book, plan = self.book, self.book.map
        self.title, rest = middle.cut_top(_TITLE, 17)
        self.minions_area, rest = rest.cut_bottom(_MINIONS, 4)
        self.gems_area, rest = rest.cut_bottom(_GEMS, 24)
        self.side = min((rest.w - 36) / plan.columns, rest.h / plan.rows, 96)
        self.cramped = self.side < _CRAMPED
        self.map = Box.around(rest.centre, self.side * plan.columns, self.side * plan.rows)
        self.gems_label, gems = self.gems_area.cut_left(_TRACK_LABEL)
        self.gems = gems.columns(book.gems.most)
        self.gem_stands = [gem.cut_bottom(4)[0] for gem in self.gems]  # for rivals' pawns
        # Minions past the last that changes anything need no box, and only so many fit.
        boxes = min(book.minions.most, max([*book.minions.steps, *book.minions.bonuses, 1]), 18)
        self.minions_label, minions = self.minions_area.cut_left(_TRACK_LABEL)
        self.minions = minions.inset(0, 2).columns(boxes, 2)

    def lay_health(self, area: Box) -> None:
        book = self.book
        self.resurrection, self.health_area = area.cut_bottom(_RESURRECTION)
        self.resurrection_glory, rest = self.resurrection.cut_right(_PENALTY)
        picture, rest = rest.cut_left(22, 2)
        tick, label = rest.cut_right(18, 2)
        self.resurrection_line = ScoreLine(picture, label, Box.around(tick.centre, 16))
        self.health_blanks = self.health_area.cut_top(HEADING - 3)[0].cut_right(98)[0].columns(2, 8)
        in_row = math.ceil(book.damage.most / _DAMAGE_ROWS)
        margin, hearts = self.health_area.cut_top(HEADING)[1].cut_right(_PENALTY)
        self.hearts = hearts.grid(in_row, _DAMAGE_ROWS)[: book.damage.most]
        # By damage, where its penalty is printed: beside each row, and on a heart where it changes mid-row.
        self.penalties: dict[int, Box] = {}
        for count, heart in enumerate(self.hearts, 1):
            if count % in_row == 0 or count == book.damage.most:
                self.penalties[count] = Box(margin.x, heart.y, margin.w, heart.h)
            elif count in book.damage.steps:
                self.penalties[count] = heart

    def _lay_right(self, right: Box) -> None:
        book = self.book
        self.name, rest = right.cut_top(_NAME, 2)
        health, rest = rest.cut_top(HEADING + _HEARTS + _RESURRECTION, 1)
        self.lay_health(health)
        self.potions_area, self.score_area = rest.cut_top(HEADING + _POTIONS, 2)
        rows = max(3, math.ceil(book.potions.most / POTIONS_IN_ROW))
        shelves = self.potions_area.cut_top(HEADING + 2)[1].cut_right(32)[1].grid(POTIONS_IN_ROW, rows)
        self.shelves = shelves[: book.potions.most]
        self.potions = [Box.around(shelf.at(0.5, 0.32), shelf.h * 0.58) for shelf in self.shelves]
        self.shields = [
            shield
            for shelf in self.shelves
            for shield in Box.around(shelf.at(0.5, 0.78), 30, shelf.h * 0.3).columns(book.rules.shield)
        ]
        foot, lines = self.score_area.cut_top(HEADING - 1)[1].cut_bottom(_TOTAL, 3)
        self.score = dict(zip(Score._fields, lines.rows(len(Score._fields)), strict=True))
        self.score_lines = {line: ScoreLine.cut(box) for line, box in self.score.items()}
        self.total = self.total_box = foot
        self.medal: Box | None = None
        if book.solo and book.medals:
            self.medal, self.total_box = foot.cut_right(_MEDAL, 2)
        self.total_blank, self.total_label = self.total_box.inset(5, 0).cut_right(46)
        self.daily_stars = self.total_label.inset(0, 2).cut_right(52)[0]
