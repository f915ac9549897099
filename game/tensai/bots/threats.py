"""Estimates what the coming beats hold for every die: the blows at it, and the best that it can do."""

from dataclasses import dataclass, field

from game.tensai.bots.reach import CLOSE, Reach, Steps
from game.tensai.rules import beats
from game.tensai.rules.kinds import Number
from game.tensai.rules.position import Die, Position
from game.tensai.rules.rulebook import NEUTRAL, Rulebook
from game.tensai.rules.tipping import near

_NEAR = 40.0  # mm between outlines, beyond which two dice are taken not to affect each other
# What counts against a tip, in dice: a share of the danger from enemies' later tips, and each beat's wait.
_LOOMING, _WAITING = 0.6, 0.012


@dataclass(slots=True)
class Outlook:
    """One die, with its neighbours, the dangers that it faces and its own prospects."""

    die: Die
    pressure: Number  # including that from the coming attacks
    turn: float  # the beat of its next tip, and a little more if other sides act first in that beat
    around: list[Die] = field(default_factory=list)  # the dice that its next tip might meet
    in_contact: bool = False  # whether one of those is an enemy
    foes: list["Outlook"] = field(default_factory=list)  # the enemies that are close
    hunters: list["Outlook"] = field(default_factory=list)  # the nearby enemies that are due sooner
    enemies: float = 0.0  # the number of enemies nearby, with the nearer ones counting for more
    nearness: float = 0.0  # of the nearest enemy, from 0 to 1
    steps: Steps | None = None  # its next tips, if an enemy is close
    gains: list[float] | None = None  # the enemies that each of those is expected to remove
    survival: float = 1.0  # the chance of surviving the attacks that come before it tips
    exposed: float = 0.0  # the chance of removal by attacks that it could step away from first
    hunted: float = 0.0  # the chance of removal by an enemy's second tip or a later one
    hunting: float = 0.0  # the enemies that it may remove in that way
    prospect: float = 0.0  # the worth of its best tip, in dice: the gain less the risk afterwards
    cornered: float = 0.0  # the risk after its safest tip


def outlooks(book: Rulebook, reach: Reach, position: Position) -> list[Outlook]:
    """Return the outlook for every die. Obstacles are left out, so that their drifting changes nothing."""
    beat, lead, next_lead = position.beat, position.lead or 0, _next_lead(book, position)
    found = []
    for die in position.dice:
        if die.side != NEUTRAL:
            # The lead is known no further ahead than the next beat.
            place = (
                (die.side - (lead if die.due == beat else next_lead)) % book.seats
                if die.due <= beat + 1
                else 0
            )
            found.append(Outlook(die, die.pressure, float(die.due) + place / 1000))
    _find_neighbours(book, reach, found)
    dice = [it.die for it in found]
    for it in found:
        if it.in_contact or it.foes:
            around = tuple(it.around)
            it.steps = reach.steps(it.die, around, position.fallen)
            # A push can be blocked by a die that the tip itself cannot reach.
            behind = [die for pushed in it.steps.pushed for die in near(dice, pushed, 0, book.widest)]
            if behind and (more := [die for die in behind if die is not it.die and die not in around]):
                it.steps = reach.steps(it.die, (*around, *dict.fromkeys(more)), position.fallen)
    _exchange_blows(reach, found)
    for it in found:
        for hunter in it.hunters:
            if chance := reach.chase(hunter.die, it.die):
                it.hunted += (1 - it.hunted) * chance * hunter.survival
                hunter.hunting += chance * it.survival
        if it.steps and it.steps.steps and it.die.side not in position.fallen:
            _weigh_steps(reach, it, it.steps)
    return found


def _find_neighbours(book: Rulebook, reach: Reach, found: list[Outlook]) -> None:
    touch, stride = book.rules.touch, reach.stride
    rows = [
        (complex(it.die.x, it.die.y), it.die.kind.reach, stride[it.die.kind.text] + touch, it.die.side, it)
        for it in found
    ]
    for index, (place, size, span, side, one) in enumerate(rows):
        for other_place, other_size, other_span, other_side, other in rows[:index]:
            gap = abs(place - other_place) - size - other_size
            if gap > _NEAR:
                continue
            hostile = side != other_side
            if gap <= span:
                one.around.append(other.die)
                one.in_contact |= hostile
            if gap <= other_span:
                other.around.append(one.die)
                other.in_contact |= hostile
            if not hostile:
                continue
            nearness = 1 - gap / _NEAR if gap > 0 else 1.0
            one.enemies += nearness
            other.enemies += nearness
            if nearness > one.nearness:
                one.nearness = nearness
            if nearness > other.nearness:
                other.nearness = nearness
            if gap < CLOSE:
                one.foes.append(other)
                other.foes.append(one)
            if one.die.due < other.die.due:
                other.hunters.append(one)
            elif other.die.due < one.die.due:
                one.hunters.append(other)


def _first(one: Outlook, other: Outlook) -> float:
    """Return the chance that one die tips before another."""
    return 0.5 if one.turn == other.turn else one.turn < other.turn


def _exchange_blows(reach: Reach, found: list[Outlook]) -> None:
    """Let each die make its best attack in turn, weighted by its own chance of surviving until then.

    Each attack adds to the pressure that the next meets, so this sees every side's combinations.
    """
    by_id, odds = {it.die.id: it for it in found}, reach.odds
    for outlook in sorted([it for it in found if it.in_contact], key=lambda it: it.turn):
        most, best, best_value = 0.0, list[tuple[Outlook, float, float]](), outlook.die.value
        outlook.gains = []
        for step in outlook.steps.steps if outlook.steps else ():
            blows, gain = [], 0.0
            for id in step.defenders:
                it = by_id[id]
                sooner = _first(outlook, it)
                chance = odds(step.value, id, it.die.face_index, it.pressure if sooner else 0)
                blows.append((it, chance, sooner))
                gain += chance * it.survival * (sooner + 0.01)
            outlook.gains.append(gain)
            if gain > most:
                most, best, best_value = gain, blows, step.value
        for it, chance, sooner in best:
            it.survival *= 1 - chance * sooner * outlook.survival
            it.exposed += (1 - it.exposed) * chance * (1 - sooner) * outlook.survival
            if sooner:
                it.pressure += best_value


def _weigh_steps(reach: Reach, outlook: Outlook, own: Steps) -> None:
    """Find a die's best tip and its safest. It must tip when it is due, even if every way is bad."""
    steps = own.steps
    safe, calm = [1.0] * len(steps), [1.0] * len(steps)
    for foe in outlook.foes:
        if hazards := reach.hazards(own, foe.steps):
            survival = foe.survival
            waiting = survival * _first(outlook, foe)
            for index, blow, looming in hazards:
                safe[index] *= 1 - blow * waiting
                calm[index] *= 1 - looming * survival
    delay = _WAITING * outlook.nearness
    outlook.cornered = 1 - max(safe)
    outlook.prospect = max(
        [
            gain - 1 + kept * (1 - _LOOMING * (1 - quiet)) - delay * (step.wait if step.wait < 10 else 10)
            for step, gain, kept, quiet in zip(
                steps, outlook.gains or [0.0] * len(steps), safe, calm, strict=True
            )
        ]
    )


def _next_lead(book: Rulebook, position: Position) -> int:
    lead = position.lead or 0
    sides = {*position.tipped, *(die.side for die in position.dice if die.due == position.beat)} - {NEUTRAL}
    return beats.next_lead(lead, sorted(sides, key=lambda side: (side - lead) % book.seats))
