"""The History screen, with tabs for unfinished games, past games, statistics and comparisons."""

from functools import partial
from pathlib import Path
from typing import Literal

from game.drawing.theme import BODY, MARGIN, SMALL, TITLE, WIDE
from game.packs.problems import BadFile
from game.scenes.app import App
from game.scenes.history import rows
from game.scenes.history.people import PersonChooser
from game.scenes.packs.pack_list import report
from game.scenes.review.screen import ReviewScene
from game.scenes.setup.new_game import quick_start
from game.storage.statistics.summary import Summary, summarise, with_blank_names
from game.ui.canvas import Canvas, Priority
from game.ui.grids import flow
from game.ui.layout import Item, aligned, column, grow, row, sized
from game.ui.scene import Scene
from game.ui.text.typesetting import enlarged, enlargement
from game.ui.widgets.controls import Button, tabs
from game.ui.widgets.labels import Label, icon
from game.ui.widgets.pager import Pager
from game.ui.widgets.panels import show_page
from game.ui.widgets.scroll import Scroll
from game.words import _, ngettext

Tab = Literal["unfinished", "past", "statistics", "comparison"]

_ROWS = 7  # on a page


class History(Scene):
    def __init__(self, app: App) -> None:
        self._app, self._finished = app, app.files.finished
        self._finished.refresh()
        self._saves = app.files.games.unfinished()
        # A save is read when its page is shown. None stands for one that cannot be read.
        self._summaries: dict[Path, tuple[Summary, str] | None] = {}
        self._pagers = {"unfinished": Pager(_ROWS, len(self._saves)), "past": Pager(_ROWS)}
        self._own_name = app.preferences.settings.name
        self._chooser: PersonChooser | None = None
        self._tab: Tab = "unfinished" if self._saves else "past"
        self._scroll = Scroll()

    def update(self, seconds: float) -> bool:
        shown = self._pagers["unfinished"].of(self._saves) if self._tab == "unfinished" else ()
        if path := next((path for path in shown if path not in self._summaries), None):
            self._summaries[path] = self._summarise(path)
            return True
        return self._app.catch_up()

    def cancel(self) -> None:
        self._app.show_title()

    def wheel(self, turns: float, canvas: Canvas) -> None:
        if self._tab in self._pagers:
            self._pagers[self._tab].wheel(turns)

    def draw(self, canvas: Canvas) -> None:
        if self._tab in self._pagers:
            body = self._scroll.around(self._unfinished() if self._tab == "unfinished" else self._past())
            corner = self._pagers[self._tab].buttons()
        elif self._finished.games:
            chooser = self._current_chooser()
            body = (chooser.statistics if self._tab == "statistics" else chooser.comparison).item()
            corner = chooser.item()
        else:
            text = _(
                "Finish a game, and your bests, your trend and your results against the bots start here."
            )
            body, corner = self._invitation("trophy", _("Nothing to count yet"), text), None
        foot = row(
            sized(Button("back", _("Back"), self.cancel, icon="ui-left"), 150),
            grow(Label(self._remark(), SMALL.italic.soft)),
            sized(corner, 310) if corner else None,
            gap=WIDE,
            align="centre",
        )
        title, head = _("History"), self._tabs()
        if enlargement() > 1:  # The title shares the line of the tabs, so that a page keeps all its rows.
            title, head = "", row(Label(title, TITLE), grow(head), gap=MARGIN)
        show_page(canvas, title, column(head, grow(body), foot))

    def _current_chooser(self) -> PersonChooser:
        """Return the chooser, which is made anew whenever more finished games have been read."""
        if not self._chooser or self._chooser.source is not self._finished.games:
            chosen = self._chooser.chosen if self._chooser else self._own_name
            self._chooser = PersonChooser(self._finished.games, self._own_name, chosen)
        return self._chooser

    def _remark(self) -> str:
        if behind := self._finished.behind:
            return ngettext("Reading one more finished game…", "Reading {n} more finished games…", behind)
        if self._tab == "unfinished" or not self._finished.games:
            return ""
        if self._tab == "comparison":
            return _(
                "A game is compared if it was solo and unaided, "
                "in a shipped dungeon, with the usual options and no twist."
            )
        return _("A game with hints, a second try or real dice earns bronze at most, and sets no best.")

    def _tabs(self) -> Item:
        labels: dict[Tab, str] = {
            "unfinished": _("Unfinished ({n})", n=len(self._saves)),
            "past": _("Past games ({n})", n=len(self._finished.games)),
            "statistics": _("Statistics"),
            "comparison": _("Comparisons"),
        }
        choices = {tab: (f"tab:{tab}", label) for tab, label in labels.items()}
        buttons = tabs(choices, self._tab, partial(setattr, self, "_tab"), priority=Priority.MAIN)
        return aligned(sized(buttons, enlarged(900)))

    def _unfinished(self) -> Item:
        def save_row(at: int, path: Path) -> Item:
            if path not in self._summaries:
                return rows.file_row("hourglass", _("Reading…"), path.name)
            if not (summary := self._summaries[path]):
                return self._unreadable_row(at, path)
            resume = Button(f"resume:{at}", _("Continue"), partial(self._app.open, path), icon="pencil")
            return rows.game_row(with_blank_names(summary[0], self._own_name), summary[1], resume)

        if not self._saves:
            text = _("Every move is saved. Leave a game at any moment, and it will wait for you here.")
            return self._invitation("hourglass", _("No game is waiting"), text)
        return rows.page(save_row(at, self._saves[at]) for at in self._pagers["unfinished"].shown)

    def _past(self) -> Item:
        games = self._finished.games
        unreadable = sorted(self._finished.unreadable)
        pager = self._pagers["past"]

        def past_row(at: int) -> Item:
            if at >= len(games):
                return self._unreadable_row(at, unreadable[at - len(games)])
            game = games[-1 - at]
            button = partial(Button, small=enlargement() > 1)  # The names need the width.
            replay = button(f"replay:{at}", _("Replay"), partial(self._show, game, False), icon="ui-play")
            review = button(f"review:{at}", _("Review"), partial(self._show, game, True), icon="ui-hint")
            return rows.game_row(with_blank_names(game, self._own_name), "", replay, review)

        pager.count = len(games) + len(unreadable)
        if not pager.count and not self._finished.behind:
            text = _("Each game that you finish is kept here, to watch again or to go over with the coach.")
            return self._invitation("scroll", _("Your story is still unwritten"), text)
        return rows.page(map(past_row, pager.shown))

    def _unreadable_row(self, at: int, path: Path) -> Item:
        why = Button(f"why:{at}", _("See why"), partial(self._explain, path))
        return rows.file_row("ui-warning", _("This save cannot be read"), path.name, why)

    def _invitation(self, picture: str, title: str, text: str) -> Item:
        """Return what an empty tab shows, with a button that starts each game."""
        buttons = []
        for id, game in self._app.games.items():
            if invitation := game.screens().invitation:
                label, sign = invitation()
                buttons.append(
                    grow(Button(f"{id}:quick", label, partial(quick_start, self._app, id), icon=sign))
                )
        words = Label(title, TITLE, "centre"), Label(text, BODY.italic.soft, "centre")
        return aligned(sized(column(icon(picture, 140), words, flow(buttons), gap=WIDE), enlarged(460)))

    def _summarise(self, path: Path) -> tuple[Summary, str] | None:
        games = self._app.files.games
        try:
            game = games.read(path, self._app.library)
            reached = game.kind.screens().moment(game.position)
            return summarise(game, path.name, games.last_played(path)), reached
        except (BadFile, OSError):
            return None

    def _explain(self, path: Path) -> None:
        """Say why a save cannot be read. Opening a damaged one sets it aside, so the list is read again."""
        self._app.open(path)
        self._finished.refresh()
        self._saves = self._app.files.games.unfinished()
        self._pagers["unfinished"].count = len(self._saves)

    def _show(self, summary: Summary, review: bool) -> None:
        """Open a past game's replay or review over this screen."""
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
