"""The names and faces that bots go by, in any game."""

from collections.abc import Sequence
from functools import cache

import msgspec

from game.folders import ASSETS
from game.playthrough.faces import portraits
from game.rules.players import OWN_BOT, Player
from game.words import local


class Character(msgspec.Struct, frozen=True):
    id: str
    level: str  # of the bots that it is given to first
    names: dict[str, str]  # by language

    @property
    def name(self) -> str:
        return local(self.names)

    @property
    def face(self) -> str:
        return f"face-{self.id}"


@cache
def characters() -> tuple[Character, ...]:
    return msgspec.json.decode((ASSETS / "bots" / "characters.json").read_bytes(), type=tuple[Character, ...])


def cast(players: Sequence[Player]) -> list[Character | None]:
    """Return each bot's character: the one with its name, or else a free one, of its level if possible."""
    named = {name: character for character in characters() for name in character.names.values()}
    free = [it for it in characters() if not any(player.name in it.names.values() for player in players)]
    chosen: list[Character | None] = []
    for player in players:
        shipped = player.bot and player.bot != OWN_BOT
        character = named.get(player.name) if shipped else None
        if shipped and not character and free:
            character = next((it for it in free if it.level == player.bot), free[0])
            free.remove(character)
        chosen.append(character)
    return chosen


def all_portraits(players: Sequence[Player]) -> list[str]:
    """Return the name of each seat's picture, be it a bot's or a person's."""
    people = portraits(players)
    return [it.face if it else people.get(seat, "bot") for seat, it in enumerate(cast(players))]


def in_character(players: Sequence[Player]) -> tuple[Player, ...]:
    """The same seats, with each bot under its character's name."""
    seats = zip(players, cast(players), strict=True)
    return tuple(Player(name=it.name, bot=player.bot) if it else player for player, it in seats)
