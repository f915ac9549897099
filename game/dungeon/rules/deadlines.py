"""The gems that bosses will take off the map in solo play."""

from game.dungeon.rules.map import members
from game.dungeon.rules.marking import gems_left
from game.dungeon.rules.position import Party
from game.dungeon.rules.rulebook import Lair, Rulebook


def doomed_gems(book: Rulebook, party: Party, gems_gone: int) -> dict[int, Lair]:
    """Map each room that still has its gem to the first boss that will take that gem in solo play."""
    return {
        room: lair
        for lair in reversed(book.lairs[len(party.fights) :])
        for room in members(gems_left(book, party, gems_gone))
        if book.solo and book.map.rooms[room].gem in lair.boss.solo_gems
    }
