"""How a game describes its campaign: a road of stages, each with three prizes to win."""

from collections.abc import Callable
from typing import NamedTuple

from game.packs.fields import Name
from game.packs.library import Library
from game.rules.medals import Medal, Medals


class Leg(NamedTuple):
    """A stage of a campaign, before anybody has played it."""

    id: str
    name: Name
    medals_by_id: dict[str, Medals]  # the games that count, by their Description's id; the stage's own first


class Road(NamedTuple):
    legs: Callable[[Library], list[Leg]]
    prize: Callable[[Medal], tuple[str, str]]  # the picture and the name that a medal goes by in this game
    cost_of_help: Callable[[], str]


def staged(key: str) -> str:
    """The id of a game that only the campaign offers. No map or army can have it, so its bests stay apart."""
    return f"campaign:{key}"
