"""Makes a dungeon's PDF. Importing this loads fpdf2, which is slow."""

from collections.abc import Callable
from functools import partial

from game.drawing.figure import Text
from game.dungeon.descriptor import DUNGEON
from game.dungeon.paper.pages import pages
from game.dungeon.paper.paper_sizes import PAPERS
from game.dungeon.rules.rulebook import Rulebook
from game.dungeon.rules.setup import Setup
from game.dungeon.rules.wording.cards import dungeon_name
from game.packs.library import Library
from game.playthrough.house_rules import house_rule_name, house_rules
from game.ui.painting.pdf import Document, measuring

_PARTS_PER_STEP = 40


class Printer:
    """Makes a PDF in short steps, so that the window stays responsive and can show the progress."""

    def __init__(self, library: Library, setup: Setup, paper: str, colour: bool) -> None:
        book = Rulebook(setup, library)
        rules = [house_rule_name(key, library) for key in house_rules(DUNGEON, setup, library)]
        self._document = Document(dungeon_name(setup.dungeon, book.dungeon), PAPERS[paper], colour)
        self._steps: list[Callable[[], None]] = []
        with measuring():
            for figure, box in pages(book, rules):
                parts = sorted(figure, key=lambda part: isinstance(part, Text))
                self._steps.append(partial(self._document.add_page, box))
                for first in range(0, len(parts), _PARTS_PER_STEP):
                    self._steps.append(partial(self._document.paint, parts[first : first + _PARTS_PER_STEP]))
        self._taken = 0

    @property
    def progress(self) -> float:
        return self._taken / len(self._steps)

    def step(self) -> bool:
        """Take the next step, and return whether there was one left."""
        if self._taken == len(self._steps):
            return False
        self._steps[self._taken]()
        self._taken += 1
        return True

    def finish(self) -> bytes:
        while self.step():
            pass
        return self._document.finish()
