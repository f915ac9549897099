"""The state of a game. The engine changes only fresh copies, so positions can be kept and shared."""

import functools
import math
from enum import Enum

from msgspec import Struct

from game.geometry.rolling import Rest
from game.geometry.vectors import Point
from game.tensai.rules.kinds import Kind, Number


class Phase(Enum):
    PLACE = "place"
    LEAD = "lead"
    TIP = "tip"
    ATTACK = "attack"
    DEFEND = "defend"
    KEEP = "keep"
    DRIFT = "drift"
    OVER = "over"


class Die(Struct, frozen=True, cache_hash=True, gc=False):
    """A die on the table.

    `x` and `y` are mm from the middle, y up; `heading` is degrees counter-clockwise from x.
    """

    id: str
    side: int
    kind: Kind
    face_index: int  # which of the kind's faces shows
    x: float
    y: float
    heading: float
    reach: float  # the radius of the circle around its outline, for quick tests of distance
    due: Number
    pressure: Number = 0

    @property
    def face(self) -> Number:
        return self.kind.faces[self.face_index]

    @property
    def value(self) -> Number:
        return self.kind.faces[self.face_index] * self.kind.value_times

    @property
    def rest(self) -> Rest:
        return self.kind.rests[self.face_index]

    @property
    def outline(self) -> tuple[Point, ...]:
        return _outline(self.kind, self.face_index, self.x, self.y, self.heading)


@functools.lru_cache(maxsize=512)
def _outline(kind: Kind, roll: int, x: float, y: float, heading: float) -> tuple[Point, ...]:
    cos, sin = math.cos(math.radians(heading)), math.sin(math.radians(heading))
    return tuple([(x + a * cos - b * sin, y + a * sin + b * cos) for a, b in kind.rests[roll].outline])


class Attack(Struct, frozen=True):
    """An attack to be rolled. It keeps the attacker's value, as the attacker may leave the table first."""

    attacker: str
    value: Number
    defender: str
    counter: bool


class Exits(Struct, frozen=True):
    """What the last look for encircled dice found, so that the next need test only what has changed."""

    dice: tuple[Die, ...] = ()  # as they lay then
    # By id, for every mortal die that touched an enemy: a free spot that it could tip to, or None if it had
    # to push.
    spots: dict[str, Die | None] = {}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Exits)  # They only save work, so they never make two positions differ.

    def __hash__(self) -> int:
        return 0


class Position(Struct):
    phase: Phase
    dice: tuple[Die, ...] = ()  # on the table, in id order
    beat: Number = 0
    lead: int | None = None
    referee: int | None = None
    seat: int = 0
    tipped: tuple[int, ...] = ()  # the sides that have tipped in this beat, in order
    fallen: frozenset[int] = frozenset()
    attacks: tuple[Attack, ...] = ()  # still to be settled, the current one first
    margin: Number = 0  # the margin of the hit that is being defended
    drifting: tuple[str, ...] | None = None  # at a beat's end, the obstacles still to move
    winners: tuple[int, ...] = ()
    # for each side, the number of dice that a bot has left out to study part of a large table
    elsewhere: tuple[int, ...] = ()
    exits: Exits = Exits()

    def die(self, id: str) -> Die | None:
        for die in self.dice:
            if die.id == id:
                return die
        return None

    def of(self, side: int) -> list[Die]:
        return [die for die in self.dice if die.side == side]

    def due(self, side: int) -> list[Die]:
        return [die for die in self.dice if die.due == self.beat and die.side == side]
