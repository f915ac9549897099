"""Questions about a finished sheet whose counts cannot be right."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.dungeon.on_paper.in_progress import EveningInProgress, is_told_by_counts
from game.dungeon.rules.bosses import strength_against
from game.dungeon.rules.position import Party
from game.dungeon.rules.rulebook import HALVES, STARTING_LEVEL, Lair, Rulebook
from game.dungeon.rules.schema import Count, Effect, Perks
from game.dungeon.rules.score import tally
from game.dungeon.rules.wording.cards import hero_name, item_name
from game.dungeon.sheet.symbols import score_names
from game.words import _, local


def most_counted(book: Rulebook, count: Count) -> int:
    """Return what a party that has been everywhere and done everything has of this count."""
    plan, everything = book.map, (1 << len(book.map.rooms)) - 1
    party = Party(
        (book.levels.most,) * len(book.heroes),
        (HALVES,) * len(book.items),
        visited=everything,
        cells=sum(plan.cells_of),
        crossed=plan.water_edges | plan.wall_edges,
        slain=everything,
        potions=book.potions.most,
    )
    return tally(book, party, count)


def possible_strengths(evening: EveningInProgress, seat: int, lair: Lair) -> range:
    """Return the strengths from an empty sheet's to a full one's. An unknown power may be any."""
    book, kept = evening.book, evening.guests[seat].power
    full = Party((book.levels.most,) * len(book.heroes), (HALVES,) * len(book.items))
    empty = replace(full, levels=(STARTING_LEVEL,) * len(book.heroes))
    bonuses = [it.always.strength for it in _effects(book, full)]
    powers = [it.effect.always.strength for key, it in book.powers.items() if kept in (None, key)]
    least = strength_against(book, empty, lair).total + sum(min(0, it) for it in (*bonuses, min(powers)))
    most = strength_against(book, full, lair).total + sum(max(0, it) for it in (*bonuses, max(powers)))
    return range(least, most + 1)


def out_of_range(what: str, n: int, least: int, most: int) -> str:
    return _("{what}: only {least} to {most} is possible, not {n}.", what=what, least=least, most=most, n=n)


def questions(evening: EveningInProgress, seat: int) -> Iterator[tuple[str, str]]:
    """Yield each entry that looks wrong, with the reason. What has not been entered raises no question."""
    book, guest, party, names = evening.book, evening.guests[seat], evening.party(seat), score_names()
    counts = guest.counts
    ranges = [
        *(
            (f"level:{key}", hero_name(book, key), counts.levels.get(key), STARTING_LEVEL, book.levels.most)
            for key in book.heroes
        ),
        *((f"item:{key}", item_name(book, key), counts.halves.get(key), 0, HALVES) for key in book.items),
        ("gems", names["gems"], counts.gems, 0, book.gems.most),
        ("minions", names["minions"], counts.minions, 0, book.minions.most),
        ("damage", names["damage"], counts.damage, 0, book.damage.most),
    ]
    if guest.objective and evening.asks_objective(seat):
        count = book.objectives[guest.objective].count
        most = most_counted(book, count)
        if count.of in ("minions", "minion-levels") and counts.minions is not None:
            most = min(most, counts.minions)
        ranges.append(("count", names["objective"], counts.objective, 0, most))
    for id, what, n, least, most in ranges:
        if n is not None and not least <= n <= most:
            yield id, out_of_range(what, n, least, most)
    if None not in (counts.gems, counts.minions, counts.damage) and len(counts.levels) == len(book.heroes):
        yield from _contradictions(evening, seat, party)


def _contradictions(evening: EveningInProgress, seat: int, party: Party) -> Iterator[tuple[str, str]]:
    book, ticked = evening.book, len(evening.guests[seat].gems)
    effects = _effects(book, party)
    gains = [effect.once for effect in effects]
    gains += [gain for track in (book.potions, book.gems, book.minions) for gain in track.bonuses.values()]
    gains += [
        lair.boss.reward for lair, fight in zip(book.lairs, party.fights, strict=True) if fight.rewarded
    ]
    free = sum(gain.gem for gain in gains)
    if party.gems < min(ticked, book.gems.most):
        yield "gems", _("Gems: {n} is fewer than the {ticked} ticked.", n=party.gems, ticked=ticked)
    elif party.gems > ticked + free and not any(it.gain.gem for effect in effects for it in effect.triggers):
        text = _(
            "Gems: {n} is more than the {ticked} ticked plus {free} from bonuses.",
            n=party.gems,
            ticked=ticked,
            free=free,
        )
        yield "gems", text
    if party.damage >= party.health and not party.resurrected:
        yield "resurrected", _("The damage has reached the party's health, so it was resurrected.")
    elif party.resurrected and party.damage < STARTING_LEVEL * len(book.heroes):
        yield "resurrected", _("So little damage cannot have led to a resurrection.")
    strongest = replace(party, perks=Perks(strength=sum(max(0, it.always.strength) for it in effects)))
    for lair, fight in zip(book.lairs, party.fights, strict=True):
        if party.power and fight.strength.total > (most := strength_against(book, strongest, lair).total):
            text = _(
                "{boss}: strength {n} was entered, but this sheet reaches only {most}.",
                boss=local(lair.boss.name),
                n=fight.strength.total,
                most=most,
            )
            yield "bosses", text
    for key, _glory in party.missions:
        count, need = book.missions[key].count, book.missions[key].need
        if is_told_by_counts(count) and count.of != "boss-glory" and tally(book, party, count) < need:
            name = local(book.missions[key].name)
            yield "missions", _("{mission} was ticked, but this sheet does not fulfil it.", mission=name)


def _effects(book: Rulebook, party: Party) -> list[Effect]:
    """Return the effects of a party's power, twist, finished items and trained heroes."""
    items = zip(book.items.values(), party.halves, strict=True)
    heroes = zip(book.heroes.values(), party.levels, strict=True)
    return [
        *(card.effect for card in (book.powers.get(party.power or ""), book.twist) if card),
        *(item.effect for item, halves in items if halves == HALVES),
        *(hero.ability for hero, level in heroes if level >= hero.ability_level),
    ]
