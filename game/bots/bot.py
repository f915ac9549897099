"""What a bot is, and the one that every game has."""

import random
from collections.abc import Callable
from typing import Any, Protocol

from game.rules.protocol import Engine

_ODD = 0x9E3779B97F4A7C15  # 2**64 over the golden ratio, which spreads near seeds far apart


class Bot(Protocol):
    def choose(self, view: Any, generator: random.Random) -> Any:
        """A legal move for the seat whose view this is."""


class OnePick(random.Random):
    """A generator for one choice from each seed. Seeding a real one costs more than a random move does."""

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


BotLevels = dict[str, Callable[[Any], Bot]]  # what makes each level of bot from an engine
