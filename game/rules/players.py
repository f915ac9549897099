"""The part of a record that all games share: who plays."""

from collections.abc import Callable

from game.packs.fields import Definition, Id
from game.words import _

# Every level of bot, the weakest first, with its name for players.
BOTS: dict[str, Callable[[], str]] = {
    "random": lambda: _("Random"),
    "easy": lambda: _("Easy"),
    "normal": lambda: _("Normal"),
    "expert": lambda: _("Expert"),
}
OWN_BOT = "own"  # stands in a record for a programmer's bot, whose code no record names


class Player(Definition, frozen=True):
    name: str
    bot: Id | None = None
    named: bool = False  # the person chose this name, though older records use it for nobody
    face: str = ""  # that a person picked; any text, so that a face of a later release is kept


def blank_name(number: int) -> str:
    """What a person who gave no name goes by. People are numbered from 1, and bots are not counted."""
    return _("Player {n}", n=number)


def bot_name(bot: str) -> str:
    """A bot's name for players. The history may hold a later release's bot, which goes by its id."""
    return BOTS[bot]() if bot in BOTS else _("Own bot") if bot == OWN_BOT else bot
