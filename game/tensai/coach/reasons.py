"""Explains why a move is good, in a player's words."""

import math
from fractions import Fraction
from typing import NamedTuple

from msgspec.structs import replace

from game.tensai.bots.move_worth import ground_gained
from game.tensai.bots.priorities import priorities_of
from game.tensai.bots.weights import NORMAL
from game.tensai.rules import beats, odds
from game.tensai.rules.engine import TensaiEngine
from game.tensai.rules.forecast import Forecast, forecast, with_follow_up
from game.tensai.rules.kinds import Kind
from game.tensai.rules.position import Die, Position
from game.tensai.rules.rulebook import Rulebook
from game.tensai.rules.tipping import Landing, enemies
from game.tensai.rules.wording.dice import beat_name, die_name, distinct_die_name, percentage
from game.words import _, join_sentences, listed, ngettext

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
    own, rival = with_follow_up(engine, position, landing), other and with_follow_up(engine, position, other)
    outdone = rival and rival.blows and rival.alone >= own.alone
    fact = (
        _encirclement(book, position, own, rival, landing.after)
        or _combination(book, position, own, rival)
        or (None if outdone else _attack(book, position, own.blows))
        or (None if own.risk else _escape(book, position, landing, other))
        or _threat(book, position, landing, other)
        or (other and _distance(book, position, landing.after, other.after))
        or _approach(book, position, landing)
    )
    if not own.risk:
        return fact
    warning = _(
        "Afterwards {enemy} could attack {die}: {percent}% to lose it.",
        enemy=attackers(book, position, own),
        die=die_name(book, landing.after.id),
        percent=percentage(own.risk),
    )
    return Reason(join_sentences([fact.text, warning]), fact.enemies | {it.enemy.id for it in own.threats})


def attackers(book: Rulebook, position: Position, foreseen: Forecast) -> str:
    """Name the enemies that a tip's risk comes from."""
    return listed([distinct_die_name(book, position, it.enemy) for it in foreseen.threats[:3]])


def _encirclement(
    book: Rulebook, position: Position, own: Forecast, rival: Forecast | None, die: Die
) -> Reason | None:
    trapped = next((it for it in own.encircled if enemies(it.die, die)), None)
    if not trapped or (rival and any(enemies(it.die, die) for it in rival.encircled)):
        return None
    enemy = distinct_die_name(book, position, trapped.die)
    if trapped.chance == 1:
        return Reason(_("Encircles {enemy}, leaving it no way out.", enemy=enemy), {trapped.die.id})
    return Reason(
        _("Encircles {enemy}, unless the attack removes another die.", enemy=enemy), {trapped.die.id}
    )


def _combination(book: Rulebook, position: Position, own: Forecast, rival: Forecast | None) -> Reason | None:
    begun = own.combination
    if not begun or own.chance < max(own.alone, begun.unaided, rival.chance if rival else 0) + _NOTABLE_GAIN:
        return None
    fields = {
        "friend": distinct_die_name(book, position, begun.follow_up.before),
        "enemy": distinct_die_name(book, position, begun.target),
        "percent": percentage(own.chance),
    }
    text = _(
        "Sets up {friend} against {enemy} before any enemy moves: {percent}% to remove a die with both tips.",
        **fields,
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
    run = (threat for way in ways for threat in forecast(book, position, way).threats)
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
