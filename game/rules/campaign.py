"""How a game describes its campaign: a road of stages, each with three prizes to win."""

from collections.abc import Callable
from typing import NamedTuple

from game.packs.fields import Name
from game.packs.library import Library
from game.rules.medals import Medal, Medals, medal_name
from game.words import _


class Chapter(NamedTuple):
    """A stage of a campaign, before anybody has played it."""

    id: str
    name: Name
    medals_by_id: dict[str, Medals]  # the games that count, by their Description's id; the stage's own first


class CampaignRules(NamedTuple):
    legs: Callable[[Library], list[Chapter]]
    # The picture and the name that a medal goes by in this game.
    prize: Callable[[Medal], tuple[str, str]] = lambda medal: (f"medal-{medal}", medal_name(medal))
    cost_of_help: Callable[[], str] = lambda: _("Its campaign medal is then bronze at most.")


NO_CAMPAIGN = CampaignRules(lambda _library: [])


def staged(key: str) -> str:
    """The id of a game that only the campaign offers. No map or army can have it, so its bests stay apart."""
    return f"campaign:{key}"


def unstaged(id: str) -> str:
    """The id of the map or scenario in its pack."""
    return id.removeprefix(staged(""))
