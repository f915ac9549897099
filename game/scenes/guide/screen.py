"""A game's rules as a book, with an index of chapters and a search."""

from collections.abc import Sequence
from functools import partial

import pygame

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path
from game.drawing.guide_topics import Topic
from game.drawing.palette import CREAM, FAINT_INK, INK
from game.drawing.theme import BODY, SMALL, TIGHT, TITLE, WIDE
from game.scenes.guide.pages import Page, page_item, paginate, search
from game.ui.canvas import Canvas, Spot
from game.ui.input import keyboard
from game.ui.layout import Custom, Item, aligned, column, drawing, grow, pad, row, sized, space, spring
from game.ui.scene import Scene
from game.ui.text.typesetting import enlarged
from game.ui.widgets.controls import CONTROL_HEIGHT, Button
from game.ui.widgets.labels import Label, heading
from game.ui.widgets.panels import panel
from game.ui.widgets.scroll import Scroll
from game.ui.widgets.text_field import TextField
from game.ui.window import Window
from game.words import _, ngettext

_SIZE = 1220, 690
_BOOKMARK = 12  # how far the open chapter sticks out, so that colour is not its only sign
_TURNS = {pygame.K_PAGEUP: -1, pygame.K_PAGEDOWN: 1}


class Guide(Scene):
    overlay = True

    def __init__(self, window: Window, title: str, topics: Sequence[Topic]) -> None:
        self.window, self.title, self.topics = window, title, topics
        self.chapters = list(dict.fromkeys(topic.chapter for topic in topics))
        self.chapter = self.page = 0
        self._field = TextField(blank=_("Search the rules"))
        self._pages: list[Page] = [[]]
        self._area = Box(0, 0, 0, 0)  # of the page that was last drawn
        self._paginated_for: object = None
        self._index_scroll, self._page_scroll = Scroll("index"), Scroll()

    @property
    def typing(self) -> bool:
        return self._field.focused

    @property
    def query(self) -> str:
        return self._field.text.strip()

    @property
    def shown(self) -> list[Topic]:
        return [topic for topics in self._pages[self.page] for topic in topics]

    def draw(self, canvas: Canvas) -> None:
        found = ngettext("{n} topic found", "{n} topics found", len(self._listed()))
        # The pages are counted only once their area is known, and the foot depends on that count.
        book = column(
            pad(heading(found if self.query else self.chapters[self.chapter]), 0, TIGHT),
            grow(Custom(self._draw_page)),
            Custom(lambda canvas, box: self._foot().draw(canvas, box), height=CONTROL_HEIGHT),
        )
        index = row(sized(self._index(), enlarged(212) + _BOOKMARK), drawing(_spine, width=2), gap=TIGHT)
        paper = sized(panel("", row(index, grow(book), gap=WIDE)), enlarged(_SIZE[0]), enlarged(_SIZE[1]))
        canvas.add(Spot("backdrop", canvas.box, self._field.blur))
        aligned(paper).draw(canvas, canvas.box.inset(TIGHT))

    def _listed(self) -> list[Topic]:
        if self.query:
            return search(self.topics, self.query)
        return [topic for topic in self.topics if topic.chapter == self.chapters[self.chapter]]

    def _paginate(self, canvas: Canvas) -> None:
        key = self.query, self.chapter, canvas.scale, self._area
        if key != self._paginated_for:
            self._pages, self._paginated_for = paginate(canvas, self._listed(), self._area), key
        self.page = min(self.page, len(self._pages) - 1)

    def _draw_page(self, canvas: Canvas, box: Box) -> None:
        self._area = box
        self._paginate(canvas)
        advice = _("No rule mentions that. Try a shorter word, or pick a chapter.")
        page = page_item(self._pages[self.page]) if self.shown else Label(advice, BODY.italic.soft, "centre")
        self._page_scroll.around(page).draw(canvas, box)

    def _index(self) -> Item:
        def chapter_button(n: int, name: str) -> Item:
            is_open = n == self.chapter and not self.query
            label = Label(name, BODY.bold.coloured(CREAM if is_open else INK), "centre")
            button = Button(
                f"chapter:{n}", label, partial(self._open, n), "dark" if is_open else "plain", small=True
            )
            return sized(button if is_open else short(button), height=(0, 38))

        def short(item: Item) -> Item:
            return row(grow(item), space(_BOOKMARK), gap=0)

        clear = Button("search:clear", "", partial(self._open, self.chapter), icon="ui-close", small=True)
        field = row(grow(self._field.item("search")), clear if self._field.text else None, gap=TIGHT)
        chapters = column((chapter_button(*it) for it in enumerate(self.chapters)), gap=TIGHT)
        title = Label(self.title, TITLE, "centre", name=True)
        return column(short(title), short(field), grow(self._index_scroll.around(chapters)))

    def _foot(self) -> Item:
        def arrow(id: str, icon: str, way: int) -> Item:
            return sized(Button(id, "", partial(self._turn, way), icon=icon, enabled=self._can_turn(way)), 84)

        place = _("Page {n} of {count}", n=self.page + 1, count=len(self._pages))
        if len(self._pages) == 1 and not self.query:
            place = _("Chapter {n} of {count}", n=self.chapter + 1, count=len(self.chapters))
        return row(
            spring(),
            arrow("page:back", "ui-left", -1),
            sized(Label(place, SMALL.italic.soft, "centre"), enlarged(150)),
            arrow("page:next", "ui-right", 1),
            grow(aligned(sized(Button("close", _("Close"), self.window.pop, "main"), 150), "end")),
        )

    def _open(self, chapter: int) -> None:
        self._field.blur()
        self._field.text, self.chapter, self.page = "", chapter, 0
        self._page_scroll.to_start()

    def _can_turn(self, way: int) -> bool:
        in_book = not self.query and 0 <= self.chapter + way < len(self.chapters)
        return in_book or 0 <= self.page + way < len(self._pages)

    def _turn(self, way: int) -> None:
        """Turn the page. After a chapter's last page comes the next chapter."""
        self._page_scroll.to_start()
        self._field.blur()
        self._paginate(self.window.canvas)  # Several events can come between two drawings.
        if 0 <= self.page + way < len(self._pages):
            self.page += way
        elif self._can_turn(way):
            self.chapter += way
            self._paginate(self.window.canvas)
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


def _spine(box: Box) -> Figure:
    return [Path(paths.inked(box.at(0.5, 0), box.at(0.5, 1)), None, FAINT_INK, 1.2)]
