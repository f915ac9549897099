"""The dialog that offers to make a PDF and shows its pages, and the one that shows it being made."""

import random
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

import pygame

from game.drawing.box import Box
from game.drawing.palette import SOFT_INK, WHITE
from game.drawing.theme import BODY, GAP, MARGIN, SMALL, TIGHT, WIDE
from game.dungeon.new_game import paper_setup
from game.dungeon.printing import files
from game.dungeon.printing.choices import MOST_DUNGEONS, MOST_SHEETS, PAPERS, PARTS, Choices
from game.dungeon.printing.pages import Page, Printable, pages
from game.dungeon.rules.setup import TABLE_OPTIONS, Options
from game.dungeon.setup.dungeon_list import DungeonList
from game.packs.library import Library
from game.scenes.app import App
from game.storage.atomic_files import write_new
from game.storage.ids import file_name
from game.ui.canvas import Canvas
from game.ui.dialogs.dialog import Answer, Dialog, Message
from game.ui.grids import flow, table
from game.ui.layout import Custom, Item, aligned, column, grow, pad, row, sized
from game.ui.painting.measuring import measuring
from game.ui.painting.painter import paint
from game.ui.system import open_file
from game.ui.widgets.controls import Button, checkbox, stepper, tabs
from game.ui.widgets.labels import Label
from game.ui.widgets.pager import Pager
from game.ui.widgets.panels import progress_bar
from game.words import _, local, ngettext

if TYPE_CHECKING:
    from game.dungeon.printing.printer import Printer

Party = Literal["group", "solo", "both"]  # whom the cards and rules are for

_PREVIEW = 360, 300
_PREVIEW_SCALE = 1  # A page is painted at its own size and then reduced, so that its lines break as in print.
_PAGE_MARGIN = 0.03  # of a page's longer side


class PrintOffer(Dialog):
    width = 960

    def __init__(
        self,
        app: App,
        library: Library,
        dungeon: str,
        options: Options = TABLE_OPTIONS,
        twist: bool = False,
        sheets: int | None = None,
        parts: frozenset[str] = frozenset(PARTS),
    ) -> None:
        """`sheets` is the number of players, if it is known."""
        answers = [Answer("cancel", _("Cancel")), Answer("make", _("Make the PDF"), self._make, closes=False)]
        super().__init__(app.window, _("Print"), answers)
        self._app, self._options, self._twist = app, options, twist
        self._party: Party = "both" if sheets is None else "solo" if sheets == 1 else "group"
        self.dungeons = [self._printable(library, dungeon)]
        self.choices = Choices(sheets or 1, parts=parts)
        self._pager = Pager(1)
        self._preview: tuple[object, pygame.Surface] | None = None
        self._choose()

    def body(self, canvas: Canvas) -> Item:
        choices = self.choices

        def one_of(field: str, labels: dict[Any, tuple[str, str]]) -> Item:
            return tabs(labels, getattr(choices, field), lambda it: self._choose(**{field: it}), small=True)

        parts = (
            checkbox(f"part:{key}", label, "", key in choices.parts, partial(self._toggle, key))
            for key, label in (("sheets", _("Sheets")), ("cards", _("Cards")), ("rules", _("Rules")))
        )
        parties: dict[Party, tuple[str, str]] = {
            "group": ("for:group", _("A group")),
            "solo": ("for:solo", _("Solo")),
            "both": ("for:both", _("Both")),
        }
        count = stepper("sheets", str(choices.sheets), partial(self._count, -1), partial(self._count, 1))
        per_page = one_of("per_page", {1: ("per-page:1", _("One")), 2: ("per-page:2", _("Two"))})
        papers = {"a4": ("paper:a4", "A4"), "letter": ("paper:letter", _("US Letter"))}
        inks = {True: ("ink:colour", _("Colour")), False: ("ink:grey", _("Black and white"))}
        lines = [
            (_("Pages"), flow(parts, gap=WIDE)),
            *([(_("Sheets"), count), (_("Sheets on a page"), per_page)] if "sheets" in choices.parts else []),
            (_("Rules for"), tabs(parties, self._party, self._choose_party, small=True)),
            (_("Paper size"), one_of("paper", papers)),
            (_("Ink"), one_of("colour", inks)),
        ]
        form = table(([Label(title, BODY.bold), grow(item)] for title, item in lines), gap=WIDE, row_gap=GAP)
        right = column(
            form, Label(self._options_text(), SMALL.soft, name=True), self._dungeon_row(), gap=WIDE
        )
        return row(aligned(sized(self._pages_view(), _PREVIEW[0]), down="start"), grow(right), gap=MARGIN)

    def _pages_view(self) -> Item:
        page, total = self._pager.of(self._pages)[0], sum(it.copies for it in self._pages)
        copies = ngettext("This page is printed once.", "This page is printed {n} times.", page.copies)
        return column(
            Custom(partial(self._show_page, page), *_PREVIEW),
            self._pager.arrows("preview"),
            Label(copies, SMALL.soft, "centre"),
            Label(ngettext("{n} page in all", "{n} pages in all", total), BODY.bold, "centre"),
            gap=TIGHT,
        )

    def _show_page(self, page: Page, canvas: Canvas, box: Box) -> None:
        width, height = sorted(PAPERS[self.choices.paper], reverse=page.box.w >= page.box.h)
        scale = min(box.w / width, box.h / height)
        rect = canvas.pixels(Box.around(box.centre, width * scale, height * scale))
        key = page.figure, rect.size, self.choices.colour
        if self._preview is None or self._preview[0] != key:
            self._preview = key, _reduced(page, rect.size, self.choices.colour)
        canvas.surface.blit(self._preview[1], rect)

    def _dungeon_row(self) -> Item:
        several, more = len(self.dungeons) > 1, len(self.dungeons) < MOST_DUNGEONS
        chosen = (
            Button(f"dungeon:{at}", it.name, partial(self._drop, it), icon="ui-close", small=True, name=True)
            for at, it in enumerate(self.dungeons)
        )
        add = Button("add", _("Add a dungeon"), self._browse, icon="map", small=True, enabled=more)
        return flow([*(chosen if several else ()), add])

    def _options_text(self) -> str:
        twists = (local(it.book.twist.name) for it in self.dungeons if it.book.twist)
        named = [
            _("with missions") if self._options.missions else _("no missions"),
            _("distinct faces") if self._options.distinct_faces else _("repeated faces"),
            *twists,
        ]
        return _("The options of this game are printed: {options}.", options=_(", ").join(named))

    def _printable(self, library: Library, key: str) -> Printable:
        twist = self._twist and key in library.ids("twists")
        setup = paper_setup(key, self._options, twist, self._party == "solo")
        return Printable(library, setup, self._party == "both")

    def _choose(self, **changes: Any) -> None:
        self.choices = self.choices._replace(**changes)
        self._pages = pages(self.dungeons, self.choices)
        self._pager.count = len(self._pages)

    def _toggle(self, part: str) -> None:
        self._choose(parts=self.choices.parts ^ {part} or self.choices.parts)

    def _count(self, by: int) -> None:
        self._choose(sheets=max(1, min(MOST_SHEETS, self.choices.sheets + by)))

    def _choose_party(self, party: Party) -> None:
        self._party = party
        self.dungeons = [self._printable(it.library, it.book.setup.dungeon) for it in self.dungeons]
        self._choose()

    def _browse(self) -> None:
        self.window.push(DungeonList(self._app, None, self._add))

    def _add(self, key: str | None) -> None:
        """Add a dungeon that is not there yet. With None, it is drawn at random."""
        library, there = self._app.library, {it.book.setup.dungeon for it in self.dungeons}
        if keys := [it for it in library.ids("dungeons") if it not in there and key in (it, None)]:
            self.dungeons.append(self._printable(library, random.choice(keys)))
            self._choose()

    def _drop(self, dungeon: Printable) -> None:
        self.dungeons.remove(dungeon)
        self._choose()

    def _make(self) -> None:
        self.window.push(Printing(self))


