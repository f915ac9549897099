"""What the shared screens need from a game's own."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from game.bots.coach import Advice
from game.playthrough.records import AnyPlaythrough
from game.ui.scene import Scene

if TYPE_CHECKING:
    from game.scenes.setting_up import SetUp
    from game.scenes.tabletop import Tabletop


class Screens(NamedTuple):
    """Words come from functions, because the language can change."""

    name: Callable[[], str]
    sitting: Callable[["Tabletop", AnyPlaythrough, Path | None], Scene]
    replay: Callable[["Tabletop", AnyPlaythrough, int, Advice[Any] | None], Scene]
    # These two are told whether it is the player's first game.
    set_up: Callable[["Tabletop", bool], "SetUp"]
    quick_start: Callable[["Tabletop", bool], None]
    learners: Callable[[], Sequence[str]]  # the players' names in the lesson
    moment: Callable[[Any], str]  # of a position, such as "Round 4"
    line_words: Callable[[Any, Any, Sequence[Any]], list[str]]  # of an engine's moves from a position
    score_words: Callable[[int], str]
    picture: Callable[[str], str]  # in the history, given the one that the game's summary names
