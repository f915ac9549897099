"""What a player wants to know before tipping: the odds of attacks, and the threats to dice."""

import heapq
import itertools
import math
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from msgspec.structs import replace

from game.geometry.vectors import Point
from game.tensai.rules import beats, events
from game.tensai.rules.fighting import attacks_after, holds, margin, removal_chance, target
from game.tensai.rules.kinds import Number
from game.tensai.rules.position import Attack, Die, Phase, Position
from game.tensai.rules.rulebook import NEUTRAL, Rulebook
from game.tensai.rules.setup import falls
from game.tensai.rules.tipping import Landing, enemies, landings, near

_MOST_FORESEEN = 200  # the most future places worked out for one die; enough to cover the ground near it
_SOON = 6  # beats
_SAME_PLACE = 4  # mm


class Blow(NamedTuple):
    attack: Attack
    defender: Die
    chance: Fraction  # the chance that it removes the defender


class Threat(NamedTuple):
    enemy: Die
    chance: Fraction  # the chance that its best tip removes the threatened die


class Beat(NamedTuple):
    dice: list[Die]  # in the order in which their sides act
    passes: bool  # whether the lead then passes to the last of those sides


def blows(book: Rulebook, position: Position, landing: Landing) -> list[Blow]:
    """Return the attacks that a move would make."""
    dice = {die.id: die for die in landing.applied(position.dice)}
    attacks = attacks_after(book, position.dice, landing, position.fallen)
    return [Blow(it, dice[it.defender], removal_chance(book, it.value, dice[it.defender])) for it in attacks]


def any_removal_chance(made: Sequence[Blow]) -> Fraction:
    return Fraction(1 - math.prod(1 - blow.chance for blow in made))


def fight_ends(book: Rulebook, position: Position) -> Iterator[tuple[Fraction, Position]]:
    """Yield the possible ends of the current fight with their chances: the defender holds, or is removed."""
    for chance, after, removed in blow_ends(book, position):
        if not removed or beats.remove(book, after, removed, []):
            beats.advance(book, after, [])
        yield chance, after


def blow_ends(
    book: Rulebook, position: Position
) -> Iterator[tuple[Fraction, Position, events.Removed | None]]:
    """Yield each result of the first pending attack: its chance, a new position, and any removal to make."""
    attack, dice = position.attacks[0], position.dice
    defender = next(die for die in dice if die.id == attack.defender)
    if position.phase is Phase.DEFEND:
        faces = defender.kind.faces
        removal = Fraction(sum(not holds(defender.value, it, position.margin) for it in faces), len(faces))
    else:
        removal = removal_chance(book, attack.value, defender)
        pressed = replace(defender, pressure=target(attack.value, defender))
        dice = tuple([pressed if die is defender else die for die in dice])
    for chance, removed in ((1 - removal, None), (removal, events.Removed(defender, "fight"))):
        if chance:
            yield chance, replace(position, dice=dice, attacks=position.attacks[1:], margin=0), removed


def threats(book: Rulebook, dice: Sequence[Die], die: Die, fallen: frozenset[int]) -> list[Threat]:
    """Return the enemies that are due no later than this die and could attack it with their next tip."""
    found = []
    for enemy in () if die.side in fallen else dice:
        if (
            enemy.side != die.side
            and enemy.due <= die.due
            and enemies(die, enemy)
            # A leap can be of any length.
            and (enemy.side in fallen or _may_touch(book, enemy, die))
        ):
            ways = landings(book, dice, enemy, enemy.due, enemy.side in fallen)
            values = {way.after.value for way in ways if attacks_after(book, (die,), way, fallen)}
            if values:
                found.append(Threat(enemy, max(removal_chance(book, value, die) for value in values)))
    return found


def threats_after(book: Rulebook, position: Position, landing: Landing) -> list[Threat]:
    """Return the threats to a die after it has made this move."""
    return threats(book, landing.applied(position.dice), landing.after, position.fallen)


def dangers(book: Rulebook, position: Position, die: Die) -> list[Threat]:
    """Return the enemies that could remove a die before its next tip, the most dangerous first.

    Unlike `threats`, this leaves out those due on the die's own beat that `coming_beats` puts after it.
    """
    found = [threat for threat in threats(book, position.dice, die, position.fallen) if threat.chance]
    if any(threat.enemy.due == die.due for threat in found):
        order = [other.side for other in coming_beats(book, position)[die.due].dice]
        later = order[order.index(die.side) :]
        found = [it for it in found if it.enemy.due < die.due or it.enemy.side not in later]
    return sorted(found, key=lambda threat: -threat.chance)


def dangers_after(book: Rulebook, position: Position, landing: Landing) -> list[Threat]:
    """Return the dangers to a die after this move, allowing for the chance that it removes each enemy."""
    removals = {blow.defender.id: blow.chance for blow in blows(book, position, landing)}
    dice = tuple(die for die in landing.applied(position.dice) if removals.get(die.id) != 1)
    tipped = tuple(dict.fromkeys((*position.tipped, landing.after.side)))
    found = dangers(book, replace(position, dice=dice, tipped=tipped), landing.after)
    left = (Threat(enemy, chance * (1 - removals.get(enemy.id, 0))) for enemy, chance in found)
    return sorted(left, key=lambda threat: -threat.chance)


