"""Describes cards in words.

The texts are built from a card's effect, so a pack need not supply any, and they always match the rules.
"""

from typing import assert_never

from msgspec.structs import astuple, replace

from game.dungeon.rules import schema
from game.dungeon.rules.rulebook import Rulebook
from game.dungeon.rules.schema import Count, Dungeon, Effect, Gain, Perks, Reward, Trigger
from game.words import _, figure, join_sentences, listed, local, ngettext, npgettext, signed


def dungeon_name(key: str, card: Dungeon) -> str:
    return local(card.name) or key


def hero_name(book: Rulebook, hero: str) -> str:
    return local(book.heroes[hero].name)


def item_name(book: Rulebook, item: str) -> str:
    return local(book.items[item].name)


def symbols(book: Rulebook, symbol: str, n: int) -> str:
    if symbol == schema.SKULL:
        return ngettext("a skull", "{n} skulls", n)
    if symbol == schema.CLOVER:
        return ngettext("a clover", "{n} clovers", n)
    if symbol == schema.BOOTS:
        return ngettext("boots", "{n} boots", n)
    return ngettext("a {hero} die", "{n} {hero} dice", n, hero=hero_name(book, symbol))


def amount(kind: str, n: int) -> str:
    """Describe `n` of one field of a Reward, as in "2 potions"."""
    match kind:
        case "level":
            return ngettext("a level", "{n} levels", n)
        case "half":
            return ngettext("an item half", "{n} item halves", n)
        case "potion":
            return ngettext("a potion", "{n} potions", n)
        case "gem":
            return ngettext("a gem", "{n} gems", n)
        case "slay":
            return ngettext("a free kill of any minion", "free kills of any {n} minions", n)
        case "take":
            return ngettext("any gem from the map", "any {n} gems from the map", n)
        case "step":
            return ngettext("one more step", "{n} more steps", n)
    return _("{n} glory", n=n)


def parts(gain: Gain) -> list[tuple[str, int]]:
    return [(kind, n) for kind in Reward.__struct_fields__ if (n := getattr(gain, kind, 0))]


def gain_text(gain: Gain) -> str:
    return listed([amount(kind, n) for kind, n in parts(gain)]) or _("nothing")


def effect_text(book: Rulebook, effect: Effect, at_start: bool = False) -> str:
    sentences = []
    if parts(gifts := replace(effect.once, slay=0)):
        sentences.append(
            _("Start with {gain}.", gain=listed([_gift(kind, n) for kind, n in parts(gifts)]))
            if at_start
            else _("Gain {gain} at once.", gain=gain_text(gifts))
        )
    if effect.once.slay:
        sentences.append(_slaying(effect.once.slay, at_start))
    sentences += _perks(book, effect.always)
    sentences += map(_trigger, effect.triggers)
    return join_sentences(sentences)


def twist_kind(effect: Effect) -> str:
    """Return "Boon", "Curse" or "Bargain", for a twist that helps, harms or does both."""
    perks = astuple(effect.always)
    if min(perks) >= 0:
        return _("Boon")
    return _("Bargain") if max(perks) > 0 or effect.triggers or parts(effect.once) else _("Curse")


def _gift(kind: str, n: int) -> str:
    """Describe a starting gift, saying that several of one kind go to different places."""
    if n > 1 and kind == "level":
        return _("{n} levels on different heroes", n=n)
    if n > 1 and kind == "half":
        return _("{n} halves on different items", n=n)
    return amount(kind, n)


def _slaying(n: int, at_start: bool) -> str:
    if at_start:
        return ngettext("Start by defeating any one minion.", "Start by defeating any {n} minions.", n)
    return ngettext(
        "Defeat any one minion on the map, without damage.",
        "Defeat any {n} minions on the map, without damage.",
        n,
    )


def _perks(book: Rulebook, perks: Perks) -> list[str]:
    texts = {
        "strength": _("{n} strength against bosses.", n=signed(perks.strength)),
        "against_minions": ngettext(
            "Heroes count one level higher against minions.",
            "Heroes count {n} levels higher against minions.",
            perks.against_minions,
        ),
        "brew": _("Brewing with a die gives {n} potions.", n=book.brew(perks)),
        "steps": _("Each move has {steps}.", steps=amount("step", perks.steps)),
        "wrong_colours": ngettext(
            "Once a round, train a hero with the wrong colour.",
            "{n} times a round, train a hero with the wrong colour.",
            perks.wrong_colours,
        ),
        "skulls_ignored": ngettext(
            "Ignore one skull each round.", "Ignore {n} skulls each round.", perks.skulls_ignored
        ),
        "any_colour": _("Every hero trains with either colour."),
        "skull_proof": _("Skulls deal no damage."),
        "trap_proof": _("Traps deal no damage."),
        "boss_proof": _("Bosses deal no damage."),
        "cross_water": _("The party can cross water."),
        "cross_walls": _("The party can cross walls."),
    }
    if (lower := -perks.against_minions) > 0:
        texts["against_minions"] = ngettext(
            "Heroes count one level lower against minions.",
            "Heroes count {n} levels lower against minions.",
            lower,
        )
    if perks.brew < 0:
        texts["brew"] = ngettext(
            "Brewing gives one potion fewer.", "Brewing gives {n} potions fewer.", -perks.brew
        )
    return [texts[name] for name in Perks.__struct_fields__ if getattr(perks, name)]


