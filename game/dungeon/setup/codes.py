"""Generated dungeons in the window: showing and entering a code."""

from collections.abc import Callable, Sequence

from game.drawing.theme import BODY
from game.dungeon.generator.codes import Code, code_of, parse_code
from game.dungeon.rules.setup import TABLE_OPTIONS, Options
from game.packs.library import Library
from game.playthrough.records import AnyPlaythrough
from game.rules.players import Player
from game.storage.statistics.summary import Summary
from game.ui.dialogs.code_entry import CodeEntry
from game.ui.layout import Item, grow, row
from game.ui.widgets import tooltips
from game.ui.widgets.copy_button import CopyButton
from game.ui.widgets.labels import Label
from game.ui.window import Window
from game.words import _, local


def library_of(code: Code) -> Library:
    from game.dungeon.generator.game_from_code import coded_library  # Late, so that the title opens quickly.

    return coded_library(code)


def game_of(code: Code, players: Sequence[Player], options: Options = TABLE_OPTIONS) -> AnyPlaythrough:
    """Return the game that a code stands for. Raises Refused."""
    from game.dungeon.generator.game_from_code import coded_game

    return coded_game(code, players, options)


def past_words(game: Summary) -> tuple[str, str]:
    """Return a game's name in the history, and under it what kind of game it was, with any code."""
    code, kind = code_of(game.id), _("Paper Dungeons")
    return local(game.name) or game.id, f"{kind} · {code}" if code else kind


class CodeLabel:
    """A code, with the button that copies it."""

    def __init__(self, code: Code) -> None:
        self.code = code
        self._button = CopyButton("copy")

    def item(self) -> Item:
        tip = tooltips.says(
            _("The dungeon's code"), _("A friend who enters it gets the same map, cards and dice.")
        )
        code = str(self.code)
        return row(grow(Label(code, BODY.figures)), self._button.item(_("Copy"), code, tip, small=True))


def ask_code(window: Window, take: Callable[[Code], object]) -> None:
    about = _("A friend's code gives you the same map, cards and dice. Capitals and dashes do not matter.")
    window.push(CodeEntry(window, about, _("Show the dungeon"), parse_code, take))
