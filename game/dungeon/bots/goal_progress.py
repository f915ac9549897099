"""Estimates how far a party is from what a mission or an objective asks."""

from game.dungeon.bots.distances import FAR, Distances
from game.dungeon.rules.position import Party
from game.dungeon.rules.rulebook import HALVES, Rulebook
from game.dungeon.rules.schema import Count, Counted
from game.dungeon.rules.score import tally

_WALK = ("visited", "room", "perks")

# For each thing that cards count: the fields of a party that the count depends on, and the progress (in the
# units of `_missing`) that a party makes in a round if it tries.
KINDS: dict[Counted, tuple[tuple[str, ...], float]] = {
    "heroes": (("levels",), 1.4),
    "health": (("levels",), 1.9),
    "rooms": (("visited",), 3.0),
    "rim": (("visited",), 1.6),
    "corners": (_WALK, 2.0),
    "rows": (("visited",), 1.4),
    "columns": (("visited",), 2.2),
    "lairs": (_WALK, 1.8),
    "traps": (("visited",), 1.1),
    "hazards": (("visited", "crossed"), 1.5),
    "minions": (("slain",), 1.2),
    "minion-levels": (("slain",), 0.7),
    "gems": (("gems",), 0.9),
    "potions": (("potions",), 1.6),
    "items": (("halves",), 1.4),
    "boss-glory": (("boss_glory",), 2.2),
}


def rounds_needed(book: Rulebook, distances: Distances, party: Party, count: Count, need: int) -> float:
    """Estimate the rounds that the party needs to bring a count to `need`. Return 0 if it already has."""
    short = need - tally(book, party, count)
    return _missing(book, distances, party, count, need, short) / KINDS[count.of][1] if short > 0 else 0.0


def _missing(
    book: Rulebook, distances: Distances, party: Party, count: Count, need: int, short: int
) -> float:
    """Measure the work left, in units that show progress which the card does not count yet."""
    plan = book.map
    match count.of:
        case "heroes":
            gaps = [(count.level or 1) - level for level in party.levels]
        case "items":
            gaps = [HALVES - halves for halves in party.halves]
        case "rows":
            gaps = [(count.cells or plan.columns) - (party.cells & row).bit_count() for row in plan.row_cells]
        case "columns":
            cells = count.cells or plan.rows
            gaps = [cells - (party.cells & column).bit_count() for column in plan.column_cells]
        case "corners" | "lairs":
            rooms = distances.corners if count.of == "corners" else book.lair_rooms
            stops = distances.tour(party.room, party.perks, rooms & ~party.visited, short)
            return stops[-1][1] if len(stops) == short else FAR
        case "minions" if count.level:
            left = plan.minions_by_level.get(count.level, 0) & ~party.slain
            return 2.2 * short if left.bit_count() >= short else FAR
        case _:
            return short
    return sum(gap for gap in sorted(gaps)[:need] if gap > 0) if need <= len(gaps) else FAR
