"""Generates the dungeon of a code.

Each step chooses at random. An attempt that fails any of these tests is thrown away, and the next begins.

- The hall is clear of the outer wall and has at least four doors.
- With the water and the walls laid, no column is open from end to end, no 3 x 3 block is bare, there are few
  dead ends, and some two rows have at most two doors between them.
- Each tunnel joins side rooms that are 7 or more steps apart. Every room is then within 11 steps of outside.
- The lairs are reached within the recipe's numbers of steps, without items, and the tunnels save at least 2.

The minions are then spread out, with the stronger ones further in and guarding the gems. Each tunnel's ends
get traps, and each kind of loot is spread out.

A released code must always give the same dungeon, so no random draw or test in this package may change, nor
may the recipe in assets/generator. To make other maps, raise `VERSION` and keep the old steps for the old
codes. The recipe lists the cards that a code deals, so adding a card to the game changes no deal.
"""

from contextlib import suppress
from itertools import count
from typing import NamedTuple

from msgspec.structs import replace

from game.dungeon.generator.codes import Code
from game.dungeon.generator.floor import lay_floor
from game.dungeon.generator.random_choices import FailedAttempt, RandomChoices
from game.dungeon.generator.recipe import Recipe, Words, recipe_of
from game.dungeon.generator.room_contents import fill_rooms
from game.dungeon.rules.schema import Dungeon, Sheet


class Generated(NamedTuple):
    code: Code
    sheet: Sheet
    card: Dungeon


def generate(code: Code) -> Generated:
    recipe, attempts = recipe_of(code.version), count()
    while True:
        with suppress(FailedAttempt):
            return _attempt(code, recipe, RandomChoices(code.seed, f"map-{code.version}", next(attempts)))


def _attempt(code: Code, recipe: Recipe, choices: RandomChoices) -> Generated:
    sheet, walls = lay_floor(recipe, choices)
    rooms, lairs = fill_rooms(recipe, sheet, walls, choices)
    bosses = [choices.pick(season.bosses) for season in recipe.seasons]
    epithet, place = choices.pick(recipe.epithets), choices.pick(recipe.places)
    name = _filled(recipe.name, epithet=epithet.word, place=place)
    story = _filled(recipe.story, line=epithet.line, rumour=choices.pick(recipe.rumours[bosses[-1]]))
    card = Dungeon(code.id, dict(zip(bosses, lairs, strict=True)), name, story, walls)
    return Generated(code, replace(sheet, name=name, rooms=rooms), card)


def _filled(form: Words, **parts: Words) -> Words:
    return {
        language: text.format(**{key: words[language] for key, words in parts.items()})
        for language, text in form.items()
    }
