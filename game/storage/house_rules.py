"""Whether a game was played by other rules than the shipped ones."""

import json
from typing import Any

from msgspec import to_builtins

from game.folders import ASSETS
from game.games import Game
from game.packs.library import Library
from game.playthrough.library import shipped_library
from game.rules.fingerprints import LOOKS
from game.rules.setups import Setup

_LOOKS = LOOKS | {"minion"}  # A hero's `minion` is a name.
# By section, id and key: the values that earlier releases shipped, and that their saves still carry.
EARLIER = ASSETS / "earlier-values.json"


def has_house_rules(game: Game, setup: Setup, library: Library) -> bool:
    """Whether a game uses a changed definition, or a deck with a new card. New maps and armies are fine."""
    for section, definitions in setup.content(library).items():
        shipped = shipped_library().section(section)
        for key, definition in definitions.items():
            if (
                not _plays_alike(definition, shipped[key], section, key)
                if key in shipped
                else section in game.decks
            ):
                return True
    return False


def _plays_alike(one: Any, shipped: Any, section: str, id: str) -> bool:
    keys = (key for key in one.__struct_fields__ if key not in _LOOKS)
    changed = [key for key in keys if getattr(one, key) != getattr(shipped, key)]
    earlier = json.loads(EARLIER.read_bytes()).get(section, {}).get(id, {}) if changed else {}
    return all(to_builtins(getattr(one, key)) in earlier.get(key, ()) for key in changed)
