"""Makes a dungeon's PDF. Importing this loads fpdf2, which is slow."""

from game.dungeon.rulebook import Rulebook
from game.dungeon.setup import Setup
from game.dungeon.wording import dungeon_name
from game.packs.library import Library
from game.scenes.dungeon.paper.files import PAPERS
from game.scenes.dungeon.paper.pages import pages
from game.setups import Player
from game.ui.pdf import Document, measuring


class Printer:
    """It works a page at a time, so that a window can show how far it is."""

    def __init__(self, library: Library, dungeon: str, paper: str, colour: bool) -> None:
        # The cards are those of a game with rivals; the summary tells what differs alone.
        book = Rulebook(Setup(dungeon=dungeon, players=(Player(name=""),) * 2), library)
        self.document = Document(dungeon_name(dungeon, book.dungeon), PAPERS[paper], colour)
        with measuring():
            self.pages = list(pages(book))
        self.printed = 0

    def print_page(self) -> bool:
        """Returns whether there was one left."""
        if self.printed == len(self.pages):
            return False
        self.document.add_page(*self.pages[self.printed])
        self.printed += 1
        return True

    def finish(self) -> bytes:
        while self.print_page():
            pass
        return self.document.finish()
