"""Gathers what each party did in a round, and what that did to the standings."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.dungeon.play.log_text import DungeonStep
from game.dungeon.play.table.players import SeatedPlayer
from game.dungeon.rules import events
from game.dungeon.rules.map import OUTSIDE, Way
from game.dungeon.rules.moves import Brew, Craft, Level, Walk
from game.dungeon.rules.position import Party, Position
from game.dungeon.rules.rulebook import HALVES, Rulebook
from game.dungeon.rules.schema import Effect
from game.dungeon.rules.score import places, score
from game.dungeon.rules.wording.cards import item_name
from game.dungeon.sheet import symbols
from game.packs.fields import Name
from game.words import _, local


class DieUse(NamedTuple):
    """What one die was used for."""

    face: str
    picture: str
    text: str
    rooms: tuple[int, ...] = ()


class Spoil(NamedTuple):
    """A gem or a mission that was won."""

    picture: str
    text: str


class Crossing(NamedTuple):
    """A step through a wall or over water, with the picture and the name of what allowed it."""

    step: int  # among the party's steps of this round, counted from 0
    picture: str
    text: str


class PartyRound(NamedTuple):
    """`glory` and `place` are each before the round and after it. They leave out a fight that follows."""

    member: SeatedPlayer
    start: int = OUTSIDE  # the room in which it began
    uses: tuple[DieUse, ...] = ()
    spoils: tuple[Spoil, ...] = ()
    crossings: tuple[Crossing, ...] = ()
    damage: int = 0
    glory: tuple[int, int] = 0, 0
    place: tuple[int, int] = 1, 1


def party_rounds(
    book: Rulebook, members: Sequence[SeatedPlayer], before: Position, steps: Sequence[DungeonStep]
) -> list[PartyRound]:
    """`before` is the position before the roll, and `steps` run from the roll to the round's last `end`."""
    # The last step settles the missions, but also fights the boss, which must not be given away yet.
    pairs = zip(steps[-2].position.parties, steps[-1].position.parties, strict=True)
    after = replace(before, parties=tuple(replace(party, missions=last.missions) for party, last in pairs))
    ranked, rounds = list(zip(places(book, before), places(book, after), strict=True)), []
    for member in members:
        seat = member.seat
        was, now, own = before.parties[seat], after.parties[seat], [it for it in steps if it.seat == seat]
        spoils = (_spoil(book, was, event) for event in steps[-1].events if event.seat == seat)
        rounds.append(
            PartyRound(
                member,
                was.room,
                _uses(book, seat, own),
                tuple(filter(None, spoils)),
                tuple(_crossings(book, seat, was.room, own)),
                now.damage - was.damage,
                (score(book, was).total, score(book, now).total),
                ranked[seat],
            )
        )
    return rounds


def _uses(book: Rulebook, seat: int, steps: Sequence[DungeonStep]) -> tuple[DieUse, ...]:
    uses: list[DieUse] = []
    for step in steps:
        match step.move:
            case Level(hero, str(face)):
                level = step.position.parties[seat].levels[book.hero_index[hero]]
                uses.append(DieUse(face, symbols.hero(book, hero), _("level {n}", n=level)))
            case Craft(item, str(face)):
                uses.append(DieUse(face, symbols.item(book, item), item_name(book, item)))
            case Brew(face):
                brewed = sum(isinstance(event, events.GotPotion) for event in step.events)
                uses.append(DieUse(face, "potion", symbols.gained("potion", brewed)))
            case Walk(face):
                uses.append(DieUse(face, "steps", _("stays")))
        for event in step.events:
            if isinstance(event, events.Entered):
                text = _("to {room}", room=book.map.rooms[event.room].name)
                uses[-1] = uses[-1]._replace(text=text, rooms=(*uses[-1].rooms, event.room))
    return tuple(uses)


def _spoil(book: Rulebook, was: Party, event: events.Event) -> Spoil | None:
    match event:
        # A gem from a start power leaves the rivals' maps after round 1, but was not won in it.
        case events.ClaimedGem() if not (book.solo or was.gems_taken >> event.room & 1):
            return Spoil("gem", _("Gem {gem}", gem=(book.map.rooms[event.room].gem or "").upper()))
        case events.Fulfilled():
            name = local(book.missions[event.mission].name)
            return Spoil(symbols.mission(book, event.mission), f"{name} +{event.glory}")
    return None


def _crossings(book: Rulebook, seat: int, room: int, steps: Sequence[DungeonStep]) -> Iterator[Crossing]:
    walked = [step for step in steps if any(isinstance(event, events.Entered) for event in step.events)]
    for at, step in enumerate(walked):
        party = step.position.parties[seat]
        way, room = book.map.ways[room][book.map.rooms[party.room].name], party.room
        for picture, name, effect in _held(book, party):
            if text := _crossing_words(way, local(name), effect):
                yield Crossing(at, picture, text)
                break


def _crossing_words(way: Way, name: str, effect: Effect) -> str | None:
    if way.wall and effect.always.cross_walls:
        return _("{item}: through a wall", item=name)
    return _("{item}: over water", item=name) if way.water and effect.always.cross_water else None


def _held(book: Rulebook, party: Party) -> Iterator[tuple[str, Name, Effect]]:
    """Yield the picture, the name and the effect of all that gives a party its perks."""
    for (key, item), halves in zip(book.items.items(), party.halves, strict=True):
        if halves == HALVES:
            yield symbols.item(book, key), item.name, item.effect
    if party.power:
        power = book.powers[party.power]
        yield symbols.power(book, party.power), power.name, power.effect
    for (key, hero), level in zip(book.heroes.items(), party.levels, strict=True):
        if level >= hero.ability_level:
            yield symbols.hero(book, key), hero.name, hero.ability
    if book.twist:
        yield "power", book.twist.name, book.twist.effect
