"""Arguments that several commands share."""

import argparse
import os
import re
import sys
from collections.abc import Callable, Collection, Iterable
from pathlib import Path
from typing import NamedTuple, TypeAlias, TypeVar

from game.dungeon.setup import Options
from game.packs.fields import fold
from game.packs.files import allow_pipe
from game.packs.library import Library
from game.packs.problems import unknown
from game.players import Player, bot_name
from game.playthrough.dungeon import dungeon_setup
from game.playthrough.games import GAMES, Setup
from game.playthrough.setups import Refused
from game.playthrough.tensai import preset_army_setup
from game.words import _

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"

T = TypeVar("T")

HUMAN = "human"

_UNDECODED = re.compile("[\udc80-\udcff]")


class WrongCall(Exception):
    """The arguments make no sense; the exit status is 2."""


def progress(things: Iterable[T], total: int) -> Iterable[T]:
    """With a bar on standard error, if that is a terminal."""
    if not sys.stderr.isatty():
        return things
    from tqdm import tqdm  # Slow to import.

    return tqdm(things, total=total, leave=False, unit="")


def word(text: str) -> str:
    """An id as typed. Under an ASCII locale Python leaves its UTF-8 undecoded."""
    return fold(os.fsencode(text).decode(errors="replace") if _UNDECODED.search(text) else text)


def place(text: str) -> Path:
    # An unset shell variable would else mean the current folder.
    if not text:
        raise argparse.ArgumentTypeError(_("the path is empty"))
    return Path(text)


def source(text: str) -> Path:
    """A path to read, which may be a pipe, or - for standard input."""
    allow_pipe(path := place(text))
    return path


def positive(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= sys.maxsize:
        raise argparse.ArgumentTypeError(_("expected a whole number from 1 up, not {text!r}", text=text))
    return int(text)


def seed_number(text: str) -> int:
    if not text.removeprefix("-").isdecimal() or len(text) > 30:
        raise argparse.ArgumentTypeError(
            _("expected a whole number of up to 30 digits, not {text!r}", text=text)
        )
    return int(text)


def add_game_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", type=word, choices=GAMES, metavar="GAME", help=" | ".join(GAMES))
    parser.add_argument("--seed", type=seed_number, metavar="N", help=_("decides the dice and cards"))
    parser.add_argument(
        "--dungeon", type=word, metavar="ID", help=_("the dungeon; else one drawn from the seed")
    )
    parser.add_argument(
        "--army", type=word, metavar="ID", help=_("the army; else the usual one for so many sides")
    )
    parser.add_argument("--no-missions", action="store_true", help=_("leave the missions out"))
    parser.add_argument(
        "--distinct-faces", action="store_true", help=_("repeat a face only when no other is left")
    )


def seats(text: str, kinds: Collection[str]) -> tuple[Player, ...]:
    """The players of a list such as "human,normal"."""
    players = []
    for number, kind in enumerate(map(str.strip, re.split("[,、]", word(text))), 1):
        if kind not in kinds:
            raise WrongCall(unknown(_("player"), kind, kinds))
        if kind == HUMAN:
            players.append(Player(name=_("Player {n}", n=number)))
        else:
            # Games among bots alone give the same records in every language.
            name = bot_name(kind) if HUMAN in kinds else kind.capitalize()
            players.append(Player(name=f"{name} {number}", bot=kind))
    return tuple(players)


def dungeon_options(call: argparse.Namespace) -> Options:
    real_dice = getattr(call, "real_dice", False)
    return Options(missions=not call.no_missions, distinct_faces=call.distinct_faces, real_dice=real_dice)


def _dungeon(call: argparse.Namespace, players: tuple[Player, ...], library: Library, seed: int) -> Setup:
    return dungeon_setup(library, players, seed, call.dungeon, dungeon_options(call))


def _tensai(call: argparse.Namespace, players: tuple[Player, ...], library: Library, _seed: int) -> Setup:
    return preset_army_setup(library, players, call.army)


class Start(NamedTuple):
    """How a game is set up from a call."""

    options: tuple[str, ...]  # its own, which no other game takes
    setup: Callable[[argparse.Namespace, tuple[Player, ...], Library, int], Setup]
    drawn: str | None = None  # the option that, if it is left out, the seed decides


STARTS = {
    "dungeon": Start(("dungeon", "no_missions", "distinct_faces", "real_dice"), _dungeon, drawn="dungeon"),
    "tensai": Start(("army",), _tensai),
}


def setup_for(call: argparse.Namespace, players: tuple[Player, ...], library: Library, seed: int) -> Setup:
    for game, start in STARTS.items():
        for option in start.options:
            if game != call.game and getattr(call, option, None):
                raise WrongCall(_("--{option} is for {game}", option=option.replace("_", "-"), game=game))
    try:
        return STARTS[call.game].setup(call, players, library, seed)
    except Refused as refused:
        raise WrongCall(str(refused)) from None


def seed_decides_setup(call: argparse.Namespace) -> bool:
    drawn = STARTS[call.game].drawn
    return drawn is not None and not getattr(call, drawn)
