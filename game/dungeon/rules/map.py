"""The rooms of a dungeon and the ways between them. Sets of rooms are bit masks."""

import functools
import re
from collections.abc import Iterable, Iterator

from msgspec import Struct

from game.dungeon.rules.schema import Contents, Loot, Minion, Sheet

Cell = tuple[int, int]  # column and row, from 0 at the bottom left
Edge = tuple[Cell, Cell]  # the lower or left cell first

OUTSIDE = -1

_EMPTY = Contents()
_CELL = re.compile(r"([a-z])([1-9][0-9]?)")


@functools.lru_cache(maxsize=256)
def cell_named(name: str) -> Cell | None:
    found = _CELL.fullmatch(name)
    return (ord(found[1]) - ord("a"), int(found[2]) - 1) if found else None


@functools.lru_cache(maxsize=256)
def name_of(cell: Cell) -> str:
    return f"{chr(ord('a') + cell[0])}{cell[1] + 1}"


@functools.lru_cache(maxsize=1024)
def edge_named(name: str) -> Edge | None:
    cells = [cell_named(part.strip()) for part in name.split("-")]
    if len(cells) != 2 or cells[0] is None or cells[1] is None:
        return None
    return min(cells[0], cells[1]), max(cells[0], cells[1])


@functools.cache
def _grid_edges(columns: int, rows: int) -> tuple[Edge, ...]:
    edges = (((x, y), to) for x in range(columns) for y in range(rows) for to in ((x + 1, y), (x, y + 1)))
    return tuple((cell, (x, y)) for cell, (x, y) in edges if x < columns and y < rows)


def set_bits(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


class Way(Struct, frozen=True):
    """One step out of a room. `hazard` is the bit of the wall or water edge that it crosses, or 0."""

    to: int
    wall: bool = False
    water: bool = False
    tunnel: bool = False
    hazard: int = 0


class Room(Struct, frozen=True):
    index: int
    name: str
    cells: tuple[Cell, ...]
    minion: Minion | None
    trap: bool
    loot: tuple[Loot, ...]
    gem: str | None


class Map:
    """The rooms and ways of a sheet whose halls, tunnels and entrances have passed their checks."""

    def __init__(self, sheet: Sheet, more_walls: Iterable[str] = ()) -> None:
        self.columns, self.rows = sheet.size
        self.rooms = self._lay_rooms(sheet)
        self.at = {cell: room for room in self.rooms for cell in room.cells}
        self.named = {name_of(cell): room for cell, room in self.at.items()}
        self.walls = self._edges((*sheet.walls, *more_walls))
        self.water = self._edges(sheet.water)
        self.tunnels = tuple((self.named[a], self.named[b]) for a, b in sheet.tunnels)
        self.entrances = tuple(cell for name in sheet.entrances if (cell := cell_named(name)))
        self.wall_edges = self.water_edges = 0
        # The last entry is for a party still outside, so OUTSIDE indexes it.
        self.ways = self._lay_ways()

        self.minions = self.mask(room for room in self.rooms if room.minion)
        self.traps = self.mask(room for room in self.rooms if room.trap)
        self.gems = self.mask(room for room in self.rooms if room.gem)
        self.minions_by_level: dict[int, int] = {}
        for room in self.rooms:
            if room.minion:
                level = room.minion.level
                self.minions_by_level[level] = self.minions_by_level.get(level, 0) | 1 << room.index
        xs, ys = (0, self.columns - 1), (0, self.rows - 1)
        self.rim = self.mask(room for (x, y), room in self.at.items() if x in xs or y in ys)
        # These three count cells, so their masks have a bit for each cell.
        self.corner_cells = self.cell_mask((x, y) for x in xs for y in ys)
        row, column = (1 << self.columns) - 1, self.cell_mask((0, y) for y in range(self.rows))
        self.row_cells = [row << y * self.columns for y in range(self.rows)]
        self.column_cells = [column << x for x in range(self.columns)]
        self.cells_of = [self.cell_mask(room.cells) for room in self.rooms]

    @staticmethod
    def mask(rooms: Iterable[Room]) -> int:
        return sum({1 << room.index for room in rooms})

    def cell_mask(self, cells: Iterable[Cell]) -> int:
        return sum({1 << (y * self.columns + x) for x, y in cells})

    def edges(self) -> Iterator[Edge]:
        """Yield every edge that lies between two different rooms."""
        at = self.at
        return (edge for edge in _grid_edges(self.columns, self.rows) if at[edge[0]] is not at[edge[1]])

    def distances(self, start: int = OUTSIDE) -> dict[int, int]:
        """Return the number of steps from `start` to each room that can be reached without items."""
        found = {start: 0}
        queue = [start]
        for room in queue:
            for way in self.ways[room].values():
                if not way.hazard and way.to not in found:
                    found[way.to] = found[room] + 1
                    queue.append(way.to)
        return found

    def _lay_rooms(self, sheet: Sheet) -> tuple[Room, ...]:
        halls = {name: hall for hall in sheet.halls for name in hall}
        rooms: list[Room] = []
        for cell in [(x, y) for y in range(self.rows) for x in range(self.columns)]:
            hall = halls.get(name := name_of(cell))
            if not hall or name == hall[0]:
                cells = tuple(filter(None, map(cell_named, hall))) if hall else (cell,)
                holds = sheet.rooms.get(name, _EMPTY)
                rooms.append(Room(len(rooms), name, cells, holds.minion, holds.trap, holds.loot, holds.gem))
        return tuple(rooms)

    @staticmethod
    def _edges(names: Iterable[str]) -> frozenset[Edge]:
        return frozenset(edge for name in names if (edge := edge_named(name)))

    def _lay_ways(self) -> list[dict[str, Way]]:
        ways: list[dict[str, Way]] = [{} for _ in self.rooms]
        for number, edge in enumerate(self.edges()):
            a, b = self.at[edge[0]], self.at[edge[1]]
            wall, water = edge in self.walls, edge in self.water
            hazard = 1 << number if wall or water else 0
            if hazard:
                self.wall_edges |= hazard * wall
                self.water_edges |= hazard * water
            ways[a.index][b.name] = Way(b.index, wall, water, False, hazard)
            ways[b.index][a.name] = Way(a.index, wall, water, False, hazard)
        for a, b in self.tunnels:
            ways[a.index][b.name] = Way(b.index, tunnel=True)
            ways[b.index][a.name] = Way(a.index, tunnel=True)
        return [*ways, {self.at[cell].name: Way(self.at[cell].index) for cell in self.entrances}]
