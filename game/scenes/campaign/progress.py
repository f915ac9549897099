"""How far a game's campaign has come. It has no file: all of it follows from the finished games."""

from collections.abc import Sequence
from typing import NamedTuple

from game.games import Game
from game.packs.fields import Name
from game.packs.library import Library
from game.rules.campaign import Chapter
from game.rules.medals import MEDALS, Medal, Medals, medal_for
from game.scenes.history.totals import endings
from game.storage.summary import Summary, map_of


class ChapterProgress(NamedTuple):
    id: str
    name: Name
    medals: Medals
    best: int | None
    medal: Medal | None
    open: bool


class Progress:
    def __init__(self, kind: Game, library: Library, games: Sequence[Summary]) -> None:
        legs = kind.campaign.legs(library)
        self._stage_ids = {id: leg.id for leg in legs for id in leg.medals_by_id}
        by_map: dict[str, list[Summary]] = {}
        for game in endings(game for game in games if game.game == kind.id):
            if game.solo or game.medal:
                by_map.setdefault(game.map or game.id, []).append(game)
        # A game whose map is not known goes by its id.
        played = {
            id: [*by_map.get(map_of(kind.id, id, library), ()), *by_map.get(id, ())]
            for id in (self._stage_ids if by_map else ())
        }
        self.begun = any(played.values())
        self.stages: list[ChapterProgress] = []
        for leg in legs:
            (own, medals), *_others = leg.medals_by_id.items()
            medal, reached = _medal(leg, played), self.next is None
            best = _best(played.get(own, ()))
            self.stages.append(ChapterProgress(leg.id, leg.name, medals, best, medal, reached or bool(medal)))

    @property
    def next(self) -> ChapterProgress | None:
        """The first stage that has no medal."""
        return next((stage for stage in self.stages if not stage.medal), None)

    @property
    def won(self) -> bool:
        return bool(self.stages) and self.next is None

    def stage(self, id: str | None) -> ChapterProgress | None:
        """The stage with this id, or the one that games with this id count for."""
        id = self._stage_ids.get(id or "", id)
        return next((stage for stage in self.stages if stage.id == id), None)

    def count(self, medal: Medal) -> int:
        return sum(stage.medal == medal for stage in self.stages)


def _best(games: Sequence[Summary]) -> int | None:
    return max((game.score for game in games if not game.marks), default=None)


def _medal(leg: Chapter, played: dict[str, list[Summary]]) -> Medal | None:
    """A medal stays won if its threshold is raised, and is given if it is lowered.

    The same map under another id may have had easier medals, so only the score counts from there.
    """
    won = set()
    for id, medals in leg.medals_by_id.items():
        for game in played.get(id, ()):
            if game.id == id:
                won.add(game.medal)
            if game.medal or not game.marks:
                won.add(medal_for(medals, game.score, bool(game.marks)))
    return next((medal for medal in reversed(MEDALS) if medal in won), None)
