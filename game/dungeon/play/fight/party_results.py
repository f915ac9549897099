"""What one party did in a fight, and what came of it, gathered for showing."""

from collections.abc import Sequence
from typing import NamedTuple

from game.dungeon.play.table.players import SeatedPlayer
from game.dungeon.rules import events
from game.dungeon.rules.bosses import Blow, blows
from game.dungeon.rules.position import Fight, Party
from game.dungeon.rules.rulebook import Lair, Rulebook
from game.dungeon.rules.wording.cards import gain_text, parts
from game.words import _, local


class Wound(NamedTuple):
    """The damage that a party really took from a boss, and why it is less than its tier's."""

    damage: int
    why: str = ""


class PartyResult(NamedTuple):
    member: SeatedPlayer
    blows: tuple[Blow, ...]
    fight: Fight
    wound: Wound
    verdict: str

    def strength_after(self, struck: float) -> float:
        """Return the strength after so many blows, of which the last may be only partly dealt."""
        return sum(blow.strength * max(0, min(1, struck - at)) for at, blow in enumerate(self.blows))


def party_result(
    book: Rulebook,
    member: SeatedPlayer,
    party: Party,
    fought: events.Fought,
    happened: Sequence[events.Event],
) -> PartyResult:
    """Gather a party's result. `party` is as it was before the fight."""
    lair, fight = book.lairs[fought.lair], fought.fight
    return PartyResult(member, blows(book, party, lair), fight, wound(fought, happened), verdict(lair, fight))


def wound(fought: events.Fought, happened: Sequence[events.Event]) -> Wound:
    for event in happened:
        if isinstance(event, events.Hurt) and (event.seat, event.cause) == (fought.seat, "boss"):
            soaked = _("The shield soaks {n} of {all} damage", n=event.soaked, all=fought.fight.damage)
            return Wound(event.damage, soaked if event.soaked else "")
    return Wound(0, _("{card}: bosses deal no damage", card=local(fought.ward)) if fought.ward else "")


def verdict(lair: Lair, fight: Fight) -> str:
    if fight.tier is None:
        return _("Flees: too weak") if fight.found_lair else _("Flees: lair not found")
    if fight.rewarded and parts(lair.boss.reward):
        return _("Strongest! Wins {reward}", reward=gain_text(lair.boss.reward))
    return _("Victory at {n}+", n=fight.tier.strength)
