"""How the commands and the API tell of the house rules in a game."""

from collections.abc import Sequence
from pathlib import Path

from game import folders
from game.packs.library import Key, Library
from game.packs.notices import give_notice
from game.packs.problems import Fault
from game.playthrough.house_rules import house_rule_name, house_rules, house_rules_text
from game.playthrough.records import AnyPlaythrough
from game.words import _


def announce(rules: Sequence[Key], library: Library) -> None:
    """Give a notice of each house rule from the player's folder, since the call did not ask for those."""
    for key in rules:
        cause = _("this house rule is in play: {name}", name=house_rule_name(key, library))
        [notice] = library.locate([Fault(key, cause)])
        if Path(notice.file).is_relative_to(folders.packs()):
            give_notice(notice)


def announced(game: AnyPlaythrough) -> list[Key]:
    """A game's house rules, after any notices of them."""
    rules = house_rules(game.kind, game.setup, game.library)
    announce(rules, game.library)
    return rules


def house_rule_keys(rules: Sequence[Key]) -> dict[str, list[str]]:
    return {"house_rules": [".".join(key) for key in rules]}


def house_rule_lines(rules: Sequence[Key], library: Library) -> list[str]:
    return [house_rules_text(rules, library)] if rules else []
