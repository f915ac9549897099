"""What a move made happen, in order, for screens to show and tell."""

from typing import Literal

from msgspec import Struct

from game.dungeon.rules.position import Bonus, Fight
from game.packs.fields import Name

Harm = Literal["skull", "minion", "trap", "boss"]


class Event(Struct, frozen=True):
    seat: int


class Entered(Event, frozen=True):
    room: int


class Hurt(Event, frozen=True):
    cause: Harm
    damage: int
    soaked: int


class Resurrected(Event, frozen=True):
    pass


class Defeated(Event, frozen=True):
    room: int


class Levelled(Event, frozen=True):
    hero: str
    level: int


class Crafted(Event, frozen=True):
    item: str
    halves: int


class GotPotion(Event, frozen=True):
    count: int


class GotGem(Event, frozen=True):
    count: int
    room: int | None


class Earned(Event, frozen=True):
    """A bonus that must now be placed."""

    kind: Bonus
    count: int


class Lost(Event, frozen=True):
    """A bonus with nowhere to go."""

    kind: Bonus
    count: int


class GotSteps(Event, frozen=True):
    count: int


class ClaimedGem(Event, frozen=True):
    """A gem that a party took is crossed off rivals' maps at the round's end."""

    room: int


class GemVanished(Event, frozen=True):
    """A boss took a gem off the map, in solo play."""

    room: int


class Fulfilled(Event, frozen=True):
    mission: str
    glory: int


class Fought(Event, frozen=True):
    lair: int
    fight: Fight
    ward: Name = ""  # the card or hero that spared the party its wound
