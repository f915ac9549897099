"""What programs may use to play and study the games: see docs/api.md. It loads no pygame."""

import warnings
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from typing import Any

from game.bots.bot_turns import suggestion
from game.bots.own_bots import View
from game.commands.house_rules import announced, house_rule_keys
from game.commands.pack_loading import whole_pack_folder
from game.games import GAMES
from game.packs.fields import fold
from game.packs.library import Library
from game.packs.limits import MOST_CHARACTERS
from game.packs.notices import collect_notices
from game.packs.problems import BadFile, unknown
from game.playthrough.playthrough import Playthrough
from game.playthrough.records import AnyPlaythrough, RecordWriter, read_record
from game.playthrough.seed import fresh_seed
from game.rules.players import Player
from game.rules.protocol import IllegalMove, MalformedMove
from game.rules.setups import Refused
from game.storage.atomic_files import write_whole
from game.storage.old_encodings import convert_once
from game.words import _

__all__ = ["BadFile", "IllegalMove", "MalformedMove", "Match", "Refused", "View", "new_game", "open_game"]

File = str | PathLike[str]


class Match:
    """One game, in which the program plays every seat. Chance moves make themselves."""

    def __init__(self, game: AnyPlaythrough) -> None:
        self._game, self._house_rules = game, announced(game)
        self._draw()

    @property
    def over(self) -> bool:
        return self._game.result is not None

    @property
    def turn(self) -> int | None:
        """The seat to move, counted from 0; None once the game is over."""
        return self._game.turn

    @property
    def legal(self) -> list[str]:
        """The moves open to the seat whose turn it is, in text order."""
        return sorted(map(str, self._game.engine.legal(self._game.position)))

    def play(self, move: str) -> None:
        """Make a move. Raises MalformedMove or IllegalMove, and then nothing has changed."""
        self._game.play(self._game.engine.parse(fold(str(move))))
        self._draw()

    def undo(self) -> str | None:
        """Take back the last move of any seat, with the chance that followed. Returns that move, if any."""
        for index in reversed(range(len(self._game.steps))):
            if (step := self._game.steps[index]).seat is not None:
                self._game.rewind(index)
                return str(step.move)
        return None

    def copy(self, seed: int | None = None) -> "Match":
        """Return a separate match in the same position. A seed gives it other dice to come."""
        return Match(self._game.copy(self._game.seed if seed is None else _checked_seed(seed)))

    def suggest(self, level: str = "expert") -> str | None:
        """Return the move that a shipped bot would make, or None once the game is over. Raises Refused."""
        levels, seat = self._game.kind.bots(), self.turn
        if (level := fold(str(level))) not in levels:
            raise Refused(unknown(_("bot"), level, levels))
        return None if seat is None else str(suggestion(self._game, seat, level))

    def report(self, details: bool = True) -> dict[str, Any]:
        """The position, as `inkdice replay --json` prints it. It is quicker without the details."""
        position = self._game.kind.report(self._game.engine, self._game.position, details)
        return {**position, **house_rule_keys(self._house_rules)}

    def save(self, path: File) -> None:
        """Write the game's record, in place of any file there. Raises OSError, also if it is too long."""
        write_whole(Path(path), RecordWriter(self._game).file_content())

    def _draw(self) -> None:
        while self._game.engine.chance(self._game.position):
            self._game.play(self._game.draw())


def new_game(
    game: str,
    players: int | Sequence[str] | None = None,
    seed: int | None = None,
    *,
    packs: File | Iterable[File] = (),
    pack_folder: bool = True,
    **options: Any,
) -> Match:
    """Begin a game for so many players, or for players with these names. Raises Refused or BadFile."""
    if (kind := GAMES.get(game := fold(str(game)))) is None:
        raise Refused(unknown(_("game"), game, GAMES))
    if players is None:
        players = len(kind.usual_players)
    if isinstance(players, int):
        players = [_("Player {n}", n=seat + 1) for seat in range(min(players, 99))]
    if not isinstance(players, list | tuple) or not all(isinstance(name, str) for name in players):
        raise Refused(_("players must be a number, or a list of names"))
    if any(len(name) > MOST_CHARACTERS for name in players):
        raise Refused(_("a name may have up to {most:,} characters", most=MOST_CHARACTERS))
    seed = fresh_seed() if seed is None else _checked_seed(seed)
    with _notices_as_warnings():
        library = _library(packs, pack_folder)
        setup = kind.new_setup(library, tuple(Player(name=name) for name in players), seed, options)
        return Match(Playthrough(kind, setup, library, seed))


def open_game(path: File, *, packs: File | Iterable[File] = (), pack_folder: bool = True) -> Match:
    """Go on from a record, which is left as it is. Raises BadFile."""
    with _notices_as_warnings():
        game = read_record(Path(path), _library(packs, pack_folder))
        if game.seed is None:
            game.seed = fresh_seed()
        return Match(game)


def _checked_seed(seed: int) -> int:
    if type(seed) is not int or abs(seed) >= 10**30:
        raise Refused(_("expected a whole number of up to 30 digits, not {text!r}", text=seed))
    return seed


def _library(packs: File | Iterable[File], pack_folder: bool) -> Library:
    if pack_folder:
        convert_once()
    named = [packs] if isinstance(packs, str | PathLike) else packs
    return whole_pack_folder([Path(pack) for pack in named], pack_folder).library


@contextmanager
def _notices_as_warnings() -> Iterator[None]:
    with collect_notices() as notices:
        try:
            yield
        finally:  # A pack that was left out may be why the call failed.
            for notice in notices:
                warnings.warn(str(notice), stacklevel=4)  # At the line of the program's call.
