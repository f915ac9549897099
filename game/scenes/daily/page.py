"""The daily page: a calendar, and the chosen day's games."""

from datetime import date
from functools import cache

from game.drawing.theme import SMALL, WIDE
from game.scenes.app import App
from game.scenes.daily import played_days, streaks, wording
from game.scenes.daily.bot_results import BotResults
from game.scenes.daily.calendar import Month, Stamp, streak_banner
from game.scenes.daily.card import DayCard
from game.scenes.daily.game_interface import dailies
from game.scenes.daily.played_days import PlayedDays
from game.ui.canvas import Canvas
from game.ui.dialogs.code_entry import CodeEntry
from game.ui.layout import column, grow, row, sized
from game.ui.scene import Scene
from game.ui.text.typesetting import enlargement
from game.ui.widgets.controls import Button
from game.ui.widgets.labels import Label
from game.ui.widgets.pager import Pager
from game.ui.widgets.panels import panel_title, show_page
from game.ui.widgets.scroll import Scroll
from game.words import _

_CALENDAR_WIDTH = 394


class DailyPage(Scene):
    def __init__(self, app: App, day: date | None = None) -> None:
        self._app, self._results = app, BotResults(app)
        app.files.finished.refresh()
        self._games, self._today = app.files.finished.games, played_days.today()
        self._played, self._pager = PlayedDays(self._games), Pager(2, len(dailies()))
        self._left, self._right = Scroll("calendar"), Scroll("cards")
        self._stamps = cache(self._stamps_of)
        self._choose(day or self._today)

    def update(self, seconds: float) -> bool:
        changed = self._results.update()
        self._app.catch_up()
        if self._games is not self._app.files.finished.games:
            self._games = self._app.files.finished.games
            self._played, changed = PlayedDays(self._games), True
        if (today := played_days.today()) != self._today:
            day = today if self.day == self._today else min(self.day, today)
            self._today, changed = today, True
            self._choose(day)
        if changed:
            self._stamps.cache_clear()
        return changed

    def text_changed(self) -> None:
        self._stamps.cache_clear()

    def cancel(self) -> None:
        self._app.show_title()

    def wheel(self, turns: float, canvas: Canvas) -> None:
        self._month.turn(-1 if turns > 0 else 1)

    def close(self) -> None:
        self._results.clear()

    def draw(self, canvas: Canvas) -> None:
        kept = self._played.kept
        title = _("Today's games") if self.day == self._today else wording.day_words(self.day)
        days = streaks.streak(kept, self._today)
        calendar = column(
            streak_banner(days, streaks.longest(kept), self._today in kept),
            grow(self._month.item(self.day, kept, self._stamps)),
            Label(self._remark(), SMALL.italic.soft, "centre"),
        )
        buttons = row(
            grow(Button("back", _("Back"), self.cancel, icon="ui-left")),
            grow(Button("enter-code", _("Enter a code"), self._ask_code, icon="key"), 1.5),
        )
        cards = self._pager.of(self._cards)
        main = next((card for card in cards if card.is_unfinished(self._played)), None)
        games = row((grow(card.item(self._played, days, card is main)) for card in cards), gap=WIDE)
        arrows = self._pager.arrows("games")
        # With larger text the title stands over the calendar, which leaves the whole height to the cards.
        head = panel_title(title) if enlargement() > 1 and not arrows else None
        left = sized(column(head, grow(self._left.around(calendar)), buttons), _CALENDAR_WIDTH)
        body = row(left, grow(self._right.around(games)), gap=WIDE)
        show_page(canvas, "" if head else title, body, arrows)

    def _remark(self) -> str:
        if self.day == self._today or self.day in self._played.kept:
            return _("Everybody gets the same games and dice.\nClick an earlier day to play it.")
        if self.day in streaks.near(self._today):
            return _("This day still counts for your streak.")
        return _("This day can still earn stars, but is too late for your streak.")

    def _stamps_of(self, day: date) -> list[Stamp]:
        stamps = []
        for game, daily in dailies().items():
            target = self._results.get(game, day, "expert") if self._played.tries(game, day) else None
            if best := self._played.best(game, day, target):
                words = wording.finish_words(game, played_days.finish_of(best))
                stamps.append(Stamp(daily.icon, played_days.earns_star(best, target), words))
        return stamps

    def _choose(self, day: date) -> None:
        self.close()
        self._stamps.cache_clear()
        self.day, self._month = day, Month(self._today, day, self._choose)
        self._cards = [DayCard(self._app, game, day, self._results) for game in dailies()]

    def _ask_code(self) -> None:
        about = _("Paste a friend's lines, or type their code, to turn to the same day.")
        window = self._app.window
        window.push(CodeEntry(window, about, _("Show the day"), played_days.day_with_code, self._choose))
