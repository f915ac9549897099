"""Whether a game is a code's, and so has dice that the player may know."""

from collections.abc import Iterable

from game.dungeon.generator.codes import Code, code_of
from game.dungeon.rules.setup import Setup
from game.playthrough.records import AnyPlaythrough
from game.storage.summary import Summary


def code_in(game: AnyPlaythrough) -> Code | None:
    """The code that a game was started from. A map put in a pack keeps its id, but has any dice."""
    code = code_of(game.setup.dungeon) if isinstance(game.setup, Setup) else None
    return code if code and code.seed == game.seed else None


def dice_known(finished: Iterable[Summary], game: AnyPlaythrough) -> bool:
    """Whether the player has already played this game's code to the end."""
    code = code_in(game)
    return code is not None and any(past.id == code.id for past in finished)