class Printing(Dialog):
    """The dialog that shows a PDF being made, a little in each frame."""

    width = 460

    def __init__(self, offer: PrintOffer) -> None:
        super().__init__(offer.window, offer.title, [Answer("cancel", _("Cancel"))])
        self._offer = offer
        self._printer: Printer | None = None
        self._seen = False

    def body(self, canvas: Canvas) -> Item:
        self._seen = True
        done = self._printer.progress if self._printer else 0
        return pad(column(Label(_("Making the PDF…"), BODY, "centre"), progress_bar(done), gap=WIDE), 0, GAP)

    def update(self, seconds: float) -> bool:
        offer = self._offer
        if self._printer is None:
            if self._seen:
                from game.dungeon.printing.printer import Printer, Unprintable  # Slow to import.

                try:
                    self._printer = Printer(offer.dungeons, offer.choices)
                except Unprintable as error:
                    self.window.pop()
                    self.window.push(Message(self.window, _("The PDF could not be made"), str(error)))
        elif not self._printer.step():
            self.window.pop()
            self.window.pop()  # The offer has waited beneath, in case of a refusal.
            self.window.push(self._saved(self._printer.finish()))
        return True

    def _saved(self, pdf: bytes) -> Message:
        window, folder = self.window, files.folder()
        try:
            path = write_new(folder / f"{file_name(self._offer.dungeons[0].name)}.pdf", pdf)
        except OSError as error:
            text = _("{path} cannot be saved: {why}", path=folder, why=error.strerror or error)
            again = Answer("again", _("Try again"), lambda: window.push(self._saved(pdf)))
            cancel = Answer("cancel", _("Cancel"))
            return Message(window, _("The PDF could not be saved"), text, [cancel, again])
        text = _("It is saved as {path}\nYou will also need pencils, and scissors for any cards.", path=path)
        answers = [Answer("open", _("Open it"), partial(self._open, path)), Answer("ok", _("OK"))]
        return Message(window, _("The PDF is ready"), text, answers, "ui-tick")

    def _open(self, path: Path) -> None:
        if not open_file.show(path):
            text = _("No program was found to show it. It is saved as {path}", path=path)
            self.window.push(Message(self.window, _("The PDF is ready"), text))


def _reduced(page: Page, size: tuple[int, int], colour: bool) -> pygame.Surface:
    """Return a small picture of a page on its paper."""
    with measuring():
        image = paint(page.figure, page.box, _PREVIEW_SCALE).image
    paper = pygame.Surface(size, depth=32)
    paper.fill(WHITE)
    margin = -2 * round(max(size) * _PAGE_MARGIN)
    place = image.get_rect().fit(paper.get_rect().inflate(margin, margin))
    ground = pygame.Surface(image.size, depth=32)
    ground.fill(WHITE)
    ground.blit(image)
    paper.blit(pygame.transform.smoothscale(ground, place.size), place)
    pygame.draw.rect(paper, SOFT_INK, paper.get_rect(), 1)
    return paper if colour else pygame.transform.grayscale(paper)
