"""The old names of the set-ups."""

from game.dungeon.setup import Options, Setup
from game.packs.library import Library
from game.players import Player
from game.playthrough.dungeon import dungeon_setup
from game.playthrough.setups import Refused
from game.playthrough.tensai import preset_army_setup as preset_setup
from game.playthrough.tensai import tensai_setup

__all__ = ["Refused", "preset_setup", "quick_setup", "tensai_setup"]


def quick_setup(
    library: Library, players: tuple[Player, ...], seed: int, dungeon: str | None = None, **options: bool
) -> Setup:
    return dungeon_setup(library, players, seed, dungeon, Options(**options))
