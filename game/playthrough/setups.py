"""What can be said of a set-up, whatever its game."""

from typing import Literal, NamedTuple

from game.dungeon.schema import Medals
from game.packs.fields import Name

Mark = Literal["hint", "retry", "real-dice", "house-rules"]


class Refused(ValueError):
    """No game can be set up this way; the message says why."""


class Description(NamedTuple):
    """For the history: the dungeon or army that is played."""

    id: str = ""
    name: Name = ""
    picture: str = ""
    marks: tuple[Mark, ...] = ()  # those that its options bring
    medals: Medals | None = None
