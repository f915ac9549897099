"""The weight of each feature, by the number of rounds left. tools/making/dungeon_weights.py fits them."""

import json
from functools import cache

from game.dungeon.bots.features.curves import GLORY, Features, interpolate
from game.folders import ASSETS

FILE = ASSETS / "bots" / "dungeon.json"
RIVALS_FILE = ASSETS / "bots" / "dungeon-rivals.json"


class Weights:
    def __init__(self, table: dict[str, list[float]]) -> None:
        """Take a row of weights for each feature, starting at one round left.

        With none left, only glory counts.
        """
        self.table = table
        self._at: dict[float, Features] = {}

    def at(self, left: float) -> Features:
        if left not in self._at:
            self._at[left] = {name: interpolate([0.0, *row], left) for name, row in self.table.items()}
            self._at[left][GLORY] = 1.0
        return self._at[left]


@cache
def fitted_weights(solo: bool = True) -> Weights:
    return Weights(json.loads((FILE if solo else RIVALS_FILE).read_text(encoding="utf-8")))
