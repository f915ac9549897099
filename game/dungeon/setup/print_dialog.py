"""The dialog that offers to make a dungeon's PDF, and the one that shows it being made."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Picture, Shadow, moved
from game.drawing.figure import Path as Shape
from game.drawing.palette import INK, SOFT_INK, WHITE, WINE
from game.drawing.theme import BODY, GAP, HEADING, MARGIN, TIGHT, WIDE
from game.dungeon.new_game import paper_setup
from game.dungeon.paper import files
from game.dungeon.rules.rulebook import Rulebook
from game.dungeon.rules.setup import TABLE_OPTIONS, Options
from game.dungeon.rules.wording.cards import dungeon_name
from game.dungeon.sheet import symbols
from game.dungeon.sheet.die_faces import pip_die
from game.packs.library import Library
from game.scenes.app import App
from game.storage.atomic_files import write_new
from game.ui.canvas import Canvas
from game.ui.dialogs.dialog import Answer, Dialog, Message
from game.ui.grids import grid
from game.ui.layout import Item, aligned, column, drawing, grow, pad, row, sized, space, stack
from game.ui.system import open_file
from game.ui.text.typesetting import enlarged
from game.ui.widgets.controls import checkbox
from game.ui.widgets.labels import Label, heading, picture
from game.ui.widgets.panels import card, progress_bar
from game.words import _

if TYPE_CHECKING:
    from game.dungeon.paper.printer import Printer


class PrintOffer(Dialog):
    width = 760

    def __init__(
        self,
        app: App,
        library: Library,
        dungeon: str,
        options: Options = TABLE_OPTIONS,
        twist: bool = False,
        sheets: int = 1,
    ) -> None:
        answers = [Answer("cancel", _("Cancel")), Answer("make", _("Make the PDF"), self._make)]
        super().__init__(app.window, _("Play on paper"), answers)
        self.library, self.setup = library, paper_setup(dungeon, options, twist)
        self._book = Rulebook(self.setup, library)
        self.name = dungeon_name(dungeon, self._book.dungeon)
        self.paper, self.colour = "a4", True

    def body(self, canvas: Canvas) -> Item:
        text = _(
            "The sheet, the cards to cut out and the rules in short. You will also need pencils and "
            "ordinary dice."
        )
        sizes = ("a4", "A4", _("210 × 297 mm")), ("letter", _("US Letter"), _("8.5 × 11 inches"))
        papers = (
            checkbox(f"paper:{key}", label, about, self.paper == key, partial(setattr, self, "paper", key))
            for key, label, about in sizes
        )
        inks = (
            checkbox(f"ink:{key}", label, "", self.colour == colour, partial(setattr, self, "colour", colour))
            for key, label, colour in (("colour", _("Colour"), True), ("grey", _("Black and white"), False))
        )
        choices = column(
            Label(text),
            column(heading(_("Paper size")), grid(papers, columns=2)),
            column(heading(_("Ink")), grid(inks, columns=2)),
            gap=WIDE,
        )
        return row(aligned(_pile(self._book, self.name)), grow(choices), gap=MARGIN)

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
                from game.dungeon.paper.printer import Printer  # Slow to import.

                self._printer = Printer(offer.library, offer.setup, offer.paper, offer.colour)
        elif not self._printer.step():
            self.window.pop()
            self.window.push(self._saved(self._printer.finish()))
        return True

    def _saved(self, pdf: bytes) -> Message:
        window, folder = self.window, files.folder()
        try:
            path = write_new(folder / f"{files.file_name(self._offer.name)}.pdf", pdf)
        except OSError as error:
            text = _("{path} cannot be saved: {why}", path=folder, why=error.strerror or error)
            again = Answer("again", _("Try again"), lambda: window.push(self._saved(pdf)))
            cancel = Answer("cancel", _("Cancel"))
            return Message(window, _("The PDF could not be saved"), text, [cancel, again])
        text = _("It is saved as {path}\nPrint the first page once for each player.", path=path)
        answers = [Answer("open", _("Open it"), partial(self._open, path)), Answer("ok", _("OK"))]
        return Message(window, _("The PDF is ready"), text, answers, "ui-tick")

    def _open(self, path: Path) -> None:
        if not open_file.show(path):
            text = _("No program was found to show it. It is saved as {path}", path=path)
            self.window.push(Message(self.window, _("The PDF is ready"), text))


def _pile(book: Rulebook, name: str) -> Item:
    """Return a picture of loose pages, with the dungeon's name and bosses on the top one."""
    bosses = (
        card(picture(symbols.boss(lair), 16, 76), edge=WINE, padding=(TIGHT, GAP)) for lair in book.lairs
    )
    top_page = column(
        sized(Label(name, HEADING, "centre", lines=2), height=48), row(map(grow, bosses), gap=6), gap=TIGHT
    )
    margins = column(
        space(height=28), row(space(16), grow(top_page), space(36), gap=0), space(height=72), gap=0
    )
    return sized(stack(drawing(_pages), margins), enlarged(200) + 90)


def _pages(box: Box) -> Figure:
    page = Box(box.x + 4, box.y + 22, box.w - 28, box.h - 52)
    die = Box.around(page.at(0.2, 0.98), 50)
    return [
        Shadow(page.moved(8, -6), 4),
        *(Shape(paths.inked_box(page.moved(9 * back, -9 * back)), WHITE, SOFT_INK, 1) for back in (2, 1, 0)),
        *pip_die(die, 4),
        *moved(pip_die(die, 2, INK), 58, 14),
        Picture("pencil", page.at(0.84, 0.97), 80),
    ]
