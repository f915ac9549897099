"""The ways into a day's game, and from its end back to the page."""

from contextlib import suppress
from datetime import date, datetime
from functools import partial
from pathlib import Path

from game.packs.problems import BadFile
from game.playthrough.records import AnyPlaythrough
from game.scenes.app import App
from game.scenes.daily.daily_game import dailies
from game.scenes.daily.played_days import PlayedDays, day_of
from game.storage.summary import summarise
from game.ui.widgets.dialog import Answer
from game.words import _


def show_daily(app: App, day: date | None = None) -> None:
    from game.scenes.daily.page import DailyPage  # Late, to keep the start quick.

    app.window.show(DailyPage(app, day))


def under_way(app: App, game: str, day: date) -> Path | None:
    """The save of a day's game that has been begun."""
    for path, heading in app.files.games.own_unfinished():
        if (heading.kind.id, heading.seed) == (game, dailies()[game].seed(day)):
            with suppress(BadFile):
                if _day_of(app.files.games.read(path, app.library)) == day:
                    return path
    return None


def play_day(app: App, game: str, day: date) -> None:
    """Go on with a day's game, or begin it. Once it has been finished, its dice are known."""

    def new() -> AnyPlaythrough:
        playthrough = dailies()[game].start(app, day)
        if PlayedDays(app.files.finished.games).tries(game, day):
            playthrough.helped.add("retry")
        return playthrough

    if save := under_way(app, game, day):
        app.resume(save)
    else:
        app.start(new)


def with_daily(app: App, game: AnyPlaythrough, answers: list[Answer]) -> list[Answer]:
    """The answers at a game's end. After a day's game, its page is the main one, instead of a new game."""
    if not (day := _day_of(game)):
        return answers
    again = partial(play_day, app, game.kind.id, day)
    others = (it._replace(then=again) if it.id == "again" else it for it in answers if it.id != "new")
    return [*others, Answer("daily", _("Daily results"), partial(show_daily, app, day), "daily")]


def _day_of(game: AnyPlaythrough) -> date | None:
    return day_of(summarise(game, "", datetime.now()))
