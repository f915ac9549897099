"""The tale that is told at the end of the road through the dungeons."""

from game.dungeon.campaign.chapters import Campaign
from game.scenes.campaign.ending import Tale
from game.words import _, ngettext


def tale(campaign: Campaign) -> Tale:
    text = _(
        "The Watcher blinks. It is long enough: the rogue has the silver cage open, and spring goes up "
        "the stairs ahead of you, like a flock of birds.\n\n"
        "You walk home through a year's worth of blossom. The brook is back in its bed, the palace has "
        "at last left the table, and bells ring down the whole length of the road.\n\n"
        "Your map hangs in the great hall now, where children follow its pencilled line with their "
        "fingers. The Watcher has been given a window box."
    )
    return Tale(text, ("warrior", "wizard", "cleric", "rogue"), *_rank(campaign))


def _rank(campaign: Campaign) -> tuple[str, str]:
    short = len(campaign.stages) - campaign.count("gold")
    if campaign.rank == "legends":
        more = _("Gold in every dungeon. Nothing is left but to be sung about.")
        return _("Legends of the Realm"), more
    if campaign.rank == "champions":
        return _("Champions of the Realm"), ngettext(
            "One more gold medal would make you Legends.",
            "{n} more gold medals would make you Legends.",
            short,
        )
    more = _("Silver in every dungeon would make you Champions, and gold Legends.")
    return _("Heroes of the Realm"), more
