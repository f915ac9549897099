"""Writes a generated dungeon as a pack that is easy to read and edit."""

import json
from collections.abc import Iterable, Iterator

from game.dungeon.generator.dungeons import Generated
from game.dungeon.rules.map import Cell, Edge, Map, name_of
from game.dungeon.rules.schema import Contents
from game.packs.fields import Name


def pack_text(made: Generated) -> str:
    """Return the dungeon as a pack's YAML, which is the same whatever the player's language."""
    code, sheet, card = made
    lines = [
        f"# Play this dungeon with its own dice: inkdice play dungeon --code {code}",
        "# If you edit it, change its id too: the id stands for the code.",
        "#",
        *(f"# {line}".rstrip() for line in _sketch(made)),
        "format: 1",  # A code's pack never changes, whatever newer formats there are.
        "",
        "sheets:",
        f"  {code.id}:",
        *_texts("name", sheet.name),
        f"    size: {_list(sheet.size)}",
        f"    entrances: {_list(sheet.entrances)}",
        f"    tunnels: {_list(map(_list, sheet.tunnels))}",
        f"    halls: {_list(map(_list, sheet.halls))}",
        f"    walls: {_list(sheet.walls)}",
        f"    water: {_list(sheet.water)}",
        "    rooms:",
        *(f"      {room}: {_contents(holds)}" for room, holds in sheet.rooms.items()),
        "",
        "dungeons:",
        f"  {code.id}:",
        *_texts("name", card.name),
        *_texts("story", card.story),
        f"    sheet: {card.sheet}",
        f"    bosses: {_mapping(card.bosses.items())}",
        f"    walls: {_list(card.walls)}",
    ]
    return "\n".join(lines) + "\n"


def _list(things: Iterable[object]) -> str:
    return f"[{', '.join(map(str, things))}]"


def _mapping(pairs: Iterable[tuple[str, object]]) -> str:
    return f"{{{', '.join(f'{key}: {value}' for key, value in pairs if value)}}}"


def _texts(key: str, name: Name) -> Iterator[str]:
    yield f"    {key}:"
    for language, text in [("en", name)] if isinstance(name, str) else name.items():
        yield f"      {language}: {json.dumps(text, ensure_ascii=False)}"


def _contents(holds: Contents) -> str:
    minion = holds.minion and _mapping([("hero", holds.minion.hero), ("level", holds.minion.level)])
    loot, gem = holds.loot and _list(holds.loot), holds.gem and holds.gem.upper()
    return _mapping([("minion", minion), ("trap", holds.trap and "true"), ("loot", loot), ("gem", gem)])


def _sketch(made: Generated) -> Iterator[str]:
    plan = Map(made.sheet, made.card.walls)
    marks = {room.name: room.gem.upper() for room in plan.rooms if room.gem}
    marks |= {room.name: "I" * pair for pair, ends in enumerate(plan.tunnels, 1) for room in ends}
    marks |= {room: f"({season})" for season, room in enumerate(made.card.bosses.values(), 1)}
    marks |= {name: ":::" for hall in made.sheet.halls for name in hall}

    def barrier(edge: Edge, wall: str) -> str:
        outer = any(cell not in plan.at for cell in edge)
        return (wall[0] if outer or edge in plan.walls else "~" if edge in plan.water else " ") * len(wall)

    def room(cell: Cell) -> str:
        return f"{marks.get(name_of(cell), ''):^3}" + barrier((cell, (cell[0] + 1, cell[1])), "|")

    for y in reversed(range(plan.rows)):
        yield "  +" + "".join(barrier(((x, y), (x, y + 1)), "---") + "+" for x in range(plan.columns))
        yield f"{y + 1} |" + "".join(room((x, y)) for x in range(plan.columns))
    yield "  +" + "".join(f" {name_of((x, 0))[0]} +" for x in range(plan.columns))
    yield "(1) lair   A gem   I tunnel   ::: hall   ~ water"
