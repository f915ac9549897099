"""`inkdice check`: validates packs."""

import argparse

from game.commands.calls import Commands, source
from game.games import GAMES
from game.packs.problems import BadFile, one_line
from game.playthrough.library import load_library
from game.words import _


def register(commands: Commands) -> None:
    parser = commands.add_parser("check", help=_("validate packs; the shipped content if none is named"))
    parser.add_argument("packs", nargs="*", type=source, metavar="PACK")
    parser.set_defaults(run=run)


def run(call: argparse.Namespace) -> int:
    packs = [*call.pack, *call.packs]
    library = load_library(packs, thorough=True)
    faults = (fault for game in GAMES.values() if game.slow_faults for fault in game.slow_faults(library))
    if problems := library.locate(faults):
        raise BadFile(*problems)
    for pack in packs or [_("the shipped content")]:
        print(one_line(_("{pack}: no problems", pack=pack)))
    return 0
