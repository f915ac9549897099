"""The three ways into the window: the title screen, `inkdice play` and `inkdice open`.

The screens are imported late, so that the other commands never load pygame.
"""

import argparse
from pathlib import Path

from game.bots.players import LADDERS
from game.commands.calls import HUMAN, Commands, add_game_arguments, seats, setup_for
from game.packs.library import Library
from game.playthrough.games import GAMES, load_library
from game.playthrough.playthrough import Playthrough
from game.playthrough.records import AnyPlaythrough, read_record
from game.playthrough.seed import fresh_seed
from game.words import _

_USUAL = {"dungeon": HUMAN, "tensai": f"{HUMAN},normal"}


def register(commands: Commands) -> None:
    parser = commands.add_parser("play", help=_("go straight into a game"))
    add_game_arguments(parser)
    parser.add_argument("--players", metavar="WHO,...", help=_("'human' or a bot for each seat"))
    parser.set_defaults(run=play)
    parser = commands.add_parser("open", help=_("resume a record, or show a finished one"))
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.set_defaults(run=resume)


def title(call: argparse.Namespace) -> int:
    return _launch(call, load_library(call.pack))


def play(call: argparse.Namespace) -> int:
    players = seats(call.players or _USUAL[call.game], [HUMAN, *LADDERS[call.game]])
    library = load_library(call.pack)
    seed = fresh_seed() if call.seed is None else call.seed
    setup = setup_for(call, players, library, seed)
    return _launch(call, library, Playthrough(GAMES[call.game], setup, library, seed))


def resume(call: argparse.Namespace) -> int:
    library = load_library(call.pack)
    return _launch(call, library, read_record(call.file, library), call.file)


def _launch(
    call: argparse.Namespace, library: Library, game: AnyPlaythrough | None = None, source: Path | None = None
) -> int:
    from game.scenes.launch import launch

    return launch(library, call.pack, game, source, bool(getattr(call, "lang", None) or call.early_lang))
