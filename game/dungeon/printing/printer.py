"""Makes the PDF of a print. Importing this loads fpdf2, which is slow."""

from collections.abc import Callable, Sequence
from functools import partial

from game.drawing.figure import Text
from game.dungeon.printing.choices import PAPERS, Choices
from game.dungeon.printing.pages import Page, Printable, pages
from game.ui.painting.measuring import measuring, missing_letters
from game.ui.painting.pdf import Document
from game.words import _

_PARTS_PER_STEP = 40
_MOST_NAMED, _LONGEST_QUOTED = 12, 120


class Unprintable(Exception):
    """A text has letters that no font has."""


class Printer:
    """Makes a PDF in short steps, so that the window stays responsive and can show the progress."""

    def __init__(self, dungeons: Sequence[Printable], choices: Choices) -> None:
        """Raises Unprintable."""
        printed = pages(dungeons, choices)
        _check_letters(printed)
        title = _(", ").join(it.name for it in dungeons)
        self._document = Document(title, PAPERS[choices.paper], choices.colour)
        self._steps: list[Callable[[], None]] = []
        for figure, box, copies in printed:
            parts = sorted(figure, key=lambda part: isinstance(part, Text))
            self._steps.append(partial(self._document.add_page, box, copies))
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


def _check_letters(printed: Sequence[Page]) -> None:
    texts = (part for page in printed for part in page.figure if isinstance(part, Text))
    with measuring():
        # The shortest first, so that a name is quoted, and not a sentence that holds it.
        for words in sorted(texts, key=lambda it: len(it.text)):
            if letters := missing_letters(words)[:_MOST_NAMED]:
                raise Unprintable(
                    _(
                        "“{name}” cannot be printed, because no font on this computer has {letters}. "
                        "Install a font that has these letters, or change the name.",
                        name=words.text[:_LONGEST_QUOTED],
                        letters=_(", ").join(f"{it} (U+{ord(it):04X})" for it in letters),
                    )
                )
