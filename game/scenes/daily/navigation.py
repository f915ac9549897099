"""Leads from other screens to the daily page."""

from datetime import date
from functools import partial

from game.playthrough.records import AnyPlaythrough
from game.scenes.app import App
from game.scenes.daily.playing import day_of_game, play_day
from game.ui.dialogs.dialog import Answer
from game.words import _


def show_daily(app: App, day: date | None = None) -> None:
    from game.scenes.daily.page import DailyPage  # Late, to keep the start quick.

    app.window.show(DailyPage(app, day))


def with_daily(app: App, game: AnyPlaythrough, answers: list[Answer]) -> list[Answer]:
    """Return the answers for a game's end. After a daily game, the daily page replaces a new game."""
    if not (day := day_of_game(game)):
        return answers
    again = partial(play_day, app, game.kind.id, day)
    others = (it._replace(then=again) if it.id == "again" else it for it in answers if it.id != "new")
    return [*others, Answer("daily", _("Daily results"), partial(show_daily, app, day), "daily")]
