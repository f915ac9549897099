"""Compares what two packs define, to tell a copy or an edited version from another pack."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from game.packs.fields import fold
from game.packs.files import pack_trees
from game.packs.library import Definitions, is_change, mark_of
from game.packs.problems import BadFile
from game.packs.yaml.tree import Node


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
    """Return those of `ours` that `theirs` has too, where the two cannot simply lie side by side."""
    return {key: node for key, node in ours.items() if key in theirs and _collide(node, theirs[key])}


def _collide(one: Node, other: Node) -> bool:
    marks = mark_of(one), mark_of(other)
    if is_change(one) or is_change(other):
        return marks[0] == marks[1]
    return "borrowed" not in marks or plain(one.without("borrowed")) != plain(other.without("borrowed"))


def as_plain_data(written: Definitions) -> list[object]:
    """Return the definitions as plain data, which does not depend on files, comments or line endings."""
    return [(key, plain(written[key])) for key in sorted(written)]


def plain(node: Node) -> Any:
    if node.pairs is not None:
        return {key.text: plain(value) for key, value in node.pairs}
    return node.text if node.entries is None else [plain(entry) for entry in node.entries]
