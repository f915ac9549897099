"""Finds what a pack uses of other packs, and which of them has it."""

import functools
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from game.packs.files import SUFFIXES, ZIP, pack_trees
from game.packs.library import Definitions, Key, is_change
from game.packs.notices import without_notices
from game.packs.renaming import references
from game.packs.versions import definitions, shared
from game.packs.yaml.tree import Node
from game.playthrough.library import pack_schema, shipped_library


def held_by(pack: Path) -> Definitions:
    """Return what can be read of a pack's definitions, whether or not it is in play."""
    with without_notices():
        return definitions(pack_trees(pack, set()))


def needs(
    packs: Sequence[Path], others: Sequence[Path], whole: bool = True, have: Iterable[Key] = ()
) -> dict[Path, Definitions]:
    """Return the definitions that the packs use of the others, by pack, with what is needed first.

    The first of `others` that has an id gives it, and they are read only as far as is needed. With `whole`,
    the needs of the rest of a lending pack count too. `have` holds ids that need not be looked for.
    """
    own = [it for pack in packs for it in held_by(pack).items()]
    originals = {key: node for key, node in own if not is_change(node)}
    settled, schema, shipped = {*have, *originals}, pack_schema(), shipped_library()
    found: dict[Path, Definitions] = {}

    @functools.cache
    def offer(pack: Path) -> Definitions:
        # A pack that collides with these, as an old version does, could not be loaded with them.
        return {} if pack in packs or shared(originals, held := held_by(pack)) else held

    def look_for(users: Iterable[tuple[Key, Node]]) -> None:
        for key in (it for user, node in users for it in references(user, node, schema)):
            if key in settled or key[0] not in schema or shipped.has(key):
                continue
            settled.add(key)
            lenders = (it for it in (*found, *others) if key in offer(it) and not is_change(offer(it)[key]))
            if lender := next(lenders, None):
                lent = offer(lender) if whole else {key: offer(lender)[key]}
                settled.update(it for it, node in lent.items() if not is_change(node))
                look_for(lent.items())
                found.setdefault(lender, {}).update(lent)

    look_for(own)
    return found


def packs_beside(pack: Path) -> list[Path]:
    """Return what may be packs in the same folder: files first, then folders that have YAML at their top."""
    with suppress(OSError):
        folder = pack.parent if pack.name not in ("", "..") else pack / ".."
        beside = sorted(it for it in folder.iterdir() if not it.name.startswith("."))
        files = [it for it in beside if it.suffix.lower() in (*SUFFIXES, ZIP)]
        return files + [it for it in beside if any(file.suffix.lower() in SUFFIXES for file in it.glob("*"))]
    return []
