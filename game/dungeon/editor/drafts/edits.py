"""Every change to a draft's map. Each returns a new draft, or raises Refused with the reason."""

import itertools
import string
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Any, Literal

from msgspec.structs import replace

from game.dungeon.editor.drafts.draft import LARGEST, Draft, Missing, free_room
from game.dungeon.rules.checks.maps import has_valid_layout
from game.dungeon.rules.map import Cell, Edge, cell_named, edge_named, name_of
from game.dungeon.rules.schema import Contents, Loot, Minion, Sheet
from game.rules.medals import Medals
from game.rules.setups import Refused
from game.words import _

Barrier = Literal["wall", "water", "card-wall"]
_MOST_LOOT = 6
_MOST_ALIKE = 2  # that clicks pile up in a room, before the next clears them


def with_sheet(draft: Draft, **changes: Any) -> Draft:
    sheet = replace(draft.sheet, **changes)
    if sheet == draft.sheet:
        return draft
    if draft.borrowed:
        raise Refused(sheet_is_fixed())
    # What the player has drawn over no longer waits for a missing pack.
    heroes = {
        name: hero
        for name, hero in draft.missing.heroes.items()
        if sheet.rooms.get(name, Contents()).minion == draft.sheet.rooms[name].minion
    }
    return replace(draft, sheet=sheet, missing=Missing(draft.missing.bosses, heroes))


def sheet_is_fixed() -> str:
    return _("A card adds only walls and bosses. To change the sheet, start from a copy")


def with_card(draft: Draft, **changes: Any) -> Draft:
    return replace(draft, card=replace(draft.card, **changes))


def set_medals(draft: Draft, medals: Medals | None) -> Draft:
    """Set the medals, and drop a copied twist, whose medals would be used instead."""
    return replace(with_card(draft, medals=medals), twist=None, medals_for=draft.map_digest)


def room_of(sheet: Sheet, cell: Cell) -> tuple[str, ...]:
    """Return the names of all cells of the room that this cell is in. The first holds its contents."""
    return next((hall for hall in sheet.halls if name_of(cell) in hall), (name_of(cell),))


def barriers(draft: Draft, kind: Barrier) -> set[Edge]:
    names = {"wall": draft.sheet.walls, "water": draft.sheet.water, "card-wall": draft.card.walls}[kind]
    return {edge for name in names if (edge := edge_named(name))}


def toggle_edges(draft: Draft, kind: Barrier, edges: Collection[Edge]) -> Draft:
    """Draw along these edges, or rub them out if all are drawn already."""
    between = {edge for edge in edges if name_of(edge[1]) not in room_of(draft.sheet, edge[0])}
    if not between:
        raise Refused(_("Nothing can stand inside a hall"))
    if draft.borrowed and kind == "card-wall" and not (between := between - barriers(draft, "wall")):
        raise Refused(_("The sheet has a wall there already"))
    drawn = barriers(draft, kind)
    if kind != "water":  # A wall is the sheet's or the card's, and changes hands when it is drawn over.
        draft = erase_edges(draft, between, ("card-wall" if kind == "wall" else "wall",))
    return _with_edges(draft, kind, drawn - between if between <= drawn else drawn | between)


def erase_edges(
    draft: Draft, edges: Collection[Edge], kinds: Iterable[Barrier] = ("wall", "water", "card-wall")
) -> Draft:
    for kind in kinds:
        if not (draft.borrowed and kind != "card-wall"):
            draft = _with_edges(draft, kind, barriers(draft, kind).difference(edges))
    return draft


def stamp_minion(draft: Draft, cells: Sequence[Cell], minion: Minion) -> Draft:
    there = all(holds.minion == minion for holds in _contents(draft, cells))
    return _change_rooms(
        draft, cells, lambda holds: replace(holds, minion=None if there else minion, trap=False)
    )


def stamp_trap(draft: Draft, cells: Sequence[Cell]) -> Draft:
    there = all(holds.trap for holds in _contents(draft, cells))
    return _change_rooms(draft, cells, lambda holds: replace(holds, minion=None, trap=not there))


