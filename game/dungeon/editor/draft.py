"""A dungeon being drawn, and the ways to begin one."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.dungeon.generator.codes import Code
from game.dungeon.generator.dungeons import generate
from game.dungeon.rules.map import name_of
from game.dungeon.rules.rulebook import book_of
from game.dungeon.rules.schema import BOSSES, DUNGEONS, HEROES, SEASONS, SHEETS, TWISTS, Dungeon, Sheet, Twist
from game.dungeon.sheet.floors import LOOKS, look_of
from game.packs.fields import Definition
from game.packs.library import Library

UNSAVED = "editor-draft"  # the id of a dungeon that has no file yet
LARGEST = 12
USUAL_SIZE = (6, 7)


class Draft(Definition, frozen=True):
    """A dungeon being drawn. It may break rules, but fits the schema, can be laid and has all its bosses."""

    sheet: Sheet
    card: Dungeon
    borrowed: bool = False  # the sheet is `card.sheet` of another pack, and only the card is drawn
    mark: str = ""  # the same through all its changes, to tell which file is its own
    twist: Twist | None = None  # of the dungeon that it is a copy of


def blank(library: Library, columns: int, rows: int) -> Draft:
    entrances = tuple(name_of((x, 0)) for x in range(columns))
    return fitted(Draft(Sheet((columns, rows), entrances, floor="flags"), Dungeon(UNSAVED, {})), library)


def copy_of(library: Library, dungeon: str) -> Draft:
    book = book_of(library, dungeon)
    # A sheet that names no floor has one by its id, which is about to change.
    floor = next(floor for floor, look in LOOKS.items() if look is look_of(book))
    return Draft(replace(book.sheet, floor=floor), book.dungeon, twist=library[TWISTS].get(dungeon))


def card_for(library: Library, sheet: str) -> Draft:
    """A card with no walls. Its bosses begin where the sheet's first card has them."""
    lairs = next((card.bosses for card in library[DUNGEONS].values() if card.sheet == sheet), {})
    return fitted(Draft(library[SHEETS][sheet], Dungeon(sheet, lairs), borrowed=True), library)


def generated(library: Library, code: Code) -> Draft:
    made = generate(code)
    return fitted(Draft(replace(made.sheet, name="", floor=made.sheet.floor or "flags"), made.card), library)


def bosses_by_season(library: Library) -> dict[str, list[str]]:
    seasons, bosses = library[SEASONS], library[BOSSES]
    order = sorted(seasons, key=lambda season: seasons[season].last_round)
    return {season: [key for key, boss in bosses.items() if boss.season == season] for season in order}


def fitted(draft: Draft, library: Library) -> Draft:
    """The draft with stand-ins for whatever the packs no longer have."""
    sheet, heroes = draft.sheet, library[HEROES]
    lent = library[SHEETS].get(draft.card.sheet)
    rooms = {
        name: replace(holds, minion=replace(holds.minion, hero=next(iter(heroes))))
        for name, holds in sheet.rooms.items()
        if holds.minion and holds.minion.hero not in heroes
    }
    borrowed = draft.borrowed and lent is not None and lent.size == sheet.size
    sheet = lent if lent and borrowed else replace(sheet, rooms=sheet.rooms | rooms)
    seasons = bosses_by_season(library).values()
    cells = {name_of((x, y)) for x in range(sheet.size[0]) for y in range(sheet.size[1])}
    lairs = {
        key: room
        for key, room in draft.card.bosses.items()
        if room in cells and any(key in keys for keys in seasons)
    }
    for number, keys in enumerate(seasons, 1):
        if keys and lairs.keys().isdisjoint(keys):
            lairs[keys[0]] = free_room(sheet, lairs.values(), number / len(seasons))
    return replace(draft, sheet=sheet, card=replace(draft.card, bosses=lairs), borrowed=borrowed)


def free_room(sheet: Sheet, taken: Iterable[str], depth: float) -> str:
    """A room for a lair, at about this share of the way up the sheet."""
    (columns, rows), full = sheet.size, set(taken)

    def unfitness(cell: tuple[int, int]) -> tuple[bool, bool, float]:
        away = abs(cell[1] + 1 - depth * rows) + abs(cell[0] - columns // 2)
        return name_of(cell) in full, name_of(cell) in sheet.rooms, away

    return name_of(min(((x, y) for y in range(rows) for x in range(columns)), key=unfitness))
