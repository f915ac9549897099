"""Tells an edited version of a pack from another pack."""

from pathlib import Path

from game.packs.fields import fold
from game.packs.files import pack_trees
from game.packs.problems import BadFile
from game.packs.reader import Reader


def supersedes(new: Path, old: Path) -> bool:
    """Whether `new` defines most of what `old` does, or has its name and defines any of it."""
    ours, theirs = definitions(new), definitions(old)
    if fold(new.stem) == fold(old.stem):
        return bool(ours & theirs) or not theirs
    return 2 * len(ours & theirs) > len(theirs)


def definitions(pack: Path) -> set[tuple[str, str, bool]]:
    """The section and id of each readable definition in a pack, and whether it replaces another."""
    found = set()
    for tree in pack_trees(pack, set()):
        for section, entries in () if isinstance(tree, BadFile) else tree.pairs or ():
            for key, node in entries.pairs or ():
                replaces = node.get("replaces")
                replacing = bool(replaces and Reader().read(replaces, bool))
                found.add((fold(section.text or ""), fold(key.text or ""), replacing))
    return found
