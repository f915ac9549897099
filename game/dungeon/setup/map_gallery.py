"""A dialog that offers maps to choose from, a page at a time."""

from game.ui.canvas import Canvas
from game.ui.dialogs.dialog import Dialog
from game.ui.widgets.pager import Pager

COLUMNS, ROWS = 6, 2


class MapGallery(Dialog):
    pager: Pager
    has_main_answer = False  # The maps are the main answers.

    def wheel(self, turns: float, canvas: Canvas) -> None:
        self.pager.wheel(turns)
