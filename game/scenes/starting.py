"""The ways into a new game of either kind."""

from game.playthrough import saves
from game.playthrough.records import AnyPlaythrough
from game.scenes.tabletop import Tabletop


def quick_start(tabletop: Tabletop, game: str) -> None:
    tabletop.screens[game].quick_start(tabletop, not saves.any_finished(game))


def show_set_up(tabletop: Tabletop, game: str, after: AnyPlaythrough | None = None) -> None:
    set_up = tabletop.screens[game].set_up(tabletop, not saves.any_finished(game))
    if after:
        set_up.follow(after)
    tabletop.window.show(set_up)
