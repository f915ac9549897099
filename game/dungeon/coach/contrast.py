"""Says what two ways to play one turn mark differently on the sheet."""

from collections.abc import Callable, Iterator, Sequence

from game.dungeon.rules.map import set_bits
from game.dungeon.rules.position import Party
from game.dungeon.rules.rulebook import HALVES, Rulebook
from game.dungeon.rules.wording.cards import hero_name, item_name
from game.words import _, listed, local, ngettext

_ALL = "lair strength gems gem-race levels items minions damage mission objective power"


def only_in(
    book: Rulebook, before: Party, party: Party, other: Party, most: int, ideas: Sequence[str]
) -> str:
    """List things that `party` has after the turn and `other` lacks, first those that bear on these ideas."""
    marks = list(_marks(book, before, party, other))
    marks.sort(key=lambda mark: [idea not in mark[1].split() for idea in ideas])
    return listed([words for words, _ideas in marks[:most]])


def begun_only_in(book: Rulebook, party: Party, other: Party) -> dict[str, Callable[[Party], bool]]:
    """Name each ability and item that `party` lacks but is nearer to, with a test for having it."""

    def has(track: str, at: int, need: int) -> Callable[[Party], bool]:
        return lambda it: bool(getattr(it, track)[at] >= need)

    begun = {}
    for hero, at in book.hero_index.items():
        if other.levels[at] < party.levels[at] < (need := book.heroes[hero].ability_level):
            begun[_("the {hero}'s ability", hero=hero_name(book, hero))] = has("levels", at, need)
    for item, at in book.item_index.items():
        if other.halves[at] < party.halves[at] < HALVES:
            begun[_("the {name}", name=item_name(book, item))] = has("halves", at, HALVES)
    return begun


def _marks(book: Rulebook, before: Party, party: Party, other: Party) -> Iterator[tuple[str, str]]:
    """Yield each mark, the weightiest first, with the ideas on which it bears."""
    if party.objective and party.objective != other.objective:
        name = local(book.objectives[party.objective].name)
        yield _("the objective {objective}", objective=name), _ALL
    if party.power and party.power != other.power:
        yield _("the power {power}", power=local(book.powers[party.power].name)), _ALL
        return  # Its gifts go without saying.
    ways = "lair gems gem-race minions mission objective"
    finds = [
        (_("the lair of the {boss}", boss=local(lair.boss.name)), ways)
        for lair in book.lairs[len(party.fights) :]
        if (party.visited & ~other.visited) >> lair.room.index & 1
    ]
    gems = [
        (book.map.rooms[room].gem or "").upper() for room in set_bits(party.gems_taken & ~other.gems_taken)
    ]
    if gems:
        finds.append((ngettext("gem {gems}", "gems {gems}", len(gems), gems=listed(gems)), ways))
    yield from finds
    items = [it for it in zip(book.items, party.halves, other.halves, strict=True) if it[1] > it[2]]
    for key, own, _its in items:
        if own == HALVES:
            yield _("the {name}", name=item_name(book, key)), _ALL
    if party.room != other.room and party.path != before.path:
        yield _("the walk to {room}", room=book.map.rooms[party.room].name), "lair" if finds else ways
    for hero, own, its in zip(book.heroes, party.levels, other.levels, strict=True):
        if its < book.heroes[hero].ability_level <= own:
            yield _("the {hero}'s ability", hero=hero_name(book, hero)), _ALL
        elif its < own:
            yield (
                _("{hero} level {n}", hero=hero_name(book, hero), n=own),
                "levels strength mission objective",
            )
    if (spared := other.damage - party.damage) > 1:
        yield _("{n} less damage", n=spared), "damage"
    if (potions := party.potions - other.potions) > 0:
        # The last potions of the track lead to its greatest bonus.
        ideas = _ALL if party.potions >= book.potions.most - book.rules.brew else "damage"
        yield ngettext("one more potion", "{n} more potions", potions), ideas
    if (minions := party.slain.bit_count() - other.slain.bit_count()) > 0:
        yield ngettext("one more minion", "{n} more minions", minions), "minions"
    for key, own, _its in items:
        if own < HALVES:
            yield _("half of the {item}", item=item_name(book, key)), "items"
