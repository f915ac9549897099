"""Moves a game from turn to turn and from round to round.

These functions change the position that they are given, so pass a copy.
"""

from msgspec.structs import replace

from game.dungeon.rules import bosses, events
from game.dungeon.rules.map import set_bits
from game.dungeon.rules.marking import SheetMarker
from game.dungeon.rules.position import Phase, Position, replaced_at
from game.dungeon.rules.rulebook import Rulebook
from game.dungeon.rules.score import tally


def begin_round(book: Rulebook, position: Position, roll: tuple[str, ...], log: list[events.Event]) -> None:
    position.round += 1
    position.roll = roll
    parties = []
    for seat, party in enumerate(position.parties):
        marker = SheetMarker(book, party, seat, position.gems_gone, log)
        marker.party.digits += ((),)
        if not party.perks.skull_proof:
            marker.hurt("skull", skull_damage(book, roll, party.perks.skulls_ignored))
        parties.append(marker.finish())
    position.parties = position.opening = tuple(parties)
    begin_turn(book, position, 0)


def skull_damage(book: Rulebook, roll: tuple[str, ...], ignored: int = 0) -> int:
    return (len([face for face in roll if face in book.skulls]) - ignored) * book.rules.skull_damage


def end_turn(book: Rulebook, position: Position, log: list[events.Event]) -> None:
    seat = position.seat + 1
    position.unused = position.gifted = ()
    if position.phase is Phase.ACT:
        if seat < book.seats:
            begin_turn(book, position, seat)
            return
        _end_round(book, position, log)
        _next_reward(book, position)
    elif position.phase is Phase.REWARD:
        _next_reward(book, position)
    else:
        position.phase, position.seat = (Phase.DEAL, seat) if seat < book.seats else (Phase.ROLL, 0)
    position.opening = position.parties


def claimants(position: Position, mission: str) -> list[int]:
    """Return the seats that have fulfilled a mission. It stays open until there is one."""
    return [seat for seat, party in enumerate(position.parties) if mission in dict(party.missions)]


def begin_turn(book: Rulebook, position: Position, seat: int) -> None:
    position.phase, position.seat = Phase.ACT, seat
    position.unused = tuple([face for face in position.roll if face not in book.skulls])
    position.actions = min(book.rules.dice_used, len(position.unused))
    position.wrong_colours = 0


def _end_round(book: Rulebook, position: Position, log: list[events.Event]) -> None:
    gone_before = position.gems_gone
    for seat, party in enumerate(position.parties):
        position.gems_gone |= party.gems_taken
        if claimed := party.gems_taken & ~gone_before:
            log += (events.ClaimedGem(seat, room) for room in set_bits(claimed))
    _check_missions(book, position, log)
    if lair := bosses.lair_due(book, position):
        bosses.fight(book, position, lair, log)


def _check_missions(book: Rulebook, position: Position, log: list[events.Event]) -> None:
    claimed = {key for party in position.parties for key, _glory in party.missions}
    for key in position.missions:
        if key in claimed:
            continue
        mission = book.missions[key]
        for seat, party in enumerate(position.parties):
            if tally(book, party, mission.count) >= mission.need:
                glory = book.mission_glory(position.round)
                marked = replace(party, missions=(*party.missions, (key, glory)))
                position.parties = replaced_at(position.parties, seat, marked)
                log.append(events.Fulfilled(seat, key, glory))


def _next_reward(book: Rulebook, position: Position) -> None:
    for seat, party in enumerate(position.parties):
        if party.owed:
            position.phase, position.seat = Phase.REWARD, seat
            return
    position.phase, position.seat = Phase.OVER if position.round == book.rounds else Phase.ROLL, 0
