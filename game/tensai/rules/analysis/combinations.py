"""Finds combinations: a tip that sets up a better blow by a friend before any enemy can move.

The tip may build pressure, push the target into reach, close one of its ways out, or clear the friend's way.
Every chance is exact, and comes from playing the tips through the engine over every end of every fight.
"""

import math
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from game.tensai.rules import beats, encirclement
from game.tensai.rules.analysis import odds
from game.tensai.rules.engine import TensaiEngine
from game.tensai.rules.position import Die, Phase, Position
from game.tensai.rules.rulebook import NEUTRAL, Rulebook
from game.tensai.rules.tipping import Landing, enemies, near

_NEVER, _SURE = Fraction(0), Fraction(1)


class Combination(NamedTuple):
    follow_up: Landing  # the friend's tip; its `before` is the friend
    target: Die  # where the first tip leaves it
    chance: Fraction  # that the two tips together remove the target
    first: Fraction  # that the first tip removes it by itself
    unaided: Fraction  # that the friend's best tip would remove it as the table is now
    encircles: bool  # whether the follow-up encircles the target
    between: tuple[Landing, ...]  # if the friend is due on a later beat, tips for the dice due before it

    @property
    def aided(self) -> Fraction:
        """The follow-up's own chance, once the target has survived the first tip."""
        return (self.chance - self.first) / (1 - self.first)


def combination(engine: TensaiEngine, position: Position, landing: Landing) -> Combination | None:
    """Return the likeliest combination that one of the engine's `landings` begins, if it begins any."""
    return _likeliest(engine, position, landing, position.of(position.seat))


def set_ups(engine: TensaiEngine, position: Position, die: Die) -> list[Landing]:
    """Return the tips of other due dice that begin a combination which this die would finish."""
    book = engine.book
    if not _may_strike(book, position, die):
        return []
    ways = (way for it in position.due(die.side) if it != die for way in beats.ways(book, position, it))
    return [way for way in ways if _likeliest(engine, position, way, [die])]


def _likeliest(
    engine: TensaiEngine, position: Position, landing: Landing, friends: list[Die]
) -> Combination | None:
    book = engine.book
    start = _if_all_hold(book, engine.land(position, landing)[0])
    found = []
    for friend, target in _helped(book, position, start, [it for it in friends if it != landing.before]):
        if (reached := _until_due(engine, start, friend, target)) is None:
            continue
        between, ready = reached
        ways = {way: _removals(book, ready, way).get(target.id) for way in beats.ways(book, ready, friend)}
        if not any(ways.values()):
            continue
        way = max(ways, key=lambda way: ways[way] or _NEVER)
        it = Combination(
            way,
            target,
            line_chance(engine, position, (landing, *between, way), target),
            line_chance(engine, position, (landing,), target),
            _best_removals(book, position, friend).get(target.id, _NEVER),
            any(die.id == target.id for die in encirclement.encircled_by(book, ready, way)),
            between,
        )
        if it.first < 1 and it.aided > it.unaided:
            found.append(it)
    return max(found, key=lambda it: (it.chance, it.aided - it.unaided), default=None)


def line_chance(engine: TensaiEngine, position: Position, line: Sequence[Landing], target: Die) -> Fraction:
    """Return the chance that these tips of one side, made in turn, remove a die or make its side fall.

    The line stops where its next tip cannot be made, as when another side is to move or an obstacle drifts.
    """
    if position.phase is Phase.ATTACK or position.phase is Phase.DEFEND:
        ends = odds.fight_ends(engine.book, position)
        return sum((chance * line_chance(engine, after, line, target) for chance, after in ends), _NEVER)
    if is_lost(position, target):
        return _SURE
    if line and (way := same_tip(engine.book, position, line[0])):
        return line_chance(engine, engine.land(position, way)[0], line[1:], target)
    return _NEVER


def is_lost(position: Position, die: Die) -> bool:
    """Return whether a die has been removed, or its side has fallen."""
    keeping = position.phase is Phase.KEEP and position.seat == die.side
    return keeping or die.side in position.fallen or not position.die(die.id)


def same_tip(book: Rulebook, position: Position, planned: Landing) -> Landing | None:
    """Return a planned tip as it would land in this position, or None if it cannot be made now."""
    die = position.die(planned.before.id) if position.phase is Phase.TIP else None
    if not die or (die.side, die.due) != (position.seat, position.beat):
        return None
    return next((way for way in beats.ways(book, position, die) if way.move == planned.move), None)


def _if_all_hold(book: Rulebook, position: Position) -> Position:
    """Return the position after the pending fights, if every defender holds that can."""
    while position.phase is Phase.ATTACK:
        position = next(odds.fight_ends(book, position))[1]
    return position


def _helped(
    book: Rulebook, before: Position, after: Position, friends: list[Die]
) -> Iterator[tuple[Die, Die]]:
    """Yield each friend that may move before any enemy, with each enemy that it can now strike better."""
    if after.phase is not Phase.TIP or after.seat != before.seat:
        return
    until = min(die.due for die in after.dice if die.side not in (before.seat, NEUTRAL))
    changed = list(set(before.dice) ^ set(after.dice))
    for old in friends:
        friend = after.die(old.id)
        # The two tips are furthest apart when they close opposite ways out of one enemy.
        if friend and friend.due <= until and near(changed, friend, friend.kind.sweep + 4 * book.widest):
            now = _best_removals(book, after, friend)
            then = _best_removals(book, before, old) if now else {}
            yield from ((friend, die) for die in after.dice if now.get(die.id, 0) > then.get(die.id, 0))


def _may_strike(book: Rulebook, position: Position, die: Die) -> bool:
    # A die can close an enemy's last way out from as far off as both can tip.
    reach = die.kind.sweep - die.reach + 2 * book.widest
    return any(enemies(die, other) for other in near(position.dice, die, reach))


def _best_removals(book: Rulebook, position: Position, die: Die) -> dict[str, Fraction]:
    """Return, by id, the chance that a die's best tip at each enemy removes it."""
    best: dict[str, Fraction] = {}
    die = position.die(die.id) or die
    if _may_strike(book, position, die):
        for way in beats.ways(book, position, die):
            for id, chance in _removals(book, position, way).items():
                best[id] = max(chance, best.get(id, _NEVER))
    return best


def _removals(book: Rulebook, position: Position, way: Landing) -> dict[str, Fraction]:
    chances = {blow.defender.id: blow.chance for blow in odds.blows(book, position, way) if blow.chance}
    trapped = encirclement.encircled_by(book, position, way)
    return chances | {die.id: _SURE for die in trapped if enemies(die, way.after)}


def _until_due(
    engine: TensaiEngine, position: Position, friend: Die, target: Die
) -> tuple[tuple[Landing, ...], Position] | None:
    """Tip the side's other dice out of the way until the friend is due, and return the tips and the position.

    Return None if an enemy moves first, or if one of those dice cannot leave the target and the friend alone.
    """
    book, between = engine.book, list[Landing]()
    while position.phase is Phase.TIP and position.seat == friend.side and position.die(friend.id) == friend:
        if position.beat == friend.due:
            return tuple(between), position
        ways = []
        for way in engine.landings(position):
            struck = [blow.defender.id for blow in odds.blows(book, position, way)]
            if target.id not in struck:
                away = min(math.hypot(way.after.x - it.x, way.after.y - it.y) for it in (friend, target))
                ways.append(((len(struck), len(way.pushes), -away), way))
        if not ways:
            break
        between.append(min(ways, key=lambda pair: pair[0])[1])
        position = _if_all_hold(book, engine.land(position, between[-1])[0])
    return None
