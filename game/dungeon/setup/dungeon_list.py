"""Every dungeon at a glance."""

from collections.abc import Callable, Sequence
from functools import partial

from game.drawing.palette import FAINT_INK
from game.drawing.theme import BODY, GAP, SMALL, TIGHT
from game.dungeon.descriptor import DUNGEON
from game.dungeon.rules.rulebook import Rulebook, book_of
from game.dungeon.rules.wording.cards import dungeon_name
from game.dungeon.sheet.thumbnail import thumbnail
from game.scenes.app import App
from game.scenes.campaign.progress import Progress
from game.storage.statistics.summary import map_of
from game.storage.statistics.totals import best_on
from game.ui.canvas import Canvas, Priority
from game.ui.dialogs.dialog import Answer, Dialog
from game.ui.grids import grid
from game.ui.layout import Item, Length, column, drawing, grow, row, sized
from game.ui.widgets.labels import Label, icon, line_height
from game.ui.widgets.pager import Pager
from game.ui.widgets.panels import choice_card
from game.ui.window import Window
from game.words import _

COLUMNS, _ROWS = 6, 2


class MapGallery(Dialog):
    """A dialog that offers maps to choose from, a page at a time."""

    width = 1100
    has_main_answer = False  # The maps are the main answers.

    def __init__(self, window: Window, title: str, answers: Sequence[Answer]) -> None:
        super().__init__(window, title, answers)
        self.pager = Pager(COLUMNS * _ROWS)

    def card(self, place: int) -> Item:
        """Return the card of the map at this place in the whole list."""
        raise NotImplementedError

    def body(self, canvas: Canvas) -> Item:
        return grid(self.pager.cells(map(self.card, self.pager.shown)), columns=COLUMNS)

    def corner(self) -> Item | None:
        return self.pager.buttons()

    def wheel(self, turns: float, canvas: Canvas) -> None:
        self.pager.wheel(turns)


def named_map(name: str, book: Rulebook, height: Length) -> list[Item]:
    """Return the top of a card: a name of up to two lines, and under it the map."""
    return [
        sized(Label(name, SMALL.serif, "centre", lines=2), height=2 * line_height(SMALL)),
        grow(drawing(thumbnail, book, height=height)),
    ]


class DungeonList(MapGallery):
    width = 1160

    def __init__(self, app: App, chosen: str | None, choose: Callable[[str | None], object]) -> None:
        """In `chosen` and for `choose`, None stands for a dungeon drawn at random."""
        at_random = Answer("any", _("Any dungeon"), partial(choose, None), "die")
        super().__init__(app.window, _("All dungeons"), [at_random, Answer("cancel", _("Cancel"))])
        self._app, self._chosen, self._choose = app, chosen, choose
        self.packs_changed()
        self.pager.turn_to(self._keys.index(chosen) if chosen in self._keys else 0)

    def packs_changed(self) -> None:
        app = self._app
        self._keys = list(app.library.ids("dungeons"))
        self._books: dict[str, Rulebook] = {}
        games = app.files.finished.games
        self._bests: dict[str, int | None] = {}
        self._games, self._campaign = games, Progress(DUNGEON, app.library, games)
        self.pager.count = len(self._keys)

    def card(self, place: int) -> Item:
        key = self._keys[place]
        if key not in self._books:
            self._books[key] = book_of(self._app.library, key)
            self._bests[key] = best_on(self._games, key, map_of("dungeon", key, self._app.library))
        book, best, chapter = self._books[key], self._bests[key], self._campaign.chapter(key)
        score = (
            Label(_("No best yet"), SMALL.italic.soft)
            if best is None
            else Label(_("Best: {n}", n=best), BODY.pencil)
        )
        medal = icon(f"medal-{chapter.medal}", 28) if chapter and chapter.medal else None
        body = column(
            named_map(dungeon_name(key, book.dungeon), book, (96, 170)),
            sized(row(medal, score, gap=TIGHT, justify="centre"), height=max(28, line_height())),
            gap=2,
        )
        chosen, click = key == self._chosen, partial(self.close_and, partial(self._choose, key))
        priority = Priority.PIECE if chosen else Priority.NONE
        return choice_card(
            f"dungeon:{key}",
            body,
            click,
            chosen=chosen,
            edge=FAINT_INK,
            padding=(GAP, TIGHT),
            priority=priority,
        )
