"""A short text that stands for how a map plays, whatever it is called and however it looks."""

import hashlib
import json
from collections.abc import Mapping
from functools import cache

from msgspec import Struct
from msgspec.structs import FieldInfo, fields

from game.packs.library import Library

# Keys of a definition that change nothing in play.
LOOKS = frozenset(("name", "story", "picture", "colour", "about", "teaches", "advice", "lines", "worth"))
_DECOR = LOOKS | {"look", "cloth", "floor"}


def fingerprint(*parts: object) -> str:
    """Return a hash of the parts. Players' files hold these, so it must be the same in every release."""
    text = json.dumps(_plain(parts), sort_keys=True)
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def own_definition(section: str, key: str, library: Library, shipped: Library) -> object:
    """Return what stands for a card in a fingerprint: its id if it is shipped, or else its definition."""
    return key if key in shipped.ids(section) else library.section(section).get(key)


def _plain(value: object) -> object:
    """Return a value for JSON. Keys that have their defaults are left out, so that a schema can gain one."""
    if isinstance(value, Struct):
        held = ((it, getattr(value, it.name)) for it in _fields(type(value)))
        return {it.name: _plain(part) for it, part in held if part != it.default}
    if isinstance(value, Mapping):
        return {str(key): _plain(part) for key, part in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(part) for part in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value


@cache
def _fields(kind: type[Struct]) -> list[FieldInfo]:
    return [it for it in fields(kind) if it.name not in _DECOR]
