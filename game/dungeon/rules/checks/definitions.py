"""Checks that a pack's definitions agree with each other, after each has been read on its own."""

import itertools
from collections import Counter
from collections.abc import Collection, Iterator

from game.dungeon.rules import schema
from game.dungeon.rules.checks.maps import has_valid_layout, lair_faults, sheet_faults
from game.dungeon.rules.schema import BOOTS, CLOVER, SKULL, Count, Dice, Dungeon, Rules
from game.packs.library import Library
from game.packs.problems import Fault, Trail, unknown
from game.rules.medals import Medals
from game.words import _

FACES_ON_A_DIE = 6
MOST_DICE = 8
# What fits on the printed sheet.
MOST_ON_SHEET = {"heroes": 4, "items": 12, "seasons": 4}
MOST_LEVELS = 8
MOST_POTIONS = 16
MOST_GEMS = 14


def faults(library: Library, dungeons: Collection[str] | None = None) -> Iterator[Fault]:
    """Yield every fault. If `dungeons` is given, skip the maps and bosses that those do not use."""
    yield from _size_faults(library)
    yield from _dice_faults(library)
    yield from _card_faults(library)
    yield from _season_faults(library)
    yield from dungeon_faults(library, dungeons)


def dungeon_faults(library: Library, dungeons: Collection[str] | None) -> Iterator[Fault]:
    """Yield the faults of these dungeons, or of all, with those of their maps, bosses and twists."""
    cards = library[schema.DUNGEONS]
    sheets, bosses = library[schema.SHEETS], library[schema.BOSSES]
    if dungeons is not None:
        cards = {key: card for key, card in cards.items() if key in dungeons}
        sheets = {card.sheet: sheets[card.sheet] for card in cards.values() if card.sheet in sheets}
        bosses = {key: bosses[key] for card in cards.values() for key in card.bosses if key in bosses}
    for key, boss in bosses.items():
        yield from _unless_known(("bosses", key, "season"), _("season"), boss.season, library.ids("seasons"))
        yield from _unless_known(("bosses", key, "weak_to"), _("hero"), boss.weak_to, library.ids("heroes"))
    laid = {}
    for key, sheet in library.checking(schema.SHEETS, sheets):
        yield from sheet_faults(("sheets", key), sheet, library.ids("heroes"))
        if has_valid_layout(sheet):
            laid[key] = sheet
    for key, card in library.checking(schema.DUNGEONS, cards):
        yield from _unless_known(("dungeons", key, "sheet"), _("sheet"), card.sheet, library.ids("sheets"))
        yield from _boss_faults(("dungeons", key, "bosses"), card, library)
        yield from _medal_faults(("dungeons", key, "medals"), card.medals)
        if card.sheet in laid:
            yield from lair_faults(("dungeons", key), card, laid[card.sheet])
    for key, twist in library[schema.TWISTS].items():
        if dungeons is None or key in dungeons:
            yield from _unless_known(("twists", key), _("dungeon"), key, library.ids("dungeons"))
            yield from _medal_faults(("twists", key, "medals"), twist.medals)


def _medal_faults(at: Trail, medals: Medals | None) -> Iterator[Fault]:
    if medals and not medals.bronze < medals.silver < medals.gold:
        yield Fault(at, _("medals rise from bronze through silver to gold"))


def _unless_known(trail: Trail, what: str, word: str, known: Collection[str]) -> Iterator[Fault]:
    if word not in known:
        yield Fault(trail, unknown(what, word, known))


def _no_room_fault(trail: Trail, most: int, section: str) -> Fault:
    return Fault(trail, _("a sheet has room for {most} {section}", most=most, section=section))


def _size_faults(library: Library) -> Iterator[Fault]:
    for section, most in MOST_ON_SHEET.items():
        for key in list(library.ids(section))[most:]:
            yield _no_room_fault((section, key), most, section)
    limits = {"levels": MOST_LEVELS, "potions": MOST_POTIONS, "gems": MOST_GEMS}
    for key, track in library[schema.TRACKS].items():
        if (track.most is None) != (key == "minions"):
            yield Fault(("tracks", key, "most"), _("every track but that of minions needs its 'most'"))
        elif key in limits and (track.most or 0) > limits[key]:
            yield _no_room_fault(("tracks", key, "most"), limits[key], key)
        if track.bonuses and key in ("levels", "damage"):
            yield Fault(("tracks", key, "bonuses"), _("this track cannot have bonuses"))
        if track.glory and key == "potions":
            yield Fault(("tracks", key, "glory"), _("this track cannot have glory"))


