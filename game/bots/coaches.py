"""Each game's coach, and what it measures."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple

from game.bots.coach import Coach
from game.bots.dungeon.coach import DungeonCoach
from game.bots.tensai.coach import TensaiCoach


class Coaching(NamedTuple):
    make: Callable[[Any], Coach[Any, Any]]
    measure: Literal["glory", "chance"]
    slight: float  # a decision that costs less is not worth a mention


COACHES = {"dungeon": Coaching(DungeonCoach, "glory", 0.3), "tensai": Coaching(TensaiCoach, "chance", 0.005)}
