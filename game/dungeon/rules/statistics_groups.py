"""Decides which games of Paper Dungeons are counted together in the statistics."""

from game.dungeon.rules.map import edge_named
from game.dungeon.rules.schema import DUNGEONS, SHEETS, TWISTS, Contents
from game.dungeon.rules.setup import Setup
from game.packs.library import Library
from game.rules.campaign import id_in_pack
from game.rules.fingerprints import fingerprint, own_definition
from game.rules.statistics_groups import StatisticsGroup


def _fingerprint(id: str, library: Library, shipped: Library) -> str:
    """Return a fingerprint of a dungeon, ignoring its medals and the order in which things are listed."""
    key = id_in_pack(id)
    card, twist = library[DUNGEONS].get(key), library[TWISTS].get(key) if key != id else None
    if not card or (key != id and not twist):
        return ""
    sheet = library[SHEETS][card.sheet]
    halls = {cell: min(hall) for hall in sheet.halls for cell in hall}
    return fingerprint(
        sheet.size,
        sorted(set(sheet.entrances)),
        sorted(sorted(tunnel) for tunnel in sheet.tunnels),
        halls,
        sorted(set(filter(None, map(edge_named, (*sheet.walls, *card.walls))))),
        sorted(set(filter(None, map(edge_named, sheet.water)))),
        {halls.get(cell, cell): holds for cell, holds in sheet.rooms.items() if holds != Contents()},
        sorted(
            fingerprint(halls.get(cell, cell), own_definition("bosses", boss, library, shipped))
            for boss, cell in card.bosses.items()
        ),
        twist and twist.effect,
    )


def _standard(setup: Setup, shipped: Library) -> bool:
    usual = setup.options.missions and setup.options.distinct_faces and not setup.twist
    return usual and len(setup.players) == 1 and setup.dungeon in shipped.ids("dungeons")


STATISTICS_GROUP = StatisticsGroup(
    _fingerprint, _standard, ("Adventurer", "冒険者"), lambda setup, _seat: len(setup.players) == 1
)
