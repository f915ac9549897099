"""Puts new packs in the player's folder, and moves packs between folders. Nothing is written over."""

import errno
import itertools
import os
import shutil
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game import folders
from game.storage.atomic_files import move, write_whole
from game.storage.locking import locked


class Kept(NamedTuple):
    path: Path
    earlier: list[Path]  # where the packs that it replaced are now


def keep(name: str, content: bytes | Mapping[Path, bytes], replaced: Sequence[Path] = ()) -> Kept:
    """Put a file, or a folder of files, among the packs, and move those that it replaces out.

    Nothing is written over. Raises OSError, with the folder as it was. The new pack goes in first and
    comes out last, so the folder never has neither, even if the program stops or the undoing fails too.
    """
    wanted = folders.packs() / name
    with locked():  # No other window takes the name meanwhile, or tidies away what is half written.
        if isinstance(content, bytes):
            write_whole(path := _free(wanted), content)
        else:
            path = _write_folder(wanted, content)
    try:
        earlier = set_aside(replaced)
    except OSError:
        if all(map(os.path.lexists, replaced)):
            with suppress(OSError):
                shutil.rmtree(path) if path.is_dir() else path.unlink()
        raise
    if wanted in replaced:
        with suppress(OSError):  # It loads under the numbered name too.
            path = _move_to_free_name(path, wanted)
    return Kept(path, earlier)


def set_aside(packs: Sequence[Path]) -> list[Path]:
    """Move all of these packs to the folder of replaced ones, or none and raise OSError."""
    return move_packs(dict.fromkeys(packs, folders.replaced_packs()))


def move_packs(to: Mapping[Path, Path]) -> list[Path]:
    """Move each pack to its folder, with a number if its name is taken, or move none and raise OSError."""
    moved: dict[Path, Path] = {}
    try:
        for pack, folder in to.items():
            moved[pack] = _move_to_free_name(pack, folder / pack.name)
    except OSError:
        for pack, aside in moved.items():
            with suppress(OSError):
                _move_to_free_name(aside, pack)
        raise
    return list(moved.values())


def _write_folder(wanted: Path, files: Mapping[Path, bytes]) -> Path:
    staging = _free(wanted.with_name(f".{os.getpid()}.part"))
    try:
        for within, content in files.items():
            (staging / within).parent.mkdir(parents=True, exist_ok=True)
            (staging / within).write_bytes(content)
        return _move_to_free_name(staging, wanted)
    finally:
        shutil.rmtree(staging, ignore_errors=True)


def _move_to_free_name(path: Path, wanted: Path) -> Path:
    with locked():
        free = _free(wanted)
        try:
            move(path, free)
        except OSError as error:
            if error.errno != errno.EXDEV:  # The folder of packs may be a link to another disk.
                raise
            shutil.move(path, free)
    return free


def _free(path: Path) -> Path:
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in itertools.count(2))
    return next(name for name in itertools.chain([path], numbered) if not os.path.lexists(name))
