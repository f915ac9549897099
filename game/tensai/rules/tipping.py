"""Where a die can go: tips, pushes, the brass die's shove and the immortal die's leap."""

import functools
import math
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from msgspec.structs import replace

from game.geometry import contact, rolling
from game.geometry.vectors import Point
from game.tensai.rules.kinds import Number
from game.tensai.rules.moves import Leap, Tip, degrees, round_angle, round_length
from game.tensai.rules.position import Die
from game.tensai.rules.rulebook import NEUTRAL, Rulebook

_EXACT = 1e-9
# One tip leaves most of the table unchanged, so results that depend on only one or two dice are cached.
_cached = functools.lru_cache(maxsize=512)


class Block(Enum):
    """Why a tip cannot be made."""

    WALL = auto()
    FRIEND = auto()
    OBSTACLE = auto()
    COVERS = auto()
    SLIDES_FAR = auto()
    PUSHES_OFF = auto()
    PUSHES_INTO = auto()
    THING = auto()
    PUSHES_INTO_THING = auto()


class Landing(NamedTuple):
    """One way in which a die can move.

    For a leap, `tip` is None and `over` is the id of the die leapt over.
    """

    before: Die
    after: Die
    tip: rolling.Tip | None
    pushes: tuple[tuple[Die, Die], ...] = ()
    over: str = ""

    @property
    def direction(self) -> float:
        if self.tip:
            return self.before.heading + self.tip.bearing
        return math.degrees(math.atan2(self.after.y - self.before.y, self.after.x - self.before.x))

    @property
    def move(self) -> Tip | Leap:
        die = self.after
        if self.tip is None:
            return Leap(die.id, self.over, die.face)
        kind = die.kind
        return Tip(die.id, kind.faces[die.face_index], degrees(self.direction) if kind.coin else None)

    def applied(self, dice: Sequence[Die]) -> tuple[Die, ...]:
        if not self.pushes:
            id, after = self.after.id, self.after
            return tuple([after if die.id == id else die for die in dice])
        moved = {self.after.id: self.after}
        for _before, after in self.pushes:
            moved[after.id] = after
        return tuple([moved.get(die.id, die) for die in dice])


def on_table(book: Rulebook, die: Die) -> bool:
    beyond, most = book.field.beyond, book.rules.overlap
    return beyond((die.x, die.y)) + die.reach <= most or all(beyond(corner) <= most for corner in die.outline)


def meets_thing(book: Rulebook, start: Die, die: Die) -> bool:
    """Return whether a die lies on a thing on the field, or passed through one on its way from `start`."""
    for thing in book.field.space.things:
        if thing.crosses((start.x, start.y), (die.x, die.y)) or (
            math.dist((die.x, die.y), thing.middle) < die.reach + thing.reach
            and contact.deeper(thing.corners, die.outline, book.rules.overlap)
        ):
            return True
    return False


def overlap(book: Rulebook, a: Die, b: Die) -> bool:
    apart = math.hypot(a.x - b.x, a.y - b.y)
    if apart >= a.reach + b.reach:
        return False
    # If the outlines' inscribed circles overlap, the slower exact test is not needed.
    if a.rest.core + b.rest.core - apart > book.rules.overlap + _EXACT:
        return True
    return _deeper(a, b, book.rules.overlap)


@_cached
def _deeper(a: Die, b: Die, limit: float) -> bool:
    return contact.deeper(a.outline, b.outline, limit)


def near(dice: Sequence[Die], die: Die, gap: float, widest: float = math.inf) -> list[Die]:
    """Return the other dice that might be within `gap` of this one. `widest` is the largest reach of any."""
    x, y, reach, hypot = die.x, die.y, die.reach + gap, math.hypot
    span = reach + widest
    left, right, bottom, top = x - span, x + span, y - span, y + span
    return [
        other
        for other in dice
        if left <= other.x <= right
        and bottom <= other.y <= top
        and other is not die
        and hypot(other.x - x, other.y - y) <= reach + other.reach
        and other.id != die.id
    ]


