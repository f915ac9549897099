"""A game's rules as a book, with an index of chapters and a search."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import pygame

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Text
from game.drawing.palette import FAINT_INK, SOFT_INK
from game.drawing.topics import Topic
from game.scenes.guide.pages import Page, entry, paginate, search
from game.ui.canvas import Canvas, Spot
from game.ui.input import keyboard
from game.ui.scene import Scene
from game.ui.widgets import decorations
from game.ui.widgets.text_field import TextField
from game.ui.window import Window
from game.words import _, ngettext

_SIZE = (1220, 690)
_TURNS = {pygame.K_PAGEUP: -1, pygame.K_PAGEDOWN: 1}


class Guide(Scene):
    overlay = True

    def __init__(self, window: Window, title: str, topics: Sequence[Topic]) -> None:
        self.window, self.title, self.topics = window, title, topics
        self.chapters = list(dict.fromkeys(topic.chapter for topic in topics))
        self.chapter = self.page = 0
        self._field = TextField(blank=_("Search the rules"))
        self._pages: list[Page] = [[]]
        self._laid_out_for: object = None

    @property
    def typing(self) -> bool:
        return self._field.focused

    @property
    def query(self) -> str:
        return self._field.text.strip()

    @property
    def shown(self) -> Page:
        return self._pages[self.page]

    def draw(self, canvas: Canvas) -> None:
        box, index, heading, area, foot = _parts(canvas.box)
        canvas.add(Spot("backdrop", canvas.box, self._field.blur))
        canvas.draw(box, decorations.panel)
        canvas.draw(Box(index.right + 17, index.y, 2, index.h), _spine)
        self._draw_index(canvas, index)
        self._lay_out(canvas)
        count = sum(map(len, self._pages))
        found = ngettext("{n} topic found", "{n} topics found", count)
        canvas.draw(heading, decorations.heading, found if self.query else self.chapters[self.chapter])
        for place, block in self.shown:
            canvas.draw(place, entry, block)
        if not count:
            advice = _("No rule mentions that. Try a shorter word, or pick a chapter.")
            canvas.write(Text(advice, area, 18, "italic", SOFT_INK, "centre"))
        self._draw_foot(canvas, foot)

    def _lay_out(self, canvas: Canvas) -> None:
        key = self.query, self.chapter, canvas.scale, canvas.box
        if key != self._laid_out_for:
            own = [topic for topic in self.topics if topic.chapter == self.chapters[self.chapter]]
            topics = search(self.topics, self.query) if self.query else own
            self._pages, self._laid_out_for = paginate(canvas, topics, _parts(canvas.box).area), key
        self.page = min(self.page, len(self._pages) - 1)

    def _draw_index(self, canvas: Canvas, box: Box) -> None:
        title, box = box.cut_top(36, 8)
        canvas.write(Text(self.title, title, 24, "title", align="centre", name=True))
        field, box = box.cut_top(36, 12)
        if self._field.text:
            clear, field = field.cut_right(36, 4)
            decorations.button(
                canvas, "search:clear", clear, "", partial(self._open, self.chapter), icon="ui-close"
            )
        self._field.draw(canvas, "search", field, self._field.focus)
        count = len(self.chapters)
        rows = box.cut_top(min(box.h, 42 * count))[0].rows(count, 5)
        for n, (name, row) in enumerate(zip(self.chapters, rows, strict=True)):
            # The open chapter sticks out like a bookmark, so that colour is not its only sign.
            here = n == self.chapter and not self.query
            place = row._replace(w=row.w + 12 * here)
            decorations.button(
                canvas, f"chapter:{n}", place, name, partial(self._open, n), "dark" if here else "plain"
            )

    def _draw_foot(self, canvas: Canvas, box: Box) -> None:
        back, place, on = Box.around(box.centre, 420, box.h).columns(3, 8)
        for id, button, icon, way in (("page:back", back, "ui-left", -1), ("page:next", on, "ui-right", 1)):
            button, turn = Box.around(button.centre, 84, box.h), partial(self._turn, way)
            decorations.button(canvas, id, button, "", turn, icon=icon, enabled=self._can_turn(way))
        page = _("Page {n} of {count}", n=self.page + 1, count=len(self._pages))
        if len(self._pages) == 1 and not self.query:
            page = _("Chapter {n} of {count}", n=self.chapter + 1, count=len(self.chapters))
        canvas.write(Text(page, place, 15, "italic", SOFT_INK, "centre"))
        decorations.button(canvas, "close", box.cut_right(150)[0], _("Close"), self.window.pop, "main")

    def _open(self, chapter: int) -> None:
        self._field.blur()
        self._field.text, self.chapter, self.page = "", chapter, 0

    def _can_turn(self, way: int) -> bool:
        in_book = not self.query and 0 <= self.chapter + way < len(self.chapters)
        return in_book or 0 <= self.page + way < len(self._pages)

    def _turn(self, way: int) -> None:
        """Turn the page, past a chapter's end into the next chapter."""
        self._field.blur()
        self._lay_out(self.window.canvas)  # Several events can come between two drawings.
        if 0 <= self.page + way < len(self._pages):
            self.page += way
        elif self._can_turn(way):
            self.chapter += way
            self._lay_out(self.window.canvas)
            self.page = 0 if way > 0 else len(self._pages) - 1

    def key(self, event: pygame.Event) -> None:
        key = event.key if event.type == pygame.KEYDOWN else None
        if key in _TURNS:
            self._turn(_TURNS[key])
        elif self.typing:
            before = self.query
            self._field.key(event)
            if self.query != before:
                self.page = 0
        elif key == pygame.K_ESCAPE:
            self.window.pop()
        elif key == pygame.K_f and keyboard.with_command(event):
            self._field.focus()

    def wheel(self, turns: float, canvas: Canvas) -> None:
        if turns:
            self._turn(-1 if turns > 0 else 1)

    def cancel(self) -> None:
        self.window.pop()

    def close(self) -> None:
        self._field.blur()


class _Parts(NamedTuple):
    paper: Box
    chapters: Box
    heading: Box
    area: Box
    foot: Box


def _parts(window: Box) -> _Parts:
    paper = Box.around(window.centre, *_SIZE)
    chapters, rest = paper.inset(32, 26).cut_left(212, 36)
    heading, rest = rest.cut_top(32, 12)
    foot, area = rest.cut_bottom(40, 8)
    return _Parts(paper, chapters, heading, area, foot)


def _spine(box: Box) -> Figure:
    return [Path(paths.inked(box.at(0.5, 0), box.at(0.5, 1)), None, FAINT_INK, 1.2)]
