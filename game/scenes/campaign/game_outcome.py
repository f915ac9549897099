"""What one finished game has changed in its campaign, and where the road leads from there."""

from collections.abc import Callable, Sequence
from datetime import datetime
from functools import partial

from game.games import Game
from game.playthrough.records import AnyPlaythrough
from game.scenes.app import App
from game.scenes.campaign.progress import ChapterProgress, Progress
from game.scenes.history.totals import best_medal
from game.storage import save_files
from game.storage.summary import Summary, merged, summarise
from game.ui.widgets.dialog import Answer
from game.words import _, local


def progress_of(app: App, kind: Game, games: Sequence[Summary] | None = None) -> Progress:
    """A game's campaign after these finished games, or else after all in the ledger."""
    games = app.files.finished.games if games is None else games
    return Progress(kind, app.library, games)


def name_of(stage: ChapterProgress) -> str:
    return local(stage.name) or stage.id


def won_so_far(progress: Progress) -> str:
    won = sum(bool(stage.medal) for stage in progress.stages)
    return _("{n} of {count} won", n=won, count=len(progress.stages))


class GameOutcome:
    def __init__(self, app: App, game: AnyPlaythrough, record: str) -> None:
        games, self.counts = app.files.finished.games, save_files.is_own(record)
        entered = next((other for other in games if other.record == record), None)
        self.summary = merged(entered, summarise(game, record, datetime.now()))
        others = [other for other in games if other is not entered]
        self._before = progress_of(app, game.kind, others)
        self._after = progress_of(app, game.kind, [*others, self.summary])
        self._road = game.kind.campaign

    @property
    def kept(self) -> str:
        """Says that a better medal, from an end that was undone, stays won. It is empty if there is none."""
        medal = best_medal(self.summary.endings)
        if not medal or medal == self.summary.medal:
            return ""
        return _("Kept from before the undo: {prize}.", prize=self._road.prize(medal)[1])

    @property
    def opened(self) -> ChapterProgress | None:
        """The stage that this game has opened the road to."""
        before, after = self._before.next, self._after.next
        return after if self.counts and before and after and before.id != after.id else None

    def onward(self, show: Callable[..., None], next_label: str, goal: str) -> tuple[Answer, bool] | None:
        """The way to the map, if the campaign has come here, and whether the road goes on.

        `show` is the game's `RoadScreen.show`, already given the app.
        """
        stage = self._before.stage(self.summary.id)
        if not (self.counts and stage and stage.open):
            return None
        if best_medal(self.summary.endings) and self._after.next:
            return Answer("onward", next_label, show, "map"), True
        if self._after.won and not self._before.won:
            return Answer("onward", _("Journey's end"), partial(show, ending=True), goal), True
        return Answer("onward", _("Campaign"), partial(show, stage.id), "map"), False
