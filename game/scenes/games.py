"""Each game's screens, by its id."""

from game.playthrough.games import DUNGEON, TENSAI
from game.scenes.dungeon import screens as dungeon
from game.scenes.tensai import screens as tensai

SCREENS = {DUNGEON.id: dungeon.SCREENS, TENSAI.id: tensai.SCREENS}
