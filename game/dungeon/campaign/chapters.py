"""The campaign: the dungeons that have medals, in order."""

from collections.abc import Sequence
from typing import Literal

from game.dungeon.descriptor import DUNGEON
from game.packs.library import Library
from game.scenes.campaign.progress import Progress
from game.storage.summary import Summary


class Campaign(Progress):
    def __init__(self, library: Library, games: Sequence[Summary]) -> None:
        super().__init__(DUNGEON, library, games)

    @property
    def rank(self) -> Literal["heroes", "champions", "legends"]:
        """The title of those who have won the campaign, by their least medal."""
        if self.count("gold") == len(self.stages):
            return "legends"
        return "heroes" if self.count("bronze") else "champions"