def stamp_loot(draft: Draft, cells: Sequence[Cell], loot: Loot) -> Draft:
    def stamp(holds: Contents) -> Contents:
        if holds.loot.count(loot) >= _MOST_ALIKE or len(holds.loot) == _MOST_LOOT:
            return replace(holds, loot=tuple(other for other in holds.loot if other != loot))
        return replace(holds, loot=(*holds.loot, loot))

    return _change_rooms(draft, cells, stamp)


def stamp_gem(draft: Draft, cell: Cell, letter: str | None = None) -> Draft:
    """Lay the gem with this letter, wherever it lay before. With none, lay the next or take one away."""
    held = _contents(draft, [cell])[0].gem
    gem = None if held and letter in (None, held) else letter or next_gem(draft)
    rooms = {name: replace(it, gem=None) if it.gem == gem else it for name, it in draft.sheet.rooms.items()}
    return _change_rooms(with_sheet(draft, rooms=rooms), [cell], lambda holds: replace(holds, gem=gem))


def next_gem(draft: Draft) -> str:
    used = {holds.gem for holds in draft.sheet.rooms.values()}
    letters = itertools.chain(string.ascii_lowercase, map(str, itertools.count(1)))
    return next(letter for letter in letters if letter not in used)


def erase_rooms(draft: Draft, cells: Sequence[Cell]) -> Draft:
    """Empty these rooms. If they are empty already, fill their tunnels, or else part their halls."""
    if not cells or any(holds != Contents() for holds in _contents(draft, cells)):
        return _change_rooms(draft, cells, lambda _holds: Contents())
    names = {name for cell in cells for name in room_of(draft.sheet, cell)}
    tunnels = tuple(ends for ends in draft.sheet.tunnels if names.isdisjoint(ends))
    if tunnels != draft.sheet.tunnels:
        return with_sheet(draft, tunnels=tunnels)
    return with_sheet(draft, halls=tuple(hall for hall in draft.sheet.halls if names.isdisjoint(hall)))


def toggle_entrances(draft: Draft, cells: Sequence[Cell]) -> Draft:
    names, now = set(map(name_of, cells)), set(draft.sheet.entrances)
    entrances = now - names if names <= now else now | names
    if not entrances:
        raise Refused(_("A dungeon needs an entrance. Add another before you close this one"))
    return with_sheet(draft, entrances=tuple(sorted(entrances, key=_by_row)))


def join_hall(draft: Draft, cells: Sequence[Cell]) -> Draft:
    """Make one room of these. What stood between them goes, and their contents come together."""
    sheet = draft.sheet
    hall = tuple(sorted({name for cell in cells for name in room_of(sheet, cell)}, key=_by_row))
    if len(hall) < 2:
        return draft
    held = [sheet.rooms[name] for name in hall if name in sheet.rooms]
    minion = next((it.minion for it in held if it.minion), None)
    loot = tuple(loot for it in held for loot in it.loot)[:_MOST_LOOT]
    gem = next((it.gem for it in held if it.gem), None)
    together = Contents(minion, not minion and any(it.trap for it in held), loot, gem)
    draft = with_sheet(
        draft,
        halls=(*(other for other in sheet.halls if other[0] not in hall), hall),
        tunnels=tuple(ends for ends in sheet.tunnels if not set(ends) <= set(hall)),
        rooms={name: holds for name, holds in sheet.rooms.items() if name not in hall},
    )
    if not has_valid_layout(draft.sheet):
        raise Refused(_("The rooms of a hall must lie side by side"))
    inner = set(itertools.combinations(sorted(map(_cell, hall)), 2))
    return _change_rooms(erase_edges(draft, inner), cells[:1], lambda _holds: together)


def part_hall(draft: Draft, cell: Cell) -> Draft:
    return with_sheet(draft, halls=tuple(hall for hall in draft.sheet.halls if name_of(cell) not in hall))


