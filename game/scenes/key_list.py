"""The list of keys."""

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path
from game.drawing.palette import CARD, INK, STONE
from game.drawing.theme import GAP, MARGIN, SMALL, TIGHT, WIDE
from game.games import GAMES, KeyRow
from game.ui.canvas import Canvas
from game.ui.dialogs.dialog import Answer, Dialog
from game.ui.grids import flow, table
from game.ui.input import keyboard
from game.ui.layout import Item, column, drawing, grow, pad, row, space, stack
from game.ui.text.typesetting import enlarged, enlargement
from game.ui.widgets.labels import Label, heading
from game.ui.window import Window
from game.words import _

_CAPS_WIDTH = 160  # at least
_FEW_LETTERS = 13


def _sections() -> list[tuple[str, list[KeyRow]]]:
    moving: list[KeyRow] = [
        (("Tab", "Shift+Tab"), _("The next lit place, or the one before")),
        ((_("Arrow keys"),), _("Move to anything, and read about it")),
        (("Enter", _("Space")), _("Click, and skip any animation")),
        (("Esc",), _("Put down, go back, or open the menu")),
        (("F2", "?"), _("This list")),
        (("F11",), _("Full screen")),
    ]
    reading: list[KeyRow] = [
        (("PgUp", "PgDn"), _("Turn a page, or step through moves")),
        (("←", "→"), _("Step through a replay")),
        (("Home", "End"), _("The start or end of a log or a replay")),
        (("Ctrl+F",), _("Search the rules")),
    ]
    playing: list[KeyRow] = [
        (("Ctrl+Z", "Ctrl+Y"), _("Undo and redo")),
        (("H",), _("Hint")),
        (("L",), _("Log")),
        (("F1",), _("How to play")),
    ]
    sections = [(_("Everywhere"), moving), (_("Rules, log and replay"), reading), (_("In a game"), playing)]
    return sections + [(game.title(), game.keys()) for game in GAMES.values() if game.keys()]


class KeyList(Dialog):
    width = 1080

    def __init__(self, window: Window) -> None:
        super().__init__(window, _("Keys"), [Answer("close", _("Close"))])

    def body(self, canvas: Canvas) -> Item:
        sections = [column(heading(title), _rows(rows), gap=TIGHT) for title, rows in _sections()]
        return row((grow(column(half, gap=12)) for half in (sections[:2], sections[2:])), gap=WIDE)


def toggle_keys(window: Window) -> None:
    if isinstance(window.scene, KeyList):
        window.pop()
    else:
        window.push(KeyList(window))


def key_item(key: str) -> Item:
    """Return the picture of a key of the keyboard."""
    label = pad(Label(key, SMALL.bold, "centre"), 6, 2)
    return stack(drawing(_blank_cap, width=max(30, enlarged(24))), column(grow(label), space(0, 3), gap=0))


def _rows(rows: list[KeyRow]) -> Item:
    """With larger text, a section whose every meaning is a few words runs on in lines, to save height."""
    if enlargement() > 1 and all(len(text) <= _FEW_LETTERS for _keys, text in rows):
        return flow((row(_caps(keys), Label(text)) for keys, text in rows), gap=MARGIN, row_gap=TIGHT)
    cells = ([stack(space(_CAPS_WIDTH), _caps(keys)), grow(Label(text))] for keys, text in rows)
    return table(cells, GAP, TIGHT if enlargement() > 1 else GAP)


def _caps(keys: tuple[str, ...]) -> Item:
    caps = (Label(key, SMALL.bold) if key == "…" else key_item(keyboard.label(key)) for key in keys)
    return row(caps, gap=TIGHT, align="centre")


def _blank_cap(box: Box) -> Figure:
    top = box.cut_bottom(3)[1].inset(0.6)
    return [Path(paths.rounded(box, 5), STONE, INK, 1.2), Path(paths.rounded(top, 4.5), CARD)]
