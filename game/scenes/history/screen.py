"""Four tabs: the unfinished games, the past ones, the statistics and the comparisons."""

from functools import partial
from pathlib import Path
from typing import Literal

from game.drawing.box import Box
from game.drawing.figure import Figure, Picture, Text
from game.drawing.palette import SOFT_INK
from game.packs.problems import BadFile
from game.scenes.app import App
from game.scenes.history import rows
from game.scenes.history.comparison import Comparison
from game.scenes.history.people import People
from game.scenes.history.statistics import Statistics
from game.scenes.packs.pack_list import report
from game.scenes.review.screen import ReviewScene
from game.scenes.setup.new_game import quick_start
from game.storage.summary import Summary, summarise, with_blank_names
from game.ui.canvas import Canvas, Priority, Spot
from game.ui.scene import Scene
from game.ui.widgets import decorations, tooltips
from game.ui.widgets.dialog import Answer
from game.ui.widgets.page import draw_page
from game.ui.widgets.pager import Pager
from game.words import _, ngettext

Tab = Literal["unfinished", "past", "statistics", "comparison"]

_ROWS = 7


class History(Scene):
    def __init__(self, app: App) -> None:
        self._app, self._ledger = app, app.files.finished
        app.files.finished.refresh()
        self._saves = app.files.games.unfinished()
        # A save is read when its page is shown. None is for one that cannot be.
        self._read: dict[Path, tuple[Summary, str] | None] = {}
        self._pagers = {"unfinished": Pager(_ROWS), "past": Pager(_ROWS)}
        self._pagers["unfinished"].count = len(self._saves)
        self._own_name = app.preferences.settings.name
        self._people = People(self._ledger.games, self._own_name, self._own_name)
        self._figures: tuple[object, dict[Tab, Statistics | Comparison]] = None, {}
        self._tab: Tab = "unfinished" if self._saves else "past"

    def update(self, seconds: float) -> bool:
        shown = self._pagers["unfinished"].shown if self._tab == "unfinished" else ()
        if path := next((self._saves[at] for at in shown if self._saves[at] not in self._read), None):
            self._read[path] = self._glance(path)
            return True
        return self._app.catch_up()

    def cancel(self) -> None:
        self._app.show_title()

    def wheel(self, turns: float, canvas: Canvas) -> None:
        if self._tab in self._pagers:
            self._pagers[self._tab].wheel(turns)

    def draw(self, canvas: Canvas) -> None:
        _head, rest = draw_page(canvas, _("History"), 50)
        tabs, rest = rest.cut_top(38, 10)
        foot, body = rest.cut_bottom(42, 10)
        self._draw_tabs(canvas, tabs.inset(130, 0))
        if self._tab == "unfinished":
            self._draw_unfinished(canvas, body)
        elif self._tab == "past":
            self._draw_past(canvas, body)
        elif self._ledger.games:
            self._figures_shown().draw(canvas, body)
        else:
            text = _(
                "Finish a game, and your bests, your trend and your results against the bots start here."
            )
            self._draw_empty(canvas, body, "trophy", _("Nothing to count yet"), text)
        back, foot = foot.cut_left(150, 20)
        decorations.button(canvas, "back", back, _("Back"), self.cancel, icon="ui-left")
        corner, remark = foot.cut_right(340, 20)
        if self._tab in self._pagers:
            self._pagers[self._tab].draw(canvas, corner)
        elif self._ledger.games:
            self._people.draw(canvas, corner)
        canvas.write(Text(self._remark(), remark, 14, "italic", SOFT_INK))

    def _figures_shown(self) -> Statistics | Comparison:
        if self._people.source is not self._ledger.games:
            self._people = People(self._ledger.games, self._own_name, self._people.chosen)
        games, person = self._people.games, self._people.chosen
        if self._figures[0] is not games:
            self._figures = (
                games,
                {"statistics": Statistics(games, person), "comparison": Comparison(games, person)},
            )
        return self._figures[1][self._tab]

    def _remark(self) -> str:
        if behind := self._ledger.behind:
            return ngettext("Reading one more finished game…", "Reading {n} more finished games…", behind)
        if self._tab == "unfinished" or not self._ledger.games:
            return ""
        if self._tab == "comparison":
            return _(
                "A game is compared if it was solo and unaided, "
                "in a shipped dungeon, with the usual options and no twist."
            )
        return _("A game with hints, a second try or real dice earns bronze at most, and sets no best.")

    def _draw_tabs(self, canvas: Canvas, box: Box) -> None:
        tabs: dict[Tab, str] = {
            "unfinished": _("Unfinished ({n})", n=len(self._saves)),
            "past": _("Past games ({n})", n=len(self._ledger.games)),
            "statistics": _("Statistics"),
            "comparison": _("Comparisons"),
        }
        choices = {tab: (f"tab:{tab}", label) for tab, label in tabs.items()}
        show = partial(setattr, self, "_tab")
        decorations.tabs(canvas, box.columns(len(tabs), 8), choices, self._tab, show, priority=Priority.MAIN)

    def _draw_unfinished(self, canvas: Canvas, box: Box) -> None:
        if not self._saves:
            text = _("Every move is saved. Leave a game at any moment, and it will wait for you here.")
            self._draw_empty(canvas, box, "hourglass", _("No game is waiting"), text)
        for at, row in zip(self._pagers["unfinished"].shown, box.rows(_ROWS, 6), strict=False):
            path = self._saves[at]
            if path not in self._read:
                canvas.draw(row, rows.remark, "hourglass", _("Reading…"), path.name)
            elif read := self._read[path]:
                resume = Answer(f"resume:{at}", _("Continue"), partial(self._app.open, path), "pencil")
                self._draw_row(canvas, row, read[0], read[1], resume)
            else:
                self._draw_unreadable(canvas, row, at, path)

    def _draw_past(self, canvas: Canvas, box: Box) -> None:
        games, unreadable, pager = self._ledger.games, sorted(self._ledger.unreadable), self._pagers["past"]
        pager.count = len(games) + len(unreadable)
        if not pager.count and not self._ledger.behind:
            text = _("Each game that you finish is kept here, to watch again or to go over with the coach.")
            self._draw_empty(canvas, box, "scroll", _("Your story is still unwritten"), text)
        for at, row in zip(pager.shown, box.rows(_ROWS, 6), strict=False):
            if at >= len(games):
                self._draw_unreadable(canvas, row, at, unreadable[at - len(games)])
                continue
            game = games[-1 - at]
            replay = Answer(f"replay:{at}", _("Replay"), partial(self._show, game, False), "ui-play")
            review = Answer(f"review:{at}", _("Review"), partial(self._show, game, True), "ui-hint")
            self._draw_row(canvas, row, game, "", replay, review)

    def _draw_row(self, canvas: Canvas, box: Box, game: Summary, reached: str, *answers: Answer) -> None:
        game = with_blank_names(game, self._own_name)
        canvas.draw(box, rows.game, rows.words(game, reached))
        canvas.add(
            Spot(
                f"game:{game.record}",
                box.cut_right(rows.BUTTONS)[1],
                tip=tooltips.tip(partial(rows.note, game, reached)),
            )
        )
        _draw_buttons(canvas, box, *answers)

    def _draw_unreadable(self, canvas: Canvas, box: Box, at: int, path: Path) -> None:
        canvas.draw(box, rows.remark, "ui-warning", _("This save cannot be read"), path.name)
        _draw_buttons(canvas, box, Answer(f"why:{at}", _("See why"), partial(self._explain, path)))

    def _draw_empty(self, canvas: Canvas, box: Box, picture: str, title: str, text: str) -> None:
        buttons, words = Box.around(box.centre, 620, 340).cut_bottom(48, 16)
        canvas.draw(words, _empty, picture, title, text)
        invitations = {game: it.screens().invitation for game, it in self._app.games.items()}
        starts = [(game, *words()) for game, words in invitations.items() if words]
        places = buttons.inset(70, 0).columns(len(starts), 12)
        for (game, label, icon), place in zip(starts, places, strict=True):
            decorations.button(
                canvas, f"{game}:quick", place, label, partial(quick_start, self._app, game), icon=icon
            )

    def _glance(self, path: Path) -> tuple[Summary, str] | None:
        games = self._app.files.games
        try:
            game = games.read(path, self._app.library)
            reached = game.kind.screens().moment(game.position)
            return summarise(game, path.name, games.last_played(path)), reached
        except (BadFile, OSError):
            return None

    def _explain(self, path: Path) -> None:
        """A damaged save is set aside by this, and leaves the list."""
        self._app.open(path)
        self._app.files.finished.refresh()
        self._saves = self._app.files.games.unfinished()
        self._pagers["unfinished"].count = len(self._saves)

    def _show(self, summary: Summary, review: bool) -> None:
        """Show a past game's replay or review, from which closing returns here."""
        app, path = self._app, self._app.files.games.find(summary.record)
        if path is None:
            text = _("{file} is no longer among the saves. The game still counts.", file=summary.record)
            app.tell(_("The record is gone"), text)
            return
        try:
            game = app.files.games.read(path, app.library)
        except BadFile as bad:
            report(app.window, bad, path)
            return
        if not review:
            app.show_replay(game)
        elif game.result:
            app.window.push(ReviewScene(app, game))
        else:
            app.tell(_("Review"), _("This game's end was undone. Finish it again to review it."), "ui-hint")


def _draw_buttons(canvas: Canvas, row: Box, *answers: Answer) -> None:
    places = row.cut_right(rows.BUTTONS)[0].inset(10, 10).columns(len(answers), 6)
    for answer, place in zip(answers, places, strict=True):
        if answer.then:
            decorations.button(canvas, answer.id, place, answer.label, answer.then, icon=answer.icon)


def _empty(box: Box, picture: str, title: str, text: str) -> Figure:
    art, rest = box.cut_top(160, 8)
    heading, words = rest.cut_top(40, 4)
    return [
        Picture(picture, art.centre, 140),
        Text(title, heading, 26, "title", align="centre"),
        Text(text, words.inset(80, 0), 18, "italic", SOFT_INK, "centre", top=True),
    ]
