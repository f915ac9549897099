"""What happens between moves: sides fall, dice are encircled, beats pass and the game ends.

The functions that take a `log` change the position that they are given, so pass a copy.
"""

import math
from collections.abc import Sequence

from msgspec.structs import replace

from game.tensai.rules import encirclement, events
from game.tensai.rules.kinds import Number, int_if_whole
from game.tensai.rules.position import Die, Phase, Position
from game.tensai.rules.rulebook import NEUTRAL, Rulebook
from game.tensai.rules.setup import falls
from game.tensai.rules.tipping import Landing, landings

# With no beat limit, dice that are all stuck would wait for ever. This many waits per die end the game.
_STALEMATE = 2000


def standing(book: Rulebook, position: Position) -> dict[int, int]:
    """Return the number of dice of each side that has not fallen."""
    elsewhere = position.elsewhere or (0,) * book.seats
    counts = {side: count for side, count in enumerate(elsewhere) if side not in position.fallen}
    for die in position.dice:
        if die.side in counts:
            counts[die.side] += 1
    return counts


def ways(book: Rulebook, position: Position, die: Die) -> list[Landing]:
    """Return the ways in which a die could move if it were due now."""
    return list(landings(book, position.dice, die, position.beat, die.side in position.fallen))


def can_move(book: Rulebook, position: Position, die: Die) -> bool:
    return any(landings(book, position.dice, die, position.beat, die.side in position.fallen))


def free_to_move(book: Rulebook, position: Position) -> list[Die]:
    """Return the due dice among which the side to move chooses. One that is hemmed in is no choice."""
    due = position.due(position.seat) if position.phase is Phase.TIP else []
    return [die for die in due if can_move(book, position, die)]


def can_be_encircled(book: Rulebook, position: Position, die: Die) -> bool:
    """Return whether a die is mortal and touches an enemy, and so is removed if it cannot move."""
    return encirclement.at_risk(book, position.dice, die, position.fallen)


def next_lead(lead: int, sides: Sequence[int]) -> int:
    """Return the side that leads after a beat in which `sides` tipped, in that order."""
    return sides[-1] if len(sides) > 1 else lead


def remove(book: Rulebook, position: Position, event: events.Removed, log: list[events.Event]) -> bool:
    """Take a die off the table, then do as `settle_falls` does and return its result."""
    position.dice = tuple(die for die in position.dice if die.id != event.die.id)
    log.append(event)
    return settle_falls(book, position, log)


def settle_falls(book: Rulebook, position: Position, log: list[events.Event]) -> bool:
    """Make sides with too few dice fall. Return False if the game ends or a fallen side must choose a die."""
    counts = standing(book, position)
    if len(counts) == 1:
        _end(position, tuple(counts), False, log)
        return False
    for side, count in counts.items():
        if falls(count, [n for other, n in counts.items() if other != side], book.rules):
            log.append(events.Fell(side))
            if len(counts) == 2:
                position.fallen |= {side}
                return settle_falls(book, position, log)
            if count == 1:
                return keep(book, position, position.of(side)[0], log)
            position.phase, position.seat = Phase.KEEP, side
            return False
    return True


def keep(book: Rulebook, position: Position, kept: Die, log: list[events.Event]) -> bool:
    _withdraw(position, kept.side, kept, log)
    log.append(events.Survived(kept))
    return settle_falls(book, position, log)


def resign(book: Rulebook, position: Position, log: list[events.Event]) -> bool:
    """Make the side to move fall without keeping a die. Return whether play can continue."""
    log.append(events.Fell(position.seat, resigned=True))
    if len(standing(book, position)) > 2:
        _withdraw(position, position.seat, None, log)
    position.fallen |= {position.seat}
    return settle_falls(book, position, log)


