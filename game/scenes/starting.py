"""The ways into a new game of either kind."""

from collections.abc import Callable

from game.playthrough import saves
from game.playthrough.records import AnyPlaythrough
from game.scenes.dungeon import setting_up as dungeon
from game.scenes.setting_up import SetUp
from game.scenes.tabletop import Tabletop
from game.scenes.tensai import setting_up as tensai

_QUICK_STARTS = {"dungeon": dungeon.quick_start, "tensai": tensai.quick_start}
_SET_UPS: dict[str, Callable[[Tabletop, bool], SetUp]] = {
    "dungeon": dungeon.DungeonSetUp,
    "tensai": tensai.TensaiSetUp,
}


def quick_start(tabletop: Tabletop, game: str) -> None:
    _QUICK_STARTS[game](tabletop, not saves.any_finished(game))


def show_set_up(tabletop: Tabletop, game: str, after: AnyPlaythrough | None = None) -> None:
    set_up = _SET_UPS[game](tabletop, not saves.any_finished(game))
    if after:
        set_up.follow(after)
    tabletop.window.show(set_up)
