"""Says what two ways to play one turn mark differently on the sheet, and what one turn achieves."""

from collections.abc import Iterator, Sequence

from game.dungeon.coach.outcomes import gem_letter
from game.dungeon.rules.bosses import predicted_fight
from game.dungeon.rules.map import set_bits
from game.dungeon.rules.position import Party
from game.dungeon.rules.rulebook import HALVES, Lair, Rulebook
from game.dungeon.rules.score import score
from game.dungeon.rules.wording.cards import effect_text, hero_name, item_name
from game.words import _, figure, join_sentences, listed, local, ngettext

_ALL = "lair gems gem-race minions damage mission objective power crossing ability"


def only_in(
    book: Rulebook,
    before: Party,
    party: Party,
    other: Party,
    most: int,
    ideas: Sequence[str],
    strictly: bool = False,
) -> str:
    """List what `party` has after the turn and `other` lacks: first, or only, what bears on these ideas."""
    marks = [
        it for it in _marks(book, before, party, other) if not strictly or set(ideas) & set(it[1].split())
    ]
    marks.sort(key=lambda mark: [idea not in mark[1].split() for idea in ideas])
    return listed([words for words, _ideas in marks[:most]])


def gems_named(book: Rulebook, rooms: int) -> str:
    gems = sorted(gem_letter(book.map.rooms[room]) for room in set_bits(rooms))
    return ngettext("gem {gems}", "gems {gems}", len(gems), gems=listed(gems))


def lair_named(lair: Lair) -> str:
    return _("the lair of the {boss}", boss=local(lair.boss.name))


def achievements(book: Rulebook, before: Party, after: Party) -> str:
    """Say what a turn secures, and why that matters, in at most three sentences."""
    said = []
    if gems := after.gems_taken & ~before.gems_taken:
        gain = book.gems.glory[after.gems] - book.gems.glory[before.gems]
        said.append(_("It takes {gems}, and your gems gain {n} glory.", gems=gems_named(book, gems), n=gain))
    for lair in book.lairs[len(before.fights) :]:
        old, new = (predicted_fight(book, it, lair) for it in (before, after))
        boss = {"boss": local(lair.boss.name), "n": figure(new.glory)}
        if new.glory > old.glory:
            said.append(_("It makes sure of {n} glory from the {boss}.", **boss))
        elif new.found_lair > old.found_lair:
            said.append(_("It enters the lair of the {boss} in time.", boss=boss["boss"]))
    gained = [
        (_("the {hero}'s ability", hero=local(it.name)), it.ability)
        for it, old, new in zip(book.heroes.values(), before.levels, after.levels, strict=True)
        if old < it.ability_level <= new
    ]
    gained += [
        (_("the {name}", name=local(it.name)), it.effect)
        for it, old, new in zip(book.items.values(), before.halves, after.halves, strict=True)
        if old < new == HALVES
    ]
    for name, effect in gained:
        if text := effect_text(book, effect).rstrip(".。"):
            said.append(_("It gains {thing} (“{effect}”).", thing=name, effect=text))
    if (glory := score(book, after).total - score(book, before).total) > 0 and len(said) < 2:
        said.append(_("In all it adds {n} glory to your sheet.", n=glory))
    return join_sentences(said[:3])


def _marks(book: Rulebook, before: Party, party: Party, other: Party) -> Iterator[tuple[str, str]]:
    """Yield each mark, the weightiest first, with the ideas on which it bears."""
    if party.objective and party.objective != other.objective:
        name = local(book.objectives[party.objective].name)
        yield _("the objective {objective}", objective=name), _ALL
    if party.power and party.power != other.power:
        yield _("the power {power}", power=local(book.powers[party.power].name)), _ALL
        return  # Its gifts go without saying.
    ways = "lair gems gem-race minions mission objective walk"
    finds = [
        (lair_named(lair), ways)
        for lair in book.lairs[len(party.fights) :]
        if (party.visited & ~other.visited) >> lair.room.index & 1
    ]
    if gems := party.gems_taken & ~other.gems_taken:
        finds.append((gems_named(book, gems), ways + " crossing"))
    yield from finds
    items = [it for it in zip(book.items, party.halves, other.halves, strict=True) if it[1] > it[2]]
    for key, own, _its in items:
        if own == HALVES:
            strength = " strength" * (book.items[key].effect.always.strength > 0)
            yield _("the {name}", name=item_name(book, key)), f"{_ALL} items{strength}"
    if party.room != other.room and party.path != before.path:
        yield _("a walk to {room}", room=book.map.rooms[party.room].name), "lair" if finds else ways
    for hero, own, its in zip(book.heroes, party.levels, other.levels, strict=True):
        if its < own:
            ability = f" {_ALL}" * (its < book.heroes[hero].ability_level <= own)
            ideas = f"levels strength damage mission objective ability{ability}"
            yield _("{hero} level {n}", hero=hero_name(book, hero), n=own), ideas
    if (spared := other.damage - party.damage) > 1:
        yield _("a way with {n} less damage", n=spared), "damage"
    if (potions := party.potions - other.potions) > 0:
        # The last potions of the track lead to its greatest bonus.
        ideas = _ALL if party.potions >= book.potions.most - book.rules.brew else "damage"
        yield ngettext("one more potion", "{n} more potions", potions), ideas
    if (minions := party.slain.bit_count() - other.slain.bit_count()) > 0:
        yield ngettext("one more minion", "{n} more minions", minions), "minions"
    for key, own, _its in items:
        if own < HALVES:
            yield _("half of the {item}", item=item_name(book, key)), "items crossing ability"
