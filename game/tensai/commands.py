"""How Tensai is set up from the command line."""

import argparse

from game.commands.arguments import GameCommands, UsageError, word
from game.packs.library import Library
from game.rules.players import Player
from game.tensai.new_game import preset_army_setup, scenario_setup
from game.tensai.rules.setup import Setup
from game.words import _


def _add_flags(parser: argparse.ArgumentParser, window: bool) -> None:
    parser.add_argument(
        "--army", type=word, metavar="ID", help=_("the army; else the usual one for so many sides")
    )
    parser.add_argument("--field", type=word, metavar="ID", help=_("the field; else the army's own table"))
    if window:
        parser.add_argument("--scenario", type=word, metavar="ID", help=_("a battle of Tensai's campaign"))


def _setup(call: argparse.Namespace, players: tuple[Player, ...], library: Library, _seed: int) -> Setup:
    if getattr(call, "scenario", None) is None:
        return preset_army_setup(library, players, call.army, call.field)
    if call.army or call.field:
        raise UsageError(_("a scenario has its own armies and field, so leave out --army and --field"))
    if call.players is not None and len(players) > 1:
        raise UsageError(_("a scenario has its own opponents, so --players names the first seat only"))
    return scenario_setup(library, players[0], call.scenario)


COMMANDS = GameCommands(("army", "field", "scenario"), _setup, add_flags=_add_flags)
