"""What can be chosen for a print, in the window and on the command line."""

from typing import NamedTuple

PAPERS = {"a4": (841.89, 595.28), "letter": (792.0, 612.0)}  # in points and in landscape
PARTS = ("sheets", "cards", "rules")
MOST_SHEETS, MOST_DUNGEONS = 100, 20


class Choices(NamedTuple):
    sheets: int = 1  # of each dungeon
    per_page: int = 1
    parts: frozenset[str] = frozenset(PARTS)
    paper: str = "a4"
    colour: bool = True
