"""What one finished game has changed in its campaign, and which answer leads onward."""

from collections.abc import Callable, Sequence
from datetime import datetime
from functools import partial

from game.games import Game
from game.playthrough.records import AnyPlaythrough
from game.rules.campaign import id_in_pack
from game.scenes.app import App
from game.scenes.campaign.progress import ChapterProgress, Progress
from game.scenes.yours.offers import own_ids
from game.scenes.yours.screen import show_yours
from game.storage import save_listing
from game.storage.statistics.summary import merged, summarise
from game.storage.statistics.totals import best_medal
from game.ui.dialogs.dialog import Answer
from game.words import _


def progress_of(app: App, kind: Game) -> Progress:
    return Progress(kind, app.library, app.files.finished.games)


def won_so_far(progress: Progress) -> str:
    won = sum(bool(chapter.medal) for chapter in progress.chapters)
    return _("{n} of {count} won", n=won, count=len(progress.chapters))


class GameOutcome:
    """`counts` is false for a lesson or somebody else's record, which earn nothing."""

    def __init__(self, app: App, game: AnyPlaythrough, record: str) -> None:
        games, self.counts = app.files.finished.games, save_listing.is_own(record)
        entered = next((other for other in games if other.record == record), None)
        self.summary = merged(entered, summarise(game, record, datetime.now()))
        others = [other for other in games if other is not entered]
        self._before = Progress(game.kind, app.library, others)
        self._after = Progress(game.kind, app.library, [*others, self.summary])
        self._app, self._kind, self._rules = app, game.kind, game.kind.campaign

    @property
    def notice(self) -> str:
        """Say that the game does not count, or that a better medal from before an undo stays won."""
        if not self.counts:
            return _("A lesson or an opened record is left out of your medals and statistics.")
        medal = best_medal(self.summary.endings)
        if not medal or medal == self.summary.medal:
            return ""
        return _("Kept from before the undo: {prize}.", prize=self._rules.prize(medal)[1])

    @property
    def opened(self) -> ChapterProgress | None:
        """The chapter that this game has unlocked."""
        before, after = self._before.next, self._after.next
        return after if self.counts and before and after and before.id != after.id else None

    def with_map_answer(
        self, answers: Sequence[Answer], show_map: Callable[..., None], next_label: str, goal: str
    ) -> list[Answer] | None:
        """Add an answer that leads to the map, or else to Yours. Return None if this game is on neither.

        After a win it is the main answer. `show_map` is `CampaignScreen.show`, already given the app.
        """
        chapter = self._before.chapter(self.summary.id)
        if not self.counts:
            return None
        if not (chapter and chapter.open and chapter in self._before.chapters):
            section, key = self._rules.section, id_in_pack(self.summary.id)
            if key not in own_ids(self._app.library, section):
                return None
            to_yours = partial(show_yours, self._app, self._kind, f"{section}:{key}")
            yours, won = Answer("onward", _("Yours"), to_yours, "person"), best_medal(self.summary.endings)
            return [*answers, yours] if won else [*answers[:-1], yours, answers[-1]]
        if best_medal(self.summary.endings) and self._after.next:
            return [*answers, Answer("onward", next_label, show_map, "map")]
        if self._after.won and not self._before.won:
            return [*answers, Answer("onward", _("Journey's end"), partial(show_map, ending=True), goal)]
        to_map = Answer("onward", _("Campaign"), partial(show_map, chapter.id), "map")
        return [*answers[:-1], to_map, answers[-1]]
