"""The events that a move causes, which the screens animate and describe."""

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
    """The party earned a bonus, which it must now place."""

    kind: Bonus
    count: int


class Lost(Event, frozen=True):
    """The party lost a bonus because there was nowhere to place it."""

    kind: Bonus
    count: int


class GotSteps(Event, frozen=True):
    count: int


class ClaimedGem(Event, frozen=True):
    """A gem that a party took was crossed off its rivals' maps at the end of the round."""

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
    ward: Name = ""  # the name of the card or hero that protected the party from the damage
