"""Where a game's rules differ from the shipped ones."""

import json
from collections.abc import Sequence
from functools import cache
from typing import Any

from msgspec import convert
from msgspec.structs import fields

from game.folders import ASSETS
from game.games import Game
from game.packs.library import Key, Library
from game.playthrough.library import shipped_library
from game.rules.fingerprints import LOOKS, fingerprint
from game.rules.setups import Setup
from game.words import _, listed, local

# A hero's `minion` is a name, and `armies` are only defaults.
_LOOKS = LOOKS | {"minion", "minion_picture", "armies"}
# By section, id and key: the values that earlier releases shipped, and that their saves still carry.
EARLIER = ASSETS / "earlier-values.json"


def earlier_maps(section: str, id: str) -> list[str]:
    """The fingerprints that a shipped map had in earlier releases. What was won on those stays won."""
    return list(_earlier(section, id).get("fingerprint", ()))


def house_rules(game: Game, setup: Setup, library: Library) -> list[Key]:
    """The changed definitions and the new cards that a game uses. New maps and armies are not among them."""
    found = []
    for section, definitions in setup.content(library).items():
        if section in game.unused_decks(setup):
            continue
        shipped = shipped_library().section(section)
        for key, definition in definitions.items():
            if (
                not _plays_alike(definition, shipped[key], section, key)
                if key in shipped
                else section in game.decks
            ):
                found.append((section, key))
    return found


def house_rule_name(rule: Key, library: Library) -> str:
    """The name of a card; a definition that has none goes by its section and id."""
    name = getattr(library.section(rule[0])[rule[1]], "name", "")
    return local(name) if name else ".".join(rule)


def house_rules_text(rules: Sequence[Key], library: Library) -> str:
    return _("House rules: {names}", names=listed([house_rule_name(rule, library) for rule in rules]))


def _plays_alike(one: Any, shipped: Any, section: str, id: str) -> bool:
    keys = (key for key in one.__struct_fields__ if key not in _LOOKS)
    changed = [key for key in keys if getattr(one, key) != getattr(shipped, key)]
    # Looks may lie deeper too, as a minion's picture does in a sheet's rooms.
    changed = [key for key in changed if fingerprint(getattr(one, key)) != fingerprint(getattr(shipped, key))]
    earlier = _earlier(section, id) if changed else {}
    types = {it.name: it.type for it in fields(one)} if changed else {}
    return all(
        getattr(one, key) in (convert(it, types[key]) for it in earlier.get(key, ())) for key in changed
    )


def _earlier(section: str, id: str) -> dict[str, list[Any]]:
    return dict(_all_earlier().get(section, {}).get(id, {}))


@cache
def _all_earlier() -> Any:
    return json.loads(EARLIER.read_bytes())
