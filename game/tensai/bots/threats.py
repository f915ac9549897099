"""Estimates the danger to every die in the coming beats, if each die attacks when it is due."""

import math
from dataclasses import dataclass, field

from game.tensai.bots.reach import Reach
from game.tensai.rules import beats
from game.tensai.rules.kinds import Number
from game.tensai.rules.position import Die, Position
from game.tensai.rules.rulebook import NEUTRAL, Rulebook

_NEAR = 40.0  # mm between outlines, beyond which two dice are taken not to affect each other


@dataclass(slots=True)
class Outlook:
    """One die, with its neighbours and the dangers that it faces."""

    die: Die
    pressure: Number  # including that from the coming attacks
    around: list[Die] = field(default_factory=list)  # the dice that its next tip might meet
    in_contact: bool = False  # whether one of those is an enemy
    enemies: float = 0.0  # the number of enemies nearby, with the nearer ones counting for more
    friends: float = 0.0
    hunters: list["Outlook"] = field(default_factory=list)
    survival: float = 1.0  # the chance of surviving the attacks that come before it tips
    exposed: float = 0.0  # the chance of removal by attacks that it could step away from first
    second: float = 0.0  # the chance of removal by an enemy's second tip
    later: float = 0.0  # the same, by any tip from the second on
    encircled: bool = False


def outlooks(book: Rulebook, reach: Reach, position: Position) -> list[Outlook]:
    """Return the outlook for every die. Obstacles are left out, so that their drifting changes nothing."""
    found = [Outlook(die, die.pressure) for die in position.dice if die.side != NEUTRAL]
    _find_neighbours(book, reach, found)
    _exchange_blows(book, reach, position, found)
    for outlook in found:
        for hunter in outlook.hunters:
            second, later = reach.chase(hunter.die, outlook.die)
            outlook.second += (1 - outlook.second) * second * hunter.survival
            outlook.later += (1 - outlook.later) * later * hunter.survival
    return found


def _find_neighbours(book: Rulebook, reach: Reach, found: list[Outlook]) -> None:
    touch, hypot = book.rules.touch, math.hypot
    rows = [
        (it.die.x, it.die.y, it.die.kind.reach, reach.stride[it.die.kind.text], it.die.side, it)
        for it in found
    ]
    for index, (x, y, size, stride, side, one) in enumerate(rows):
        for other_x, other_y, other_size, other_stride, other_side, other in rows[:index]:
            gap = hypot(x - other_x, y - other_y) - size - other_size
            if gap > _NEAR:
                continue
            hostile, nearness = side != other_side, min(1.0, 1 - gap / _NEAR)
            if gap <= stride + touch:
                one.around.append(other.die)
                one.in_contact |= hostile
            if gap <= other_stride + touch:
                other.around.append(one.die)
                other.in_contact |= hostile
            if not hostile:
                one.friends += nearness
                other.friends += nearness
                continue
            one.enemies += nearness
            other.enemies += nearness
            if one.die.due < other.die.due:
                other.hunters.append(one)
            elif other.die.due < one.die.due:
                one.hunters.append(other)


def _exchange_blows(book: Rulebook, reach: Reach, position: Position, found: list[Outlook]) -> None:
    """Let each die make its best attack in turn, weighted by its own chance of surviving until then."""
    by_id, beat, odds = {it.die.id: it for it in found}, position.beat, reach.odds
    lead, next_lead = position.lead or 0, _next_lead(book, position)

    def turn(die: Die) -> tuple[Number, int]:
        return die.due, (die.side - (lead if die.due == beat else next_lead)) % book.seats

    def first(die: Die, defender: Die) -> float:
        if die.due != defender.due:
            return die.due < defender.due
        # The lead is known no further ahead than the next beat.
        return turn(die) < turn(defender) if die.due <= beat + 1 else 0.5

    for outlook in sorted((it for it in found if it.in_contact), key=lambda it: turn(it.die)):
        die = outlook.die
        strikes = reach.strikes(die, tuple(outlook.around), position.fallen)
        outlook.encircled = strikes is None
        most, best, best_value = 0.0, list[tuple[Outlook, float, float]](), die.value
        for value, defenders in strikes or ():
            blows, gain = [], 0.0
            for id in defenders:
                it = by_id[id]
                sooner = first(die, it.die)
                chance = odds(value, id, it.die.face_index, it.pressure if sooner else 0)
                blows.append((it, chance, sooner))
                gain += chance * it.survival * (sooner + 0.01)
            if gain > most:
                most, best, best_value = gain, blows, value
        for it, chance, sooner in best:
            it.survival *= 1 - chance * sooner * outlook.survival
            it.exposed += (1 - it.exposed) * chance * (1 - sooner) * outlook.survival
            if sooner:
                it.pressure += best_value


def _next_lead(book: Rulebook, position: Position) -> int:
    lead = position.lead or 0
    sides = {*position.tipped, *(die.side for die in position.dice if die.due == position.beat)} - {NEUTRAL}
    return beats.next_lead(lead, sorted(sides, key=lambda side: (side - lead) % book.seats))
