"""Finds which of the player's packs a new one collides with, and adds it beside them or in their place."""

import hashlib
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from game import folders
from game.packs.fields import PACK_FORMAT, Name, fold
from game.packs.files import SUFFIXES, ZIP, is_zip, pack_files, pack_trees
from game.packs.library import Definitions, Key, Library, is_change, mark_of
from game.packs.problems import BadFile
from game.packs.renaming import distinct_name, name_of, renamed
from game.packs.versions import as_plain_data, definitions, plain, shared
from game.packs.yaml.tree import Node, parse
from game.packs.yaml.writer import to_yaml
from game.playthrough.library import add_packs, pack_schema, problems_of, shipped_library
from game.storage.packs.moving import Kept, keep, set_aside
from game.storage.packs.pack_folder import PackFolder, is_listed, is_within, out_of_play

_LONGEST_STEM = 57  # An id has 64 characters at most, and seven are added.


class Plan(NamedTuple):
    """A way of taking a pack in, which has been checked against the packs that are in play."""

    replaced: Sequence[Path] = ()
    rewritten: bytes | None = None  # what to keep in place of the pack's own files


class NewPack:
    def __init__(self, path: Path, folder: PackFolder) -> None:
        """Read a pack and compare it with the folder's. Raises BadFile if it cannot be parsed."""
        known = [*folder.loaded, *folder.skipped]
        self.path = next((pack for pack in known if pack != folders.packs() and is_within(path, pack)), path)
        self._folder, self._trees = folder, _trees(self.path)
        self.definitions = definitions(self._trees)
        others = folder.definitions() | {
            pack: definitions(pack_trees(pack, set())) for pack in folder.skipped if is_listed(pack)
        }
        others.pop(self.path, None)
        # A file of the same name in which nothing can be read is likely to be what this one mends.
        self.rivals = {
            pack: theirs
            for pack, theirs in others.items()
            if shared(self.definitions, theirs) or (not theirs and fold(pack.stem) == fold(path.stem))
        }
        self.shared: Definitions = {}
        for theirs in self.rivals.values():
            self.shared |= shared(self.definitions, theirs)
        self._new_ids = self._choose_ids()
        self.copy = next((pack for pack in folder.loaded if self._is_in(pack, others.get(pack, {}))), None)

    @property
    def house_rules(self) -> Definitions:
        """The pack's house rules, apart from those for which one of the player's packs has its own."""
        rules = ((key, node) for key, node in self.definitions.items() if mark_of(node) == "replaces")
        return {key: node for key, node in rules if key not in self.shared}

    @property
    def takes_ids(self) -> bool:
        """Whether it defines an id that one of the player's packs has, so that the two cannot both load."""
        return not all(map(is_change, self.shared.values()))

    def keeping_both(self) -> Plan | None:
        """Plan to leave all else in play, or return None if nothing of it would be left. Raises BadFile."""
        others = [pack for pack in self._folder.loaded if pack != self.path]
        if not self.shared:
            self._check(others, self._trees)
            return Plan()
        # Only one house rule can hold for an id, and that is the one which the player has already.
        kept = {
            key: it for key, it in self.definitions.items() if key in self._new_ids or key not in self.shared
        }
        if not kept:
            return None
        gone = self.definitions.keys() - kept.keys()
        trees = [renamed(tree, pack_schema(), self._new_ids, gone) for tree in self._trees]
        rewritten = self._text(kept, self._check(others, trees)).encode("utf-8", "replace")
        # One file cannot both define an id and change it, as two files of a pack may.
        self._check(others, [parse(rewritten, str(self.path))])
        return Plan(rewritten=rewritten)

    def replacing(self) -> Plan:
        """Plan to put it in the place of its rivals. Raises BadFile."""
        loaded = self._folder.loaded
        # Later packs may have house rules for what it defines, so it keeps its rival's place in the order.
        place = next((at for at, pack in enumerate(loaded) if pack in self.rivals), len(loaded))
        later = [pack for pack in loaded[place:] if pack not in (self.path, *self.rivals)]
        self._check([pack for pack in loaded[:place] if pack != self.path], self._trees, later)
        return Plan(list(self.rivals))

    def take_in(self, plan: Plan) -> Kept:
        """Carry out a plan. Raises OSError, with the folder as it was."""
        path, replaced = self.path, [pack for pack in plan.replaced if pack.parent == folders.packs()]
        if is_listed(path) and plan.rewritten is None:
            return Kept(path, set_aside(replaced))
        if path.parent == folders.packs() or path in out_of_play():
            replaced.append(path)
        name = Path(path.resolve().name.lstrip(".") or "pack")
        if plan.rewritten is not None:
            return keep(f"{name.stem.removesuffix('.yaml')}.yaml", plan.rewritten, replaced)
        if path.is_dir():
            return keep(
                name.name, {it.relative_to(path): it.read_bytes() for it in pack_files(path)}, replaced
            )
        suffix = ZIP if is_zip(path) else name.suffix if name.suffix.lower() in SUFFIXES else ".yaml"
        return keep(name.stem.removesuffix(suffix) + suffix, path.read_bytes(), replaced)

    def _choose_ids(self) -> dict[Key, str]:
        """Return new ids for those that are taken. The same pack gets the same ids, so it is known again."""
        # An id changes in all sections at once, since a twist goes by the id of its dungeon.
        taken = {key for (_section, key), node in self.shared.items() if not is_change(node)}
        mark = hashlib.sha256(repr(as_plain_data(self.definitions)).encode()).hexdigest()[:6] if taken else ""
        return {
            (section, key): f"{key[:_LONGEST_STEM]}-{mark}"
            for (section, key), node in self.definitions.items()
            if key in taken and not is_change(node)
        }

    def _is_in(self, pack: Path, theirs: Definitions) -> bool:
        """Whether a loaded pack is this one, says the same, or was made from it by keeping both."""
        if pack == self.path:
            return not self.shared
        if any((section, new) in theirs for (section, _old), new in self._new_ids.items()):
            return True
        return (
            bool(theirs)
            and theirs.keys() == self.definitions.keys()
            and as_plain_data(theirs) == as_plain_data(self.definitions)
        )

    def _check(self, before: Sequence[Path], trees: Sequence[Node], after: Sequence[Path] = ()) -> Library:
        library = shipped_library().copy()
        problems = add_packs(library, before)
        problems += [problem for tree in trees for problem in library.add(tree)]
        if problems := problems + add_packs(library, after) + problems_of(library):
            raise BadFile(*problems)
        return library

    def _text(self, kept: Definitions, library: Library) -> str:
        """Write the renamed pack as one file, with a number after any name that a rival uses too."""
        names: dict[Key, list[Name]] = {key: [] for key in self._new_ids}
        for theirs in (*self.rivals.values(), *self._folder.library.by_file.values()):
            for (section, key), node in theirs.items():
                # The copies that were made earlier have the same id, followed by their marks.
                for same in {(section, key), (section, key.rpartition("-")[0])} & names.keys():
                    if not Path(node.file).is_relative_to(self.path):
                        names[same].append(name_of(node))
        sections: dict[str, dict[str, Any]] = {}
        for (section, old), node in kept.items():
            key = self._new_ids.get((section, old), old)
            value = library.section(section)[key] if is_change(node) else library.original((section, key))
            written = msgspec.to_builtins(value)
            if key != old and "name" in written:
                written["name"] = distinct_name(written["name"], names[section, old])
            if (mark := mark_of(node)) == "renames":
                written = plain(node.without("renames"))
            sections.setdefault(section, {})[key] = {mark: True, **written} if mark else written
        return to_yaml({"format": PACK_FORMAT, **sections})


def left_out_for_its_ids(folder: PackFolder, pack: Path) -> NewPack | None:
    """If a pack in the folder was left out because another there has its ids, return the newer of the two."""
    with suppress(BadFile, OSError):
        left_out = NewPack(pack, folder)
        rivals = [it for it in left_out.rivals if it in folder.loaded and is_listed(it)]
        if is_listed(pack) and rivals and left_out.takes_ids:
            # Medals and saved set-ups go by ids, so the pack that was there first keeps its own.
            # A copy keeps the time at which its original was modified, but has its own ctime.
            newest = max([pack, *rivals], key=lambda it: it.stat().st_ctime_ns)
            return left_out if newest == pack else NewPack(newest, folder)
    return None


def _trees(pack: Path) -> list[Node]:
    trees = list(pack_trees(pack, set()))
    if problems := [problem for tree in trees if isinstance(tree, BadFile) for problem in tree.problems]:
        raise BadFile(*problems)
    return [tree for tree in trees if isinstance(tree, Node)]
