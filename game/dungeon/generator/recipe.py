"""The numbers and the words from which a version of the generator builds its dungeons."""

import functools

from game.dungeon.rules.schema import Loot
from game.folders import ASSETS
from game.packs.fields import Definition, Id
from game.packs.files import read_tree
from game.packs.yaml.reader import Reader
from game.words import Language

Words = dict[Language, str]
Runs = tuple[tuple[int, ...], ...]


class Rank(Definition, frozen=True):
    level: int
    rows: tuple[int, ...]
    gems: tuple[Id, ...] = ()


class SeasonRecipe(Definition, frozen=True):
    rows: tuple[int, ...]
    steps: tuple[int, ...]
    bosses: tuple[Id, ...]


class Epithet(Definition, frozen=True):
    word: Words
    line: Words


class Recipe(Definition, frozen=True):
    format: int
    size: tuple[int, ...]
    halls: tuple[int, ...]
    streams: Runs
    sheet_walls: Runs
    card_walls: Runs
    tunnels: int
    traps: int
    loot: dict[Loot, int]
    heroes: tuple[Id, ...]
    minions: tuple[Rank, ...]
    seasons: tuple[SeasonRecipe, ...]
    decks: dict[Id, tuple[Id, ...]]
    name: Words
    story: Words
    places: tuple[Words, ...]
    epithets: tuple[Epithet, ...]
    rumours: dict[Id, tuple[Words, ...]]


@functools.cache
def recipe_of(version: int) -> Recipe:
    reader = Reader()
    recipe: Recipe = reader.read(read_tree(ASSETS / "generator" / f"{version}.yaml"), Recipe)
    reader.finish()
    return recipe
