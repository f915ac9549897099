"""How a game describes its campaign: a series of chapters, each with three prizes to win."""

from collections.abc import Callable
from typing import NamedTuple

from game.packs.fields import Name
from game.packs.library import Library
from game.rules.medals import Medal, Medals, medal_name
from game.words import _


class Chapter(NamedTuple):
    """A chapter as its pack defines it, without anybody's results."""

    id: str
    name: Name
    medals_by_id: dict[str, Medals]  # by the Description's id of each game that counts, its own first
    graded: bool = False  # as in a Description
    earlier_maps: tuple[str, ...] = ()  # the fingerprints that it used to have, whose medals stay won


class CampaignRules(NamedTuple):
    """`chapters` gives all that has prizes. Only those whose ids are shipped in `section` lie on the road."""

    chapters: Callable[[Library], list[Chapter]]
    section: str = ""
    # The picture and the name that a medal goes by in this game.
    prize: Callable[[Medal], tuple[str, str]] = lambda medal: (f"medal-{medal}", medal_name(medal))
    cost_of_help: Callable[[], str] = lambda: _("Its campaign medal is then bronze at most.")


NO_CAMPAIGN = CampaignRules(lambda _library: [])


def campaign_game_id(key: str) -> str:
    """Return the id of a game that only the campaign offers, so that its best scores are kept apart."""
    return f"campaign:{key}"


def id_in_pack(id: str) -> str:
    """Return the id that a game's dungeon or scenario has in its pack."""
    return id.removeprefix(campaign_game_id(""))
