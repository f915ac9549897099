"""The campaign: the dungeons that have medals, in order. Its progress follows from the finished games."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from game.dungeon.rules.schema import DUNGEONS, Dungeon, Medals
from game.packs.library import Library
from game.rules.medals import MEDALS, Medal, medal_for
from game.storage.statistics import bests
from game.storage.summary import Summary


class Stage(NamedTuple):
    id: str
    dungeon: Dungeon
    medals: Medals
    best: int | None
    medal: Medal | None
    open: bool


class Campaign:
    def __init__(self, library: Library, games: Sequence[Summary]) -> None:
        self.stages: list[Stage] = []
        games = [game for game in games if game.game == "dungeon"]
        records, won = bests(games), {(game.id, game.medal) for game in games if game.medal}
        reached = True
        for key, dungeon in library[DUNGEONS].items():
            if medals := dungeon.medals:
                best = records[key].score if key in records else None
                # A medal stays won if its threshold is raised, and is given if it is lowered.
                due = None if best is None else medal_for(medals, best, False)
                medal = next((it for it in reversed(MEDALS) if it == due or (key, it) in won), None)
                self.stages.append(Stage(key, dungeon, medals, best, medal, reached or bool(medal)))
                reached = reached and bool(medal)
        self.begun = any(game.solo and self.stage(game.id) for game in games)

    @property
    def next(self) -> Stage | None:
        """The first stage that has no medal."""
        return next((stage for stage in self.stages if not stage.medal), None)

    @property
    def won(self) -> bool:
        return bool(self.stages) and self.next is None

    @property
    def rank(self) -> Literal["heroes", "champions", "legends"]:
        """The title of those who have won the campaign, by their least medal."""
        if self.count("gold") == len(self.stages):
            return "legends"
        return "heroes" if self.count("bronze") else "champions"

    def stage(self, dungeon: str | None) -> Stage | None:
        return next((stage for stage in self.stages if stage.id == dungeon), None)

    def count(self, medal: Medal) -> int:
        return sum(stage.medal == medal for stage in self.stages)
