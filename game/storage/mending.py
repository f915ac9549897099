"""Reads one of our own saves, and falls back on its last good copy."""

import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game import folders
from game.packs.files import read_tree, unreadable
from game.packs.library import Library
from game.packs.problems import BadFile
from game.packs.reader import newer_format
from game.playthrough.records import RECORD_FORMAT, AnyPlaythrough, read_record
from game.storage import saves
from game.storage.locking import locked
from game.storage.notices import Notices
from game.storage.whole_files import check_whole, contents, set_aside


class Save(NamedTuple):
    game: AnyPlaythrough
    seen: bytes | None  # what its file held


class Damaged(BadFile):
    """A save is beyond mending. One that is newer, or cannot be opened, is a plain BadFile."""


def read_save(path: Path, library: Library, notices: Notices) -> Save:
    """Read a save, or its last good copy if it is damaged. Raises BadFile."""
    try:
        with suppress(BadFile):
            return _read(path, library)
        with locked():
            try:
                return _read(path, library)  # Another copy may have been writing, or have mended it.
            except BadFile as bad:
                return _mend(path, bad, library, notices)
    except OSError as error:
        raise BadFile(unreadable(path, error)) from None


def give_up(path: Path, damaged: Damaged, notices: Notices) -> bool:
    """Move a damaged save out of the way of the other games. Returns whether that could be done."""
    with locked(), suppress(OSError):
        notices.damaged(damaged, set_aside(path, folders.damaged_saves()), False)
        return True
    return False


def _read(path: Path, library: Library) -> Save:
    seen = contents(path)  # Before the game: if it changes in between, it is then not written over.
    game = read_record(path, library)
    # The content comes last, and is the same after every move.
    check_whole(path, *((raw or b"").partition(saves.CONTENT)[2] for raw in (seen, _spare_of(path))))
    return Save(game, seen)


def _mend(path: Path, bad: BadFile, library: Library, notices: Notices) -> Save:
    held, good, spare = contents(path), _spare_of(path), saves.spare(path.name)
    if held in (None, good) or _is_newer(path):
        raise bad  # It is as it was written, or not there at all.
    try:
        game = read_record(spare, library)
    except BadFile:
        raise Damaged(*bad.problems) from None
    try:
        aside = set_aside(path, folders.damaged_saves(), good)
    except OSError as error:
        notices.unsaved(path, error)
    else:
        notices.damaged(bad, aside, True)
        with suppress(OSError):
            os.utime(path, (played := spare.stat().st_mtime, played))
    return Save(game, good)


def _spare_of(path: Path) -> bytes | None:
    try:
        return contents(saves.spare(path.name))
    except OSError:
        return None


def _is_newer(path: Path) -> bool:
    try:
        return newer_format(read_tree(path), RECORD_FORMAT) is not None
    except BadFile:
        return False
