"""What a finished game has earned beyond its score: a medal, a best score, or the next chapter."""

from functools import partial

from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Picture
from game.drawing.palette import HIGHLIGHT
from game.drawing.strokes import rays
from game.drawing.theme import BODY, HEADING, SMALL, TITLE
from game.dungeon.campaign.medals import medal_row, next_up
from game.dungeon.campaign.screen import DungeonCampaignScreen
from game.dungeon.generator.started_from_code import code_in
from game.dungeon.rules.engine import DungeonEngine
from game.dungeon.setup.codes import CodeLabel
from game.dungeon.sheet.thumbnail import thumbnail
from game.playthrough.records import AnyPlaythrough
from game.rules.medals import Medal, Medals, medal_for, medal_name
from game.scenes.app import App
from game.scenes.cabinet.earning import earned_by
from game.scenes.cabinet.screen import new_dice
from game.scenes.campaign.ending import Unseen
from game.scenes.campaign.game_outcome import GameOutcome
from game.scenes.daily.stars import DailyStars
from game.storage.statistics import totals
from game.ui.dialogs.dialog import Answer
from game.ui.layout import Item, column, drawing, grow
from game.ui.widgets.labels import Label
from game.words import _


class Awards:
    def __init__(self, app: App, game: AnyPlaythrough, record: str, daily: DailyStars | None) -> None:
        self.daily = daily
        self._app, self._outcome = app, GameOutcome(app, game, record)
        self._game = self._outcome.summary
        self.solo = self._game.solo
        assert isinstance(game.engine, DungeonEngine)
        self._book = game.engine.book
        code, games = code_in(game), app.files.finished.games
        self.code = CodeLabel(code) if code else None
        self._best, beaten = totals.best_before(games, self._game, code is not None)
        self._is_best = self._outcome.counts and beaten
        self._finishes = earned_by(app, record)

    def answers(self, usual: list[Answer]) -> list[Answer]:
        """Return the usual answers, and after a chapter of the campaign also one that leads to the map."""
        if not self.solo:
            return usual
        show_map, goal = partial(DungeonCampaignScreen.show, self._app), DungeonCampaignScreen.goal
        return self._outcome.with_map_answer(usual, show_map, _("Next dungeon"), goal) or usual

    def medal_at(self, glory: int) -> Medal | None:
        return medal_for(self._book.medals, glory, bool(self._game.marks)) if self._book.medals else None

    def item(self, ticked: Medal | None, done: bool) -> Item:
        """The medals are ticked off as the score is counted up. The words appear when that is `done`."""
        game, medals = self._game, self._book.medals
        if medals:
            picture, won = f"medal-{(done and game.medal) or 'bronze'}", bool(game.medal)
            title = medal_name(game.medal) if game.medal else _("No medal yet")
            middle = medal_row(medals, ticked)
        else:
            picture, won, title = "trophy", self._is_best, _("{n} glory", n=game.score)
            middle = drawing(thumbnail, self._book, height=(110, 190))

        def when_done(item: Item) -> Item:
            return item if done else Unseen(item)

        return column(
            drawing(_prize, picture, won and done, height=(90, 150)),
            when_done(Label(title, TITLE, "centre")),
            when_done(Label(self._next_medal_words(medals), BODY, "centre")) if medals else None,
            when_done(self.daily.item()) if self.daily else middle,
            map(when_done, new_dice(self._app, self._finishes, self._game.game)),
            grow(when_done(Label(self._best_words(), HEADING.pencil, "centre"))),
            grow(when_done(Label("\n".join(self._remarks()), SMALL.italic.soft, "centre", name=True))),
        )

    def _next_medal_words(self, medals: Medals) -> str:
        if self._game.medal != medal_for(medals, self._game.score, False):
            return _("Unaided, it would have been more")
        return next_up(medals, self._game.score) or _("There is none higher")

    def _best_words(self) -> str:
        if self._best is None:
            return _("Your first score here") if self._is_best else ""
        if self._is_best:
            return _("A new best! The last was {n}", n=self._best)
        return _("Your best here is {n}", n=self._best)

    def _remarks(self) -> list[str]:
        remarks = [self._outcome.notice] if self._outcome.notice else []
        if not self._outcome.counts:
            return remarks
        if opened := self._outcome.opened:
            remarks.append(_("The road to {dungeon} is open.", dungeon=opened.title))
        if self.code:
            remarks.append(_("Send a friend the code, and see who does better with the same dice."))
        if "house-rules" in self._game.marks and self.solo:
            remarks.append(_("A game with house rules earns bronze at most, and sets no best."))
        elif self._book.medals and self._game.marks:
            remarks.append(
                _("A game with hints, a second try or real dice earns bronze at most, and sets no best.")
            )
        elif self._book.medals and not self._book.options.missions:
            remarks.append(_("Medals are set for a game with missions, which bring more glory."))
        return remarks


def _prize(box: Box, picture: str, won: bool) -> Figure:
    shine = [Path(rays(box.centre, box.h / 2, 24), HIGHLIGHT)] if won else []
    return [*shine, Picture(picture, box.centre, box.h * 0.8, 1 if won else 0.25)]
