"""Describes a position for the command line, as JSON and as text."""

from collections.abc import Sequence

from game.dungeon.rules.map import OUTSIDE, set_bits
from game.dungeon.rules.position import Party, Position
from game.dungeon.rules.rulebook import HALVES, Rulebook
from game.dungeon.rules.score import score
from game.dungeon.rules.wording.cards import dungeon_name, hero_name, item_name
from game.words import _


def as_keys(book: Rulebook, position: Position) -> dict[str, object]:
    return {
        "round": position.round,
        "roll": list(position.roll),
        "players": [_party_keys(book, party) for party in position.parties],
    }


def _party_keys(book: Rulebook, party: Party) -> dict[str, object]:
    lines = score(book, party)
    return {
        "room": None if party.room == OUTSIDE else book.map.rooms[party.room].name,
        "visited": [book.map.rooms[room].name for room in set_bits(party.visited)],
        "objective": party.objective,
        "power": party.power,
        "levels": dict(zip(book.heroes, party.levels, strict=True)),
        "items": dict(zip(book.items, party.halves, strict=True)),
        "damage": party.damage,
        "potions": party.potions,
        "shield": party.shield,
        "gems": party.gems,
        "minions": party.slain.bit_count(),
        "score": {**lines._asdict(), "total": lines.total},
    }


def in_words(book: Rulebook, position: Position, names: Sequence[str]) -> list[str]:
    title = dungeon_name(book.setup.dungeon, book.dungeon)
    lines = [
        _("{dungeon}, round {round} of {rounds}", dungeon=title, round=position.round, rounds=book.rounds)
    ]
    for name, party in zip(names, position.parties, strict=True):
        keys = _party_keys(book, party)
        where = _("outside") if party.room == OUTSIDE else _("in {room}", room=keys["room"])
        heroes = zip(book.heroes, party.levels, strict=True)
        items = zip(book.items, party.halves, strict=True)
        details = [
            ", ".join(f"{hero_name(book, hero)} {level}" for hero, level in heroes),
            ", ".join(f"{item_name(book, item)} {halves}/{HALVES}" for item, halves in items if halves),
            _("damage {damage}, potions {potions}, shield {shield}, gems {gems}, minions {minions}", **keys),
        ]
        glory = score(book, party).total
        lines.append(_("{name}: {glory} glory, {where}", name=name, glory=glory, where=where))
        lines += [f"  {detail}" for detail in details if detail]
    return lines
