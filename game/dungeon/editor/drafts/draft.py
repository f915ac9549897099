"""A dungeon being drawn, and the ways to begin one."""

from collections.abc import Iterable
from functools import cached_property

from msgspec import field
from msgspec.structs import replace

from game.dungeon.generator.codes import Code
from game.dungeon.generator.dungeons import generate
from game.dungeon.rules.map import name_of
from game.dungeon.rules.rulebook import book_of
from game.dungeon.rules.schema import BOSSES, DUNGEONS, HEROES, SEASONS, SHEETS, TWISTS, Dungeon, Sheet, Twist
from game.dungeon.sheet.floors import LOOKS, look_of
from game.packs.fields import Definition, Id
from game.packs.library import Library
from game.rules.fingerprints import fingerprint
from game.words import _, local

UNSAVED = "editor-draft"  # the id of a dungeon that has no file yet
LARGEST = 12
USUAL_SIZE = (6, 7)


class Missing(Definition, frozen=True):
    """What a draft took from packs that are gone for now. It has stand-ins until they are back."""

    bosses: dict[Id, Id] = field(default_factory=dict)  # by the id of each one's stand-in
    heroes: dict[Id, Id] = field(default_factory=dict)  # by the room of each one's minion
    sheet: bool = False


class Draft(Definition, frozen=True, dict=True):
    """A dungeon being drawn. It may break rules, but fits the schema and has all its bosses."""

    sheet: Sheet
    card: Dungeon
    borrowed: bool = False  # the sheet is `card.sheet` of another pack, and only the card is drawn
    twist: Twist | None = None  # of the dungeon that it is a copy of
    medals_for: str = ""  # the `map_digest` of the map that its medals and twist were set for
    missing: Missing = field(default_factory=Missing)

    @cached_property
    def map_digest(self) -> str:
        """A short text that changes with anything that affects play, and not with a name or a story."""
        sheet, card = self.sheet, self.card
        lines = sheet.entrances, sheet.tunnels, sheet.halls, sheet.walls + card.walls, sheet.water
        return fingerprint(sheet.size, sheet.rooms, card.bosses, [sorted(it) for it in lines])

    @property
    def medals_outdated(self) -> bool:
        """Whether it has medals or a twist that were set for another map. No pack is given those."""
        return bool(self.card.medals or self.twist) and self.medals_for not in ("", self.map_digest)


def draft_name(draft: Draft) -> str:
    """Return the draft's name, or a stand-in until it has one."""
    return local(draft.card.name) or _("A new dungeon")


def blank(library: Library, columns: int, rows: int) -> Draft:
    entrances = tuple(name_of((x, 0)) for x in range(columns))
    return fitted(Draft(Sheet((columns, rows), entrances, floor="flags"), Dungeon(UNSAVED, {})), library)


def copy_of(library: Library, dungeon: str) -> Draft:
    book = book_of(library, dungeon)
    # A sheet that names no floor has one by its id, which is about to change.
    floor = next(floor for floor, look in LOOKS.items() if look is look_of(book))
    return Draft(replace(book.sheet, floor=floor), book.dungeon, twist=library[TWISTS].get(dungeon))


def card_for(library: Library, sheet: str) -> Draft:
    """Return a new card for a sheet. Its bosses begin where the sheet's first card has them."""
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
    """Return the draft with stand-ins for whatever the packs lack, and with whatever they have again."""
    draft = replace(draft, medals_for=draft.medals_for or draft.map_digest)
    return _fit_bosses(_fit_heroes(_fit_sheet(draft, library), library), library)


def _fit_sheet(draft: Draft, library: Library) -> Draft:
    if not (draft.borrowed or draft.missing.sheet):
        return draft
    lent = library[SHEETS].get(draft.card.sheet)
    if lent and lent.size == draft.sheet.size:
        return replace(draft, sheet=lent, borrowed=True, missing=Missing(draft.missing.bosses))
    return replace(draft, borrowed=False, missing=replace(draft.missing, sheet=True))


def _fit_heroes(draft: Draft, library: Library) -> Draft:
    heroes, rooms, missing = library[HEROES], dict(draft.sheet.rooms), {}
    for name, holds in draft.sheet.rooms.items():
        if holds.minion:
            hero = draft.missing.heroes.get(name, holds.minion.hero)
            if hero not in heroes:
                missing[name], hero = hero, next(iter(heroes))
            rooms[name] = replace(holds, minion=replace(holds.minion, hero=hero))
    return replace(
        draft, sheet=replace(draft.sheet, rooms=rooms), missing=replace(draft.missing, heroes=missing)
    )


def _fit_bosses(draft: Draft, library: Library) -> Draft:
    sheet, seasons = draft.sheet, bosses_by_season(library).values()
    cells = {name_of((x, y)) for x in range(sheet.size[0]) for y in range(sheet.size[1])}
    wanted = {draft.missing.bosses.get(key, key): at for key, at in draft.card.bosses.items() if at in cells}
    lairs = {key: room for key, room in wanted.items() if any(key in keys for keys in seasons)}
    gone, missing = [key for key in wanted if key not in lairs], {}
    for number, keys in enumerate(seasons, 1):
        if keys and lairs.keys().isdisjoint(keys):
            if gone:
                missing[keys[0]] = gone.pop(0)
                lairs[keys[0]] = wanted[missing[keys[0]]]
            else:
                lairs[keys[0]] = free_room(sheet, lairs.values(), number / len(seasons))
    lairs = {key: lairs[key] for keys in seasons for key in keys if key in lairs} if missing else lairs
    return replace(
        draft, card=replace(draft.card, bosses=lairs), missing=replace(draft.missing, bosses=missing)
    )


def free_room(sheet: Sheet, taken: Iterable[str], depth: float) -> str:
    """Return a room for a lair, at about this share of the way up the sheet."""
    (columns, rows), full = sheet.size, set(taken)

    def drawbacks(cell: tuple[int, int]) -> tuple[bool, bool, float]:
        away = abs(cell[1] + 1 - depth * rows) + abs(cell[0] - columns // 2)
        return name_of(cell) in full, name_of(cell) in sheet.rooms, away

    return name_of(min(((x, y) for y in range(rows) for x in range(columns)), key=drawbacks))
