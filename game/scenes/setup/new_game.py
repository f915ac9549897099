"""The ways into a new game of any kind."""

from game.playthrough.records import AnyPlaythrough
from game.rules.players import blank_name
from game.scenes.app import App
from game.scenes.setup.face_dialog import PersonDialog
from game.storage import last_set_up, save_listing


def ask_name(app: App) -> None:
    blank = blank_name(1)

    def keep(name: str, face: str) -> None:
        app.preferences.change(name="" if name == blank else name, face=face)

    naming = PersonDialog(app.window, blank, app.preferences.settings.face, keep)
    naming.field.text = app.preferences.settings.name
    naming.field.blur()
    naming.field.focus()  # Again, so that typing replaces the name.
    app.window.push(naming)


def quick_start(app: App, game: str) -> None:
    app.games[game].screens().quick_start(app, not save_listing.any_finished(game))


def show_set_up(app: App, game: str, after: AnyPlaythrough | None = None) -> None:
    set_up = app.games[game].screens().set_up(app, not save_listing.any_finished(game))
    if after:
        set_up.follow(after)
    elif last := last_set_up.recall(game, app.library, app.files.queue):
        set_up.follow(last)
        set_up.seats.unname_lone_person()
    app.window.show(set_up)
