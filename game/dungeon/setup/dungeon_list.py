"""Every dungeon at a glance."""

from collections.abc import Callable
from functools import partial

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Picture, Text
from game.drawing.palette import CARD, FAINT_INK, GOLD, INK, PENCIL, SOFT_INK, mix
from game.dungeon.campaign.chapters import Campaign
from game.dungeon.rules.rulebook import Rulebook, book_of
from game.dungeon.rules.wording.cards import dungeon_name
from game.dungeon.setup.map_gallery import COLUMNS, ROWS, MapGallery, corner_under
from game.dungeon.sheet.thumbnail import thumbnail
from game.scenes.app import App
from game.scenes.history.totals import best_on
from game.storage.summary import map_of
from game.ui.canvas import Canvas, Priority, Spot
from game.ui.widgets import decorations
from game.ui.widgets.dialog import Answer
from game.ui.widgets.pager import Pager
from game.words import _


class DungeonList(MapGallery):
    def __init__(self, app: App, chosen: str | None, choose: Callable[[str | None], object]) -> None:
        """In `chosen` and for `choose`, None stands for a dungeon drawn at random."""
        at_random = Answer("any", _("Any dungeon"), partial(choose, None), "die")
        super().__init__(app.window, _("All dungeons"), [at_random, Answer("cancel", _("Cancel"))])
        self._app, self._chosen, self._choose = app, chosen, choose
        self.pager = Pager(COLUMNS * ROWS)
        self.restock()
        self.pager.turn_to(self._keys.index(chosen) if chosen in self._keys else 0)

    def restock(self) -> None:
        app = self._app
        self._keys = list(app.library.ids("dungeons"))
        self._books: dict[str, Rulebook] = {}
        games = app.files.finished.games
        self._bests: dict[str, int | None] = {}
        self._games, self._campaign = games, Campaign(app.library, games)
        self.pager.count = len(self._keys)

    def body_size(self, canvas: Canvas) -> tuple[float, float]:
        return 1160, 520

    def draw_body(self, canvas: Canvas, box: Box) -> None:
        for at, place in zip(self.pager.shown, box.grid(COLUMNS, ROWS, 10), strict=False):
            key = self._keys[at]
            if key not in self._books:
                self._books[key] = book_of(self._app.library, key)
                self._bests[key] = best_on(self._games, key, map_of("dungeon", key, self._app.library))
            chosen, stage, best = key == self._chosen, self._campaign.stage(key), self._bests[key]
            click = partial(self.give, Answer(key, "", partial(self._choose, key)))
            priority = Priority.PIECE if chosen else Priority.NONE
            hovered = canvas.add(Spot(f"dungeon:{key}", place, click, lit=True, priority=priority))
            medal = stage.medal if stage else None
            canvas.draw(place, _card, self._books[key], chosen, medal, best)
            if hovered:
                canvas.draw(place, decorations.glow, True, 8)
        self.pager.draw(canvas, corner_under(box))


def _card(box: Box, book: Rulebook, chosen: bool, medal: str | None, best: int | None) -> Figure:
    foot, rest = box.inset(8, 6).cut_bottom(26, 2)
    name, art = rest.cut_top(40, 2)
    score = _("No best yet") if best is None else _("Best: {n}", n=best)
    fill, rim, width = (mix(CARD, GOLD, 0.45), INK, 2.4) if chosen else (CARD, FAINT_INK, 1.2)
    return [
        Path(paths.rounded(box, 8), fill, rim, width),
        Text(dungeon_name(book.setup.dungeon, book.dungeon), name, 15, "title", align="centre", name=True),
        *thumbnail(art, book),
        *([Picture(f"medal-{medal}", (foot.x + 14, foot.centre[1]), 28)] if medal else []),
        Text(score, foot, 14, "italic", SOFT_INK, "centre")
        if best is None
        else Text(score, foot, 17, "pencil", PENCIL, "centre"),
    ]
