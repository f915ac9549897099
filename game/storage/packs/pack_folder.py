"""Lists the packs in the player's own folder, and loads those that work."""

import itertools
import os
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game import folders
from game.packs import stray_files
from game.packs.files import SUFFIXES, ZIP, read_tree, unreadable
from game.packs.library import Definitions, Library
from game.packs.loading_progress import report_step
from game.packs.notices import collect_notices
from game.packs.problems import BadFile, Problem
from game.packs.versions import supersedes
from game.playthrough.library import add_packs, load_library, problems_of, shipped_library


class PackFolder(NamedTuple):
    library: Library
    loaded: list[Path]
    skipped: dict[Path, BadFile]
    notices: tuple[Problem, ...] = ()  # of files that were read, or passed over, perhaps not as was meant
    strays: tuple[Path, ...] = ()  # what else lies in the folder
    postponed: tuple[Path, ...] = ()  # the slow packs that the player chose not to wait for

    def definitions(self) -> dict[Path, Definitions]:
        """Return what each loaded pack defines."""
        held: dict[Path, Definitions] = {pack: {} for pack in self.loaded}
        for file, written in self.library.by_file.items():
            if (pack := pack_of(Path(file), held)) and pack in held:
                held[pack] |= written
        return held


class Skipped(Exception):
    """The player has chosen not to wait for a slow pack."""

    def __init__(self, pack: Path) -> None:
        super().__init__(pack)
        self.pack = pack


def load_pack_folder(named: Sequence[Path] = (), without: Path | None = None) -> PackFolder:
    """Load the folder's packs with the named ones on top. Raises BadFile only for the named."""
    try:
        own, others = [it for it in _listed() if it != without], _strays()
    except OSError as error:
        own, others = [], []
        unusable = {folders.packs(): BadFile(unreadable(folders.packs(), error))}
    else:
        unusable = {
            it: BadFile(Problem(str(it), 1, stray_files.advice(it.name))) for it in others if _seems_meant(it)
        }
    folder = _load_unless_skipped(own, named)
    rest = tuple(path for path in others if path not in unusable)
    return folder._replace(skipped=folder.skipped | unusable, strays=rest)


def pack_of(file: Path, named: Collection[Path]) -> Path | None:
    """Return the named pack, or else the one in the folder, that a file is or is part of."""
    outwards, folder = (file, *file.parents), folders.packs()
    packs = itertools.chain(
        (it for it in outwards if it in named), (it for it in outwards if it.parent == folder)
    )
    return next(packs, None)


def is_listed(path: Path) -> bool:
    """Whether a path is one of the packs in the folder."""
    return path.parent == folders.packs() and _is_pack(path)


def packs_in(folder: Path) -> list[Path]:
    """Return the packs in a folder in name order, or none if it cannot be read."""
    with suppress(OSError):
        return [path for path in _shown(folder) if _is_pack(path)]
    return []


def out_of_play() -> list[Path]:
    """Return the packs that are switched off, and then the removed ones. Each kind has its own folder."""
    return [*packs_in(folders.switched_off_packs()), *packs_in(folders.removed_packs())]


def _load_unless_skipped(own: list[Path], named: Sequence[Path]) -> PackFolder:
    """Whenever the player skips a slow pack, begin again without it."""
    try:
        for pack in (*own, *named):  # One that was skipped earlier is then not even opened.
            report_step(str(pack), "parsing", 0, 1)
        with collect_notices() as notices:
            return _load(own, named)._replace(notices=tuple(notices))
    except Skipped as skipped:
        slow = skipped.pack
        if slow not in (*own, *named):
            raise
    folder = _load_unless_skipped([it for it in own if it != slow], [it for it in named if it != slow])
    return folder._replace(postponed=(slow, *folder.postponed))


def _load(own: list[Path], named: Sequence[Path]) -> PackFolder:
    if not own:
        return PackFolder(load_library(named), list(named), {})
    # A named version of a pack takes its place in the order, since later ones may build on it.
    stack = [next((new for new in named if _is_version_of(new, old)), old) for old in own]
    stack = list(dict.fromkeys([*stack, *named]))
    folder = _load_those_that_work(stack)
    if refused := [folder.skipped[pack] for pack in named if pack in folder.skipped]:
        try:
            alone = load_library(named)
        except BadFile as bad:
            # Beside the folder's packs, an id from one of those is not also reported as unknown.
            raise (refused[0] if folder.loaded and len(named) == 1 else bad) from None
        return _add(PackFolder(alone, list(named), {}), [pack for pack in stack if pack not in named], {})
    return folder


def _shown(folder: Path) -> list[Path]:
    if not folder.exists():
        return []
    shown = (path for path in folder.iterdir() if not stray_files.is_system_file(path.name))
    return sorted(shown, key=lambda path: (path.name.casefold(), path.name))


def _is_pack(path: Path) -> bool:
    return path.suffix.lower() in (*SUFFIXES, ZIP) or path.is_dir()


def _listed() -> list[Path]:
    return [path for path in _shown(folders.packs()) if _is_pack(path)]


def _strays() -> list[Path]:
    return [path for path in _shown(folders.packs()) if not _is_pack(path)]


def _seems_meant(stray: Path) -> bool:
    """Whether a file is a pack under the wrong name, rather than a note or a backup."""
    if stray.suffix.lower() in ("", ".txt"):
        with suppress(BadFile, Skipped):
            if read_tree(stray).get("format"):
                return True
    return stray_files.looks_like_pack(stray.name)


def _load_those_that_work(stack: list[Path]) -> PackFolder:
    """Leave out the packs that the problems lie in until the rest loads, and then try each of them again."""
    rest = stack
    tried: dict[frozenset[Path], BadFile] = {}
    while True:
        library = shipped_library().copy()
        unread = add_packs(library, rest)
        # What could not be read is left out first, as its absence would be blamed on others.
        if not (problems := unread or problems_of(library)):
            left_out = [pack for pack in stack if pack not in rest]
            return _add(PackFolder(library, rest, {}), left_out, tried)
        if not rest:
            raise BadFile(*problems)
        if not unread:
            tried[frozenset(rest)] = BadFile(*problems)
        files = {Path(problem.file) for problem in problems}
        holders = {*files, *(outer for file in files for outer in file.parents)}
        sound = [pack for pack in rest if pack not in holders]
        rest = sound if len(sound) < len(rest) else []


def _add(folder: PackFolder, packs: Collection[Path], tried: Mapping[frozenset[Path], BadFile]) -> PackFolder:
    """Add packs one by one, and again while any gets in: it may be what another was waiting for."""
    library, loaded, skipped = folder.library, list(folder.loaded), {}
    for pack in packs:
        if bad := tried.get(frozenset((*loaded, pack))):
            skipped[pack] = bad
        elif problems := add_packs(trial := library.copy(), [pack]) or problems_of(trial):
            skipped[pack] = BadFile(*problems)
        else:
            library = trial
            loaded.append(pack)
    grown = PackFolder(library, loaded, skipped)
    return _add(grown, skipped, tried) if 0 < len(skipped) < len(packs) else grown


def _is_version_of(new: Path, old: Path) -> bool:
    return is_within(old, new) or (not is_within(new, folders.packs()) and supersedes(new, old))


def is_within(path: Path, outer: Path) -> bool:
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(outer))
