"""The one scale of type and gaps for everything outside the paper sheet. The colours are in `palette`."""

from typing import NamedTuple

from game.drawing.box import Box
from game.drawing.figure import Align, Font, Text
from game.drawing.palette import INK, PENCIL, SOFT_INK


class TextStyle(NamedTuple):
    """A size from the scale, with a font and a colour. Variants chain, as in `SMALL.italic.soft`."""

    size: float
    font: Font = "text"
    colour: str = INK

    @property
    def bold(self) -> "TextStyle":
        return TextStyle(self.size, "bold", self.colour)

    @property
    def italic(self) -> "TextStyle":
        return TextStyle(self.size, "italic", self.colour)

    @property
    def serif(self) -> "TextStyle":
        return TextStyle(self.size, "title", self.colour)

    @property
    def figures(self) -> "TextStyle":
        return TextStyle(self.size, "figures", self.colour)

    @property
    def pencil(self) -> "TextStyle":
        return TextStyle(self.size, "pencil", PENCIL)

    @property
    def soft(self) -> "TextStyle":
        return self.coloured(SOFT_INK)

    def coloured(self, colour: str) -> "TextStyle":
        return TextStyle(self.size, self.font, colour)

    def text(self, words: str, box: Box, align: Align = "left", name: bool = False) -> Text:
        """Return text for a figure. It grows in full with the text size setting, so its box needs room."""
        return Text(words, box, self.size, self.font, self.colour, align, name=name, full_size=True)


TINY = TextStyle(12)  # on small cards, chips and the axes of graphs
SMALL = TextStyle(14)  # captions, notes and the log
BODY = TextStyle(17)  # sentences, names and buttons
HEADING = TextStyle(20, "title")  # of a section or a card
TITLE = TextStyle(26, "title")  # of a page or a dialog
BANNER = TextStyle(34, "title")  # of a fight or a final score

# Gaps stay the same at every text size, which leaves the room to the words.
TIGHT = 4  # between the lines of one thing
GAP = 8  # between neighbours
WIDE = 16  # between groups
MARGIN = 32  # inside the edge of a page or a dialog

RADIUS = 8  # of the corners of cards and plates
