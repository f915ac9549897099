"""What is special about a kind of die, for the set-up."""

from game.tensai.table.notes import traits

__all__ = ["traits"]
