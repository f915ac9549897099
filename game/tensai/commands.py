"""How Tensai is set up from the command line."""

import argparse

from game.commands.calls import Start, word
from game.packs.library import Library
from game.rules.players import Player
from game.tensai.rules.setup import Setup
from game.tensai.setups import preset_army_setup, usual_army
from game.words import _


def _add_flags(parser: argparse.ArgumentParser, window: bool) -> None:
    parser.set_defaults(window=window)
    parser.add_argument(
        "--army", type=word, metavar="ID", help=_("the army; else the usual one for so many sides")
    )
    parser.add_argument("--field", type=word, metavar="ID", help=_("the field; else the army's own table"))


def _setup(call: argparse.Namespace, players: tuple[Player, ...], library: Library, _seed: int) -> Setup:
    usual = usual_army(library, len(players)) if getattr(call, "window", False) else None
    return preset_army_setup(
        library, players, usual if call.army is None else call.army, getattr(call, "field", None)
    )


START = Start(("army", "field"), _setup, add_flags=_add_flags)
