"""Counts the things in a draft, and those in the shipped dungeons for comparison."""

from collections import Counter
from functools import cache
from typing import NamedTuple

from game.dungeon.editor.drafts.draft import Draft
from game.dungeon.rules.schema import DUNGEONS, SHEETS, Dungeon, Sheet
from game.playthrough.library import shipped_library


class Tally(NamedTuple):
    has: int
    least: int
    most: int


def tallies(sheet: Sheet, card: Dungeon) -> dict[str, Tally]:
    """Return each tool's count, with the range of the shipped dungeons in proportion to this sheet's size."""
    scaled = [(counts, _area(sheet) / area) for counts, area in _shipped_counts()]
    found = {}
    for thing, count in _counts(sheet, card).items():
        usual = [
            round(counts[thing] * (share**0.5 if thing == "entrance" else share)) for counts, share in scaled
        ]
        found[thing] = Tally(count, min(usual), max(usual))
    return found


def lost_by_shrinking(before: Draft, after: Draft) -> dict[str, int]:
    """Return how many things of each tool are gone. An empty column with its entrance is no loss."""
    lost = Counter(_counts(before.sheet, before.card)) - Counter(_counts(after.sheet, after.card))
    gone = set(before.sheet.entrances) - set(after.sheet.entrances)
    if lost.keys() <= {"entrance"} and all(name[1:] == "1" for name in gone):
        return {}
    return {**lost, "entrance": len(gone)} if gone else lost


@cache
def _shipped_counts() -> list[tuple[dict[str, int], int]]:
    sheets, cards = shipped_library()[SHEETS], shipped_library()[DUNGEONS].values()
    return [(_counts(sheets[card.sheet], card), _area(sheets[card.sheet])) for card in cards]


def _area(sheet: Sheet) -> int:
    return sheet.size[0] * sheet.size[1]


def _counts(sheet: Sheet, card: Dungeon) -> dict[str, int]:
    rooms = sheet.rooms.values()
    loot = Counter(loot for holds in rooms for loot in holds.loot)
    return {
        "wall": len(sheet.walls),
        "card-wall": len(card.walls),
        "water": len(sheet.water),
        "minion": sum(bool(holds.minion) for holds in rooms),
        "trap": sum(holds.trap for holds in rooms),
        "potion": loot["potion"],
        "half": loot["half"],
        "level": loot["level"],
        "gem": sum(bool(holds.gem) for holds in rooms),
        "hall": len(sheet.halls),
        "tunnel": len(sheet.tunnels),
        "entrance": len(sheet.entrances),
    }
