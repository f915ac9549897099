"""Each game's screens, by its id."""

from collections.abc import Iterator, Mapping
from importlib import import_module

from game.playthrough.games import DUNGEON, TENSAI
from game.scenes.screens import Screens

_MODULES = {DUNGEON.id: "game.scenes.dungeon.screens", TENSAI.id: "game.scenes.tensai.screens"}


class _WhenWanted(Mapping[str, Screens]):
    """The title screen does not wait for them to be imported."""

    def __getitem__(self, game: str) -> Screens:
        screens: Screens = import_module(_MODULES[game]).SCREENS
        return screens

    def __iter__(self) -> Iterator[str]:
        return iter(_MODULES)

    def __len__(self) -> int:
        return len(_MODULES)


SCREENS = _WhenWanted()
