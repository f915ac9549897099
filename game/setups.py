"""The part of a record that both games share: who plays."""

from game.packs.fields import Definition, Id
from game.words import _

BOTS = ("random", "easy", "normal", "expert")


class Player(Definition, frozen=True):
    name: str
    bot: Id | None = None


def bot_name(bot: str) -> str:
    return {"random": _("Random"), "easy": _("Easy"), "normal": _("Normal"), "expert": _("Expert")}[bot]
