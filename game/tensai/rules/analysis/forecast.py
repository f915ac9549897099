"""What a tip would win and lose, over every way in which its fights can fall.

Arrows, notes, hints and reviews all take their figures from here, so that they agree.
"""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from msgspec.structs import replace

from game.tensai.rules import beats, events
from game.tensai.rules.analysis import odds
from game.tensai.rules.analysis.combinations import Combination, combination, is_lost, same_tip
from game.tensai.rules.engine import TensaiEngine
from game.tensai.rules.fighting import attacks_after
from game.tensai.rules.position import Die, Phase, Position
from game.tensai.rules.rulebook import Rulebook
from game.tensai.rules.tipping import Landing, enemies

_NEVER, _SURE = Fraction(0), Fraction(1)


class Encircled(NamedTuple):
    die: Die  # where the tip leaves it
    chance: Fraction  # that it is lost; a fight may free it, or end the game first


class Forecast(NamedTuple):
    blows: list[odds.Blow]
    encircled: list[Encircled]  # of any side
    alone: Fraction  # the chance that the tip removes at least one enemy, by a fight or by encircling it
    chance: Fraction  # the same, or else that its combination removes the target
    threats: list[odds.Threat]  # to the die before it tips again, the most dangerous first
    risk: Fraction  # of losing the die to any of them
    combination: Combination | None = None


class _End(NamedTuple):
    """One way in which a tip can turn out."""

    chance: Fraction
    position: Position  # after the fights and the encirclements, with the beat not yet advanced
    removed: tuple[events.Removed, ...]


def forecast(book: Rulebook, position: Position, landing: Landing) -> Forecast:
    """Return what a tip would do by itself."""
    ends = list(_ends(book, position, landing))
    trapped = {it.die.id: it.die for end in ends for it in end.removed if it.cause == "encircled"}
    encircled = [
        Encircled(die, _total(end for end in ends if is_lost(end.position, die))) for die in trapped.values()
    ]
    chance = _total(end for end in ends if _takes_enemy(end, landing))
    return Forecast(
        odds.blows(book, position, landing), encircled, chance, chance, *_peril(book, ends, landing)
    )


def with_follow_up(engine: TensaiEngine, position: Position, landing: Landing) -> Forecast:
    """Return what a tip would do if any combination that it begins were played out.

    A tip that is sure to remove an enemy, or that may cost a die at once, begins none.
    """
    book, single = engine.book, forecast(engine.book, position, landing)
    costly = any(it.die.side == landing.after.side for it in single.encircled)
    if single.chance == 1 or costly or not (begun := combination(engine, position, landing)):
        return single
    chance, ends = _NEVER, list[_End]()
    for first in _ends(book, position, landing):
        for end in _played_on(book, first, (*begun.between, begun.follow_up), begun.target):
            ends.append(end)
            chance += end.chance * (_takes_enemy(first, landing) or is_lost(end.position, begun.target))
    threats, risk = _peril(book, ends, landing)
    return single._replace(chance=chance, threats=threats, risk=risk, combination=begun)


def _total(ends: Iterator[_End]) -> Fraction:
    return sum((end.chance for end in ends), _NEVER)


def _takes_enemy(end: _End, landing: Landing) -> bool:
    return any(enemies(it.die, landing.after) for it in end.removed)


def _ends(book: Rulebook, position: Position, landing: Landing) -> Iterator[_End]:
    after = replace(
        position,
        dice=landing.applied(position.dice),
        attacks=attacks_after(book, position.dice, landing, position.fallen),
        tipped=tuple(dict.fromkeys((*position.tipped, landing.after.side))),
    )
    return _fought(book, _End(_SURE, after, ()))


def _fought(book: Rulebook, so_far: _End) -> Iterator[_End]:
    """Yield the ends of the attacks that are still to be rolled, and of the encirclements after them."""
    after, log = replace(so_far.position), list[events.Event]()
    if after.phase is not Phase.TIP:
        yield so_far
    elif not after.attacks:
        if book.at_once:
            beats.remove_encircled(book, after, log)
        removed = (it for it in log if isinstance(it, events.Removed))
        yield _End(so_far.chance, after, (*so_far.removed, *removed))
    elif (defender := after.die(after.attacks[0].defender)) and defender.side not in after.fallen:
        for chance, struck, lost in odds.blow_ends(book, after):
            if lost:
                beats.remove(book, struck, lost, log)
            gone = (*so_far.removed, lost) if lost else so_far.removed
            yield from _fought(book, _End(so_far.chance * chance, struck, gone))
    else:
        yield from _fought(book, so_far._replace(position=replace(after, attacks=after.attacks[1:])))


def _advanced(book: Rulebook, position: Position) -> Position:
    """Return the position in which the next move is made, unless the game has stopped already."""
    after = replace(position)
    if after.phase is Phase.TIP:
        beats.advance(book, after, [])
    return after


def _played_on(book: Rulebook, so_far: _End, line: Sequence[Landing], aim: Die) -> Iterator[_End]:
    """Yield the ends of a line of one side's tips, which stops if `aim` is lost or a tip cannot be made."""
    way = None
    if line and not is_lost(so_far.position, aim):
        ready = _advanced(book, so_far.position)
        way = same_tip(book, ready, line[0])
    if not way:
        yield so_far
        return
    for end in _ends(book, ready, way):
        yield from _played_on(book, end._replace(chance=so_far.chance * end.chance), line[1:], aim)


def _peril(book: Rulebook, ends: Sequence[_End], landing: Landing) -> tuple[list[odds.Threat], Fraction]:
    """Return the threats to the die that tips, and the risk of losing it. A finished game has none."""
    last = book.options.beat_limit + book.rules.overtime if book.options.beat_limit else math.inf
    risk, foes = _NEVER, dict[str, Die]()
    chances: defaultdict[str, Fraction] = defaultdict(Fraction)
    for end in ends:
        die = end.position.die(landing.after.id)
        found = [it for it in odds.dangers(book, end.position, die) if it.enemy.due <= last] if die else []
        if found and _advanced(book, end.position).phase is not Phase.OVER:
            risk += end.chance * odds.loss_chance(found)
            for enemy, chance in found:
                foes.setdefault(enemy.id, enemy)
                chances[enemy.id] += end.chance * chance
    return sorted((odds.Threat(foes[id], it) for id, it in chances.items()), key=lambda it: -it.chance), risk
