"""Starts the game that a code stands for."""

import functools
from collections.abc import Sequence

from game.dungeon.descriptor import DUNGEON
from game.dungeon.generator.codes import Code
from game.dungeon.generator.dungeons import generate
from game.dungeon.generator.pack import pack_text
from game.dungeon.generator.recipe import recipe_of
from game.dungeon.new_game import dungeon_setup
from game.dungeon.rules.setup import TABLE_OPTIONS, Options
from game.packs.library import Library
from game.packs.yaml.tree import parse
from game.playthrough.library import shipped_library
from game.playthrough.playthrough import Playthrough
from game.playthrough.records import AnyPlaythrough
from game.rules.players import Player


@functools.lru_cache(maxsize=2)
def coded_library(code: Code) -> Library:
    """Return the shipped content plus the code's dungeon.

    Packs are left out, so that everyone has the same game.
    """
    # A card that a later release adds would change the deal.
    library = shipped_library().narrowed(recipe_of(code.version).decks)
    return library.under(parse(pack_text(generate(code)), str(code)), decks=())


def coded_game(code: Code, players: Sequence[Player], options: Options = TABLE_OPTIONS) -> AnyPlaythrough:
    """Start a game whose map, cards and dice all come from the code. Raises Refused."""
    library = coded_library(code)
    setup = dungeon_setup(library, tuple(players), code.seed, code.id, options)
    return Playthrough(DUNGEON, setup, library, code.seed)
