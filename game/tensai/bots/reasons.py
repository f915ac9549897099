"""Why a move is good, in a player's words."""

import math
from typing import NamedTuple

from game.tensai.bots.stance import stance
from game.tensai.bots.weighing import gain
from game.tensai.bots.weights import NORMAL
from game.tensai.rules import beats, outlook
from game.tensai.rules.kinds import Kind
from game.tensai.rules.position import Position
from game.tensai.rules.rulebook import Rulebook
from game.tensai.rules.tipping import Landing, enemies
from game.tensai.rules.wording import beat_name, called, percentage, singled_out
from game.words import _, ngettext, run_on


class Reason(NamedTuple):
    text: str
    enemies: set[str]  # the ids of those that it speaks of


def for_keeping(kind: Kind) -> str:
    return _("Keeps the {die}, which can strike often and has nothing more to fear.", die=kind.title)


def for_moving(book: Rulebook, position: Position, landing: Landing) -> str:
    return explain(book, position, landing).text


def explain(book: Rulebook, position: Position, landing: Landing) -> Reason:
    """The most telling fact about a tip or leap, and the risk that it runs."""
    blows = outlook.blows(book, position, landing)
    risk = _worst(outlook.dangers_after(book, position, landing))
    fact = (
        _attack(book, position, blows)
        or (None if risk else _escape(book, position, landing))
        or _menace(book, position, landing)
        or _walk(book, position, landing)
    )
    if not risk:
        return fact
    warning = _(
        "Afterwards {enemy} could attack {die}: {percent}% to lose it.",
        enemy=singled_out(book, position, risk.enemy),
        die=called(book, landing.after.id),
        percent=percentage(risk.chance),
    )
    return Reason(run_on([fact.text, warning]), fact.enemies | {risk.enemy.id})


def _attack(book: Rulebook, position: Position, blows: list[outlook.Blow]) -> Reason | None:
    if not blows:
        return None
    enemy = singled_out(book, position, blows[0].defender)
    percent = percentage(outlook.any_removal(blows))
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
    """The danger that a move escapes, if another tip of the same die would have run one."""
    ways = beats.ways(book, position, landing.before)
    if not (threat := _worst([it for way in ways for it in outlook.dangers_after(book, position, way)])):
        return None
    enemy = singled_out(book, position, threat.enemy)
    return Reason(_("Keeps out of reach of {enemy}, which could tip first.", enemy=enemy), {threat.enemy.id})


def _menace(book: Rulebook, position: Position, landing: Landing) -> Reason | None:
    table, die = landing.applied(position.dice), landing.after
    chances = [
        (threat.chance, other)
        for other in table
        if enemies(die, other) and die.due < other.due
        for threat in outlook.threats(book, table, other, position.fallen)
        if threat.enemy.id == die.id and threat.chance
    ]
    if not chances:
        return None
    chance, prey = max(chances, key=lambda pair: pair[0])
    text = _(
        "Lines up on {enemy} and tips before it: {percent}% to remove it then.",
        enemy=singled_out(book, position, prey),
        percent=percentage(chance),
    )
    return Reason(text, {prey.id})


def _walk(book: Rulebook, position: Position, landing: Landing) -> Reason:
    die, prey = landing.after, stance(book, position, NORMAL).prey
    nearest = min(prey, key=lambda other: math.hypot(other.x - die.x, other.y - die.y) - other.reach)
    enemy, due = singled_out(book, position, nearest), beat_name(die.due)
    if gain(book, landing, prey) > 0:
        text = _("Closes in on {enemy}, and is due again on beat {beat}.", enemy=enemy, beat=due)
    else:
        text = _("Keeps its distance from {enemy}, and is due again on beat {beat}.", enemy=enemy, beat=due)
    return Reason(text, {nearest.id})


def _worst(threats: list[outlook.Threat]) -> outlook.Threat | None:
    return max((threat for threat in threats if threat.chance), key=lambda it: it.chance, default=None)
