"""The three ways into the window: the title screen, `inkdice play` and `inkdice open`.

The screens are imported late, so that the other commands never load pygame,
and the bots too, so that the title screen does not wait for them.
"""

import argparse
from pathlib import Path

from game.commands.calls import (
    HUMAN,
    Commands,
    WrongCall,
    add_game_arguments,
    dungeon_options,
    seats,
    setup_for,
    source,
)
from game.commands.generate import add_code_arguments, code_asked_for
from game.commands.loading import whole_shelf
from game.generator.codes import Code
from game.players import Player
from game.playthrough.games import GAMES
from game.playthrough.playthrough import Playthrough
from game.playthrough.records import AnyPlaythrough, read_record
from game.playthrough.seed import fresh_seed
from game.playthrough.setups import Refused
from game.playthrough.shelf import Shelf
from game.words import _


def register(commands: Commands) -> None:
    parser = commands.add_parser("play", help=_("go straight into a game"))
    add_game_arguments(parser)
    add_code_arguments(parser)
    parser.add_argument("--players", metavar="WHO,...", help=_("'human' or a bot for each seat"))
    parser.add_argument("--real-dice", action="store_true", help=_("throw your own dice and enter each roll"))
    parser.set_defaults(run=play)
    parser = commands.add_parser("open", help=_("resume a record, or show a finished one"))
    parser.add_argument("file", type=source, metavar="FILE")
    parser.set_defaults(run=resume)


def title(call: argparse.Namespace) -> int:
    return _launch(call, whole_shelf(call.pack))


def play(call: argparse.Namespace) -> int:
    from game.bots.players import LADDERS

    usual = ",".join(bot or HUMAN for bot in GAMES[call.game].usual_players)
    players = seats(usual if call.players is None else call.players, [HUMAN, *LADDERS[call.game]])
    shelf = whole_shelf(call.pack)
    if code := code_asked_for(call):
        return _launch(call, shelf, _coded(call, code, players))
    seed = fresh_seed() if call.seed is None else call.seed
    setup = setup_for(call, players, shelf.library, seed)
    return _launch(call, shelf, Playthrough(GAMES[call.game], setup, shelf.library, seed))


def resume(call: argparse.Namespace) -> int:
    shelf = whole_shelf(call.pack)
    return _launch(call, shelf, read_record(call.file, shelf.library), call.file)


def _coded(call: argparse.Namespace, code: Code, players: tuple[Player, ...]) -> AnyPlaythrough:
    from game.generator.starts import coded_game

    if call.game != "dungeon" or call.seed is not None or call.dungeon or call.army:
        raise WrongCall(_("--code and --daily are for dungeon, and take no --seed, --dungeon or --army"))
    try:
        return coded_game(code, players, dungeon_options(call))
    except Refused as refused:
        raise WrongCall(str(refused)) from None


def _launch(
    call: argparse.Namespace, shelf: Shelf, game: AnyPlaythrough | None = None, record: Path | None = None
) -> int:
    from game.scenes.launch import launch

    return launch(shelf, call.pack, game, record, bool(getattr(call, "lang", None) or call.early_lang))
