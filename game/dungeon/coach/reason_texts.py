"""The things that a turn can achieve, and the sentence that describes each."""

from typing import Literal, NamedTuple, assert_never

from game.words import _, ngettext

Kind = Literal[
    "lair", "lair early", "lair in time", "strength", "mission", "objective", "level", "ability",
    "begins", "finishes", "opens", "gems", "last gems", "minions", "potions", "damage",
    "near lairs", "near gems", "near loot",
]  # fmt: skip


class Reason(NamedTuple):
    kind: Kind
    glory: float
    name: str = ""
    n: int = 0
    gem: str = ""


def sentence(deed: Reason) -> str:
    glory, name, n, gem = round(deed.glory), deed.name, deed.n, deed.gem
    match deed.kind:
        case "lair":
            return _(
                "Reaches the {boss}'s lair in time: {glory} glory more than fleeing, at strength {n}.",
                boss=name,
                n=n,
                glory=glory,
            )
        case "lair early":
            return _("Finds the lair of the {boss} early: about {glory} glory.", boss=name, glory=glory)
        case "lair in time":
            return _("Reaches the lair in time: about {glory} glory.", glory=glory)
        case "strength":
            return _("Meets the {boss} with strength {n}: {glory} glory more.", boss=name, n=n, glory=glory)
        case "mission":
            return _("Fulfils the mission {mission}: {glory} glory.", mission=name, glory=glory)
        case "objective":
            return _("Advances the objective {objective}: {glory} glory.", objective=name, glory=glory)
        case "level":
            return _("Raises the {hero} to level {n}: about {glory} glory.", hero=name, n=n, glory=glory)
        case "ability":
            return _("Unlocks the ability of the {hero}: about {glory} glory.", hero=name, glory=glory)
        case "begins":
            return _("Begins the {item}: about {glory} glory.", item=name, glory=glory)
        case "finishes":
            return _("Finishes the {item}: about {glory} glory.", item=name, glory=glory)
        case "opens":
            return _(
                "Finishes the {item}, which shortens the way to gem {gem}: about {glory} glory.",
                item=name,
                gem=gem,
                glory=glory,
            )
        case "gems":
            return ngettext(
                "Takes gem {gems}: about {glory} glory.",
                "Takes gems {gems}: about {glory} glory.",
                n,
                gems=gem,
                glory=glory,
            )
        case "last gems":
            return ngettext(
                "Takes gem {gems} before it is gone: about {glory} glory.",
                "Takes gems {gems} while it can: about {glory} glory.",
                n,
                gems=gem,
                glory=glory,
            )
        case "minions":
            return ngettext(
                "Defeats a minion: about {glory} glory.",
                "Defeats {n} minions: about {glory} glory.",
                n,
                glory=glory,
            )
        case "potions":
            return ngettext(
                "Gains a potion: about {glory} glory.",
                "Gains {n} potions: about {glory} glory.",
                n,
                glory=glory,
            )
        case "damage":
            return _("Takes {n} less damage: about {glory} glory.", n=n, glory=glory)
        case "near lairs":
            return _("Ends nearer the lairs ahead: about {glory} glory.", glory=glory)
        case "near gems":
            return _("Ends nearer the gems still to be had: about {glory} glory.", glory=glory)
        case "near loot":
            return _("Ends with more loot in reach: about {glory} glory.", glory=glory)
        case _:
            assert_never(deed.kind)
