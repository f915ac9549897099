"""What a bot must offer, and the random bot, which every game has."""

import random
from collections.abc import Callable
from typing import Any, Generic, Protocol

from game.rules.protocol import Engine, MoveT, PositionT

_ODD = 0x9E3779B97F4A7C15  # 2**64 over the golden ratio, which spreads near seeds far apart


class Bot(Protocol):
    def choose(self, view: Any, generator: random.Random) -> Any:
        """A legal move for the seat whose view this is."""


class OnePick(random.Random):
    """Makes one choice from each seed. Seeding a real generator would cost more than a random move does."""

    def seed(self, a: object = None, version: int = 2) -> None:
        self._seed = a if isinstance(a, int) else 0

    def choice(self, seq: Any) -> Any:
        mixed = self._seed * _ODD % 2**64
        return seq[((mixed ^ mixed >> 32) * _ODD % 2**64 >> 32) % len(seq)]


class RandomBot(Generic[PositionT, MoveT]):
    def __init__(self, engine: Engine[PositionT, MoveT, object]) -> None:
        self._engine = engine

    def choose(self, view: PositionT, generator: random.Random) -> MoveT:
        return generator.choice(self._engine.legal(view))


BotLevels = dict[str, Callable[[Any], Bot]]  # what makes each level of bot from an engine
