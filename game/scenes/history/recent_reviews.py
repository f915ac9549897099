"""Has the worker review a person's latest games, one after another, and remembers their mistakes."""

from collections.abc import Sequence

from game import folders
from game.coach.background_review import Reviewer
from game.packs.problems import BadFile
from game.playthrough.records import AnyPlaythrough
from game.scenes.app import App
from game.scenes.player_names import make_readable
from game.scenes.review.remembering import blank_review, remember, remembered
from game.storage import save_listing
from game.storage.statistics import totals
from game.storage.statistics.mistakes import Reviewed
from game.storage.statistics.summary import Summary

_GAMES = 10


class RecentReviews:
    """Second tries are left out, because they repeat the moves of the game that they came from."""

    def __init__(self, app: App, games: Sequence[Summary], person: str | None) -> None:
        self._app, records = app, set(save_listing.finished())
        self._stored = remembered(app.files)
        own = [it for it in games if it.record in records and "retry" not in it.marks]
        self._wanted = [
            blank_review(game, at)
            for game in [it for it in own if totals.seats_of(it, person)][: -_GAMES - 1 : -1]
            for at, seat in enumerate(game.seats)
            if seat in totals.seats_of(game, person)
        ]
        self._under_way: tuple[Reviewed, Reviewer] | None = None
        self.games: dict[str, AnyPlaythrough] = {}  # those that have been read, by record

    @property
    def done(self) -> list[Reviewed]:
        wanted = {it.key for it in self._wanted}
        return [it for it in self._stored.value.reviews if it.key in wanted]

    @property
    def waiting(self) -> list[Reviewed]:
        done = {it.key for it in self.done}
        return [it for it in self._wanted if it.key not in done]

    @property
    def share_done(self) -> float:
        begun = self._under_way[1].share_done if self._under_way else 0
        return (len(self.done) + begun) / max(1, len(self._wanted))

    def update(self) -> bool:
        if self._under_way:
            blank, reviewer = self._under_way
            changed = reviewer.update()
            if reviewer.done and reviewer.review:
                self.close()
                remember(self._app.files, blank, reviewer.review)
            return changed
        if not (waiting := self.waiting):
            return False
        if read := self.read(waiting[0]):
            self._under_way = waiting[0], Reviewer(read, waiting[0].seat, self._app.worker)
        return True

    def read(self, review: Reviewed) -> AnyPlaythrough | None:
        """Return a review's game. One that has gone, or cannot be read, no longer counts."""
        try:
            game = self._app.files.games.read(folders.finished() / review.record, self._app.library)
        except (BadFile, OSError):
            game = None
        if not (game and game.result and review.seat < len(game.names)):
            self._wanted = [it for it in self._wanted if it.record != review.record]
            return None
        make_readable(game)
        self.games[review.record] = game
        return game

    def close(self) -> None:
        if self._under_way:
            self._under_way[1].close()
        self._under_way = None
