"""The game that a code stands for."""

import functools
from collections.abc import Sequence

from game.generator.codes import Code
from game.generator.dungeons import generate
from game.generator.pack import pack_text
from game.packs.library import Library
from game.packs.tree import parse
from game.playthrough.games import DUNGEON, load_library
from game.playthrough.playthrough import Playthrough
from game.playthrough.records import AnyPlaythrough
from game.playthrough.starts import quick_setup
from game.setups import Player

_shipped = functools.cache(load_library)


@functools.lru_cache(maxsize=4)
def coded_library(code: Code) -> Library:
    """The shipped content and the code's dungeon. With a player's packs, friends' games would differ."""
    return _shipped().under(parse(pack_text(generate(code)), str(code)), decks=())


def coded_game(
    code: Code,
    players: Sequence[Player],
    missions: bool = True,
    distinct_faces: bool = False,
    real_dice: bool = False,
) -> AnyPlaythrough:
    """The code decides the map, the cards and the dice. Raises Refused."""
    library = coded_library(code)
    setup = quick_setup(
        library,
        tuple(players),
        code.seed,
        code.id,
        missions=missions,
        distinct_faces=distinct_faces,
        real_dice=real_dice,
    )
    return Playthrough(DUNGEON, setup, library, code.seed)
