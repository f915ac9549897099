"""`inkdice check`: validates packs."""

import argparse
from pathlib import Path

from game.commands.calls import Commands
from game.playthrough.games import load_library
from game.words import _


def register(commands: Commands) -> None:
    parser = commands.add_parser("check", help=_("validate packs; the shipped content if none is named"))
    parser.add_argument("packs", nargs="*", type=Path, metavar="PACK")
    parser.set_defaults(run=run)


def run(call: argparse.Namespace) -> int:
    packs = [*call.pack, *call.packs]
    load_library(packs)
    for pack in packs or [_("the shipped content")]:
        print(_("{pack}: no problems", pack=pack))
    return 0
