"""The ways into a new game of any kind."""

from game.playthrough.records import AnyPlaythrough
from game.scenes.app import App
from game.storage import saves
from game.ui.naming import Naming
from game.words import _


def ask_name(app: App) -> None:
    about = _("New games are played under it, and your statistics follow it.")
    naming = Naming(
        app.window, _("Your name"), about, app.person().name, lambda name: app.preferences.change(name=name)
    )
    app.window.push(naming)


def quick_start(app: App, game: str) -> None:
    app.screens[game].quick_start(app, not saves.any_finished(game))


def show_set_up(app: App, game: str, after: AnyPlaythrough | None = None) -> None:
    set_up = app.screens[game].set_up(app, not saves.any_finished(game))
    if after:
        set_up.follow(after)
    app.window.show(set_up)
