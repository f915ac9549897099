"""The History screen, with tabs for unfinished games, past games, statistics, comparisons and habits."""

from functools import partial
from pathlib import Path
from typing import Literal

from game import folders
from game.drawing.theme import BODY, MARGIN, SMALL, TITLE, WIDE
from game.packs.problems import BadFile
from game.scenes.app import App
from game.scenes.history import rows
from game.scenes.history.habits import Habits
from game.scenes.history.people import PersonChooser
from game.scenes.history.saves import moved, summary_of
from game.scenes.packs.pack_list import report
from game.scenes.review.screen import ReviewScene
from game.scenes.setup.new_game import quick_start
from game.storage import save_listing
from game.storage.statistics.summary import Summary, with_blank_names
from game.ui.canvas import Canvas, Priority
from game.ui.grids import flow
from game.ui.layout import Item, aligned, column, grow, row, sized
from game.ui.scene import Scene
from game.ui.text.typesetting import enlarged, enlargement
from game.ui.widgets import tooltips
from game.ui.widgets.controls import Button, tabs
from game.ui.widgets.labels import Label, icon
from game.ui.widgets.pager import Pager
from game.ui.widgets.panels import show_page
from game.ui.widgets.scroll import Scroll
from game.words import _, ngettext

Tab = Literal["unfinished", "past", "paper", "statistics", "comparison", "habits", "deleted"]

_ROWS = 7  # on a page