def advance(book: Rulebook, position: Position, log: list[events.Event]) -> None:
    """Advance the game until a side or chance has to move, or the game ends."""
    while position.attacks:
        defender = position.die(position.attacks[0].defender)
        if defender and defender.side not in position.fallen:
            position.phase = Phase.ATTACK
            return
        position.attacks = position.attacks[1:]
    if book.at_once and not remove_encircled(book, position, log):
        return
    for _ in range(_STALEMATE * len(position.dice)):
        if position.drifting is None and (due := _dice_to_move(book, position)):
            for die in due:
                if can_move(book, position, die):
                    position.phase, position.seat = Phase.TIP, die.side
                    return
            if not _remove_or_wait(book, position, due[0], log):
                return
        elif not _end_beat(book, position, log):
            return
    _end(position, _leaders(book, position), True, log)


def remove_encircled(book: Rulebook, position: Position, log: list[events.Event]) -> bool:
    """Remove the encircled dice one by one, since each may free the next. Return whether play goes on."""
    while isinstance(found := encirclement.look(book, position.dice, position.fallen, position.exits), Die):
        if not remove(book, position, events.Removed(found, "encircled", position.beat), log):
            return False
    position.exits = found
    return True


def _dice_to_move(book: Rulebook, position: Position) -> list[Die]:
    """Return the due dice of the first side that has any, counting from the side with the lead."""
    beat, lead = position.beat, position.lead or 0
    due = [die for die in position.dice if die.due == beat and die.side != NEUTRAL]
    if len(due) < 2:
        return due
    side = (lead + min([(die.side - lead) % book.seats for die in due])) % book.seats
    return [die for die in due if die.side == side]


def _remove_or_wait(book: Rulebook, position: Position, die: Die, log: list[events.Event]) -> bool:
    if can_be_encircled(book, position, die):
        return remove(book, position, events.Removed(die, "encircled", position.beat), log)
    waiting = replace(die, due=position.beat + die.face)
    position.dice = tuple(waiting if other is die else other for other in position.dice)
    log.append(events.Waited(waiting))
    return True


def _end_beat(book: Rulebook, position: Position, log: list[events.Event]) -> bool:
    """Pass the lead and go to the next beat. Return False if an obstacle must drift or the game ends."""
    if position.drifting is None:
        lead = position.lead or 0
        if (following := next_lead(lead, position.tipped)) != lead:
            position.lead = following
            log.append(events.LeadPassed(following))
        position.tipped = ()
        position.drifting = book.obstacles if position.beat and position.beat.denominator == 1 else ()
    while position.drifting:
        obstacle = position.die(position.drifting[0])
        if obstacle and can_move(book, position, obstacle):
            position.phase = Phase.DRIFT
            return False
        position.drifting = position.drifting[1:]
    position.drifting = None
    coming = min([die.due for die in position.dice if die.side != NEUTRAL])
    if _out_of_time(book, position, coming):
        _end(position, _leaders(book, position), True, log)
        return False
    # Beats in which no die is due are skipped, unless there are obstacles, which drift in every whole beat.
    position.beat = int_if_whole(min(coming, math.floor(position.beat) + 1) if book.obstacles else coming)
    return True


def _out_of_time(book: Rulebook, position: Position, coming: Number) -> bool:
    limit = book.options.beat_limit
    if not limit or coming <= limit:
        return False
    return coming > limit + book.rules.overtime or len(_leaders(book, position)) == 1


def _leaders(book: Rulebook, position: Position) -> tuple[int, ...]:
    counts = standing(book, position)
    return tuple(side for side, count in counts.items() if count == max(counts.values()))


def _withdraw(position: Position, side: int, kept: Die | None, log: list[events.Event]) -> None:
    log += (events.Removed(die, "fall") for die in position.of(side) if die is not kept)
    position.dice = tuple(die for die in position.dice if die.side != side or die is kept)
    position.fallen |= {side}


def _end(position: Position, winners: tuple[int, ...], by_limit: bool, log: list[events.Event]) -> None:
    position.phase, position.winners, position.attacks = Phase.OVER, winners, ()
    log.append(events.Ended(winners, by_limit))
