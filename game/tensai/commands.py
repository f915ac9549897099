"""How Tensai is set up from the command line."""

import argparse

from game.commands.arguments import GameCommands, word
from game.packs.library import Library
from game.rules.players import Player
from game.tensai.new_game import preset_army_setup
from game.tensai.rules.setup import Setup
from game.words import _


def _add_flags(parser: argparse.ArgumentParser, _window: bool) -> None:
    parser.add_argument(
        "--army", type=word, metavar="ID", help=_("the army; else the usual one for so many sides")
    )
    parser.add_argument("--field", type=word, metavar="ID", help=_("the field; else the army's own table"))


def _setup(call: argparse.Namespace, players: tuple[Player, ...], library: Library, _seed: int) -> Setup:
    return preset_army_setup(library, players, call.army, call.field)


COMMANDS = GameCommands(("army", "field"), _setup, add_flags=_add_flags)
