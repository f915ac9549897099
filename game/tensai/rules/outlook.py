"""What a player wants to know before tipping: odds, threats and dangers."""

import math
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from game.geometry.vectors import Point
from game.tensai.rules import beats
from game.tensai.rules.fighting import attacks_after, removal_chance
from game.tensai.rules.kinds import Number
from game.tensai.rules.position import Attack, Die, Phase, Position
from game.tensai.rules.rulebook import NEUTRAL, Rulebook
from game.tensai.rules.setup import falls
from game.tensai.rules.tipping import Landing, enemies, landings, near
from game.words import _


class Blow(NamedTuple):
    attack: Attack
    defender: Die
    chance: Fraction  # of a removal


class Threat(NamedTuple):
    enemy: Die
    chance: Fraction  # of a removal, by its best tip


class Beat(NamedTuple):
    dice: list[Die]  # in the order in which their sides act
    passes: bool  # the lead then goes to the last of those sides


def blows(book: Rulebook, position: Position, landing: Landing) -> list[Blow]:
    """The attacks that a move would make."""
    dice = {die.id: die for die in landing.applied(position.dice)}
    attacks = attacks_after(book, position.dice, landing, position.fallen)
    return [Blow(it, dice[it.defender], removal_chance(book, it.value, dice[it.defender])) for it in attacks]


def any_removal(made: Sequence[Blow]) -> Fraction:
    return Fraction(1 - math.prod(1 - blow.chance for blow in made))


def threats(book: Rulebook, dice: Sequence[Die], die: Die, fallen: frozenset[int]) -> list[Threat]:
    """The enemies that are due no later than this die, and could strike it with their next tip."""
    found = []
    for enemy in dice:
        if (
            die.side not in fallen
            and enemies(die, enemy)
            and enemy.due <= die.due
            # A leap can be of any length.
            and (enemy.side in fallen or _in_reach(book, enemy, die))
        ):
            ways = landings(book, dice, enemy, enemy.due, enemy.side in fallen)
            values = {way.after.value for way in ways if attacks_after(book, (die,), way, fallen)}
            if values:
                found.append(Threat(enemy, max(removal_chance(book, value, die) for value in values)))
    return found


def threats_after(book: Rulebook, position: Position, landing: Landing) -> list[Threat]:
    """The threats to a die once it has made this move."""
    return threats(book, landing.applied(position.dice), landing.after, position.fallen)


def perils(book: Rulebook, position: Position, die: Die) -> list[Threat]:
    """The enemies that could remove a resting die before it is due, the worst first."""
    if position.lead is None or position.winners or die.due <= position.beat:
        return []
    found = (threat for threat in threats(book, position.dice, die, position.fallen) if threat.chance)
    return sorted(found, key=lambda threat: -threat.chance)


def encircled(book: Rulebook, position: Position, die: Die) -> bool:
    """Whether a die would be removed if it were due with the table as it is."""
    return beats.is_beset(book, position, die) and not beats.can_move(book, position, die)


def losses_to_spare(book: Rulebook, position: Position, side: int) -> int:
    """How many more dice a standing side could lose without falling, if no other lost any."""
    counts = beats.standing(book, position)
    own, others = counts.pop(side), list(counts.values()) or [0]
    return next(lost for lost in range(own + 1) if falls(own - lost - 1, others, book.rules))


def coming_beats(book: Rulebook, position: Position) -> dict[Number, Beat]:
    """The coming beats, as the clocks stand. A tip that brings a side into one can change later leads."""
    due: dict[Number, list[Die]] = {position.beat: []}
    for die in sorted(position.dice, key=lambda die: die.due):
        if die.side != NEUTRAL:
            due.setdefault(die.due, []).append(die)
    track, lead, tipped = {}, position.lead or 0, position.tipped
    for beat, dice in due.items():
        dice.sort(key=lambda die: (die.side - lead) % book.seats)
        sides = list(dict.fromkeys((*tipped, *(die.side for die in dice))))
        following = beats.next_lead(lead, sides)
        if dice:
            track[beat] = Beat(dice, following != lead)
        lead, tipped = following, ()
    return track


def enemy_near(book: Rulebook, position: Position, die: Die) -> bool:
    """Whether one tip of each could bring a die and an enemy together."""
    return any(enemies(die, other) and _in_reach(book, other, die, _stride(die)) for other in position.dice)


def march(book: Rulebook, position: Position, die: Die, goal: Point) -> Landing | None:
    """The tip that takes a die most nearly towards a spot; None once it has arrived, or can get no nearer."""

    def distance(at: Die) -> float:
        return math.dist((at.x, at.y), goal)

    best = min(beats.ways(book, position, die), key=lambda way: distance(way.after), default=None)
    return best if best and distance(best.after) < distance(die) - book.rules.overlap else None


def march_goal(position: Position, die: Die) -> Point:
    """Where a die goes that is told to advance: to the nearest enemy that still stands."""
    foes = [(foe.x, foe.y) for foe in position.dice if enemies(die, foe) and foe.side not in position.fallen]
    return min(foes, key=lambda foe: math.dist(foe, (die.x, die.y)))


def why_not_march(book: Rulebook, position: Position, die: Die, goal: Point) -> str | None:
    """Why a die cannot be sent to a spot, or cannot go on towards it."""
    if math.hypot(*goal) > book.radius:
        return _("That is off the table")
    if enemy_near(book, position, die):
        return _("An enemy is near: choose this die's tip with an arrow")
    due = position.phase is Phase.TIP and die in position.due(position.seat)
    if due and not march(book, position, die, goal):
        return _("No tip takes the die nearer to that spot")
    return None


def _stride(die: Die) -> float:
    return max(tip.step for tip in die.rest.tips) + die.kind.reach - die.reach


def _in_reach(book: Rulebook, mover: Die, die: Die, more: float = 0) -> bool:
    return bool(near((die,), mover, _stride(mover) + more + book.rules.touch))
