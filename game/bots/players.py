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


class Bot(Protocol):
    def choose(self, view: Any, generator: random.Random) -> Any:
        """A legal move for the seat whose view this is."""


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
