"""Which medal a score earns."""

from typing import Literal

from game.dungeon.schema import Medals

Medal = Literal["bronze", "silver", "gold"]
MEDALS: tuple[Medal, ...] = ("bronze", "silver", "gold")


def thresholds(medals: Medals) -> dict[Medal, int]:
    return {medal: getattr(medals, medal) for medal in MEDALS}


def medal_for(medals: Medals | None, score: int, marked: bool) -> Medal | None:
    """A marked game earns bronze at most: help can get anybody through the campaign, but no further."""
    reached = [medal for medal, glory in thresholds(medals).items() if score >= glory] if medals else []
    if not reached:
        return None
    return MEDALS[0] if marked else reached[-1]