def touching(book: Rulebook, dice: Sequence[Die], die: Die) -> list[Die]:
    gap = book.rules.touch
    return [other for other in near(dice, die, gap) if _within(die, other, gap)]


def enemies_touching(book: Rulebook, dice: Sequence[Die], die: Die) -> list[Die]:
    gap = book.rules.touch
    close = near(dice, die, gap, book.widest)
    return [other for other in close if enemies(die, other) and _within(die, other, gap)] if close else close


@_cached
def _within(a: Die, b: Die, gap: float) -> bool:
    return contact.within(a.outline, b.outline, gap)


def enemies(a: Die, b: Die) -> bool:
    return a.side != b.side and NEUTRAL not in (a.side, b.side)


def tipped(die: Die, tip: rolling.Tip, beat: Number) -> Die:
    """Return the die as it would be after a tip, ignoring anything in the way."""
    way, kind = math.radians(die.heading + tip.bearing), die.kind
    x, y = round_length(die.x + tip.step * math.cos(way)), round_length(die.y + tip.step * math.sin(way))
    heading, reach = round_angle(die.heading + tip.turn), kind.rests[tip.face_index].reach
    due = beat + kind.faces[tip.face_index]
    return Die(die.id, die.side, kind, tip.face_index, x, y, heading, reach, due)


def try_tip(book: Rulebook, dice: Sequence[Die], die: Die, tip: rolling.Tip, beat: Number) -> Landing | Block:
    """Return where an ordinary tip lands, or what blocks it.

    Only enemies are pushed, and obstacles have none.
    """
    alone = _tips_on_empty_table(book, die, beat)[die.rest.tips.index(tip)]
    return (
        alone if isinstance(alone, Block) else _tip_among_dice(book, dice, _in_range(book, dice, die), alone)
    )


def _in_range(book: Rulebook, dice: Sequence[Die], die: Die) -> list[Die]:
    """Return the dice that one of this die's tips might land on."""
    return near(dice, die, die.kind.sweep - die.reach, book.widest)


@_cached
def _tips_on_empty_table(book: Rulebook, die: Die, beat: Number) -> list[Landing | Block]:
    """Return the result of each of a die's tips if no other die were on the table."""
    tried: list[Landing | Block] = []
    field = book.field
    by_wall = field.beyond((die.x, die.y)) + die.kind.sweep > 0
    for tip in die.rest.tips:
        after = tipped(die, tip, beat)
        if by_wall and not on_table(book, after):
            tried.append(Block.WALL)
        elif field.space.things and meets_thing(book, die, after):
            tried.append(Block.THING)
        else:
            tried.append(Landing(die, after, tip))
    return tried


@_cached
def _pushed(book: Rulebook, other: Die, after: Die, direction: float, step: float) -> Die | Block:
    """Slide an enemy clear of the die that lands on it, and return it, or the reason why it cannot slide."""
    hidden = contact.shared_area(other.outline, after.outline)
    if hidden > book.rules.most_cover * contact.area(other.outline) + _EXACT:
        return Block.COVERS
    way = _unit(direction)
    distance = contact.slide(after.outline, other.outline, way)
    return (
        Block.SLIDES_FAR if distance > book.rules.most_slide * step + _EXACT else _slid(other, way, distance)
    )


def _tip_among_dice(
    book: Rulebook, dice: Sequence[Die], in_range: list[Die], alone: Landing
) -> Landing | Block:
    """Return the result of a tip that the field allows, taking the other dice into account."""
    after, covered = alone.after, []
    x, y, reach = after.x, after.y, after.reach
    for other in in_range:  # A plain loop, as most lists hold one die or two, and most of those are too far.
        if math.hypot(x - other.x, y - other.y) < reach + other.reach and overlap(book, after, other):
            covered.append(other)
    if not covered or not (tip := alone.tip):
        return alone
    die = alone.before
    for other in covered:
        if not enemies(die, other):
            return Block.FRIEND if other.side == die.side else Block.OBSTACLE
    pushes = []
    for other in covered:
        if isinstance(slid := _pushed(book, other, after, alone.direction, tip.step), Block):
            return slid
        pushes.append((other, slid))
    landing = Landing(die, after, tip, tuple(pushes))
    table = landing.applied(dice)
    for before, pushed in pushes:
        if not on_table(book, pushed):
            return Block.PUSHES_OFF
        if meets_thing(book, before, pushed):
            return Block.PUSHES_INTO_THING
        if any(overlap(book, pushed, other) for other in near(table, pushed, 0, book.widest)):
            return Block.PUSHES_INTO
    return landing


