"""The fight at the end of a season."""

from msgspec.structs import replace

from game.dungeon import events
from game.dungeon.pencil import Pencil
from game.dungeon.position import Fight, Party, Position, Strength
from game.dungeon.rulebook import Lair, Rulebook


def strength_against(book: Rulebook, party: Party, lair: Lair) -> Strength:
    return Strength(party.health, party.levels[book.hero_index[lair.boss.weak_to]], party.perks.strength)


def prospect(book: Rulebook, party: Party, lair: Lair) -> Fight:
    """How the fight would go if it were now, the reward aside."""
    strength = strength_against(book, party, lair)
    found = bool(party.visited >> lair.room.index & 1)
    tier = lair.season.tier_for(strength.total) if found else None
    if tier is None:
        return Fight(strength, found, None, lair.season.flee_glory, 0)
    return Fight(strength, found, tier, tier.glory, 0 if party.perks.boss_proof else tier.damage)


def next_lair(book: Rulebook, party: Party) -> Lair | None:
    return book.lairs[len(party.fights)] if len(party.fights) < len(book.lairs) else None


def due(book: Rulebook, position: Position) -> Lair | None:
    """The boss that is fought when this round ends."""
    lair = next_lair(book, position.party)
    return lair if lair and lair.season.last_round == position.round else None


def fight(book: Rulebook, position: Position, lair: Lair, log: list[events.Event]) -> None:
    """Settle the fight for every party, on a position that is the caller's to change."""
    fights = [prospect(book, party, lair) for party in position.parties]
    strongest = max((fought.strength.total for fought in fights if fought.tier), default=None)
    parties = []
    for seat, (party, fought) in enumerate(zip(position.parties, fights, strict=True)):
        if fought.tier and fought.strength.total == strongest and not book.solo:
            fought = replace(fought, rewarded=True)
        log.append(events.Fought(seat, len(party.fights), fought))
        pencil = Pencil(book, party, seat, position.gems_gone, log)
        pencil.party.fights += (fought,)
        pencil.party.boss_glory += fought.glory
        pencil.hurt("boss", fought.damage)
        if fought.rewarded:
            pencil.party.boss_glory += lair.boss.reward.glory
            pencil.gain(lair.boss.reward)
        parties.append(pencil.finish())
    position.parties = tuple(parties)
    if book.solo:
        for room in book.map.rooms:
            if room.gem in lair.boss.solo_gems and not position.gems_gone >> room.index & 1:
                position.gems_gone |= 1 << room.index
                log.append(events.GemVanished(0, room.index))