def _trigger(trigger: Trigger) -> str:
    gain, n = gain_text(trigger.gain), trigger.at or trigger.every
    if trigger.when == "level":
        if trigger.at:
            return _("Gain {gain} whenever a hero reaches level {n}.", gain=gain, n=n)
        things = npgettext("trigger", "level", "{n} levels of one hero", n)
    else:
        things = {
            "minion": npgettext("trigger", "minion defeated", "{n} minions defeated", n),
            "gem": npgettext("trigger", "gem", "{n} gems", n),
            "potion": npgettext("trigger", "potion", "{n} potions", n),
            "item": npgettext("trigger", "finished item", "{n} finished items", n),
            "room": npgettext("trigger", "new room", "{n} new rooms", n),
            "trap": npgettext("trigger", "new trap", "{n} new traps", n),
            "water": npgettext("trigger", "new water edge crossed", "{n} new water edges crossed", n),
            "wall": npgettext("trigger", "new wall crossed", "{n} new walls crossed", n),
        }[trigger.when]
    if trigger.at:
        return _("Gain {gain} for the first {things}.", gain=gain, things=things)
    return _("Gain {gain} for every {things}.", gain=gain, things=things)


def item_scoring(book: Rulebook) -> str:
    return _("A finished item scores its star, and a lone half {n}.", n=figure(book.rules.half_glory))


def goal_text(count: Count, *needs: int) -> str:
    """Return a sentence for what a mission or an objective asks. An objective has several `needs`."""
    *lower, n = needs
    many = _("{some} or {last}", some=_(", ").join(map(str, lower)), last=n) if lower else str(n)
    given = {"many": many, "level": count.level or 1, "cells": count.cells}
    match count.of:
        case "heroes":
            return ngettext(
                "Train a hero to level {level}.", "Train {many} heroes to level {level}.", n, **given
            )
        case "health":
            return _("Raise your health to {many}.", many=many)
        case "rooms":
            return ngettext("Visit a room.", "Visit {many} rooms.", n, **given)
        case "rim":
            return ngettext(
                "Visit a room on the outer wall.", "Visit {many} rooms on the outer wall.", n, **given
            )
        case "corners":
            return ngettext("Visit a corner of the map.", "Visit {many} corners of the map.", n, **given)
        case "rows" if count.cells:
            return ngettext(
                "Visit {cells} cells of one row.", "Visit {cells} cells each in {many} rows.", n, **given
            )
        case "rows":
            return ngettext("Visit every cell of one row.", "Visit every cell of {many} rows.", n, **given)
        case "columns" if count.cells:
            return ngettext(
                "Visit {cells} cells of one column.",
                "Visit {cells} cells each in {many} columns.",
                n,
                **given,
            )
        case "columns":
            return ngettext(
                "Visit every cell of one column.", "Visit every cell of {many} columns.", n, **given
            )
        case "lairs":
            return ngettext("Enter a lair.", "Enter {many} lairs.", n, **given)
        case "traps":
            return ngettext("Enter a room with a trap.", "Enter {many} rooms with traps.", n, **given)
        case "hazards":
            return ngettext(
                "Pass a trap, a wall or water.", "Pass {many} traps, walls or waters.", n, **given
            )
        case "minions" if count.level:
            return ngettext(
                "Defeat a minion of level {level}.", "Defeat {many} minions of level {level}.", n, **given
            )
        case "minions":
            return ngettext("Defeat a minion.", "Defeat {many} minions.", n, **given)
        case "minion-levels":
            return ngettext(
                "Defeat a minion of any level.", "Defeat minions of {many} different levels.", n, **given
            )
        case "gems":
            return ngettext("Collect a gem.", "Collect {many} gems.", n, **given)
        case "potions":
            return ngettext("Gain a potion.", "Gain {many} potions.", n, **given)
        case "items":
            return ngettext("Finish an item.", "Finish {many} items.", n, **given)
        case "boss-glory":
            return _("Win {many} glory from bosses.", many=many)
        case _:
            assert_never(count.of)


def counted(count: Count, n: int) -> str:
    """Return the noun for what a card counts, in the form that follows the number `n`."""
    level, cells = count.level, count.cells
    match count.of:
        case "heroes":
            return ngettext("hero at level {level}+", "heroes at level {level}+", n, level=level)
        case "health":
            return _("health")
        case "rooms":
            return ngettext("room visited", "rooms visited", n)
        case "rim":
            return ngettext("room on the outer wall", "rooms on the outer wall", n)
        case "corners":
            return ngettext("corner visited", "corners visited", n)
        case "rows" if cells:
            return ngettext(
                "row with {cells}+ cells visited", "rows with {cells}+ cells visited", n, cells=cells
            )
        case "rows":
            return ngettext("full row visited", "full rows visited", n)
        case "columns" if cells:
            return ngettext(
                "column with {cells}+ cells visited", "columns with {cells}+ cells visited", n, cells=cells
            )
        case "columns":
            return ngettext("full column visited", "full columns visited", n)
        case "lairs":
            return ngettext("lair entered", "lairs entered", n)
        case "traps":
            return ngettext("trap room entered", "trap rooms entered", n)
        case "hazards":
            return ngettext("trap, wall or water passed", "traps, walls and waters passed", n)
        case "minions" if level:
            return ngettext("level-{level} minion defeated", "level-{level} minions defeated", n, level=level)
        case "minions":
            return ngettext("minion defeated", "minions defeated", n)
        case "minion-levels":
            return ngettext("level of minion defeated", "different levels of minion defeated", n)
        case "gems":
            return ngettext("gem", "gems", n)
        case "potions":
            return ngettext("potion", "potions", n)
        case "items":
            return ngettext("finished item", "finished items", n)
        case "boss-glory":
            return _("glory from bosses")
        case _:
            assert_never(count.of)
