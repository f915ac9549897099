"""The state of a game. The engine changes only fresh copies, so positions can be kept and shared."""

from enum import Enum
from typing import Literal, TypeVar, get_args

from msgspec import Struct

from game.dungeon.rules.map import OUTSIDE
from game.dungeon.rules.moves import Deal
from game.dungeon.rules.schema import Perks, Tier, Trigger

T = TypeVar("T")


def replaced_at(row: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    """Return a copy of `row` with the value at `index` replaced."""
    copy = list(row)
    copy[index] = value
    return tuple(copy)


class Phase(Enum):
    MISSIONS = "missions"
    DEAL = "deal"
    KEEP = "keep"
    GIFTS = "gifts"
    ROLL = "roll"
    ACT = "act"
    REWARD = "reward"
    OVER = "over"


Bonus = Literal["level", "half", "slay", "take"]
BONUSES: tuple[Bonus, ...] = get_args(Bonus)


class Owed(Struct, frozen=True):
    """Bonuses that are still to be placed."""

    level: int = 0
    half: int = 0
    slay: int = 0
    take: int = 0

    def of(self, kind: Bonus) -> int:
        count: int = getattr(self, kind)
        return count


class Strength(Struct, frozen=True):
    levels: int
    weakness: int
    bonus: int

    @property
    def total(self) -> int:
        return self.levels + self.weakness + self.bonus


class Fight(Struct, frozen=True):
    """The outcome of one party's fight with a boss. If `tier` is None, the party flees."""

    strength: Strength
    found_lair: bool
    tier: Tier | None
    glory: int
    damage: int
    rewarded: bool = False


class Party(Struct):
    """One player's sheet. Tuples follow the order of heroes and items; masks are over the map's rooms."""

    levels: tuple[int, ...]
    halves: tuple[int, ...]
    objective: str | None = None
    power: str | None = None
    perks: Perks = Perks()
    triggers: tuple[Trigger, ...] = ()
    owed: Owed | None = None

    room: int = OUTSIDE
    path: tuple[int, ...] = ()
    visited: int = 0
    cells: int = 0
    crossed: int = 0
    slain: int = 0
    gems_taken: int = 0

    damage: int = 0
    resurrected: bool = False
    potions: int = 0
    shield: int = 0
    gems: int = 0

    digits: tuple[tuple[str, ...], ...] = ()  # the faces used in each round so far
    fights: tuple[Fight, ...] = ()
    boss_glory: int = 0
    missions: tuple[tuple[str, int], ...] = ()  # with the glory that each gave
    objective_count: int | None = None  # read off a paper sheet, whose path is unknown

    @property
    def health(self) -> int:
        return sum(self.levels)


class Position(Struct):
    phase: Phase
    parties: tuple[Party, ...]
    opening: tuple[Party, ...]  # the sheets before this round's turns, which is all that rivals may see
    seat: int = 0
    round: int = 0
    missions: tuple[str, ...] = ()
    deals: tuple[Deal, ...] = ()
    roll: tuple[str, ...] = ()
    gems_gone: int = 0

    # The turn in progress.
    unused: tuple[str, ...] = ()
    actions: int = 0
    steps: int = 0
    wrong_colours: int = 0
    gifted: tuple[tuple[Bonus, str], ...] = ()  # where starting gifts went, by kind

    @property
    def party(self) -> Party:
        return self.parties[self.seat]

    @property
    def round_in_play(self) -> int:
        """The number of the current round, or of the next if its dice are about to be thrown."""
        return self.round + (self.phase is Phase.ROLL)