def landings(
    book: Rulebook, dice: Sequence[Die], die: Die, beat: Number, immortal: bool
) -> Iterator[Landing]:
    """Yield a die's ordinary tips; if it has none, its shoves; and if it has none of those, its leaps."""
    stuck, in_range = True, _in_range(book, dice, die)
    for landing in _tips_on_empty_table(book, die, beat):
        if in_range and isinstance(landing, Landing):
            landing = _tip_among_dice(book, dice, in_range, landing)
        if isinstance(landing, Landing):
            stuck = False
            yield landing
    if stuck and die.kind.shoves:
        for tip in die.rest.tips:
            if shove := _shove(book, dice, die, tip, beat):
                stuck = False
                yield shove
    if stuck and immortal:
        for over in touching(book, dice, die):
            for roll in range(len(die.kind.faces)):
                if leap := _leap(book, dice, die, over, roll, beat):
                    yield leap


def _shove(book: Rulebook, dice: Sequence[Die], die: Die, tip: rolling.Tip, beat: Number) -> Landing | None:
    brass, way = tipped(die, tip, beat), _unit(die.heading + tip.bearing)
    start = {other.id: other for other in dice}
    table = start | {die.id: brass}
    pushers = [die.id]
    # Every slide is forwards, so this ends at the wall if not before.
    for id in pushers:
        pusher = table[id]
        if not on_table(book, pusher) or meets_thing(book, start.get(id, die), pusher):
            return None
        for other in near(list(table.values()), pusher, 0):
            if not overlap(book, pusher, other):
                continue
            if other.side == NEUTRAL:
                return None
            # Dice keep their order, except that one which slides into the brass die goes on past it.
            yields = other is brass or (pusher is not brass and _behind(start[other.id], start[id], way))
            fixed, pushed = (other, pusher) if yields else (pusher, other)
            table[pushed.id] = _slid(pushed, way, contact.slide(fixed.outline, pushed.outline, way))
            pushers.append(pushed.id)
            if yields:
                break
    pushes = tuple(
        (other, table[other.id]) for other in dice if other.id != die.id and table[other.id] is not other
    )
    return Landing(die, brass, tip, pushes)


def _behind(a: Die, b: Die, way: Point) -> bool:
    return contact.slide(a.outline, b.outline, way) < contact.slide(b.outline, a.outline, way)


def _leap(
    book: Rulebook, dice: Sequence[Die], die: Die, over: Die, roll: int, beat: Number
) -> Landing | None:
    kind, span = die.kind, math.hypot(over.x - die.x, over.y - die.y)
    way = (over.x - die.x) / span, (over.y - die.y) / span
    reach, due = kind.rests[roll].reach, beat + kind.faces[roll]
    start = Die(die.id, die.side, kind, roll, over.x, over.y, die.heading, reach, due)
    after, distance = start, 0.0
    while blocker := next((other for other in near(dice, after, 0) if overlap(book, after, other)), None):
        distance += contact.slide(blocker.outline, after.outline, way)
        after = _slid(start, way, distance)
    free = on_table(book, after) and not meets_thing(book, die, after)
    return Landing(die, after, None, over=over.id) if free else None


def _unit(direction: float) -> Point:
    return math.cos(math.radians(direction)), math.sin(math.radians(direction))


def _slid(die: Die, way: Point, distance: float) -> Die:
    return replace(die, x=round_length(die.x + way[0] * distance), y=round_length(die.y + way[1] * distance))
