"""Compares what two packs define, to tell a copy or an edited version from another pack."""

from collections.abc import Iterable
from pathlib import Path

from game.packs.fields import fold
from game.packs.files import pack_trees
from game.packs.library import Definitions, is_house_rule
from game.packs.problems import BadFile
from game.packs.yaml_tree import Node


def supersedes(new: Path, old: Path) -> bool:
    """Return whether `new` defines most of what `old` does, or has the same name and defines any of it."""
    ours, theirs = definitions(pack_trees(new, set())), definitions(pack_trees(old, set()))
    both = shared(ours, theirs)
    if fold(new.stem) == fold(old.stem):
        return bool(both) or not theirs
    return 2 * len(both) > len(theirs)


def definitions(trees: Iterable[Node | BadFile]) -> Definitions:
    """Return the definitions in those files of a pack that could be parsed."""
    return {
        (fold(section.text or ""), fold(key.text or "")): node
        for tree in trees
        if isinstance(tree, Node)
        for section, entries in tree.pairs or ()
        for key, node in entries.pairs or ()
    }


def shared(ours: Definitions, theirs: Definitions) -> Definitions:
    """Return those of `ours` that `theirs` has too, where both or neither are house rules."""
    return {
        key: node
        for key, node in ours.items()
        if key in theirs and is_house_rule(node) == is_house_rule(theirs[key])
    }


def as_plain_data(written: Definitions) -> list[object]:
    """Return the definitions as plain data, which does not depend on files, comments or line endings."""
    return [(key, _plain(written[key])) for key in sorted(written)]


def _plain(node: Node) -> object:
    if node.pairs is not None:
        return {key.text: _plain(value) for key, value in node.pairs}
    return node.text if node.entries is None else [_plain(entry) for entry in node.entries]
