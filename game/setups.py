"""The part of a record that both games share: who plays."""

from game.packs.fields import Definition, Id

BOTS = ("random", "easy", "normal", "expert")


class Player(Definition, frozen=True):
    name: str
    bot: Id | None = None
