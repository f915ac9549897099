"""The packs that the commands and the API play with: the same as the window's."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from game.packs import stray_files
from game.packs.notices import give_notice
from game.packs.problems import Problem
from game.playthrough.library import load_library
from game.storage.packs.pack_folder import PackFolder, load_pack_folder
from game.words import _


def add_pack_folder_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--no-pack-folder",
        dest="pack_folder",
        action="store_false",
        help=_("leave out the packs in your folder"),
    )


def whole_pack_folder(named: Sequence[Path], pack_folder: bool = True) -> PackFolder:
    """The player's packs with the named ones on top. Raises BadFile only for the named."""
    folder = load_pack_folder(named) if pack_folder else PackFolder(load_library(named), list(named), {})
    for pack, bad in folder.skipped.items():
        for problem in bad.problems:
            give_notice(problem)
        give_notice(Problem(str(pack), 1, _("this pack has been left out")))
    for stray in folder.strays:
        give_notice(Problem(str(stray), 1, stray_files.advice(stray.name)))
    for notice in folder.library.overruled():
        give_notice(notice)
    return folder


def check_named(named: Sequence[Path]) -> None:
    """Check the named packs, even for a command that has no use for them. Raises BadFile."""
    if named:
        whole_pack_folder(named)
