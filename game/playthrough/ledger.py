"""The old home of `Ledger`."""

from game.history.ledger import Ledger

__all__ = ["Ledger"]
