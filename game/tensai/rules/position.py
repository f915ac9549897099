"""A moment of a game. The engine writes only on fresh copies, so these can be kept and shared."""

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
    """A die on the table: in mm from its centre with y up, and degrees counter-clockwise from x."""

    id: str
    side: int
    kind: Kind
    face_index: int  # which of the kind's faces shows
    x: float
    y: float
    heading: float
    reach: float  # of its outline; most dice are too far apart to need more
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
    margin: Number = 0  # of the hit being defended
    drifting: tuple[str, ...] | None = None  # at a beat's end, the obstacles still to move
    winners: tuple[int, ...] = ()
    elsewhere: tuple[int, ...] = ()  # by side, the dice left out by a bot that studies part of a large table

    def die(self, id: str) -> Die | None:
        for die in self.dice:
            if die.id == id:
                return die
        return None

    def of(self, side: int) -> list[Die]:
        return [die for die in self.dice if die.side == side]

    def due(self, side: int) -> list[Die]:
        return [die for die in self.dice if die.side == side and die.due == self.beat]
