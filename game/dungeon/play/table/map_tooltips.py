"""The tooltips of the map: what a room holds, and what a walk or a bonus would do there."""

from collections.abc import Sequence

from game.drawing.palette import GREEN, RED, SOFT_INK
from game.dungeon.rules import events
from game.dungeon.rules.bosses import doomed_gems
from game.dungeon.rules.map import Room, name_of
from game.dungeon.rules.marking import minion_damage
from game.dungeon.rules.position import Party
from game.dungeon.rules.routes import Route
from game.dungeon.rules.rulebook import Rulebook
from game.dungeon.rules.wording.cards import amount, hero_name, item_name
from game.dungeon.sheet import symbols
from game.ui.widgets.tooltips import Note, NoteLine, note
from game.words import _, figure, join_sentences, listed, local, ngettext


def room(book: Rulebook, party: Party, gems_gone: int, room: Room, rivals: Sequence[str]) -> Note:
    plan, bit = book.map, 1 << room.index
    lines = []
    if len(room.cells) > 1:
        text = _("These {n} squares are one room: it costs no step to cross it.", n=len(room.cells))
        lines.append(NoteLine(text, "rooms"))
    for lair in book.lairs:
        if lair.room is room:
            boss, last = local(lair.boss.name), lair.season.last_round
            text = _("Lair of the {boss}. Enter it by the end of round {n}.", boss=boss, n=last)
            lines.append(NoteLine(text, symbols.boss(lair)))
    if room.minion:
        fields = {"minion": local(book.heroes[room.minion.hero].minion), "level": room.minion.level}
        text = _("Level-{level} {minion}, defeated.", **fields)
        if not party.slain & bit:
            cost, fighter = minion_damage(book, party, room), hero_name(book, room.minion.hero)
            text = _(
                "Level-{level} {minion}. Your {hero} would defeat it, taking {n} damage.",
                hero=fighter,
                n=cost,
                **fields,
            )
        lines.append(NoteLine(text, symbols.minion(book, room.minion.hero, room.minion.picture)))
    if room.trap:
        harm = _("A trap: {n} damage, every time.", n=book.rules.trap_damage)
        lines.append(NoteLine(_("A trap, harmless to you.") if party.perks.trap_proof else harm, "trap"))
    if not party.visited & bit:
        for kind in dict.fromkeys(room.loot):
            lines.append(NoteLine(_("Loot: {gain}.", gain=amount(kind, room.loot.count(kind))), kind))
    if room.gem:
        lines.append(_gem(book, party, gems_gone, room))
    ways = plan.ways[room.index]
    for name, way in ways.items():
        if way.tunnel:
            lines.append(NoteLine(_("A tunnel leads to {room} in one step.", room=name), "tunnel"))
    if any(way.water for way in ways.values()) and not party.perks.cross_water:
        lines.append(NoteLine(_blocked(book, _("Water blocks a side."), "cross_water"), "water", SOFT_INK))
    if any(way.wall for way in ways.values()) and not party.perks.cross_walls:
        lines.append(NoteLine(_blocked(book, _("A wall blocks a side."), "cross_walls"), "wall", SOFT_INK))
    if rivals:
        text = _("{who} began the round here. Rivals never block the way.", who=listed(rivals))
        lines.append(NoteLine(text, "heroes"))
    squares = "+".join(map(name_of, room.cells))
    title = _("Hall {room}", room=squares) if len(room.cells) > 1 else _("Room {room}", room=room.name)
    if party.visited & bit:
        title = _("{room}, visited", room=title)
    return note(title, *lines or [NoteLine(_("Nothing here."))])


def _gem(book: Rulebook, party: Party, gems_gone: int, room: Room) -> NoteLine:
    gem = (room.gem or "").upper()
    if party.gems_taken >> room.index & 1:
        return NoteLine(_("Gem {gem} is yours.", gem=gem), "gem")
    if gems_gone >> room.index & 1:
        text = _("Gem {gem} is gone.", gem=gem) if book.solo else _("A rival has taken gem {gem}.", gem=gem)
        return NoteLine(text, "gem")
    if lair := doomed_gems(book, party, gems_gone).get(room.index):
        text = _(
            "Gem {gem}. Fetch it by the end of round {n}, or the {boss} takes it.",
            gem=gem,
            n=lair.season.last_round,
            boss=local(lair.boss.name),
        )
        return NoteLine(text, "hourglass", RED)
    if book.solo:
        return NoteLine(_("Gem {gem}. No boss takes this one.", gem=gem), "gem")
    text = _("Gem {gem}, for the first to come. All who come in that same round get it.", gem=gem)
    return NoteLine(text, "gem")


def bonus_target(book: Rulebook, party: Party, room: Room) -> Note:
    """Return the tooltip of a room whose minion or gem a bonus can take without a walk."""
    title = _("Take gem {gem}", gem=(room.gem or "").upper())
    if room.minion and not (party.owed and party.owed.take):
        name = local(book.heroes[room.minion.hero].minion)
        title = _("Defeat this level-{level} {minion}", level=room.minion.level, minion=name)
    stays = _("The party does not move, and all else stays in the room.")
    return note(title, NoteLine(_("No damage"), "heart", GREEN), NoteLine(stays, "steps"))


def _blocked(book: Rulebook, by: str, perk: str) -> str:
    items = [item_name(book, key) for key, item in book.items.items() if getattr(item.effect.always, perk)]
    return join_sentences([by, _("The {item} crosses it.", item=items[0])]) if items else by


def route(book: Rulebook, party: Party, walk: Route) -> Note:
    lines = []
    if walk.damage:
        text = _("At most {n} damage", n=walk.damage) if walk.pauses else _("{n} damage", n=walk.damage)
        lines.append(NoteLine(text, "damage", RED))
    if walk.soaked:
        lines.append(NoteLine(_("{n} soaked by the shield", n=walk.soaked), "shield"))
    if not walk.damage and not walk.soaked:
        lines.append(NoteLine(_("No damage"), "heart", GREEN))
    if walk.resurrects:
        text = _("The party falls and is resurrected: {n} glory", n=figure(book.rules.resurrection_glory))
        lines.append(NoteLine(text, "resurrection", RED))
    for event in walk.events:
        if isinstance(event, events.Defeated) and (minion := book.map.rooms[event.room].minion):
            name = local(book.heroes[minion.hero].minion)
            text = _("Defeats a level-{level} {minion}", level=minion.level, minion=name)
            lines.append(NoteLine(text, symbols.minion(book, minion.hero, minion.picture)))
    gains = {"potion": walk.party.potions - party.potions, "gem": walk.party.gems - party.gems}
    gains |= {kind: getattr(walk.party.owed, kind, 0) for kind in ("level", "half", "slay", "take")}
    for kind, n in gains.items():
        if n:
            lines.append(NoteLine(_("Gains {gain}", gain=amount(kind, n)), symbols.GAINS[kind], GREEN))
    for lair in book.lairs[len(party.fights) :]:
        if (walk.party.visited & ~party.visited) >> lair.room.index & 1:
            text = _("Finds the lair of the {boss}", boss=local(lair.boss.name))
            lines.append(NoteLine(text, symbols.boss(lair), GREEN))
    if any(len(book.map.rooms[room].cells) > 1 for room in walk.rooms):
        lines.append(NoteLine(_("The hall is one room, and one step"), "rooms", SOFT_INK))
    title = ngettext("Walk here: one step", "Walk here: {n} steps", len(walk.rooms))
    return note(title, *lines)
