"""The card that offers to make a dungeon's PDF, and the one that shows it being made."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Picture, Shadow, Text, moved
from game.drawing.figure import Path as Shape
from game.drawing.palette import CARD, GOLD, INK, SOFT_INK, WHITE, WINE
from game.dungeon.new_game import paper_setup
from game.dungeon.paper import files
from game.dungeon.rules.rulebook import Rulebook
from game.dungeon.rules.setup import TABLE_OPTIONS, Options
from game.dungeon.rules.wording.cards import dungeon_name
from game.dungeon.sheet import symbols
from game.dungeon.sheet.die_faces import pip_die
from game.packs.library import Library
from game.scenes.app import App
from game.storage.whole_files import write_new
from game.ui.canvas import Canvas
from game.ui.system import open_file
from game.ui.widgets import decorations
from game.ui.widgets.dialog import Answer, Dialog, Message
from game.words import _

if TYPE_CHECKING:
    from game.dungeon.paper.printer import Printer


class PrintOffer(Dialog):
    def __init__(
        self, app: App, library: Library, dungeon: str, options: Options = TABLE_OPTIONS, twist: bool = False
    ) -> None:
        answers = [Answer("cancel", _("Cancel")), Answer("make", _("Make the PDF"), self._make)]
        super().__init__(app.window, _("Play on paper"), answers)
        self.library, self.setup = library, paper_setup(dungeon, options, twist)
        self._book = Rulebook(self.setup, library)
        self.name = dungeon_name(dungeon, self._book.dungeon)
        self.paper, self.colour = "a4", True

    def body_size(self, canvas: Canvas) -> tuple[float, float]:
        return 760, 272

    def draw_body(self, canvas: Canvas, box: Box) -> None:
        art, rest = box.cut_left(290, 24)
        canvas.draw(art.inset(0, 10), _pile, self._book, self.name)
        about, rest = rest.cut_top(84, 4)
        text = _(
            "The sheet, the cards to cut out and the rules in short. You will also need pencils and "
            "ordinary dice."
        )
        canvas.write(Text(text, about, 17))
        paper, ink = rest.rows(2)
        sizes = [("a4", "A4", _("210 × 297 mm")), ("letter", _("US Letter"), _("8.5 × 11 inches"))]
        for (key, label, about_it), place in zip(sizes, _under(canvas, paper, _("Paper size")), strict=True):
            choose = partial(setattr, self, "paper", key)
            decorations.checkbox(canvas, f"paper:{key}", place, label, about_it, self.paper == key, choose)
        inks = [("colour", _("Colour"), True), ("grey", _("Black and white"), False)]
        for (key, label, colour), place in zip(inks, _under(canvas, ink, _("Ink")), strict=True):
            choose = partial(setattr, self, "colour", colour)
            decorations.checkbox(canvas, f"ink:{key}", place, label, "", self.colour == colour, choose)

    def _make(self) -> None:
        self.window.push(Printing(self))


class Printing(Dialog):
    """The card that shows a PDF being made, a little in each frame."""

    def __init__(self, offer: PrintOffer) -> None:
        super().__init__(offer.window, offer.title, [Answer("cancel", _("Cancel"))])
        self._offer = offer
        self._printer: Printer | None = None
        self._seen = False

    def body_size(self, canvas: Canvas) -> tuple[float, float]:
        return 460, 84

    def draw_body(self, canvas: Canvas, box: Box) -> None:
        words, bar = box.cut_top(40, 6)
        canvas.write(Text(_("Making the PDF…"), words, 17, align="centre"))
        done = self._printer.progress if self._printer else 0
        canvas.draw(bar.cut_top(18)[0], _progress, done)
        self._seen = True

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


def _under(canvas: Canvas, box: Box, title: str) -> list[Box]:
    """Draws a heading, and returns the places of the two choices beneath it."""
    return decorations.under_heading(canvas, box, title, 26, 10).columns(2, 8)


def _pile(box: Box, book: Rulebook, name: str) -> Figure:
    """Loose pages, with the dungeon's bosses on the top one."""
    page = Box(box.x + 4, box.y + 22, box.w - 28, box.h - 52)
    figure: Figure = [Shadow(page.moved(8, -6), 4)]
    for back in (2, 1, 0):
        figure.append(Shape(paths.inked_box(page.moved(9 * back, -9 * back)), WHITE, SOFT_INK, 1))
    title, rest = page.inset(14).cut_top(48, 4)
    figure.append(Text(name, title, 18, "title", align="centre", name=True))
    for lair, place in zip(book.lairs, rest.cut_top(92)[0].columns(len(book.lairs), 6), strict=True):
        figure.append(Shape(paths.rounded(place, 6), CARD, WINE, 1.5))
        figure.append(Picture(symbols.boss(lair), place.centre, min(place.w, place.h) - 8))
    die = Box.around(page.at(0.2, 0.98), 50)
    figure += [*pip_die(die, 4), *moved(pip_die(die, 2, INK), 58, 14)]
    return [*figure, Picture("pencil", page.at(0.84, 0.95), 88)]


def _progress(box: Box, done: float) -> Figure:
    filled = box.cut_left(max(box.h, box.w * done))[0]
    return [
        Shape(paths.rounded(box, 9), CARD),
        Shape(paths.rounded(filled, 9), GOLD),
        Shape(paths.rounded(box, 9), None, INK, 1.4),
    ]
