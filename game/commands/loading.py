"""Which packs a command sees."""

import sys
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from game.commands.calls import WrongCall
from game.packs import strays
from game.packs.library import Library
from game.packs.notices import give_notice
from game.packs.problems import BadFile, Problem
from game.playthrough.library import load_library
from game.storage.pack_folder import PackFolder, load_pack_folder
from game.words import _

T = TypeVar("T")


def whole_pack_folder(named: Sequence[Path]) -> PackFolder:
    """The named packs and the player's own, as the window has them. Raises BadFile only for the named."""
    folder = load_pack_folder(named)
    for pack, bad in folder.skipped.items():
        print(bad, _("{pack} has been left out", pack=pack), sep="\n", file=sys.stderr)
    for stray in folder.strays:
        give_notice(Problem(str(stray), 1, strays.advice(stray.name)))
    _tell_who_won(folder.library)
    return folder


def _tell_who_won(library: Library) -> None:
    for notice in library.overruled():
        give_notice(notice)


def check_named(named: Sequence[Path]) -> None:
    """Check the named packs, even for a command that has no use for them. Raises BadFile."""
    if named:
        Packs(named)


class Packs:
    """The packs for a script's call, which sees the player's own only if it fails without them."""

    def __init__(self, named: Sequence[Path]) -> None:
        """Raises BadFile."""
        self._named = named
        try:
            self._plain = load_library(named)
            _tell_who_won(self._plain)
        except BadFile:
            self._plain = self._folder.library

    def attempt(self, use: Callable[[Library], T]) -> T:
        """`use` raises BadFile or WrongCall if it misses something."""
        try:
            return use(self._plain)
        except (BadFile, WrongCall):
            if set(self._folder.loaded) <= set(self._named):
                raise
        return use(self._folder.library)

    def library_for(self, use: Callable[[Library], object]) -> Library:
        return self.attempt(lambda library: (use(library), library))[1]

    @cached_property
    def _folder(self) -> PackFolder:
        return whole_pack_folder(self._named)
