"""Explains why a move is good, in a player's words."""

import math
from fractions import Fraction
from typing import NamedTuple

from msgspec.structs import replace

from game.tensai.bots.move_worth import ground_gained
from game.tensai.bots.priorities import priorities_of
from game.tensai.bots.weights import NORMAL
from game.tensai.rules import beats, encirclement, odds
from game.tensai.rules.combinations import combination
from game.tensai.rules.engine import TensaiEngine
from game.tensai.rules.kinds import Kind
from game.tensai.rules.position import Die, Position
from game.tensai.rules.rulebook import Rulebook
from game.tensai.rules.tipping import Landing, enemies
from game.tensai.rules.wording.dice import beat_name, die_name, distinct_die_name, percentage
from game.words import _, join_sentences, ngettext

_VISIBLE_DISTANCE = 3  # mm; a player cannot see a smaller difference
_NOTABLE_GAIN = 0.1  # a combination that adds less to the chance of removal is not mentioned


class Reason(NamedTuple):
    text: str
    enemies: set[str]  # the ids of the dice that the text mentions


def for_keeping(kind: Kind) -> str:
    return _("Keeps the {die}, which can strike often and has nothing more to fear.", die=kind.title)


def for_moving(
    engine: TensaiEngine, position: Position, landing: Landing, instead_of: Landing | None = None
) -> str:
    return explain(engine, position, landing, instead_of).text


def explain(
    engine: TensaiEngine, position: Position, landing: Landing, instead_of: Landing | None = None
) -> Reason:
    """Return the most important fact about a tip or leap, and the risk that it runs.

    If `instead_of` moves the same die, whatever both moves achieve is left out.
    """
    book = engine.book
    other = instead_of if instead_of and instead_of.before.id == landing.before.id else None
    blows = odds.blows(book, position, landing)
    other_blows = odds.blows(book, position, other) if other else []
    if other_blows and odds.any_removal_chance(other_blows) >= odds.any_removal_chance(blows):
        blows = []
    risk = _worst(odds.dangers_after(book, position, landing))
    fact = (
        _encirclement(book, position, landing, other)
        or _combination(engine, position, landing, other)
        or _attack(book, position, blows)
        or (None if risk else _escape(book, position, landing, other))
        or _threat(book, position, landing, other)
        or (other and _distance(book, position, landing.after, other.after))
        or _approach(book, position, landing)
    )
    if not risk:
        return fact
    warning = _(
        "Afterwards {enemy} could attack {die}: {percent}% to lose it.",
        enemy=distinct_die_name(book, position, risk.enemy),
        die=die_name(book, landing.after.id),
        percent=percentage(risk.chance),
    )
    return Reason(join_sentences([fact.text, warning]), fact.enemies | {risk.enemy.id})


def promise(engine: TensaiEngine, position: Position, landing: Landing) -> Fraction:
    """Return a tip's best chance of removing a die: by its blows, by encircling, or with a follow-up."""
    if _encircled_enemy(engine.book, position, landing):
        return Fraction(1)
    begun = combination(engine, position, landing)
    return max(
        odds.any_removal_chance(odds.blows(engine.book, position, landing)),
        begun.chance if begun else Fraction(0),
    )


def _encircled_enemy(book: Rulebook, position: Position, landing: Landing) -> Die | None:
    return next(
        (it for it in encirclement.encircled_by(book, position, landing) if enemies(it, landing.after)), None
    )


def _encirclement(
    book: Rulebook, position: Position, landing: Landing, other: Landing | None
) -> Reason | None:
    trapped = _encircled_enemy(book, position, landing)
    if not trapped or (other and _encircled_enemy(book, position, other)):
        return None
    enemy = distinct_die_name(book, position, position.die(trapped.id) or trapped)
    return Reason(_("Encircles {enemy}, leaving it no way out.", enemy=enemy), {trapped.id})


def _combination(
    engine: TensaiEngine, position: Position, landing: Landing, other: Landing | None
) -> Reason | None:
    book, begun = engine.book, combination(engine, position, landing)
    if not begun:
        return None
    plain = odds.any_removal_chance(odds.blows(book, position, landing))
    if (
        begun.chance
        < max(plain, begun.unaided, promise(engine, position, other) if other else 0) + _NOTABLE_GAIN
    ):
        return None
    text = _(
        "Sets up {friend} against {enemy} before any enemy moves: {percent}% to remove it with both tips.",
        friend=distinct_die_name(book, position, begun.follow_up.before),
        enemy=distinct_die_name(book, position, position.die(begun.target.id) or begun.target),
        percent=percentage(begun.chance),
    )
    return Reason(text, {begun.target.id})


