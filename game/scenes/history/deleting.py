"""Deletes an unfinished game, and brings it back."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.packs.problems import BadFile
from game.scenes.app import App
from game.storage import save_listing
from game.ui.dialogs.dialog import Answer, Message
from game.words import _, listed, local


def moved(app: App, move: Callable[[Path], Path], path: Path) -> Path | None:
    """Delete or restore a save, and return its new path. If that cannot be done, the player is told why."""
    try:
        return move(path)
    except FileNotFoundError:
        app.tell(
            _("Nothing was changed"), _("This game has been moved meanwhile, perhaps by another window.")
        )
    except OSError as error:
        app.tell(_("Nothing was changed"), _("The save cannot be moved: {why}", why=error.strerror or error))
    return None


def delete_last(app: App, changed: Callable[[], object]) -> None:
    """Delete the game that Continue would open, say which it was, and offer to undo that."""
    games = app.files.games

    def undo(path: Path) -> None:
        moved(app, games.restore, path)
        changed()

    if saves := games.unfinished():
        which = _in_words(app, saves[0])
        if deleted := moved(app, games.delete, saves[0]):
            text = which + "\n" + _("You can also bring it back later, from History.")
            answers = [Answer("undo", _("Undo"), partial(undo, deleted), "ui-undo"), Answer("ok", _("OK"))]
            app.window.push(Message(app.window, _("Game deleted"), text, answers, "ui-delete"))
    changed()


def _in_words(app: App, path: Path) -> str:
    with suppress(BadFile, OSError):
        if (kind := save_listing.on_paper(path)) and (paper := kind.screens().on_paper):
            summary, reached = paper.summarise(app, path)
            return " · ".join((local(summary.name), listed([seat.name for seat in summary.seats]), reached))
        game = app.files.games.read(path, app.library)
        name = local(game.kind.describe(game.setup, game.library).name) or game.kind.title()
        return " · ".join((name, listed(game.names), game.kind.screens().moment(game.position)))
    return path.name
