"""`inkdice check`: validates packs."""

import argparse
from collections.abc import Iterator

from game.commands.calls import Commands, source
from game.packs.library import Library
from game.packs.problems import BadFile, Fault, one_line
from game.players import Player
from game.playthrough.games import load_library
from game.playthrough.setups import Refused
from game.playthrough.tensai import preset_army_setup
from game.words import _


def register(commands: Commands) -> None:
    parser = commands.add_parser("check", help=_("validate packs; the shipped content if none is named"))
    parser.add_argument("packs", nargs="*", type=source, metavar="PACK")
    parser.set_defaults(run=run)


def run(call: argparse.Namespace) -> int:
    packs = [*call.pack, *call.packs]
    library = load_library(packs, thorough=True)
    if problems := library.locate(_crowded_armies(library)):
        raise BadFile(*problems)
    for pack in packs or [_("the shipped content")]:
        print(one_line(_("{pack}: no problems", pack=pack)))
    return 0


def _crowded_armies(library: Library) -> Iterator[Fault]:
    """Laying out every army is too slow for each start, where only the chosen one is tried."""
    players = [Player(name=_("Player {n}", n=number)) for number in (1, 2)]
    for key in library.ids("armies"):
        try:
            preset_army_setup(library, players, key)
        except Refused as refused:
            yield Fault(("armies", key, "dice"), str(refused))
