"""How far a game's campaign has come. It has no file: all of it follows from the finished games."""

from collections.abc import Sequence
from typing import NamedTuple

from game.packs.fields import Name
from game.packs.library import Library
from game.rules.medals import MEDALS, Medal, Medals, medal_for
from game.rules.roads import Leg, Road
from game.storage.summary import Summary


class Stage(NamedTuple):
    id: str
    name: Name
    medals: Medals
    best: int | None
    medal: Medal | None
    open: bool


class Progress:
    def __init__(self, road: Road, library: Library, games: Sequence[Summary]) -> None:
        """`games` are the finished games of the kind that the road belongs to."""
        legs = road.legs(library)
        self._stage_ids = {id: leg.id for leg in legs for id in leg.medals_by_id}
        played: dict[str, list[Summary]] = {}
        for game in games:
            if game.id in self._stage_ids and (game.solo or game.medal):
                played.setdefault(game.id, []).append(game)
        self.begun = bool(played)
        self.stages: list[Stage] = []
        for leg in legs:
            (own, medals), *_others = leg.medals_by_id.items()
            medal, reached = _medal(leg, played), self.next is None
            best = _best(played.get(own, ()))
            self.stages.append(Stage(leg.id, leg.name, medals, best, medal, reached or bool(medal)))

    @property
    def next(self) -> Stage | None:
        """The first stage that has no medal."""
        return next((stage for stage in self.stages if not stage.medal), None)

    @property
    def won(self) -> bool:
        return bool(self.stages) and self.next is None

    def stage(self, id: str | None) -> Stage | None:
        """The stage with this id, or the one that games with this id count for."""
        id = self._stage_ids.get(id or "", id)
        return next((stage for stage in self.stages if stage.id == id), None)

    def count(self, medal: Medal) -> int:
        return sum(stage.medal == medal for stage in self.stages)


def _best(games: Sequence[Summary]) -> int | None:
    return max((game.score for game in games if not game.marks), default=None)


def _medal(leg: Leg, played: dict[str, list[Summary]]) -> Medal | None:
    """A medal stays won if its threshold is raised, and is given if it is lowered."""
    won = set()
    for id, medals in leg.medals_by_id.items():
        games = played.get(id, ())
        won |= {game.medal for game in games}
        if (best := _best(games)) is not None:
            won.add(medal_for(medals, best, False))
    return next((medal for medal in reversed(MEDALS) if medal in won), None)
