"""The parts of the sheet that a lesson can point at, chosen so that its frame crosses no text."""

from game.drawing.box import Box
from game.dungeon.sheet.layout import Layout


def areas(layout: Layout) -> dict[str, Box]:
    health, items = layout.health_area.union(layout.resurrection), list(layout.items.values())
    found = {
        "heroes": layout.heroes_area.inset(0, 1).moved(0, -2),
        "rounds": layout.rounds_area.inset(0, 1).moved(0, 1),
        "tracks": layout.gems_area.union(layout.minions_area).inset(1, 0),
        "health": health.inset(0, 4),
        "health-and-potions": health.union(layout.potions_area).inset(0, 3).moved(0, 1),
        "glory": layout.score_area.inset(0, 1).moved(0, 1),
    }
    for row, (left, right) in enumerate(zip(items[::2], items[1::2], strict=False)):
        found[f"items:{row}"] = left.union(right).inset(0, 4)
    for ends in layout.book.map.tunnels:
        for room in ends:
            found[f"tunnel:{room.name}"] = layout.room(room).union(Box.around(layout.mouth(room)[0], 24))
    return found
