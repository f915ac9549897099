"""The three ways into the window: the title screen, `inkdice play` and `inkdice open`.

The screens are imported late, so that the other commands never load pygame,
and the bots too, so that the title screen does not wait for them.
"""

import argparse
import gc
from pathlib import Path

from game.commands.calls import HUMAN, STARTS, Commands, add_game_arguments, seats, setup_for, source
from game.commands.loading import whole_pack_folder
from game.games import GAMES
from game.playthrough.playthrough import Playthrough
from game.playthrough.records import AnyPlaythrough, read_record
from game.playthrough.seed import fresh_seed
from game.storage.pack_folder import PackFolder
from game.words import _


def register(commands: Commands) -> None:
    parser = commands.add_parser("play", help=_("go straight into a game"))
    add_game_arguments(parser, window=True)
    parser.add_argument("--players", metavar="WHO,...", help=_("'human' or a bot for each seat"))
    parser.set_defaults(run=play)
    parser = commands.add_parser("open", help=_("resume a record, or show a finished one"))
    parser.add_argument("file", type=source, metavar="FILE")
    parser.set_defaults(run=resume)


def title(call: argparse.Namespace) -> int:
    gc.disable()  # Loading leaves no garbage, and looking for it takes a tenth of the time to start.
    try:
        return _launch(call, whole_pack_folder(call.pack))
    finally:
        gc.enable()


def play(call: argparse.Namespace) -> int:
    from game.bots.players import LADDERS

    usual = ",".join(bot or HUMAN for bot in GAMES[call.game].usual_players)
    players = seats(usual if call.players is None else call.players, [HUMAN, *LADDERS[call.game]])
    packs = whole_pack_folder(call.pack)
    for start in STARTS.values():
        if start.whole_game and (game := start.whole_game(call, players)):
            return _launch(call, packs, game)
    seed = fresh_seed() if call.seed is None else call.seed
    setup = setup_for(call, players, packs.library, seed)
    return _launch(call, packs, Playthrough(GAMES[call.game], setup, packs.library, seed))


def resume(call: argparse.Namespace) -> int:
    packs = whole_pack_folder(call.pack)
    return _launch(call, packs, read_record(call.file, packs.library), call.file)


def _launch(
    call: argparse.Namespace,
    packs: PackFolder,
    game: AnyPlaythrough | None = None,
    record: Path | None = None,
) -> int:
    from game.scenes.launch import launch

    return launch(packs, call.pack, game, record, bool(getattr(call, "lang", None) or call.early_lang))
