"""Finds where a party can walk without items.

This avoids building a Map, which is too slow for a pack of thousands of dungeons.
"""

from collections.abc import Iterable

from game.dungeon.rules.map import Cell, cell_named, edge_named
from game.dungeon.rules.schema import Sheet


class Reach:
    """The open edges of a sheet with no layout faults. Sets of cells are bit masks, row by row."""

    def __init__(self, sheet: Sheet) -> None:
        self._columns, self._rows = sheet.size
        self._entrances = self._mask(sheet.entrances)
        self._joined = [self._mask(names) for names in (*sheet.halls, *sheet.tunnels)]
        every = (1 << self._columns * self._rows) - 1
        last_column = sum(self._bit((self._columns - 1, y)) for y in range(self._rows))
        self._open = self._closing(every & ~last_column, every >> self._columns, (*sheet.walls, *sheet.water))

    def cut_off(self, names: Iterable[str], walls: Iterable[str]) -> list[str]:
        """Return the cells among `names` that no entrance leads to, once `walls` are added."""
        (right, up), row = self._closing(*self._open, walls), self._columns
        before, reached = 0, self._entrances
        while reached != before:
            before = reached
            reached |= (reached & right) << 1 | reached >> 1 & right
            reached |= (reached & up) << row | reached >> row & up
            for cells in self._joined:
                if reached & cells:
                    reached |= cells
        return [name for name in names if self._bit(cell_named(name)) & ~reached]

    def _closing(self, right: int, up: int, edges: Iterable[str]) -> tuple[int, int]:
        """Close `edges`, and return the masks of the cells still open to the right and upwards."""
        for (x, y), other in filter(None, map(edge_named, edges)):
            if other == (x + 1, y):
                right &= ~self._bit((x, y))
            elif other == (x, y + 1):
                up &= ~self._bit((x, y))
        return right, up

    def _mask(self, names: Iterable[str]) -> int:
        return sum({self._bit(cell_named(name)) for name in names})

    def _bit(self, cell: Cell | None) -> int:
        if cell is None or cell[0] >= self._columns or cell[1] >= self._rows:
            return 0
        return 1 << cell[1] * self._columns + cell[0]
