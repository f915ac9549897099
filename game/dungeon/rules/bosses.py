"""The boss fight at the end of each season, and the gems that bosses take in solo play."""

from typing import NamedTuple

from msgspec.structs import replace

from game.dungeon.rules import events
from game.dungeon.rules.map import set_bits
from game.dungeon.rules.marking import SheetMarker, gems_left
from game.dungeon.rules.position import Fight, Party, Position, Strength
from game.dungeon.rules.rulebook import HALVES, Lair, Rulebook
from game.packs.fields import Name


class Blow(NamedTuple):
    hero: str | None  # None for the party's bonuses
    strength: int
    again: bool = False  # the second blow of the hero to whom the boss is weak


def blows(book: Rulebook, party: Party, lair: Lair) -> tuple[Blow, ...]:
    """Return the parts of a party's strength, in the order in which they strike the boss."""
    dealt = []
    for hero, level in zip(book.heroes, party.levels, strict=True):
        dealt.append(Blow(hero, level))
        if hero == lair.boss.weak_to:
            dealt.append(Blow(hero, level, again=True))
    return (*dealt, Blow(None, party.perks.strength))


def strength_against(book: Rulebook, party: Party, lair: Lair) -> Strength:
    return Strength(party.health, party.levels[book.hero_index[lair.boss.weak_to]], party.perks.strength)


def predicted_fight(book: Rulebook, party: Party, lair: Lair) -> Fight:
    """Return how the fight would go if it took place now, without deciding who wins the reward."""
    strength = strength_against(book, party, lair)
    found = bool(party.visited >> lair.room.index & 1)
    tier = lair.season.tier_for(strength.total) if found else None
    if tier is None:
        return Fight(strength, found, None, lair.season.flee_glory, 0)
    return Fight(strength, found, tier, tier.glory, 0 if party.perks.boss_proof else tier.damage)


def next_lair(book: Rulebook, party: Party) -> Lair | None:
    return book.lairs[len(party.fights)] if len(party.fights) < len(book.lairs) else None


def lair_due(book: Rulebook, position: Position) -> Lair | None:
    """Return the lair of the boss that is fought at the end of this round, if there is one."""
    lair = next_lair(book, position.party)
    return lair if lair and lair.season.last_round == position.round else None


def doomed_gems(book: Rulebook, party: Party, gems_gone: int) -> dict[int, Lair]:
    """Map each room that still has its gem to the first boss that will take that gem in solo play."""
    return {
        room: lair
        for lair in reversed(book.lairs[len(party.fights) :])
        for room in set_bits(gems_left(book, party, gems_gone))
        if book.solo and book.map.rooms[room].gem in lair.boss.solo_gems
    }


def fight(book: Rulebook, position: Position, lair: Lair, log: list[events.Event]) -> None:
    """Resolve the fight for every party. This changes `position`, so pass a copy."""
    fights = [predicted_fight(book, party, lair) for party in position.parties]
    strongest = max((fought.strength.total for fought in fights if fought.tier), default=None)
    parties = []
    for seat, (party, fought) in enumerate(zip(position.parties, fights, strict=True)):
        if fought.tier and fought.strength.total == strongest and not book.solo:
            fought = replace(fought, rewarded=True)
        spared = fought.tier and fought.damage < fought.tier.damage
        log.append(events.Fought(seat, len(party.fights), fought, _protector(book, party) if spared else ""))
        marker = SheetMarker(book, party, seat, position.gems_gone, log)
        marker.party.fights += (fought,)
        marker.party.boss_glory += fought.glory
        marker.hurt("boss", fought.damage)
        if fought.rewarded:
            marker.party.boss_glory += lair.boss.reward.glory
            marker.gain(lair.boss.reward)
        parties.append(marker.finish())
    position.parties = tuple(parties)
    if book.solo:
        for room in book.map.rooms:
            if room.gem in lair.boss.solo_gems and not position.gems_gone >> room.index & 1:
                position.gems_gone |= 1 << room.index
                log.append(events.GemVanished(0, room.index))


def _protector(book: Rulebook, party: Party) -> Name:
    """Return the name of the power, twist, item or hero that protects the party from boss damage."""
    items, heroes = book.items.values(), book.heroes.values()
    held = [(it.name, it.effect) for key, it in book.powers.items() if key == party.power]
    held += [(book.twist.name, book.twist.effect)] if book.twist else []
    held += [(it.name, it.effect) for it, halves in zip(items, party.halves, strict=True) if halves == HALVES]
    held += [
        (it.name, it.ability) for it, n in zip(heroes, party.levels, strict=True) if n >= it.ability_level
    ]
    return next((name for name, effect in held if effect.always.boss_proof), "")
