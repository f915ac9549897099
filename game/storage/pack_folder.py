"""The packs in the player's own folder: loading those that work, and keeping new ones there."""

import itertools
import os
import shutil
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game import folders
from game.packs import strays
from game.packs.fields import PACK_FORMAT
from game.packs.files import SUFFIXES, ZIP, is_zip, pack_files, read_tree, unreadable
from game.packs.library import Library
from game.packs.notices import noticing
from game.packs.problems import BadFile, Problem
from game.packs.versions import supersedes
from game.packs.writer import to_yaml
from game.playthrough.library import add_packs, load_library, problems_of, shipped_library
from game.storage.whole_files import write_whole


class PackFolder(NamedTuple):
    library: Library
    loaded: list[Path]
    skipped: dict[Path, BadFile]
    notices: tuple[Problem, ...] = ()  # of files that were read, or passed over, perhaps not as was meant
    strays: tuple[Path, ...] = ()  # what else lies in the folder


class Kept(NamedTuple):
    path: Path
    earlier: list[Path]  # where the versions that it replaced are now


def load_pack_folder(named: Sequence[Path] = ()) -> PackFolder:
    """The folder's packs with the named ones on top. Raises BadFile only for the named."""
    try:
        own, others = _listed(), _strays()
    except OSError as error:
        skipped = {folders.packs(): BadFile(unreadable(folders.packs(), error))}
        return PackFolder(load_library(named), list(named), skipped)
    with noticing() as notices:
        folder = _load(own, named)
    meant = {it: BadFile(Problem(str(it), 1, strays.advice(it.name))) for it in others if _seems_meant(it)}
    rest = tuple(path for path in others if path not in meant)
    return folder._replace(skipped=folder.skipped | meant, notices=tuple(notices), strays=rest)


def _load(own: list[Path], named: Sequence[Path]) -> PackFolder:
    if not own:
        return PackFolder(load_library(named), list(named), {})
    # A named version of a pack takes its place in the order, since later ones may build on it.
    stack = [next((new for new in named if _stands_for(new, old)), old) for old in own]
    stack = list(dict.fromkeys([*stack, *named]))
    folder = _settle(stack)
    if refused := [folder.skipped[pack] for pack in named if pack in folder.skipped]:
        try:
            alone = load_library(named)
        except BadFile as bad:
            # Beside the folder's packs, an id from one of those is not also reported as unknown.
            raise (refused[0] if folder.loaded and len(named) == 1 else bad) from None
        return _add(PackFolder(alone, list(named), {}), [pack for pack in stack if pack not in named], {})
    return folder


def try_on(pack: Path, named: Sequence[Path]) -> list[Path]:
    """The named packs that a new one leaves in place. Raises BadFile if it is broken or breaks another."""
    stack = [pack if _stands_for(pack, old) else old for old in load_pack_folder(named).loaded]
    load_library(dict.fromkeys([*stack, pack]))
    return [old for old in named if not _stands_for(pack, old)]


def keep(pack: Path) -> Kept:
    """Copy a pack into the folder. Nothing there is written over. Raises OSError."""
    folder, own = folders.packs(), _listed()
    if _within(pack, folder) and not any(_within(pack, stray) for stray in _strays()):
        return Kept(pack, [])
    contents = _contents(pack)
    versions = [old for old in own if supersedes(pack, old)]
    if same := next((old for old in versions if _contents(old) == contents), None):
        return Kept(same, [])
    name = pack.resolve().name.lstrip(".") or "pack"
    if is_zip(pack):
        name = f"{Path(name).stem.removesuffix(ZIP)}{ZIP}"
    elif not pack.is_dir() and Path(name).suffix.lower() not in SUFFIXES:
        name = f"{Path(name).stem.removesuffix('.yaml')}.yaml"
    folder.mkdir(parents=True, exist_ok=True)
    staging = _free(folder / f".{os.getpid()}.part")
    try:
        for within, content in contents.items():
            (staging / name / within).parent.mkdir(parents=True, exist_ok=True)
            (staging / name / within).write_bytes(content)
        earlier = [_set_aside(old) for old in versions]
        earlier += [_set_aside(pack)] if _within(pack, folder) else []  # It lay there misnamed.
        return Kept((staging / name).rename(_free(folder / name)), earlier)
    finally:
        shutil.rmtree(staging, ignore_errors=True)


def write_pack(stem: str, sections: dict[str, dict[str, object]]) -> Path:
    """Write a new pack in the folder, under a name that is free. Raises OSError."""
    path = _free(folders.packs() / f"{stem}.yaml")
    write_whole(path, to_yaml({"format": PACK_FORMAT, **sections}))
    return path


def _shown() -> list[Path]:
    if not folders.packs().exists():
        return []
    shown = (path for path in folders.packs().iterdir() if not strays.is_litter(path.name))
    return sorted(shown, key=lambda path: (path.name.casefold(), path.name))


def _is_pack(path: Path) -> bool:
    return path.suffix.lower() in (*SUFFIXES, ZIP) or path.is_dir()


def _listed() -> list[Path]:
    return [path for path in _shown() if _is_pack(path)]


def _strays() -> list[Path]:
    return [path for path in _shown() if not _is_pack(path)]


def _seems_meant(stray: Path) -> bool:
    """Whether a file is a pack under the wrong name, rather than a note or a backup."""
    if stray.suffix.lower() in ("", ".txt"):
        with suppress(BadFile):
            if read_tree(stray).get("format"):
                return True
    return strays.seems_meant(stray.name)


def _settle(stack: list[Path]) -> PackFolder:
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


def _stands_for(new: Path, old: Path) -> bool:
    return _within(old, new) or (not _within(new, folders.packs()) and supersedes(new, old))


def _within(path: Path, outer: Path) -> bool:
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(outer))


def _contents(pack: Path) -> dict[Path, bytes]:
    return {file.relative_to(pack): file.read_bytes() for file in pack_files(pack) if file.is_file()}


def _set_aside(pack: Path) -> Path:
    folders.replaced_packs().mkdir(exist_ok=True)
    return Path(shutil.move(pack, _free(folders.replaced_packs() / pack.name)))


def _free(path: Path) -> Path:
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in itertools.count(2))
    return next(name for name in itertools.chain([path], numbered) if not os.path.lexists(name))
