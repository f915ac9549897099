"""Tells whether a game was started from a code, whose dice the player may already know."""

from collections.abc import Iterable

from game.dungeon.generator.codes import Code, code_of
from game.dungeon.rules.setup import Setup
from game.playthrough.records import AnyPlaythrough
from game.storage.statistics.summary import Summary


def code_in(game: AnyPlaythrough) -> Code | None:
    """Return the code that a game was started from, or None.

    A generated map that was copied into a pack keeps its id but is played with other dice, so it has none.
    """
    code = code_of(game.setup.dungeon) if isinstance(game.setup, Setup) else None
    return code if code and code.seed == game.seed else None


def dice_known(finished: Iterable[Summary], game: AnyPlaythrough) -> bool:
    """Return whether the player has already finished a game of this game's code."""
    code = code_in(game)
    return code is not None and any(past.id == code.id for past in finished)
