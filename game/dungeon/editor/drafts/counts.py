"""How many of each thing a dungeon has, beside what the shipped ones have."""

from collections import Counter
from typing import NamedTuple

from game.dungeon.rules.schema import DUNGEONS, SHEETS, Dungeon, Sheet
from game.playthrough.library import shipped_library


class Tally(NamedTuple):
    has: int
    least: int
    most: int


def tallies(sheet: Sheet, card: Dungeon) -> dict[str, Tally]:
    """The usual numbers are those of the shipped dungeons, in proportion to the size of this sheet."""
    shipped = shipped_library()
    others = [(shipped[SHEETS][it.sheet], it) for it in shipped[DUNGEONS].values()]
    scaled = [(_counts(other, its_card), _area(sheet) / _area(other)) for other, its_card in others]
    found = {}
    for thing, count in _counts(sheet, card).items():
        usual = [
            round(counts[thing] * (share**0.5 if thing == "entrance" else share)) for counts, share in scaled
        ]
        found[thing] = Tally(count, min(usual), max(usual))
    return found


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
