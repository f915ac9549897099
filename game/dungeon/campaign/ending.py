"""The story and the rank at the end of the dungeon campaign."""

from functools import partial

from game.scenes.app import App
from game.scenes.campaign.ending import Epilogue
from game.scenes.campaign.progress import Progress
from game.scenes.daily.starting import show_daily
from game.ui.widgets.dialog import Answer
from game.words import _, ngettext


def epilogue(app: App, progress: Progress) -> Epilogue:
    story = _(
        "The Watcher blinks. It is long enough: the rogue has the silver cage open, and spring goes up "
        "the stairs ahead of you, like a flock of birds.\n\n"
        "You walk home through a year's worth of blossom. The brook is back in its bed, the palace has "
        "at last left the table, and bells ring down the whole length of the road.\n\n"
        "Your map hangs in the great hall now, where children follow its pencilled line with their "
        "fingers. The Watcher has been given a window box."
    )
    daily = Answer("daily", _("Daily dungeon"), partial(show_daily, app), "daily")
    return Epilogue(story, ("warrior", "wizard", "cleric", "rogue"), *_rank(progress), [daily])


def _rank(progress: Progress) -> tuple[str, str]:
    """Return the title that the lowest medal earns, and what a higher title takes."""
    if progress.count("bronze"):
        advice = _("Silver in every dungeon would make you Champions, and gold Legends.")
        return _("Heroes of the Realm"), advice
    if silver := progress.count("silver"):
        return _("Champions of the Realm"), ngettext(
            "One more gold medal would make you Legends.",
            "{n} more gold medals would make you Legends.",
            silver,
        )
    return _("Legends of the Realm"), _("Gold in every dungeon. Nothing is left but to be sung about.")
