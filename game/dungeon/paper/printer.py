"""Makes a dungeon's PDF. Importing this loads fpdf2, which is slow."""

from collections.abc import Callable
from functools import partial

from game.drawing.figure import Text
from game.dungeon.paper.files import PAPERS
from game.dungeon.paper.pages import pages, paper_book
from game.dungeon.rules.wording import dungeon_name
from game.packs.library import Library
from game.ui.pdf import Document, measuring

_AT_ONCE = 40  # parts of a figure


class Printer:
    """Makes a PDF in short steps, so that a window can stay awake and show how far it is."""

    def __init__(self, library: Library, dungeon: str, paper: str, colour: bool) -> None:
        book = paper_book(library, dungeon)
        self._document = Document(dungeon_name(dungeon, book.dungeon), PAPERS[paper], colour)
        self._steps: list[Callable[[], None]] = []
        with measuring():
            for figure, box in pages(book):
                parts = sorted(figure, key=lambda part: isinstance(part, Text))
                self._steps.append(partial(self._document.add_page, box))
                for first in range(0, len(parts), _AT_ONCE):
                    self._steps.append(partial(self._document.paint, parts[first : first + _AT_ONCE]))
        self._taken = 0

    @property
    def progress(self) -> float:
        return self._taken / len(self._steps)

    def step(self) -> bool:
        """Take the next step. Returns whether there was one left."""
        if self._taken == len(self._steps):
            return False
        self._steps[self._taken]()
        self._taken += 1
        return True

    def finish(self) -> bytes:
        while self.step():
            pass
        return self._document.finish()
