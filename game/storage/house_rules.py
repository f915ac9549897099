"""Whether a game was played by other rules than the shipped ones."""

from typing import Any

from game.games import Game
from game.packs.library import Library
from game.playthrough.library import shipped_library
from game.rules.setups import Setup

# Keys of a definition that change nothing in play. A hero's `minion` is a name.
_LOOKS = frozenset(("name", "minion", "story", "picture", "colour"))


def has_house_rules(game: Game, setup: Setup, library: Library) -> bool:
    """Whether a game uses a changed definition, or a deck with a new card. New maps and armies are fine."""
    for section, definitions in setup.content(library).items():
        shipped = shipped_library().section(section)
        for key, definition in definitions.items():
            if not _plays_alike(definition, shipped[key]) if key in shipped else section in game.decks:
                return True
    return False


def _plays_alike(one: Any, other: Any) -> bool:
    return all(getattr(one, key) == getattr(other, key) for key in one.__struct_fields__ if key not in _LOOKS)
