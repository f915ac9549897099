"""Finds, resumes or begins a day's game."""

from contextlib import suppress
from datetime import date, datetime
from pathlib import Path

from game.packs.problems import BadFile
from game.playthrough.records import AnyPlaythrough, read_heading
from game.scenes.app import App
from game.scenes.daily.game_interface import dailies
from game.scenes.daily.played_days import PlayedDays, day_of
from game.storage import save_listing
from game.storage.statistics.summary import summarise


def day_of_game(game: AnyPlaythrough) -> date | None:
    return day_of(summarise(game, "", datetime.now()))


def unfinished_save(app: App, game: str, day: date) -> Path | None:
    for path, heading in app.files.games.own_unfinished():
        if (heading.kind.id, heading.seed) == (game, dailies()[game].seed(day)):
            with suppress(BadFile):
                if day_of_game(app.files.games.read(path, app.library)) == day:
                    return path
    return None


def _was_deleted(game: str, day: date) -> bool:
    for path in filter(lambda it: save_listing.is_own(it.name), save_listing.deleted()):
        with suppress(BadFile):
            heading = read_heading(path)
            if (heading.kind.id, heading.seed) == (game, dailies()[game].seed(day)):
                return True
    return False


def play_day(app: App, game: str, day: date) -> None:
    """Resume a day's game, or begin it. After a finished or a deleted one, the new game is a second try."""

    def new() -> AnyPlaythrough:
        playthrough = dailies()[game].start(app, day)
        if PlayedDays(app.files.finished.games).tries(game, day) or _was_deleted(game, day):
            playthrough.helped.add("retry")
        return playthrough

    if save := unfinished_save(app, game, day):
        app.resume(save)
    else:
        app.start(new)
