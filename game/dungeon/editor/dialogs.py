"""The editor's questions: which medals a dungeon has, and whether to cut rooms off its sheet."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from functools import partial

import pygame

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path
from game.drawing.palette import RED
from game.drawing.theme import BODY, TIGHT, WIDE
from game.dungeon.editor.tools import tools
from game.dungeon.rules.rulebook import Rulebook
from game.dungeon.sheet.thumbnail import floor_in, thumbnail
from game.rules.medals import MEDALS, Medals, medal_name, thresholds
from game.ui import sound
from game.ui.canvas import Canvas
from game.ui.dialogs.dialog import Answer, Dialog
from game.ui.dialogs.name_dialog import TypingDialog
from game.ui.grids import grid, table
from game.ui.layout import Item, column, drawing, grow, row
from game.ui.widgets.labels import Label, icon
from game.ui.widgets.text_field import TextField
from game.ui.window import Window
from game.words import _


class MedalsDialog(TypingDialog):
    def __init__(self, window: Window, medals: Medals | None, take: Callable[[Medals], object]) -> None:
        answers = [Answer("cancel", _("Cancel")), Answer("ok", _("OK"), self._submit, closes=False)]
        super().__init__(window, _("Medals"), answers)
        self._take, self._fault = take, ""
        self._fields = {medal: TextField(longest=8) for medal in MEDALS}
        for medal, glory in thresholds(medals).items() if medals else ():
            self._fields[medal].text = str(glory)
        self.field = self._fields["bronze"]
        self.field.focus()

    def body(self, canvas: Canvas) -> Item:
        lines = (
            [
                icon(f"medal-{it}", 40),
                Label(medal_name(it)),
                grow(field.item(it, partial(self._focus, field))),
            ]
            for it, field in self._fields.items()
        )
        about = Label(_("Type the glory that each medal takes in a solo game."), BODY.soft)
        return column(about, table(lines), Label(self._fault or " ", BODY.bold.coloured(RED)))

    def key(self, event: pygame.Event) -> None:
        fields = list(self._fields.values())
        if self.field.focused and event.type == pygame.KEYDOWN and event.key == pygame.K_TAB:
            place = fields.index(self.field) + (-1 if event.mod & pygame.KMOD_SHIFT else 1)
            if 0 <= place < len(fields):
                self._focus(fields[place])
                return
        super().key(event)

    def _focus(self, field: TextField) -> None:
        self.field.blur()
        self.field = field
        field.focus()

    def _submit(self) -> None:
        """Take the medals, or else go to the first field that is empty or wrong."""
        scores: list[int] = []
        for field in self._fields.values():
            # A Japanese keyboard types wide digits, and its own dashes.
            text = re.sub("^[−ー]", "-", unicodedata.normalize("NFKC", field.value))
            if not re.fullmatch("-?[0-9]{1,3}", text):
                self._fault = _("Type a whole number from −999 to 999.") if text else ""
            elif scores and int(text) <= scores[-1]:
                self._fault = _("Each medal must take more than the one before.")
            else:
                scores.append(int(text))
                continue
            if self._fault:
                sound.play("refuse")
            self._focus(field)
            return
        self.window.pop()
        self._take(Medals(*scores))


class ShrinkQuestion(Dialog):
    """Shows the rooms that a smaller `size` cuts off, and what is `lost` with them, by tool."""

    width = 620

    def __init__(
        self,
        window: Window,
        book: Rulebook,
        size: tuple[int, int],
        lost: Mapping[str, int],
        shrink: Callable[[], object],
    ) -> None:
        answers = [Answer("shrink", _("Cut them off"), shrink), Answer("cancel", _("Keep the size"))]
        super().__init__(window, _("Cut off these rooms?"), answers)
        self._book, self._size, self._lost = book, size, lost

    def body(self, canvas: Canvas) -> Item:
        things = (
            row(icon(tool.icon, 30), grow(Label(f"{tool.name} × {self._lost[id]}", BODY.bold)), gap=TIGHT)
            for id, tool in tools().items()
            if id in self._lost
        )
        words = column(
            Label(_("This would be lost with them:")),
            grid(things, columns=2, gap=TIGHT),
            Label(_("Any boss there moves to another room. Undo brings everything back."), BODY.soft),
            justify="centre",
        )
        return row(drawing(_cut_map, self._book, self._size, width=260, height=280), grow(words), gap=WIDE)


def _cut_map(box: Box, book: Rulebook, size: tuple[int, int]) -> Figure:
    """The sheet shrinks by one column on the right, or by one row at the top."""
    floor, side = floor_in(box, book.map)
    cut = floor.cut_right(side)[0] if size[0] < book.map.columns else floor.cut_top(side)[0]
    return [
        *thumbnail(box, book),
        Path(paths.rounded(cut), RED, opacity=0.3),
        Path(paths.rounded(cut), None, RED, 3),
    ]
