"""Checks sheets and dungeon cards."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from game.dungeon.rules.checks.reach import Reach
from game.dungeon.rules.map import Cell, cell_named, edge_named, name_of
from game.dungeon.rules.schema import Dungeon, Sheet
from game.packs.problems import Fault, Trail, quoted, unknown
from game.words import _


def sheet_faults(at: Trail, sheet: Sheet, heroes: Collection[str]) -> list[Fault]:
    return [
        *(layout_faults(at, sheet) or _shared_edge_faults(at, sheet)),
        *_edge_faults((*at, "walls"), sheet, sheet.walls),
        *_edge_faults((*at, "water"), sheet, sheet.water),
        *_room_faults(at, sheet, heroes),
    ]


def has_valid_layout(sheet: Sheet) -> bool:
    """Return whether a Map can be built from the sheet, whatever else is wrong with it."""
    return not layout_faults((), sheet)


def layout_faults(at: Trail, sheet: Sheet) -> list[Fault]:
    faults = list(_hall_faults(at, sheet))
    for number, name in enumerate(sheet.entrances):
        faults += _cell_faults((*at, "entrances", number), sheet, name)
    for number, (a, b) in enumerate(sheet.tunnels):
        trail = (*at, "tunnels", number)
        faults += [*_cell_faults(trail, sheet, a), *_cell_faults(trail, sheet, b)]
        if a == b or _one_hall(sheet, a, b):
            faults.append(Fault(trail, _("a tunnel joins two different rooms")))
    return faults


def lair_faults(at: Trail, dungeon: Dungeon, sheet: Sheet) -> list[Fault]:
    """Return the faults in a dungeon card's walls and lairs. The sheet must have no layout faults."""
    taken: set[str] = set()
    faults = list(_edge_faults((*at, "walls"), sheet, dungeon.walls))
    cut_off = Reach(sheet).cut_off(dungeon.bosses.values(), dungeon.walls)
    for boss, name in dungeon.bosses.items():
        trail = (*at, "bosses", boss)
        if outside := list(_cell_faults(trail, sheet, name)):
            faults += outside
            continue
        if name in cut_off:
            cause = _("the lair of {boss} in {room} cannot be reached without items", boss=boss, room=name)
            faults.append(Fault(trail, cause))
        if (room := _room_of(sheet, name)) in taken:
            faults.append(Fault(trail, _("{room} is already another boss's lair", room=name)))
        taken.add(room)
    return faults


def _room_of(sheet: Sheet, name: str) -> str:
    return next((hall[0] for hall in sheet.halls if name in hall), name)


def _on_sheet(sheet: Sheet, cell: Cell | None) -> bool:
    return cell is not None and cell[0] < sheet.size[0] and cell[1] < sheet.size[1]


def _neighbours(a: Cell, b: Cell) -> bool:
    return abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1


def _one_hall(sheet: Sheet, a: str, b: str) -> bool:
    return any(a in hall and b in hall for hall in sheet.halls)


def _cell_faults(trail: Trail, sheet: Sheet, name: str) -> Iterator[Fault]:
    if not _on_sheet(sheet, cell_named(name)):
        last = name_of((sheet.size[0] - 1, sheet.size[1] - 1))
        cause = _("{room} is not on this sheet, which runs from a1 to {last}", room=quoted(name), last=last)
        yield Fault(trail, cause)


def _edge_faults(at: Trail, sheet: Sheet, names: Sequence[str]) -> Iterator[Fault]:
    for number, name in enumerate(names):
        trail, edge = (*at, number), edge_named(name)
        if edge is None:
            yield Fault(trail, _("{text} is no edge; write two neighbours, as in a1-a2", text=quoted(name)))
            continue
        a, b = map(name_of, edge)
        if outside := [*_cell_faults(trail, sheet, a), *_cell_faults(trail, sheet, b)]:
            yield outside[0]
        elif not _neighbours(*edge):
            yield Fault(trail, _("{a} and {b} are not neighbours", a=a, b=b))
        elif _one_hall(sheet, a, b):
            yield Fault(trail, _("{a} and {b} are one hall, so nothing lies between them", a=a, b=b))


def _hall_faults(at: Trail, sheet: Sheet) -> Iterator[Fault]:
    used: set[str] = set()
    for number, hall in enumerate(sheet.halls):
        trail = (*at, "halls", number)
        faults: list[Fault] = []
        for name in hall:
            faults += _cell_faults(trail, sheet, name)
            if name in used:
                faults.append(Fault(trail, _("{room} is listed twice among the halls", room=name)))
            used.add(name)
        yield from faults
        if not faults:
            joined, *apart = (cell for name in hall if (cell := cell_named(name)))
            reached = [joined]
            for cell in reached:
                reached += [other for other in apart if _neighbours(cell, other) and other not in reached]
            if len(reached) < len(hall):
                yield Fault(trail, _("the cells of a hall must be joined side to side"))


def _room_faults(at: Trail, sheet: Sheet, heroes: Collection[str]) -> Iterator[Fault]:
    firsts = {name: hall[0] for hall in sheet.halls for name in hall}
    gems: dict[str, str] = {}
    for name, holds in sheet.rooms.items():
        trail = (*at, "rooms", name)
        yield from _cell_faults(trail, sheet, name)
        if firsts.get(name, name) != name:
            yield Fault(trail, _("a hall's contents stand on its first cell, {room}", room=firsts[name]))
        if holds.minion and holds.trap:
            yield Fault(trail, _("{room} holds a minion and a trap; it can hold only one", room=name))
        if holds.minion and holds.minion.hero not in heroes:
            yield Fault((*trail, "minion", "hero"), unknown(_("hero"), holds.minion.hero, heroes))
        if holds.gem and gems.setdefault(holds.gem, name) != name:
            cause = _("gem {gem} is already in {room}", gem=holds.gem.upper(), room=gems[holds.gem])
            yield Fault((*trail, "gem"), cause)


def _shared_edge_faults(at: Trail, sheet: Sheet) -> Iterator[Fault]:
    rooms = {cell: hall[0] for hall in sheet.halls for name in hall if (cell := cell_named(name))}
    borders = {
        (min((x, y), other), max((x, y), other))
        for (x, y), room in rooms.items()
        for other in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1))
        if min(other) >= 0 and _on_sheet(sheet, other) and rooms.get(other) != room
    }
    shared = Counter(tuple(sorted(rooms.get(it) or name_of(it) for it in edge)) for edge in sorted(borders))
    for (a, b), edges in shared.items():
        if edges > 1:
            cause = _("{a} and {b} share {n} edges; two rooms share one at most", a=a, b=b, n=edges)
            number = next(n for n, hall in enumerate(sheet.halls) if a in hall or b in hall)
            yield Fault((*at, "halls", number), cause)
