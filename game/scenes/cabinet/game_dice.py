"""What a game brings to the cabinet: its dice, and the counts that earn them in other finishes."""

import random
from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.dice.drawing.look import Look
from game.drawing.finishes import Finish
from game.storage.statistics.summary import Summary


class Count(NamedTuple):
    """How many of something the player has achieved. It must never go down."""

    reached: int
    icon: str
    how: Callable[[int], str]  # tells the player to achieve so many


class GameDice:
    def dice(self, finish: Finish) -> Sequence[Look]:
        """Return a set to throw. The title's tray holds that of the first game that has one."""
        return ()

    def roll(self, dice: Sequence[Look], chance: random.Random) -> list[int]:
        """Return the face that each of those dice is to show."""
        return [chance.randrange(len(die.faces)) for die in dice]

    def counts(self, games: Sequence[Summary]) -> dict[str, Count]:
        """Return what these finished games and the game's own files come to, by the ids in cabinet.toml."""
        return {}
