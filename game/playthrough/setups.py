"""What can be said of a set-up, whatever its game."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from game.dungeon.schema import Medals
from game.packs.fields import Name
from game.words import _, listed

Mark = Literal["hint", "retry", "real-dice", "house-rules"]


def played_with(marks: Sequence[Mark]) -> str:
    names: dict[Mark, str] = {
        "hint": _("hints"),
        "retry": _("a second try"),
        "real-dice": _("real dice"),
        "house-rules": _("house rules"),
    }
    return _("Played with {help}", help=listed([names[mark] for mark in marks])) if marks else ""


class Refused(ValueError):
    """No game can be set up this way; the message says why."""


class Description(NamedTuple):
    """For the history: the dungeon or army that is played."""

    id: str = ""
    name: Name = ""
    picture: str = ""
    marks: tuple[Mark, ...] = ()  # those that its options bring
    medals: Medals | None = None
