"""The list of keys."""

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Text
from game.drawing.palette import CARD, INK, STONE
from game.games import GAMES, KeyRow
from game.ui.canvas import Canvas
from game.ui.input import keyboard
from game.ui.widgets import decorations
from game.ui.widgets.dialog import Answer, Dialog
from game.ui.widgets.pager import Pager
from game.ui.window import Window
from game.words import _

_ROW, _HEADING, _COLUMN = 34, 48, 484
_CAPS = 160

_Section = tuple[str, list[KeyRow]]


def _columns() -> list[list[_Section]]:
    moving: list[KeyRow] = [
        (("Tab", "Shift+Tab"), _("The next lit place, or the one before")),
        ((_("Arrow keys"),), _("Move to anything, and read what it says")),
        (("Enter", _("Space")), _("Click, and skip any animation")),
        (("Esc",), _("Put down, go back, or open the menu")),
        (("F2", "?"), _("This list")),
        (("F11",), _("Full screen")),
    ]
    reading: list[KeyRow] = [
        (("PgUp", "PgDn"), _("Turn a page, or step through the moves")),
        (("←", "→"), _("Step through a replay")),
        (("Home", "End"), _("The start or the end of a log or a replay")),
        (("Ctrl+F",), _("Search the rules")),
    ]
    playing: list[KeyRow] = [
        (("Ctrl+Z", "Ctrl+Y"), _("Undo and redo")),
        (("H",), _("Hint")),
        (("L",), _("Log")),
        (("F1",), _("How to play")),
    ]
    sections = [(_("Everywhere"), moving), (_("Rules, log and replay"), reading), (_("In a game"), playing)]
    sections += [(game.title(), game.keys()) for game in GAMES.values() if game.keys()]
    columns, left = list[list[_Section]](), 0
    for section in sections:
        if (height := _HEADING + _ROW * len(section[1])) > left:
            columns.append([])
            left = _COLUMN
        columns[-1].append(section)
        left -= height
    return columns


class KeyList(Dialog):
    def __init__(self, window: Window) -> None:
        super().__init__(window, _("Keys"), [Answer("close", _("Close"))])
        self._pager = Pager(2, len(_columns()))

    def body_size(self, canvas: Canvas) -> tuple[float, float]:
        return 1080, _COLUMN - 10

    def draw_body(self, canvas: Canvas, box: Box) -> None:
        self._pager.draw_compact(canvas, "keys", box.cut_right(160)[0].cut_top(34)[0].moved(0, -48))
        for sections, column in zip(self._pager.of(_columns()), box.columns(2, 36), strict=False):
            for title, rows in sections:
                column = decorations.under_heading(canvas, column, title, 30, 6)
                for caps, text in rows:
                    row, column = column.cut_top(_ROW)
                    _draw_row(canvas, row, caps, text)
                column = column.cut_top(12)[1]


def toggle_keys(window: Window) -> None:
    if isinstance(window.scene, KeyList):
        window.pop()
    else:
        window.push(KeyList(window))


def _draw_row(canvas: Canvas, box: Box, caps: tuple[str, ...], text: str) -> None:
    room, words = box.cut_left(_CAPS, 10)
    for cap in map(keyboard.label, caps):
        place, room = room.cut_left(min(room.w, max(30, canvas.width(cap, 14, "bold") + 14)), 5)
        if cap == "…":
            canvas.write(Text(cap, place, 14, "bold", align="centre"))
        else:
            canvas.draw(place.inset(0, 4), key_cap, cap)
    canvas.write(Text(text, words, 16))


def key_cap(box: Box, label: str) -> Figure:
    top = box.cut_bottom(3)[1]
    return [
        Path(paths.rounded(box, 5), STONE, INK, 1.2),
        Path(paths.rounded(top.inset(0.6), 4.5), CARD),
        Text(label, top, 14, "bold", align="centre"),
    ]
