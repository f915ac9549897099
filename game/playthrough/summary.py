"""The old home of `Summary`."""

from game.history.summary import Seat, Summary, summarise
from game.playthrough.setups import Mark

__all__ = ["Mark", "Seat", "Summary", "summarise"]