def _dice_faults(library: Library) -> Iterator[Fault]:
    symbols = [*library.ids("heroes"), SKULL, CLOVER, BOOTS]
    colours = library[schema.DICE]
    seen: dict[str, str] = {}
    total = 0
    for colour, dice in colours.items():
        total += dice.count
        if total > MOST_DICE:
            yield Fault(("dice", colour, "count"), _("the tray holds {most} dice", most=MOST_DICE))
            return
        if len(dice.faces) != FACES_ON_A_DIE:
            yield Fault(("dice", colour, "faces"), _("a die has {n} faces", n=FACES_ON_A_DIE))
        for digit, shows in dice.faces.items():
            trail = ("dice", colour, "faces", digit)
            yield from _unless_known(trail, _("symbol"), shows, symbols)
            if len(digit) != 1:
                yield Fault(trail, _("a face goes by one digit or letter"))
            if digit in seen and (seen[digit] != shows or shows in library.ids("heroes")):
                yield Fault(trail, _("{digit} already stands for another face", digit=digit))
            seen[digit] = shows
    rules = library[schema.RULES].get("dungeon")
    if rules and len(colours) == len(library.ids("dice")):
        for symbol in rules.roll_again:
            yield from _unless_known(("rules", "dungeon", "roll_again", symbol), _("symbol"), symbol, symbols)
        if not _rolls_can_stand(rules, colours.values()):
            yield Fault(("rules", "dungeon", "roll_again"), _("with these dice hardly any roll would stand"))


def _rolls_can_stand(rules: Rules, colours: Collection[Dice]) -> bool:
    """Return whether at least one roll in ten is allowed, so that rolling again soon ends."""
    watched = list(rules.roll_again)
    chances: dict[tuple[int, ...], float] = {(0,) * len(watched): 1.0}
    for dice in colours:
        for _die in range(dice.count):
            after: dict[tuple[int, ...], float] = {}
            for (counts, chance), shows in itertools.product(chances.items(), dice.faces.values()):
                more = tuple(count + (symbol == shows) for symbol, count in zip(watched, counts, strict=True))
                if all(count < rules.roll_again[symbol] for symbol, count in zip(watched, more, strict=True)):
                    after[more] = after.get(more, 0) + chance / len(dice.faces)
            chances = after
    return sum(chances.values()) >= 0.1


def _card_faults(library: Library) -> Iterator[Fault]:
    heroes = library.ids("heroes")
    rules = library[schema.RULES].get("dungeon")
    for key, item in library[schema.ITEMS].items():
        if item.die:
            yield from _unless_known(("items", key, "die"), _("hero"), item.die, heroes)
    for key, mission in library[schema.MISSIONS].items():
        yield from _count_faults(("missions", key, "count"), mission.count)
    for key, objective in library[schema.OBJECTIVES].items():
        at = ("objectives", key)
        yield from _count_faults((*at, "count"), objective.count)
        needs = objective.needs
        if rules and (len(needs) != len(rules.objective_glory) or list(needs) != sorted(set(needs))):
            yield Fault((*at, "needs"), _("'needs' lists {n} rising numbers", n=len(rules.objective_glory)))
        for hero, colour in objective.training.items():
            yield from _unless_known((*at, "training", hero), _("hero"), hero, heroes)
            yield from _unless_known((*at, "training", hero), _("colour"), colour, library.ids("dice"))
        for hero in heroes:
            if hero not in objective.training:
                yield Fault((*at, "training"), _("the training colour of {hero} is missing", hero=hero))


def _count_faults(at: Trail, count: Count) -> Iterator[Fault]:
    if count.level is None and count.of == "heroes":
        yield Fault(at, _("a count of heroes needs a 'level'"))
    if count.level is not None and count.of not in ("heroes", "minions"):
        yield Fault((*at, "level"), _("'level' narrows only heroes and minions"))
    if count.cells is not None and count.of not in ("rows", "columns"):
        yield Fault((*at, "cells"), _("'cells' goes only with rows and columns"))


def _season_faults(library: Library) -> Iterator[Fault]:
    ends: set[int] = set()
    for key, season in library[schema.SEASONS].items():
        if season.last_round in ends:
            yield Fault(("seasons", key, "last_round"), _("another season ends in that round"))
        ends.add(season.last_round)
        strengths = [tier.strength for tier in season.tiers]
        if strengths != sorted(set(strengths)):
            yield Fault(("seasons", key, "tiers"), _("tiers go from the lowest strength to the highest"))


def _boss_faults(at: Trail, card: Dungeon, library: Library) -> Iterator[Fault]:
    bosses = library[schema.BOSSES]
    if not library.ids("seasons"):
        yield Fault(at, _("a game needs at least one season"))
    for key in card.bosses:
        yield from _unless_known((*at, key), _("boss"), key, library.ids("bosses"))
    if all(key in bosses for key in card.bosses):
        seasons = Counter(bosses[key].season for key in card.bosses)
        for season in library.ids("seasons"):
            if seasons[season] != 1:
                cause = _("season {season} needs one boss, and has {n}", season=season, n=seasons[season])
                yield Fault(at, cause)
