"""What a game puts on the daily page."""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from game.drawing.box import Box
from game.games import GAMES
from game.playthrough.records import AnyPlaythrough
from game.scenes.app import App
from game.storage.statistics.summary import Summary
from game.ui.canvas import Canvas


class DailyGame(NamedTuple):
    """The title screen reads this, so its module leaves slow imports until they are needed."""

    name: Callable[[], str]
    icon: str
    code: Callable[[date], str]
    seed: Callable[[date], int]
    seed_of: Callable[[Summary], int | None]  # None for a game that no day could have set
    start: Callable[[App, date], AnyPlaythrough]  # with the person who plays in the first seat
    place: Callable[[AnyPlaythrough], str]  # the name of a day's map or field
    draw: Callable[[Canvas, Box, AnyPlaythrough], None]  # a picture of a day's game as it starts


def dailies() -> dict[str, DailyGame]:
    """Return the daily games, by the id of each game that has one."""
    return {id: daily for id, game in GAMES.items() if (daily := game.daily())}
