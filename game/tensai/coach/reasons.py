"""Explains why a move is good, in a player's words."""

import math
from fractions import Fraction
from statistics import fmean
from typing import NamedTuple

from msgspec.structs import replace

from game.tensai.bots.move_worth import ground_gained
from game.tensai.bots.priorities import priorities_of
from game.tensai.bots.weights import NORMAL
from game.tensai.coach.wording import name
from game.tensai.rules import beats
from game.tensai.rules.analysis import odds
from game.tensai.rules.analysis.forecast import Forecast, forecast, with_follow_up
from game.tensai.rules.engine import TensaiEngine
from game.tensai.rules.kinds import Kind
from game.tensai.rules.position import Die, Position
from game.tensai.rules.rulebook import Rulebook
from game.tensai.rules.tipping import Landing, enemies
from game.tensai.rules.wording.dice import beat_name, die_name, percentage
from game.words import _, join_sentences, listed, ngettext

_NOTABLE = 0.1  # a smaller difference between two chances is not mentioned


class Reason(NamedTuple):
    text: str
    enemies: set[str]  # the ids of the dice that the text mentions


def for_keeping(kind: Kind) -> str:
    return _(
        "Keeps the {die}, which can attack most often for its strength: about every {beats} beats.",
        die=kind.title,
        beats=round(fmean(kind.faces), 1),
    )


def more_tempting(way: Landing, foreseen: dict[Landing, Forecast]) -> Landing | None:
    """Return a tip with better odds than this one or, if none attacks, a much safer one."""
    boldest = max(foreseen, key=lambda it: foreseen[it].chance)
    if percentage(foreseen[boldest].chance) > percentage(foreseen[way].chance):
        return boldest
    safest = min(foreseen, key=lambda it: foreseen[it].risk)
    safer = foreseen[safest].risk + _NOTABLE < foreseen[way].risk
    return safest if safer and not foreseen[way].chance else None


def temptation(book: Rulebook, view: Position, way: Landing, other: Forecast, advised: Forecast) -> str:
    said = {"die": name(book, view, way.before), "face": way.after.face}
    if other.chance > advised.chance:
        percent = percentage(other.chance)
        return _("Why not tip {die} to {face}, with {percent}% to remove a die?", percent=percent, **said)
    return _("Why not tip {die} to {face}?", **said)


def greater_risk(other: Forecast, advised: Forecast) -> str:
    """Answer `temptation` with the other tip's risk, or return "" if that is not clearly greater."""
    if other.risk <= advised.risk + _NOTABLE:
        return ""
    return _("That tip leaves it open to attack, with {percent}% to lose it.", percent=percentage(other.risk))


def advantage(engine: TensaiEngine, view: Position, made: Landing, second: Landing) -> str:
    """Say how the next best tip falls short, or return "" if the odds of the two do not show it."""
    own, other = (with_follow_up(engine, view, way) for way in (made, second))
    if other.risk > own.risk + _NOTABLE:
        return _("The next best tip had {percent}% to lose the die.", percent=percentage(other.risk))
    if own.chance > other.chance + _NOTABLE and own.chance - own.risk > other.chance - other.risk:
        return _("The next best tip had {percent}% to remove a die.", percent=percentage(other.chance))
    return ""


def for_moving(engine: TensaiEngine, position: Position, landing: Landing) -> str:
    return explain(engine, position, landing).text


def explain(engine: TensaiEngine, position: Position, landing: Landing) -> Reason:
    """Return the most important fact about a tip or leap, and the risk that it runs."""
    book, own = engine.book, with_follow_up(engine, position, landing)
    fact = (
        _encirclement(book, position, own, landing.after)
        or _combination(book, position, own)
        or _attack(book, position, own.blows)
        or (None if own.risk else _escape(book, position, landing))
        or _threat(book, position, landing)
        or _approach(book, position, landing)
    )
    if not own.risk:
        return fact
    warning = _(
        "Afterwards {enemy} could attack {die}: {percent}% to lose it.",
        enemy=listed([name(book, position, it.enemy) for it in own.threats[:3]]),
        die=die_name(book, landing.after.id),
        percent=percentage(own.risk),
    )
    return Reason(join_sentences([fact.text, warning]), fact.enemies | {it.enemy.id for it in own.threats})


def _encirclement(book: Rulebook, position: Position, own: Forecast, die: Die) -> Reason | None:
    trapped = next((it for it in own.encircled if enemies(it.die, die)), None)
    if not trapped:
        return None
    enemy = name(book, position, trapped.die)
    if trapped.chance == 1:
        return Reason(_("Encircles {enemy}, leaving it no way out.", enemy=enemy), {trapped.die.id})
    return Reason(
        _("Encircles {enemy}, unless the attack removes another die.", enemy=enemy), {trapped.die.id}
    )


def _combination(book: Rulebook, position: Position, own: Forecast) -> Reason | None:
    begun = own.combination
    if not begun or own.chance < max(own.alone, begun.unaided) + _NOTABLE:
        return None
    fields = {
        "friend": name(book, position, begun.follow_up.before),
        "enemy": name(book, position, begun.target),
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
    enemy = name(book, position, blows[0].defender)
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


def _escape(book: Rulebook, position: Position, landing: Landing) -> Reason | None:
    """Name an enemy that this move avoids, but that could reach the die after another."""
    ways = beats.ways(book, position, landing.before)
    reaching = {threat.enemy.id for threat in odds.threats_after(book, position, landing)}
    run = (threat for way in ways for threat in forecast(book, position, way).threats)
    escaped = [it for it in run if it.enemy.due <= landing.after.due and it.enemy.id not in reaching]
    if not (threat := _worst(escaped)):
        return None
    enemy = name(book, position, threat.enemy)
    text = _("Keeps out of reach of {enemy}, which could attack first after another tip.", enemy=enemy)
    return Reason(text, {threat.enemy.id})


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


def _threat(book: Rulebook, position: Position, landing: Landing) -> Reason | None:
    chance, prey = _best_next_attack(book, position, landing)
    if prey is None:
        return None
    text = _(
        "Lines up on {enemy} and tips before it: {percent}% to remove it then.",
        enemy=name(book, position, prey),
        percent=percentage(chance),
    )
    return Reason(text, {prey.id})


def _gap(die: Die, enemy: Die) -> float:
    return math.hypot(enemy.x - die.x, enemy.y - die.y) - enemy.reach


def _approach(book: Rulebook, position: Position, landing: Landing) -> Reason:
    die, prey = landing.after, priorities_of(book, position, NORMAL).prey
    nearest = min(prey, key=lambda other: _gap(die, other))
    enemy, due = name(book, position, nearest), beat_name(die.due)
    if ground_gained(book, landing, prey) > 0:
        text = _("Closes in on {enemy}, and is due again on beat {beat}.", enemy=enemy, beat=due)
    else:
        text = _("Keeps its distance from {enemy}, and is due again on beat {beat}.", enemy=enemy, beat=due)
    return Reason(text, {nearest.id})


def _worst(threats: list[odds.Threat]) -> odds.Threat | None:
    return max((threat for threat in threats if threat.chance), key=lambda it: it.chance, default=None)