def toggle_tunnel(draft: Draft, start: Cell, end: Cell) -> Draft:
    sheet = draft.sheet
    here, there = room_of(sheet, start), room_of(sheet, end)
    if here == there:
        raise Refused(_("A tunnel joins two different rooms"))
    others = tuple(
        ends for ends in sheet.tunnels if set(here).isdisjoint(ends) or set(there).isdisjoint(ends)
    )
    if others != sheet.tunnels:
        return with_sheet(draft, tunnels=others)
    if len(others) == LARGEST**2 // 2:
        raise Refused(_("There is no room for another tunnel"))
    return with_sheet(draft, tunnels=(*others, (name_of(start), name_of(end))))


def choose_boss(draft: Draft, boss: str, rivals: Collection[str]) -> Draft:
    """Give this boss the lair of whichever of its season's `rivals` has one."""
    missing = {stand_in: gone for stand_in, gone in draft.missing.bosses.items() if stand_in not in rivals}
    draft = replace(draft, missing=replace(draft.missing, bosses=missing))
    return with_card(draft, bosses={boss if it in rivals else it: at for it, at in draft.card.bosses.items()})


def move_boss(draft: Draft, boss: str, cell: Cell) -> Draft:
    return with_card(draft, bosses=draft.card.bosses | {boss: name_of(cell)})


def resize(draft: Draft, columns: int, rows: int) -> Draft:
    """Add or cut rooms at the top and on the right. Bosses that are cut off move in."""
    if not (1 <= columns <= LARGEST and 1 <= rows <= LARGEST):
        raise Refused(_("A sheet has 1 to {most} rooms each way", most=LARGEST))

    def kept(*names: str) -> bool:
        return all(x < columns and y < rows for x, y in map(_cell, names))

    sheet = draft.sheet
    draft = with_sheet(
        draft,
        size=(columns, rows),
        entrances=tuple(filter(kept, sheet.entrances)) or ("a1",),
        tunnels=tuple(ends for ends in sheet.tunnels if kept(*ends)),
        halls=tuple(hall for hall in sheet.halls if kept(*hall)),
        rooms={name: holds for name, holds in sheet.rooms.items() if kept(name)},
    )
    edges = barriers(draft, "wall") | barriers(draft, "water") | barriers(draft, "card-wall")
    lairs = dict(draft.card.bosses)
    for boss, room in draft.card.bosses.items():
        lairs[boss] = room if kept(room) else free_room(draft.sheet, lairs.values(), 1)
    return with_card(erase_edges(draft, [it for it in edges if not kept(name_of(it[1]))]), bosses=lairs)


def _cell(name: str) -> Cell:
    return cell_named(name) or (0, 0)


def _by_row(name: str) -> Cell:
    return _cell(name)[::-1]


def _with_edges(draft: Draft, kind: Barrier, edges: set[Edge]) -> Draft:
    if edges == barriers(draft, kind):
        return draft
    names = tuple(f"{name_of(a)}-{name_of(b)}" for a, b in sorted(edges, key=lambda it: (it[0][::-1], it[1])))
    if kind == "card-wall":
        return with_card(draft, walls=names)
    return with_sheet(draft, walls=names) if kind == "wall" else with_sheet(draft, water=names)


def _contents(draft: Draft, cells: Iterable[Cell]) -> list[Contents]:
    return [draft.sheet.rooms.get(room_of(draft.sheet, cell)[0], Contents()) for cell in cells]


def _change_rooms(draft: Draft, cells: Iterable[Cell], change: Callable[[Contents], Contents]) -> Draft:
    rooms = dict(draft.sheet.rooms)
    for name in {room_of(draft.sheet, cell)[0] for cell in cells}:
        rooms[name] = change(rooms.get(name, Contents()))
    return with_sheet(
        draft, rooms={it: rooms[it] for it in sorted(rooms, key=_by_row) if rooms[it] != Contents()}
    )
