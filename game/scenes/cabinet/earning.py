"""Which finishes the player has earned. Nothing of it is stored: it follows from what has been played."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import msgspec

from game.drawing.finishes import Finish
from game.folders import CONTENT
from game.scenes.app import App
from game.scenes.cabinet.game_dice import Count
from game.scenes.daily.played_days import PlayedDays
from game.scenes.daily.streaks import longest
from game.storage.statistics.summary import Summary
from game.words import _


class _Threshold(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    count: str = ""
    needs: int = 0


class Goal(NamedTuple):
    """What earns a finish, and how far the player has come."""

    needs: int
    so_far: Count

    @property
    def earned(self) -> bool:
        return self.so_far.reached >= self.needs

    @property
    def how(self) -> str:
        return self.so_far.how(self.needs)


def finish_name(finish: Finish) -> str:
    return {
        "ivory": _("Ivory and ebony"),
        "wood": _("Wood"),
        "marble": _("Marbled resin"),
        "stone": _("Stone"),
        "glass": _("Clear glass"),
        "metal": _("Metal"),
    }[finish]


def goals(app: App, games: Sequence[Summary]) -> dict[Finish, Goal]:
    """Return each finish's goal after these games, in the order of the shelves."""
    counts = {
        "": Count(0, "die", lambda n: _("Yours from the start")),
        "streak": Count(
            longest(PlayedDays(games).kept), "daily", lambda n: _("Play a daily game {n} days in a row", n=n)
        ),
    }
    for game in app.games.values():
        counts |= game.title_card()(app).counts(games)
    return {finish: Goal(it.needs, counts[it.count]) for finish, it in _thresholds().items()}


def earned(app: App, games: Sequence[Summary]) -> list[Finish]:
    return [finish for finish, goal in goals(app, games).items() if goal.earned]


def earned_by(app: App, record: str) -> list[Finish]:
    """Return the finishes that would not be earned without the game that has this record."""
    games = app.files.finished.games
    without = earned(app, [game for game in games if game.record != record])
    return [finish for finish in earned(app, games) if finish not in without]


@cache
def _thresholds() -> dict[Finish, _Threshold]:
    return msgspec.toml.decode((CONTENT / "cabinet.toml").read_bytes(), type=dict[Finish, _Threshold])
