"""`inkdice check`: validates packs."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from game import folders
from game.commands.arguments import Commands, source
from game.games import GAMES
from game.packs.files import Piped
from game.packs.library import Library
from game.packs.notices import collect_notices
from game.packs.problems import BadFile, one_line
from game.playthrough.library import found_by, load_library
from game.storage.packs.needs import needs, packs_beside
from game.storage.packs.pack_folder import is_within, packs_in
from game.words import _, ngettext


def register(commands: Commands) -> None:
    parser = commands.add_parser("check", help=_("validate packs; the shipped content if none is named"))
    parser.add_argument("packs", nargs="*", type=source, metavar="PACK")
    parser.set_defaults(run=run)


def run(call: argparse.Namespace) -> int:
    packs = [*call.pack, *call.packs]
    with collect_notices() as notices:  # They are printed as they come.
        library, lenders = _load(packs)
    if problems := [it for game in GAMES.values() for it in found_by(game.slow_faults, library, game)]:
        raise BadFile(*problems)
    warnings = [it for game in GAMES.values() for it in found_by(game.warnings, library, game)]
    warnings = sorted({*warnings, *library.overruled()})
    for warning in warnings:
        print(warning._replace(cause=_("warning: {cause}", cause=warning.cause)), file=sys.stderr)
    for lender in lenders:
        print(one_line(_("borrowed from {pack}, so send that pack too", pack=lender)))
    for pack in packs or [_("the shipped content")]:
        count = sum(Path(warning.file).is_relative_to(pack) for warning in (*warnings, *notices))
        some = ngettext(
            "{pack}: loads, with one warning", "{pack}: loads, with {n} warnings", count, pack=pack
        )
        print(one_line(some if count else _("{pack}: no problems", pack=pack)))
    return 0


def _load(packs: Sequence[Path]) -> tuple[Library, list[Path]]:
    """Load the packs, with any beside them or among the player's that they need. Raises BadFile."""
    try:
        return load_library(packs, thorough=True), []
    except BadFile:
        beside = [it for pack in packs if not isinstance(pack, Piped) for it in packs_beside(pack)]
        others = [*beside, *packs_in(folders.packs()), *packs_in(folders.switched_off_packs())]
        others = [it for it in others if not any(is_within(pack, it) for pack in packs)]
        if not (lenders := list(needs(packs, others))):
            raise
    return load_library([*lenders, *packs], thorough=True), lenders
