"""How far a game's campaign has come. It has no file: all of it follows from the finished games."""

from collections.abc import Sequence
from typing import NamedTuple

from game.games import Game
from game.packs.fields import Name
from game.packs.library import Library
from game.playthrough.library import shipped_library
from game.rules.campaign import Chapter, id_in_pack
from game.rules.medals import MEDALS, Medal, Medals, medal_for
from game.storage.statistics.summary import Summary, map_of
from game.storage.statistics.totals import endings
from game.words import local


class ChapterProgress(NamedTuple):
    id: str
    name: Name
    medals: Medals
    best: int | None
    medal: Medal | None
    open: bool

    @property
    def title(self) -> str:
        return local(self.name) or self.id


class Progress:
    """`chapters` is the road, which no pack lengthens. What packs add has prizes too, and is always open."""

    def __init__(self, kind: Game, library: Library, games: Sequence[Summary]) -> None:
        chapters = kind.campaign.chapters(library)
        self._chapter_ids = {id: chapter.id for chapter in chapters for id in chapter.medals_by_id}
        by_map: dict[str, list[Summary]] = {}
        for game in endings(game for game in games if game.game == kind.id):
            if game.solo or game.medal:
                by_map.setdefault(game.map or game.id, []).append(game)
        # A game whose map is not known goes by its id.
        played = {
            id: [*by_map.get(map_of(kind.id, id, library), ()), *by_map.get(id, ())]
            for id in (self._chapter_ids if by_map else ())
        }
        self.begun = any(played.values())
        self.chapters: list[ChapterProgress] = []
        self._by_id: dict[str | None, ChapterProgress] = {}
        for chapter in chapters:
            (own, medals), *_others = chapter.medals_by_id.items()
            earlier = [game for map in chapter.earlier_maps for game in by_map.get(map, ())]
            medal, reached = _medal(chapter, played, earlier), self.next is None
            best = _best(chapter, played.get(own, ()))
            self.begun |= bool(earlier)
            on_road = chapter.id in shipped_library().ids(kind.campaign.section)
            is_open = reached or bool(medal) or not on_road
            self._by_id[chapter.id] = ChapterProgress(chapter.id, chapter.name, medals, best, medal, is_open)
            if on_road:
                self.chapters.append(self._by_id[chapter.id])

    @property
    def next(self) -> ChapterProgress | None:
        """The first chapter that has no medal."""
        return next((chapter for chapter in self.chapters if not chapter.medal), None)

    @property
    def won(self) -> bool:
        return bool(self.chapters) and self.next is None

    def chapter(self, id: str | None) -> ChapterProgress | None:
        """Return the chapter with this id, or the one that games with this id count for."""
        return self._by_id.get(self._chapter_ids.get(id or "", id))

    def count(self, medal: Medal) -> int:
        return sum(chapter.medal == medal for chapter in self.chapters)


def medals_ever_won(kind: Game, games: Sequence[Summary]) -> dict[str, Medal]:
    """Return the best medal of each chapter, with those from a release whose packs lengthened the road."""
    games = [game for game in games if not game.from_pack]
    won = [(it.id, it.medal) for it in Progress(kind, shipped_library(), games).chapters]
    won += [(it.id, it.medal) for it in endings(game for game in games if game.game == kind.id)]
    return {id_in_pack(id): medal for medal in MEDALS for id, its in won if its == medal}


def _points(chapter: Chapter, game: Summary) -> int | None:
    """Return the figure that the chapter's medals go by, if the game has it."""
    return game.accuracy if chapter.graded else game.score


def _best(chapter: Chapter, games: Sequence[Summary]) -> int | None:
    points = (_points(chapter, game) for game in games if not game.marks)
    return max((it for it in points if it is not None), default=None)


def _medal(chapter: Chapter, played: dict[str, list[Summary]], earlier: Sequence[Summary]) -> Medal | None:
    """Return the best medal. One stays won if its threshold is raised, and is given if that is lowered.

    The same map under another id may have had easier medals, so only the score counts from there.
    """
    won = {game.medal for game in earlier}
    for id, medals in chapter.medals_by_id.items():
        for game in played.get(id, ()):
            if game.id == id:
                won.add(game.medal)
            if (game.medal or not game.marks) and (points := _points(chapter, game)) is not None:
                won.add(medal_for(medals, points, bool(game.marks)))
    return next((medal for medal in reversed(MEDALS) if medal in won), None)
