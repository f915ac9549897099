"""The three ways into the window: the title screen, `inkdice play` and `inkdice open`.

The screens are imported late, so that the other commands never load pygame.
"""

import argparse
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from game.bots.own_bots import check_readable
from game.commands.arguments import (
    HUMAN,
    Commands,
    UsageError,
    add_game_arguments,
    own_bots,
    seats,
    setup_for,
    source,
)
from game.commands.pack_loading import whole_pack_folder
from game.games import GAMES
from game.packs.library import Library
from game.packs.loading_progress import watching
from game.packs.problems import BadFile
from game.playthrough.playthrough import Playthrough
from game.playthrough.records import AnyPlaythrough, OnPaper, read_record
from game.playthrough.seed import fresh_seed
from game.rules.players import Player
from game.storage.packs.pack_folder import PackFolder
from game.storage.settings import peek_settings
from game.words import _

if TYPE_CHECKING:
    from game.scenes.app import App
    from game.scenes.launch import FirstGame


def register(commands: Commands) -> None:
    parser = commands.add_parser("play", help=_("go straight into a game"))
    add_game_arguments(parser, window=True)
    parser.add_argument(
        "--players",
        metavar="WHO,...",
        help=_("'human' or a bot for each seat; FILE.py:CLASS is one of your own"),
    )
    parser.set_defaults(run=play, on_paper=False)
    parser = commands.add_parser("open", help=_("resume a record, or show a finished one"))
    parser.add_argument("file", type=source, metavar="FILE")
    parser.set_defaults(run=resume)


def title(call: argparse.Namespace) -> int:
    def open_dropped(app: "App") -> None:
        app.show_title()
        for path in call.dropped:
            app.open(path)

    return _launch(call, lambda _library: open_dropped if call.dropped else None)


def play(call: argparse.Namespace) -> int:
    if call.on_paper and call.players is not None:
        raise UsageError(
            _("--on-paper takes no --players; the window asks for the names, and bots cannot play")
        )
    usual = ",".join(bot or HUMAN for bot in GAMES[call.game].usual_players)
    kinds = [HUMAN, *GAMES[call.game].bots()]
    settings = peek_settings()
    first = Player(name=settings.name, face=settings.face)
    own = own_bots(call.players or "")
    players = seats(usual if call.players is None else call.players, kinds, own, first)
    for address in own.values():
        check_readable(address)

    def new_game(library: Library) -> AnyPlaythrough:
        for listed in GAMES.values():
            start = listed.command_line()
            if start.whole_game and (game := start.whole_game(call, players)):
                return game
        seed = fresh_seed() if call.seed is None else call.seed
        return Playthrough(GAMES[call.game], setup_for(call, players, library, seed), library, seed)

    def on_paper(library: Library) -> "FirstGame":
        game = new_game(library)
        paper = game.kind.screens().on_paper
        return paper and (lambda app: paper.begin(app, game.setup, game.library, game.seed or 0, ()))

    def with_own_bots(library: Library) -> "FirstGame":
        game = new_game(library)

        def begin(app: "App") -> None:
            app.own_bots.addresses = {players[seat].name: address for seat, address in own.items()}
            app.play(game)

        return begin

    return _launch(call, on_paper if call.on_paper else with_own_bots if own else new_game)


def resume(call: argparse.Namespace) -> int:
    def read(library: Library) -> "FirstGame":
        try:
            return read_record(call.file, library)
        except OnPaper as it:
            if not (paper := it.kind.screens().on_paper):
                raise
            return paper.read(it.root, library)

    return _launch(call, read, call.file)


def _launch(
    call: argparse.Namespace,
    game_from: Callable[[Library], "FirstGame"],
    record: Path | None = None,
) -> int:
    from game.scenes.launch import launch

    def load() -> tuple[PackFolder, "FirstGame"]:
        packs = whole_pack_folder(call.pack)
        try:
            with watching(None):  # A record is no pack, and cannot be skipped.
                return packs, game_from(packs.library)
        except (UsageError, BadFile) as error:
            if not packs.postponed:
                raise
            print(error, file=sys.stderr)  # The game may need the pack that was skipped.
            return packs, None

    return launch(load, call.pack, record, bool(getattr(call, "lang", None) or call.early_lang))
