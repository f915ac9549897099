"""Tells a name that a person gave from a default one, such as "Player 1" or "Red".

The first release also wrote "Adventurer" for a person who gave no name, and in Tensai "Challenger" or the
side's colour. Such a name counts as none, unless the seat is marked `named`, or it is the name in the
settings, or the record shows that it was typed, as "Blue" must have been for the red side.
"""

from collections.abc import Sequence
from typing import Protocol

from game.games import GAMES, Game
from game.playthrough.records import AnyPlaythrough
from game.rules.players import Player

_BLANKS = ("Player {n}", "プレイヤー{n}")  # in every language


class _Seat(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def bot(self) -> str | None: ...

    @property
    def named(self) -> bool: ...


def person(name: str, face: str = "") -> Player:
    """A person in a new game. A name that older records use for nobody is marked as really theirs."""
    named = any(name in game.statistics_group.former_blanks for game in GAMES.values())
    return Player(name=name, named=named, face=face)


def seated(game: AnyPlaythrough) -> list[Player]:
    """A game's players, marked as named wherever its set-up shows that they were."""
    group = game.kind.statistics_group
    return [
        Player(it.name, it.bot, True, it.face)
        if not it.bot
        and it.name in group.former_blanks
        and (it.named or not group.could_be_blank(game.setup, seat))
        else Player(it.name, it.bot, face=it.face)
        for seat, it in enumerate(game.setup.players)
    ]


def unnamed(game: Game, seats: Sequence[_Seat], own_name: str = "") -> dict[int, int]:
    """Return the seat of each person who gave no name, with their number among the game's people.

    `own_name` is the name in the settings, which is certainly somebody's.
    """
    people = [(at, seat) for at, seat in enumerate(seats) if not seat.bot]
    return {
        at: number
        for number, (at, seat) in enumerate(people, 1)
        # Older records count the bots' seats too.
        if seat.name in {blank.format(n=n) for blank in _BLANKS for n in (number, at + 1)}
        or (seat.name in game.statistics_group.former_blanks and not seat.named and seat.name != own_name)
    }