class History(Scene):
    def __init__(self, app: App) -> None:
        self._app, self._finished = app, app.files.finished
        self._finished.refresh()
        self._saves: dict[Tab, list[Path]] = {}  # of each tab that lists saves
        # A game that has just been deleted or restored keeps its row, with Undo. This says where it is now.
        self._moved: dict[Path, Path] = {}
        # A save is read when its page is shown. None stands for one that cannot be read.
        self._summaries: dict[Path, tuple[Summary, str] | None] = {}
        self._pagers = {tab: Pager(_ROWS) for tab in ("unfinished", "past", "paper", "deleted")}
        self._list_saves()
        self._own_name = app.preferences.settings.name
        self._chooser: PersonChooser | None = None
        self._habits: Habits | None = None
        self._tab: Tab = "unfinished" if self._saves["unfinished"] else "past"
        if self._saves["paper"] and not (self._saves["unfinished"] or self._finished.games):
            self._tab = "paper"
        self._scroll = Scroll()

    def update(self, seconds: float) -> bool:
        shown = self._pagers[self._tab].of(self._listed) if self._listed else ()
        if path := next((path for path in shown if path not in self._summaries), None):
            self._summaries[path] = summary_of(self._app, self._moved.get(path, path))
            return True
        if self._app.catch_up():
            return True
        return self._tab == "habits" and bool(self._finished.games) and self._current_habits().update()

    def close(self) -> None:
        if self._habits:
            self._habits.close()

    def cancel(self) -> None:
        self._app.show_title()

    def wheel(self, turns: float, canvas: Canvas) -> None:
        if self._tab in self._pagers:
            self._pagers[self._tab].wheel(turns)

    def draw(self, canvas: Canvas) -> None:
        if self._tab in self._pagers:
            body = self._scroll.around(self._past() if self._tab == "past" else self._save_rows())
            corner = self._pagers[self._tab].buttons()
        elif self._finished.games:
            chooser = self._current_chooser()
            if self._tab == "habits":
                body = self._current_habits().item()
            else:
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

    @property
    def _listed(self) -> list[Path]:
        """The saves that this tab lists."""
        return self._saves.get(self._tab, [])

    def _choose_tab(self, tab: Tab) -> None:
        self._tab = tab
        if self._moved:
            self._list_saves()

    def _list_saves(self) -> None:
        self._saves = {
            "unfinished": self._app.files.games.unfinished(),
            "paper": save_listing.finished_on_paper(),
            "deleted": save_listing.deleted(),
        }
        for tab, saves in self._saves.items():
            self._pagers[tab].count = len(saves)
        self._moved.clear()
        self._summaries.clear()

    def _is_deleted(self, path: Path) -> bool:
        return self._moved.get(path, path).parent == folders.deleted_saves()

    def _delete_or_restore(self, path: Path) -> None:
        games = self._app.files.games
        summary = self._summaries.get(path)
        restore = partial(games.restore, finished=bool(summary and not summary[1]))
        move = restore if self._is_deleted(path) else games.delete
        if now := moved(self._app, move, self._moved.get(path, path)):
            self._moved[path] = now
        else:
            self._list_saves()

    def _current_chooser(self) -> PersonChooser:
        """Return the chooser, which is made anew whenever more finished games have been read."""
        if not self._chooser or self._chooser.source is not self._finished.games:
            chosen = self._chooser.chosen if self._chooser else self._own_name
            self._chooser = PersonChooser(self._finished.games, self._own_name, chosen)
        return self._chooser

    def _current_habits(self) -> Habits:
        chooser = self._current_chooser()
        if not self._habits or self._habits.games is not chooser.games:
            self.close()
            self._habits = Habits(self._app, chooser.games, chooser.chosen)
        return self._habits

    def _remark(self) -> str:
        if behind := self._finished.behind:
            return ngettext("Reading one more finished game…", "Reading {n} more finished games…", behind)
        if self._tab == "deleted":
            return _("Deleted games are kept here, in case you want one back.")
        if self._tab == "paper":
            return _("Games on paper earn no medals, and count for no statistics.")
        if self._tab == "unfinished" or not self._finished.games:
            return ""
        if self._tab == "habits":
            return _("The coach counts the costliest mistakes of each game. Second tries are left out.")
        if self._tab == "comparison":
            return _(
                "A game is compared if it was solo and unaided, "
                "in a shipped dungeon, with the usual options and no twist."
            )
        return _("A game with hints, a second try or real dice earns bronze at most, and sets no best.")

    def _tabs(self) -> Item:
        deleted = [self._is_deleted(path) for path in (*self._saves["unfinished"], *self._saves["deleted"])]
        labels: dict[Tab, str] = {
            "unfinished": _("Unfinished ({n})", n=deleted.count(False)),
            "past": _("Past games ({n})", n=len(self._finished.games)),
            "paper": _("On paper"),
            "statistics": _("Statistics"),
            "comparison": _("Comparisons"),
            "habits": _("Habits"),
        }
        if not (self._saves["paper"] or self._tab == "paper"):
            del labels["paper"]
        if any(deleted) or any(map(self._is_deleted, self._saves["paper"])) or self._tab == "deleted":
            labels["deleted"] = _("Deleted")
        choices = {tab: (f"tab:{tab}", label) for tab, label in labels.items()}
        buttons = tabs(choices, self._tab, self._choose_tab, priority=Priority.MAIN)
        return aligned(sized(buttons, enlarged(900)))

    def _save_rows(self) -> Item:
        if not self._listed:
            text = _("Every move is saved. Leave a game at any moment, and it will wait for you here.")
            return self._invitation("hourglass", _("No game is waiting"), text)
        return rows.page(self._save_row(at, self._listed[at]) for at in self._pagers[self._tab].shown)

    def _save_row(self, at: int, path: Path) -> Item:
        if path not in self._summaries:
            return rows.file_row("hourglass", _("Reading…"), path.name)
        summary, toggle = self._summaries[path], partial(self._delete_or_restore, path)
        now, deleted = self._moved.get(path, path), self._is_deleted(path)
        if deleted:
            label = _("Undo") if self._tab != "deleted" else _("Bring back")
            buttons: Item = Button(f"restore:{at}", label, toggle, icon="ui-undo")
        else:
            label = _("Open") if self._tab == "paper" else _("Continue")
            resume = Button(f"resume:{at}", label, partial(self._app.open, now), icon="pencil")
            delete = Button(
                f"delete:{at}", "", toggle, icon="ui-delete", tip=tooltips.says(_("Delete this game"))
            )
            buttons = row(grow(resume if summary else self._why(at, now)), delete)
        if not summary:
            return rows.file_row("ui-warning", _("This save cannot be read"), path.name, buttons)
        game, reached = with_blank_names(summary[0], self._own_name), summary[1]
        return rows.game_row(game, _("Deleted") if deleted and self._tab != "deleted" else reached, buttons)

    def _past(self) -> Item:
        games = self._finished.games
        unreadable = sorted(self._finished.unreadable)
        pager = self._pagers["past"]

        def past_row(at: int) -> Item:
            if at >= len(games):
                path = unreadable[at - len(games)]
                return rows.file_row(
                    "ui-warning", _("This save cannot be read"), path.name, self._why(at, path)
                )
            game = games[-1 - at]
            play, hint = ("ui-play", "ui-hint") if enlargement() == 1 else (None, None)  # for width
            replay = Button(f"replay:{at}", _("Replay"), partial(self._show, game, False), icon=play)
            review = Button(f"review:{at}", _("Review"), partial(self._show, game, True), icon=hint)
            return rows.game_row(with_blank_names(game, self._own_name), "", replay, review)

        pager.count = len(games) + len(unreadable)
        if not pager.count and not self._finished.behind:
            text = _("Each game that you finish is kept here, to watch again or to go over with the coach.")
            return self._invitation("scroll", _("Your story is still unwritten"), text)
        return rows.page(map(past_row, pager.shown))

    def _why(self, at: int, path: Path) -> Item:
        return Button(f"why:{at}", _("See why"), partial(self._explain, path))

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

    def _explain(self, path: Path) -> None:
        """Say why a save cannot be read. Opening a damaged one sets it aside, so the list is read again."""
        self._app.open(path)
        self._finished.refresh()
        self._list_saves()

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
            app.window.push(ReviewScene(app, game, summary.record))
        else:
            app.tell(_("Review"), _("This game's end was undone. Finish it again to review it."), "ui-hint")
