"""`inkdice check`: validates packs."""

import argparse
import sys
from pathlib import Path

from game.commands.arguments import Commands, source
from game.games import GAMES
from game.packs.notices import collect_notices
from game.packs.problems import BadFile, one_line
from game.playthrough.library import found_by, load_library
from game.words import _, ngettext


def register(commands: Commands) -> None:
    parser = commands.add_parser("check", help=_("validate packs; the shipped content if none is named"))
    parser.add_argument("packs", nargs="*", type=source, metavar="PACK")
    parser.set_defaults(run=run)


def run(call: argparse.Namespace) -> int:
    packs = [*call.pack, *call.packs]
    with collect_notices() as notices:  # They are printed as they come.
        library = load_library(packs, thorough=True)
    if problems := [it for game in GAMES.values() for it in found_by(game.slow_faults, library, game)]:
        raise BadFile(*problems)
    warnings = [it for game in GAMES.values() for it in found_by(game.warnings, library, game)]
    warnings = sorted({*warnings, *library.overruled()})
    for warning in warnings:
        print(warning._replace(cause=_("warning: {cause}", cause=warning.cause)), file=sys.stderr)
    for pack in packs or [_("the shipped content")]:
        count = sum(Path(warning.file).is_relative_to(pack) for warning in (*warnings, *notices))
        some = ngettext(
            "{pack}: loads, with one warning", "{pack}: loads, with {n} warnings", count, pack=pack
        )
        print(one_line(some if count else _("{pack}: no problems", pack=pack)))
    return 0
