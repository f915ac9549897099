"""The campaign: the dungeons that have medals, in order."""

from collections.abc import Sequence

from game.dungeon.descriptor import DUNGEON
from game.packs.library import Library
from game.scenes.campaign.progress import Progress
from game.storage.summary import Summary


class Campaign(Progress):
    def __init__(self, library: Library, games: Sequence[Summary]) -> None:
        super().__init__(DUNGEON, library, games)
