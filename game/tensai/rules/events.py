"""The events that a move causes, which the screens animate and describe."""

from typing import Literal

from msgspec import Struct

from game.geometry import rolling
from game.tensai.rules.kinds import Number
from game.tensai.rules.position import Attack, Die


class Event(Struct, frozen=True):
    pass


class Led(Event, frozen=True):
    lead: int
    referee: int


class LeadPassed(Event, frozen=True):
    lead: int


class Moved(Event, frozen=True):
    """A die tipped or drifted, or leapt if `tip` is None. Each push holds a die before and after."""

    before: Die
    after: Die
    tip: rolling.Tip | None
    pushes: tuple[tuple[Die, Die], ...] = ()


class Struck(Event, frozen=True):
    """An attack was rolled. `defender` is as it was before the roll."""

    attack: Attack
    defender: Die
    target: Number
    roll: Number
    hit: bool


class Defended(Event, frozen=True):
    defender: Die
    roll: Number
    margin: Number
    held: bool


class Removed(Event, frozen=True):
    die: Die
    cause: Literal["fight", "encircled", "fall"]
    beat: Number = 0  # on which it was encircled; the move that causes this may have come beats earlier


class Waited(Event, frozen=True):
    """A die was due but could not move. `die.due` is the beat on which it is next due."""

    die: Die


class Fell(Event, frozen=True):
    side: int
    resigned: bool = False


class Survived(Event, frozen=True):
    """A fallen side kept this die, which is now immortal."""

    die: Die


class Ended(Event, frozen=True):
    winners: tuple[int, ...]
    by_limit: bool