def loss_chance(found: Sequence[Threat]) -> Fraction:
    """Return the chance of losing a die if each of these enemies makes its best attack on it."""
    return Fraction(1 - math.prod(1 - threat.chance for threat in found))


def dangers_while_waiting(book: Rulebook, position: Position, die: Die) -> list[Threat]:
    """Return the dangers to a die that is waiting for its beat. A die that is due has none."""
    resting = position.lead is not None and not position.winners and die.due > position.beat
    return dangers(book, position, die) if resting else []


def next_ways(book: Rulebook, dice: Sequence[Die], die: Die, fallen: frozenset[int]) -> list[Landing]:
    """Return the ways in which a die could move when it is next due, if no other die moved first."""
    return list(landings(book, dice, die, die.due, die.side in fallen))


def enemy_reach(book: Rulebook, position: Position, side: int, until: Number) -> tuple[list[Die], list[Die]]:
    """Return where a side's enemies could be by beat `until`: after their next tips, and after later ones.

    The later tips ignore other dice, since those may have moved by then.
    """
    first, further = list[Die](), list[Die]()
    for enemy in position.dice:
        if enemy.side not in (side, NEUTRAL) and enemy.due <= until:
            landed = [way.after for way in next_ways(book, position.dice, enemy, position.fallen)]
            first += landed
            further += itertools.islice(_onward(book, landed, until), _MOST_FORESEEN)
    return first, further


def _onward(book: Rulebook, starts: Sequence[Die], until: Number) -> Iterator[Die]:
    """Yield each place that the dice in `starts` can tip to by beat `until`, the soonest first."""
    count, seen = itertools.count(), set()
    waiting = sorted((die.due, next(count), die) for die in starts)
    while waiting and waiting[0][0] <= until:
        die = heapq.heappop(waiting)[2]
        for after in (way.after for way in landings(book, (), die, die.due, False)):
            if (
                place := (round(after.x / _SAME_PLACE), round(after.y / _SAME_PLACE), after.face)
            ) not in seen:
                seen.add(place)
                heapq.heappush(waiting, (after.due, next(count), after))
                yield after


def decisive_rolls(blow: Blow) -> tuple[int, Number, int]:
    """Return how many of the defender's faces are hits, the margin, and how many faces fail to defend."""
    faces, defence = blow.defender.kind.faces, blow.defender.value
    by = margin(False, blow.attack.value, defence, 0, 0)
    hits = sum(face <= target(blow.attack.value, blow.defender) for face in faces)
    return hits, by, sum(not holds(defence, face, by) for face in faces)


def encircled(book: Rulebook, position: Position, die: Die) -> bool:
    """Return whether a die would be removed as encircled if it were due now."""
    return beats.can_be_encircled(book, position, die) and not beats.can_move(book, position, die)


def losses_to_spare(book: Rulebook, position: Position, side: int) -> int:
    """Return how many more dice a side could lose without falling, if no other side lost any."""
    counts = beats.standing(book, position)
    own, others = counts.pop(side), list(counts.values()) or [0]
    return next(lost for lost in range(own + 1) if falls(own - lost - 1, others, book.rules))


def felled_by(book: Rulebook, position: Position, made: Sequence[Blow]) -> list[int]:
    """Return the sides that would fall if one of these blows removed its target."""
    struck = dict.fromkeys(blow.defender.side for blow in made if blow.chance)
    return [side for side in struck if not losses_to_spare(book, position, side)]


def coming_beats(book: Rulebook, position: Position) -> dict[Number, Beat]:
    """Return the coming beats with the dice now due on each. Later tips may change the order of the sides."""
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
    """Return whether a die and an enemy could touch after one tip each."""
    gap = _stride(die) + book.rules.touch
    return any(enemies(die, it) and near((die,), it, _stride(it) + gap) for it in position.dice)


def in_action(book: Rulebook, position: Position) -> list[Die]:
    """Return the dice that are due soon or have an enemy near. Before the first beat there are none."""
    if position.lead is None:
        return []
    soon = position.beat + _SOON
    fighters = (die for die in position.dice if die.side != NEUTRAL)
    return [die for die in fighters if position.winners or die.due <= soon or enemy_near(book, position, die)]


def march(book: Rulebook, position: Position, die: Die, goal: Point) -> Landing | None:
    """Return the tip that brings a die nearest to a spot, or None if no tip brings it nearer."""

    def distance(at: Die) -> float:
        return book.field.distance((at.x, at.y), goal)

    best = min(beats.ways(book, position, die), key=lambda way: distance(way.after), default=None)
    return best if best and distance(best.after) < distance(die) - book.rules.overlap else None


def _may_touch(book: Rulebook, mover: Die, die: Die) -> bool:
    """Return whether a die could touch another before or after its next tip, if both were round."""
    x, y, gap = die.x, die.y, die.reach + book.rules.touch
    if (apart := math.hypot(mover.x - x, mover.y - y) - gap) > mover.kind.sweep:
        return False
    places = (way.after for way in landings(book, (), mover, mover.due, False))
    return apart <= mover.reach or any(math.hypot(it.x - x, it.y - y) <= it.reach + gap for it in places)


def _stride(die: Die) -> float:
    return max(tip.step for tip in die.rest.tips) + die.kind.reach - die.reach
