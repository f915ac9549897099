"""The bots, by name."""

import random
from collections.abc import Callable
from typing import Any, Protocol

from game.bots.dungeon import planner
from game.bots.dungeon.bot import DungeonBot
from game.bots.tensai.expert import ExpertBot
from game.bots.tensai.normal import NormalBot
from game.bots.tensai.weights import EASY
from game.protocol import Engine

_ODD = 0x9E3779B97F4A7C15  # 2**64 over the golden ratio, which spreads near seeds far apart


class Bot(Protocol):
    def choose(self, view: Any, generator: random.Random) -> Any:
        """A legal move for the seat whose view this is."""


class OnePick(random.Random):
    """Good for one choice from each seed. Seeding a real generator costs more than a random move does."""

    def seed(self, a: Any = None, version: int = 2) -> None:
        self._seed: int = a or 0

    def choice(self, seq: Any) -> Any:
        mixed = self._seed * _ODD % 2**64
        return seq[((mixed ^ mixed >> 32) * _ODD % 2**64 >> 32) % len(seq)]


class RandomBot:
    def __init__(self, engine: Engine[Any, Any, Any]) -> None:
        self._engine = engine

    def choose(self, view: Any, generator: random.Random) -> Any:
        return generator.choice(self._engine.legal(view))


LADDERS: dict[str, dict[str, Callable[[Any], Bot]]] = {
    "dungeon": {
        "random": RandomBot,
        "easy": lambda engine: DungeonBot(engine, planner.EASY),
        "normal": lambda engine: DungeonBot(engine, planner.NORMAL),
        "expert": lambda engine: DungeonBot(engine, planner.EXPERT),
    },
    "tensai": {
        "random": RandomBot,
        "easy": lambda engine: NormalBot(engine, EASY),
        "normal": NormalBot,
        "expert": ExpertBot,
    },
}
