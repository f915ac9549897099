"""The keys of a report that describe the map and the cards, for programs and bots."""

from collections.abc import Iterable, Mapping

import msgspec

from game.dungeon.rules.bosses import strength_against
from game.dungeon.rules.map import OUTSIDE, Room
from game.dungeon.rules.marking import gems_left
from game.dungeon.rules.position import Phase, Position
from game.dungeon.rules.rounds import claimants
from game.dungeon.rules.rulebook import Lair, Rulebook
from game.dungeon.rules.schema import Count
from game.dungeon.rules.score import tally


def details(book: Rulebook, position: Position) -> dict[str, object]:
    parties, offer = position.parties, position.deals[-1:] if position.phase is Phase.KEEP else ()
    objectives = [it.objective for it in parties] + [key for deal in offer for key in deal.objectives]
    powers = [it.power for it in parties] + [key for deal in offer for key in deal.powers]
    gems = [gems_left(book, party, position.gems_gone) for party in parties]

    def progress(count: Count) -> list[int]:
        return [tally(book, party, count) for party in parties]

    return {
        "map": {
            "size": [book.map.columns, book.map.rows],
            "entrances": list(book.map.ways[OUTSIDE]),
            "rooms": {room.name: _room(book, position, room, gems) for room in book.map.rooms},
        },
        "bosses": [_boss(book, position, lair, number) for number, lair in enumerate(book.lairs)],
        "missions": {
            key: card | {"progress": progress(book.missions[key].count), "won_by": claimants(position, key)}
            for key, card in _cards(book.missions, position.missions).items()
        },
        "objectives": {
            key: card | {"progress": progress(book.objectives[key].count)}
            for key, card in _cards(book.objectives, objectives).items()
        },
        "powers": _cards(book.powers, powers),
    }


def _room(book: Rulebook, position: Position, room: Room, gems: list[int]) -> dict[str, object]:
    bit = 1 << room.index
    return {
        "cells": [list(cell) for cell in room.cells],
        "minion": room.minion and {"hero": room.minion.hero, "level": room.minion.level},
        "trap": room.trap,
        "loot": list(room.loot),
        "gem": room.gem,
        "defeated_by": [seat for seat, party in enumerate(position.parties) if party.slain & bit],
        "gem_left_for": [seat for seat, left in enumerate(gems) if left & bit],
        "neighbours": {
            name: {"wall": way.wall, "water": way.water, "tunnel": way.tunnel}
            for name, way in book.map.ways[room.index].items()
        },
    }


def _boss(book: Rulebook, position: Position, lair: Lair, number: int) -> dict[str, object]:
    return {
        "id": lair.id,
        "room": lair.room.name,
        "round": lair.season.last_round,
        "fought": number < len(position.party.fights),
        "weak_to": lair.boss.weak_to,
        "strength": [strength_against(book, party, lair).total for party in position.parties],
        "tiers": _plain(lair.season.tiers),
        "flee_glory": lair.season.flee_glory,
        "reward": _plain(lair.boss.reward),
        "solo_gems": list(lair.boss.solo_gems),
    }


def _cards(deck: Mapping[str, object], keys: Iterable[str | None]) -> dict[str, dict[str, object]]:
    """Return these cards as a pack defines them."""
    return {key: msgspec.json.decode(msgspec.json.encode(deck[key])) for key in keys if key}


def _plain(definition: object) -> object:
    """Return a definition in JSON's own types, so that a report equals what `replay --json` prints."""
    return msgspec.json.decode(msgspec.json.encode(definition))
