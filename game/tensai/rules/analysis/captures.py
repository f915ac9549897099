"""Finds who captured which dice in a game."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.tensai.rules import events
from game.tensai.rules.kinds import Number
from game.tensai.rules.position import Die, Position
from game.tensai.rules.tipping import enemies


class Capture(NamedTuple):
    die: Die
    side: int  # the side that captured it
    move: int  # how many moves had been made before the tip that led to it
    after: Position  # the position after the move, which may be some beats later
    beat: Number


def captures(moves: Iterable[tuple[Position, Sequence[events.Event]]]) -> list[Capture]:
    """List the captures, given each move's position and events.

    An encircled die counts as captured by the side of the nearest enemy.
    """
    found, tipped, striker = [], 0, ""
    sides: dict[str, int] = {}
    beat: Number = 0
    for index, (position, happened) in enumerate(moves):
        sides |= {die.id: die.side for die in position.dice if die.id not in sides}
        for event in happened:
            if isinstance(event, events.Moved | events.Led):
                tipped = index
            elif isinstance(event, events.Struck):
                striker = event.attack.attacker
            elif isinstance(event, events.Removed) and event.cause != "fall":
                foe = striker if event.cause == "fight" else _nearest_enemy(position, event.die)
                when = beat if event.cause == "fight" else event.beat
                found.append(Capture(event.die, sides.get(foe, event.die.side), tipped, position, when))
        beat = position.beat
    return found


def _nearest_enemy(position: Position, die: Die) -> str:
    foes = [(math.dist((die.x, die.y), (it.x, it.y)), it.id) for it in position.dice if enemies(die, it)]
    return min(foes, default=(0, ""))[1]
