"""Which medal a score earns."""

from typing import Annotated, Literal

from msgspec import Meta

from game.packs.fields import Definition
from game.words import _

Medal = Literal["bronze", "silver", "gold"]
MEDALS: tuple[Medal, ...] = ("bronze", "silver", "gold")
_Score = Annotated[int, Meta(ge=-999, le=999)]


class Medals(Definition, frozen=True):
    """The lowest score that earns each medal."""

    bronze: _Score
    silver: _Score
    gold: _Score


def medal_name(medal: Medal) -> str:
    return {"bronze": _("Bronze medal"), "silver": _("Silver medal"), "gold": _("Gold medal")}[medal]


def thresholds(medals: Medals) -> dict[Medal, int]:
    return {medal: getattr(medals, medal) for medal in MEDALS}


def medal_for(medals: Medals | None, score: int, marked: bool) -> Medal | None:
    """The medal that a score earns. A game marked as helped earns bronze at most."""
    reached = [medal for medal, glory in thresholds(medals).items() if score >= glory] if medals else []
    if not reached:
        return None
    return MEDALS[0] if marked else reached[-1]
