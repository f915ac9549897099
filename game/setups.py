"""The old home of `Player`."""

from game.players import BOTS, Player, bot_name

__all__ = ["BOTS", "Player", "bot_name"]
