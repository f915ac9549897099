"""Reads a save for its row, deletes it, and brings it back."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.packs.problems import BadFile
from game.scenes.app import App
from game.storage import save_listing
from game.storage.statistics.summary import Summary, summarise
from game.ui.dialogs.dialog import Answer, Message
from game.words import _, listed, local


def summary_of(app: App, path: Path) -> tuple[Summary, str] | None:
    """Return a save's summary and how far its game has come, or None if it cannot be read."""
    games = app.files.games
    try:
        if (kind := save_listing.on_paper(path)) and (paper := kind.screens().on_paper):
            return paper.summarise(app, path)
        game = games.read(path, app.library)
        return summarise(game, path.name, games.last_played(path)), game.kind.screens().moment(game.position)
    except (BadFile, OSError):
        return None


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
    if not (read := summary_of(app, path)):
        return path.name
    game, reached = read
    name = local(game.name) or app.games[game.game].title()
    return " · ".join((name, listed([seat.name for seat in game.seats]), reached))
