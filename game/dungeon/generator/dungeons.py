"""Generates the dungeon of a code.

A released code must always give the same dungeon, so no random draw or test in this package may change.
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
