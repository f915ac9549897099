"""Finds the solo game to go on with in a dungeon."""

from pathlib import Path

from game.storage.resuming import unfinished_at


def unfinished_solo(dungeon: str) -> Path | None:
    """The player's own solo game there that was played last."""
    return unfinished_at("dungeon", dungeon, 1)
