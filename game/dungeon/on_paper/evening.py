"""What the host of an evening on paper has entered. Everything else is worked out from it by the rules."""

from typing import Annotated, Literal

from msgspec import Meta, field

from game.dungeon.rules.moves import Deal
from game.dungeon.rules.schema import Number, Side
from game.dungeon.rules.setup import TABLE_OPTIONS, Options
from game.packs.fields import Definition, Id

FLED = 0  # the strength of a party that fled
MOST_GUESTS = 40  # with those who have left


class EveningStep(Definition, frozen=True):
    kind: Literal["names", "deal", "round", "boss", "scores", "podium"]
    round: Number = 0  # from 1; a boss has the round that it ends


class Counts(Definition, frozen=True):
    """What a finished sheet shows. A number that is left out has not been entered."""

    levels: dict[Id, Number] = field(default_factory=dict)  # by hero
    halves: dict[Id, Number] = field(default_factory=dict)  # by item
    gems: Number | None = None
    minions: Number | None = None
    damage: Number | None = None
    resurrected: bool = False
    objective: Number | None = None  # how many the party has of what its objective counts


class Guest(Definition, frozen=True):
    """A player on paper, with what the host has entered about them."""

    name: str
    left: bool = False
    deal: Deal | None = None
    objective: Id | None = None
    power: Id | None = None
    gems: dict[Id, Side] = field(default_factory=dict)  # the round in which each room's gem was taken
    missions: dict[Id, Side] = field(default_factory=dict)  # the round in which each was fulfilled
    strengths: dict[Id, Number] = field(default_factory=dict)  # by boss; none counts as a flight
    counts: Counts = field(default_factory=Counts)


class Evening(Definition, frozen=True, kw_only=True, omit_defaults=False):
    dungeon: Id
    seed: int
    twist: bool = False
    options: Options = TABLE_OPTIONS
    deals: bool = True  # whether the screen deals the objectives and powers
    guests: Annotated[tuple[Guest, ...], Meta(max_length=MOST_GUESTS)] = ()
    rolls: dict[Side, tuple[Id, ...]] = field(default_factory=dict)  # those thrown so far, by round
    step: EveningStep = EveningStep("names")
