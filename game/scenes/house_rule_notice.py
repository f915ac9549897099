"""Telling the player of the house rules that their packs bring to a game."""

from game.packs.library import Library
from game.playthrough.house_rules import house_rule_name, house_rules
from game.playthrough.records import AnyPlaythrough
from game.ui.dialogs.dialog import Message
from game.ui.window import Window
from game.words import _, listed

_MOST_NAMED = 8


class HouseRuleNotice:
    """Names each house rule before the first game with it, once in each run of the program."""

    def __init__(self, window: Window) -> None:
        self._window = window
        self._told: set[str] = set()

    def give(self, game: AnyPlaythrough, packs: Library) -> None:
        # What a save or a lesson brings with it does not come from the packs.
        rules = [
            it for it in house_rules(game.kind, game.setup, game.library) if game.library.shares(packs, it)
        ]
        names = [house_rule_name(rule, packs) for rule in rules]
        if self._told.issuperset(names):
            return
        self._told.update(names)
        if (more := len(names) - _MOST_NAMED) > 0:
            names[_MOST_NAMED:] = [_("{n:,} more", n=more)]
        text = _(
            "Your packs change or add these in this game: {names}.\n"
            "The game will be marked in your history, and sets no best.",
            names=listed(names),
        )
        self._window.queue(Message(self._window, _("House rules"), text, icon="book"))
