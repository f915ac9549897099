"""Arguments that several commands share."""

import argparse
import os
import re
import sys
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, TypeAlias, TypeVar

from game.bots.characters import in_character
from game.games import GAMES
from game.packs.fields import fold
from game.packs.files import allow_pipe
from game.packs.library import Library
from game.packs.problems import unknown
from game.playthrough.people import person
from game.playthrough.records import AnyPlaythrough
from game.rules.players import OWN_BOT, Player, blank_name
from game.rules.setups import Refused, Setup
from game.words import _

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"  # noqa: SLF001

T = TypeVar("T")

HUMAN = "human"
_NOBODY = Player(name="")

_OWN_BOT = re.compile(r".+\.py:\w+", re.IGNORECASE)
_UNDECODED = re.compile("[\udc80-\udcff]")


class UsageError(Exception):
    """The arguments make no sense; the exit status is 2."""


def progress(things: Iterable[T], total: int) -> Iterable[T]:
    """The same things, counted by a bar on standard error if that is a terminal."""
    if not sys.stderr.isatty():
        return things
    from tqdm import tqdm  # Slow to import.

    return tqdm(things, total=total, leave=False, unit="")


def word(text: str) -> str:
    """Return an id as typed. Under an ASCII locale Python leaves its UTF-8 undecoded."""
    return fold(os.fsencode(text).decode(errors="replace") if _UNDECODED.search(text) else text)


def path_argument(text: str) -> Path:
    # An unset shell variable would else mean the current folder.
    if not text:
        raise argparse.ArgumentTypeError(_("the path is empty"))
    return Path(text)


def source(text: str) -> Path:
    """A path to read, which may be a pipe, or - for standard input."""
    return allow_pipe(path_argument(text))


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


def add_game_arguments(parser: argparse.ArgumentParser, window: bool = False) -> None:
    parser.add_argument("game", type=word, choices=GAMES, metavar="GAME", help=" | ".join(GAMES))
    parser.add_argument("--seed", type=seed_number, metavar="N", help=_("decides the dice and cards"))
    for game in GAMES.values():
        game.command_line().add_flags(parser, window)


def seat_texts(text: str) -> list[str]:
    return [part.strip() for part in re.split("[,，、､]", text)]


def own_bots(text: str) -> dict[int, str]:
    """Return the addresses of the programmers' bots in a list of players, by seat."""
    own = {seat: it for seat, it in enumerate(seat_texts(text)) if re.search("[.:]", it)}
    for it in own.values():
        if not _OWN_BOT.fullmatch(it):
            raise UsageError(_("name a bot of your own as FILE.py:CLASS, not {text!r}", text=it))
    return own


def seats(
    text: str, kinds: Collection[str], own: Mapping[int, str] = {}, first: Player = _NOBODY
) -> tuple[Player, ...]:
    """Return the players of a list such as "human,normal".

    `own` has the addresses of programmers' bots, by seat. The first person has the name and face of `first`.
    """
    players: list[Player] = []
    for number, kind in enumerate(seat_texts(word(text)), 1):
        if address := own.get(number - 1):
            name = address.rpartition(":")[2]
            if HUMAN not in kinds:  # Written down as a person, so that `review` goes over its moves.
                players.append(Player(name=f"{name} {number}"))
            else:
                twins = sum(it.endswith(f":{name}") for it in own.values()) > 1
                players.append(Player(name=f"{name} {number}" if twins else name, bot=OWN_BOT))
        elif kind not in kinds:
            raise UsageError(unknown(_("player"), kind, kinds))
        elif kind == HUMAN:
            earlier = sum(not player.bot for player in players)
            known = _NOBODY if earlier else first
            players.append(person(known.name or blank_name(earlier + 1), known.face))
        else:
            # Games among bots alone give the same records in every language.
            players.append(Player(name=f"{kind.capitalize()} {number}", bot=kind))
    return in_character(players) if HUMAN in kinds else tuple(players)


class GameCommands(NamedTuple):
    """A game's part of the command line."""

    options: tuple[str, ...]  # the names of the flags that no other game takes
    setup: Callable[[argparse.Namespace, tuple[Player, ...], Library, int], Setup]
    drawn: str | None = None  # the option that, if it is left out, the seed decides
    add_flags: Callable[[argparse.ArgumentParser, bool], object] = lambda _parser, _window: None
    commands: Sequence[Callable[[Commands], None]] = ()  # each adds a command of the game's own
    # For `play`, it returns the whole game if flags such as --daily decide its content and its seed.
    whole_game: Callable[[argparse.Namespace, tuple[Player, ...]], AnyPlaythrough | None] | None = None


def refuse_others_flags(call: argparse.Namespace) -> None:
    for game in GAMES:
        for option in GAMES[game].command_line().options:
            if game != call.game and getattr(call, option, None):
                raise UsageError(_("--{option} is for {game}", option=option.replace("_", "-"), game=game))


def setup_for(call: argparse.Namespace, players: tuple[Player, ...], library: Library, seed: int) -> Setup:
    refuse_others_flags(call)
    try:
        return GAMES[call.game].command_line().setup(call, players, library, seed)
    except Refused as refused:
        raise UsageError(str(refused)) from None


def seed_decides_setup(call: argparse.Namespace) -> bool:
    drawn = GAMES[call.game].command_line().drawn
    return drawn is not None and not getattr(call, drawn)
