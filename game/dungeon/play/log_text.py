"""Moves and events in words, for the log."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from game.dungeon.play.table.players import SeatedPlayer
from game.dungeon.rules import events
from game.dungeon.rules.moves import Brew, Craft, End, Keep, Level, Missions, Move, Roll, Walk
from game.dungeon.rules.position import Position
from game.dungeon.rules.rulebook import Rulebook
from game.dungeon.rules.schema import BOOTS, CLOVER, SKULL
from game.dungeon.rules.wording.cards import amount, gain_text, hero_name, item_name
from game.dungeon.sheet import symbols
from game.playthrough.playthrough import Step
from game.scenes.play.log_drawer import Entry
from game.words import _, figure, listed, local, pgettext

DungeonStep = Step[Position, Move, events.Event]


def moment(position: Position) -> str:
    return _("Round {n}", n=position.round_in_play) if position.round_in_play else _("Set-up")


def face_name(book: Rulebook, digit: str) -> str:
    face = book.faces[digit]
    plain = {SKULL: _("skull"), CLOVER: _("clover"), BOOTS: pgettext("face", "boots")}
    if face.shows in plain:
        return plain[face.shows]
    colour = local(book.colours[face.colour].name)
    return _("{colour} {hero}", colour=colour, hero=hero_name(book, face.shows))


def log_entries(
    book: Rulebook, players: Sequence[SeatedPlayer], steps: Iterable[DungeonStep]
) -> Iterator[Entry]:
    """Yield the whole log. Each turn is headed by its player's name, and written in that player's ink."""
    names, speaker = [player.name for player in players], None
    for step in steps:
        entries = list(step_entries(book, names, step))
        if step.seat is None or len(players) == 1:
            speaker = None
            yield from entries
        elif entries and isinstance(step.move, End):
            speaker = None
            yield Entry(_("End of round {n}", n=step.position.round), "hourglass", speaker=True)
            yield from entries
        elif entries:
            player = players[step.seat]
            if speaker is not player:
                speaker = player
                yield Entry(player.name, player.face, ink=player.ink, speaker=True)
            yield from (entry._replace(ink=player.ink) for entry in entries)


def step_entries(book: Rulebook, names: Sequence[str], step: DungeonStep) -> Iterator[Entry]:
    move, name = step.move, names[step.seat or 0]
    match move:
        case Missions():
            cards = listed([local(book.missions[key].name) for key in move.missions])
            yield Entry(_("Missions: {cards}", cards=cards), "mission")
        case Keep():
            cards = listed([local(book.objectives[move.objective].name), local(book.powers[move.power].name)])
            yield Entry(_("{name} keeps {cards}", name=name, cards=cards), symbols.power(book, move.power))
        case Roll():
            yield Entry(_("Round {n}", n=step.position.round), heading=True)
            dice = listed([face_name(book, face) for face in move.faces])
            yield Entry(_("Rolled: {dice}", dice=dice), "die")
        case Walk(face) | Brew(face) | Level(face=str(face)) | Craft(face=str(face)):
            text = _("{name} uses the {die}", name=name, die=face_name(book, face))
            yield Entry(text, symbols.face(book, face))
    for (_kind, seat), run in groupby(step.events, lambda event: (type(event), event.seat)):
        alike = list(run)
        if len(alike) > 1 and isinstance(last := alike[-1], events.GotPotion):
            counts = {"gained": len(alike), "n": last.count}
            yield Entry(_("{name} gains {gained} potions, and has {n}", name=names[seat], **counts), "potion")
        else:
            yield from filter(None, (event_entry(book, names[seat], event) for event in alike))


def event_entry(book: Rulebook, name: str, event: events.Event) -> Entry | None:
    rooms = book.map.rooms
    match event:
        case events.Entered():
            return Entry(_("{name} enters {room}", name=name, room=rooms[event.room].name), "steps")
        case events.Hurt():
            cause = {
                "skull": _("Skulls"),
                "minion": _("A minion"),
                "trap": _("A trap"),
                "boss": _("The boss"),
            }[event.cause]
            text = _("{cause}: {name} takes {n} damage", cause=cause, name=name, n=event.damage)
            if event.soaked and not event.damage:
                text = _("{cause}: {name}'s shield soaks {n}", cause=cause, name=name, n=event.soaked)
                return Entry(text, "shield")
            if event.soaked:
                return Entry(_("{text}; the shield soaks {n}", text=text, n=event.soaked), "shield")
            return Entry(text, "damage")
        case events.Resurrected():
            glory = figure(book.rules.resurrection_glory)
            return Entry(_("{name} is resurrected: {n} glory", name=name, n=glory), "resurrection")
        case events.Defeated() if minion := rooms[event.room].minion:
            kind = local(book.heroes[minion.hero].minion)
            text = _(
                "{name} defeats the {minion} in {room}", name=name, minion=kind, room=rooms[event.room].name
            )
            return Entry(text, symbols.minion(book, minion.hero, minion.picture))
        case events.Levelled():
            hero = hero_name(book, event.hero)
            return Entry(_("{name}'s {hero} reaches level {n}", name=name, hero=hero, n=event.level), "level")
        case events.Crafted():
            item = item_name(book, event.item)
            begun = _("{name} begins the {item}", name=name, item=item)
            finished = _("{name} finishes the {item}", name=name, item=item)
            return Entry(begun if event.halves == 1 else finished, symbols.item(book, event.item))
        case events.GotPotion():
            return Entry(_("{name} gains a potion, and has {n}", name=name, n=event.count), "potion")
        case events.GotGem():
            return Entry(_("{name} gains a gem, and has {n}", name=name, n=event.count), "gem")
        case events.GotSteps():
            return Entry(_("Bonus: {gain}", gain=amount("step", event.count)), "steps")
        case events.Earned():
            text = _("{name} earns a bonus: {gain}", name=name, gain=amount(event.kind, event.count))
            return Entry(text, symbols.GAINS[event.kind])
        case events.Lost():
            text = _("Nowhere to put {gain}", gain=amount(event.kind, event.count))
            return Entry(text, symbols.GAINS[event.kind])
        case events.ClaimedGem() if not book.solo:
            gem = (rooms[event.room].gem or "").upper()
            return Entry(_("{name} took gem {gem}", name=name, gem=gem), "gem")
        case events.GemVanished():
            return Entry(_("Gem {gem} leaves the map", gem=(rooms[event.room].gem or "").upper()), "gem")
        case events.Fulfilled():
            mission = local(book.missions[event.mission].name)
            text = _("{name} fulfils {mission}: {n} glory", name=name, mission=mission, n=event.glory)
            return Entry(text, "mission")
        case events.Fought():
            lair, fight = book.lairs[event.lair], event.fight
            fields = {"name": name, "boss": local(lair.boss.name), "n": figure(fight.glory)}
            if fight.tier:
                text = _("{name} defeats the {boss}: {n} glory", **fields)
            else:
                text = _("{name} flees from the {boss}: {n} glory", **fields)
            if fight.rewarded:
                text = _("{text}, and wins {reward}", text=text, reward=gain_text(lair.boss.reward))
            return Entry(text, symbols.boss(lair))
    return None