def _attack(book: Rulebook, position: Position, blows: list[odds.Blow]) -> Reason | None:
    if not blows:
        return None
    enemy = distinct_die_name(book, position, blows[0].defender)
    percent = percentage(odds.any_removal_chance(blows))
    if len(blows) > 1:
        text = ngettext(
            "Attacks {n} die: {percent}% to remove it.",
            "Attacks {n} dice: {percent}% to remove at least one.",
            len(blows),
            percent=percent,
        )
    elif not percent:
        text = _("Cannot remove {enemy}, but puts pressure on it for the next blow.", enemy=enemy)
    elif blows[0].attack.counter:
        text = _("Strikes {enemy} as it leaves: {percent}% to remove it.", enemy=enemy, percent=percent)
    else:
        text = _("Attacks {enemy}: {percent}% to remove it.", enemy=enemy, percent=percent)
    return Reason(text, {blow.defender.id for blow in blows})


def _escape(book: Rulebook, position: Position, landing: Landing, other: Landing | None) -> Reason | None:
    """Name an enemy that this move avoids, but that could reach the die after `other` (or any move)."""
    ways = [other] if other else beats.ways(book, position, landing.before)
    reaching = {threat.enemy.id for threat in odds.threats_after(book, position, landing)}
    run = (threat for way in ways for threat in odds.dangers_after(book, position, way))
    escaped = [it for it in run if it.enemy.due <= landing.after.due and it.enemy.id not in reaching]
    if not (threat := _worst(escaped)):
        return None
    enemy = distinct_die_name(book, position, threat.enemy)
    return Reason(_("Keeps out of reach of {enemy}, which could tip first.", enemy=enemy), {threat.enemy.id})


def _best_next_attack(book: Rulebook, position: Position, landing: Landing) -> tuple[Fraction, Die | None]:
    """Return the best chance that the die's next tip has against an enemy that cannot move first."""
    die = landing.after
    tipped = tuple(dict.fromkeys((*position.tipped, die.side)))
    after = replace(position, dice=landing.applied(position.dice), tipped=tipped)
    chances = [
        (threat.chance, other)
        for other in after.dice
        if enemies(die, other) and die.due <= other.due
        for threat in odds.dangers(book, after, other)
        if threat.enemy.id == die.id
    ]
    return max(chances, key=lambda pair: pair[0], default=(Fraction(0), None))


def _threat(book: Rulebook, position: Position, landing: Landing, other: Landing | None) -> Reason | None:
    chance, prey = _best_next_attack(book, position, landing)
    if prey is None or (other and _best_next_attack(book, position, other)[0] >= chance):
        return None
    text = _(
        "Lines up on {enemy} and tips before it: {percent}% to remove it then.",
        enemy=distinct_die_name(book, position, prey),
        percent=percentage(chance),
    )
    return Reason(text, {prey.id})


def _distance(book: Rulebook, position: Position, die: Die, other: Die) -> Reason | None:
    """Compare two places for a die by their distance from the nearest enemy."""
    prey = priorities_of(book, position, NORMAL).prey
    nearest = min(prey, key=lambda it: min(_gap(die, it), _gap(other, it)))
    farther = _gap(die, nearest) - _gap(other, nearest)
    if abs(farther) < _VISIBLE_DISTANCE:
        return None
    fields = {"enemy": distinct_die_name(book, position, nearest), "beat": beat_name(die.due)}
    if farther > 0:
        text = _("Ends farther from {enemy}, and is due again on beat {beat}.", **fields)
    else:
        text = _("Ends nearer to {enemy}, and is due again on beat {beat}.", **fields)
    return Reason(text, {nearest.id})


def _gap(die: Die, enemy: Die) -> float:
    return math.hypot(enemy.x - die.x, enemy.y - die.y) - enemy.reach


def _approach(book: Rulebook, position: Position, landing: Landing) -> Reason:
    die, prey = landing.after, priorities_of(book, position, NORMAL).prey
    nearest = min(prey, key=lambda other: _gap(die, other))
    enemy, due = distinct_die_name(book, position, nearest), beat_name(die.due)
    if ground_gained(book, landing, prey) > 0:
        text = _("Closes in on {enemy}, and is due again on beat {beat}.", enemy=enemy, beat=due)
    else:
        text = _("Keeps its distance from {enemy}, and is due again on beat {beat}.", enemy=enemy, beat=due)
    return Reason(text, {nearest.id})


def _worst(threats: list[odds.Threat]) -> odds.Threat | None:
    return max((threat for threat in threats if threat.chance), key=lambda it: it.chance, default=None)
