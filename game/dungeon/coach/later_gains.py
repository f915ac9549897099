"""Describes what a turn achieves for later rounds, without quoting any glory."""

from collections.abc import Sequence

from game.dungeon.coach.reason_texts import Reason
from game.words import _, listed, ngettext


def aims(deeds: Sequence[Reason], besides: bool = False) -> str:
    named = listed([_aim(deed) for deed in deeds])
    if besides:
        return _("Of the rest, what pays most: {aims}.", aims=named)
    return _("What pays most by the end: {aims}.", aims=named)


def _aim(deed: Reason) -> str:
    name, n, gem = deed.name, deed.n, deed.gem
    return {
        "level": _("training the {hero}", hero=name),
        "ability": _("unlocking the ability of the {hero}", hero=name),
        "begins": _("beginning the {item}", item=name),
        "finishes": _("finishing the {item}", item=name),
        "opens": _("shortening the way to gem {gem} with the {item}", item=name, gem=gem),
        "gems": ngettext("taking gem {gems}", "taking gems {gems}", n, gems=gem),
        "last gems": ngettext("taking gem {gems} in time", "taking gems {gems} in time", n, gems=gem),
        "minions": ngettext("defeating a minion", "defeating {n} minions", n),
        "potions": ngettext("gaining a potion", "gaining {n} potions", n),
    }[deed.kind]
