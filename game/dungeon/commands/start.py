"""How Paper Dungeons is set up from the command line."""

import argparse

from game.commands.arguments import GameCommands, UsageError, refuse_others_flags, word
from game.dungeon.commands import generate, printing
from game.dungeon.commands.options import add_option_flags, options_asked_for
from game.dungeon.new_game import dungeon_setup
from game.dungeon.rules.setup import Setup
from game.packs.library import Library
from game.playthrough.records import AnyPlaythrough
from game.rules.players import Player
from game.rules.setups import Refused
from game.words import _


def _add_flags(parser: argparse.ArgumentParser, window: bool) -> None:
    add = parser.add_argument
    add("--dungeon", type=word, metavar="ID", help=_("the dungeon; else one drawn from the seed"))
    add_option_flags(parser)
    if window:
        add("--real-dice", action="store_true", help=_("throw your own dice and enter each roll"))
        add(
            "--on-paper",
            action="store_true",
            help=_("everybody plays on printed sheets, and the screen is the table"),
        )
        generate.add_code_arguments(parser)


def _setup(call: argparse.Namespace, players: tuple[Player, ...], library: Library, seed: int) -> Setup:
    return dungeon_setup(library, players, seed, call.dungeon, options_asked_for(call))


def _coded(call: argparse.Namespace, players: tuple[Player, ...]) -> AnyPlaythrough | None:
    if not (code := generate.code_asked_for(call)):
        return None
    from game.dungeon.generator.game_from_code import coded_game  # Late, to keep the start quick.

    if call.game != "dungeon" or call.seed is not None or call.dungeon:
        raise UsageError(_("--code and --daily are for dungeon, and take no --seed or --dungeon"))
    refuse_others_flags(call)
    try:
        return coded_game(code, players, options_asked_for(call))
    except Refused as refused:
        raise UsageError(str(refused)) from None


_FLAGS = "dungeon", "no_missions", "distinct_faces", "no_distinct_faces", "real_dice", "on_paper"
COMMANDS = GameCommands(_FLAGS, _setup, "dungeon", _add_flags, (generate.register, printing.register), _coded)
