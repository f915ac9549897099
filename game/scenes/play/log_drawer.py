"""The drawer that tells in words what has happened."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import pygame

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path
from game.drawing.palette import CREAM, INK, WINE
from game.drawing.theme import BODY, GAP, SMALL, TIGHT
from game.ui.canvas import Canvas, Spot
from game.ui.input import keyboard
from game.ui.layout import Custom, Item, column, drawing, grow, pad, row, sized, space
from game.ui.scene import Scene
from game.ui.text.typesetting import enlarged
from game.ui.widgets.controls import Button
from game.ui.widgets.labels import Label, icon, line_height
from game.ui.widgets.panels import panel, plate
from game.ui.window import Window
from game.words import _

_WIDTH = 400
_WIDEST = 0.38  # of the window, which leaves the map in sight
_FACE = 28  # the width of a speaker's portrait, and of the margin under it
_PAGE = 12  # entries


class Entry(NamedTuple):
    text: str
    icon: str | None = None
    heading: bool = False
    ink: str | None = None  # of the player whom it is about
    speaker: bool = False  # it names the player of the entries that follow


class LogDrawer(Scene):
    """A drawer at the window's right edge, which opens on the latest entries."""

    overlay = True
    dims = False
    wheel_reach = math.inf

    def __init__(self, window: Window, entries: Sequence[Entry]) -> None:
        self._window, self._entries = window, entries
        self._below = 0  # how many entries are scrolled out of view below
        self._at_start = True
        self._shown = _PAGE  # entries that fit, of which large text leaves fewer

    @property
    def _page(self) -> int:
        return min(_PAGE, self._shown)

    def draw(self, canvas: Canvas) -> None:
        box = canvas.box.cut_right(min(enlarged(_WIDTH), canvas.box.w * _WIDEST))[0].inset(4, 6)
        canvas.add(Spot("backdrop", canvas.box, self.cancel))
        canvas.add(Spot("drawer", box))
        panel(
            _("Log"),
            column(grow(Custom(self._draw_entries)), Custom(self._draw_buttons, height=44)),
            margin=26,
        ).draw(canvas, box)

    def _draw_entries(self, canvas: Canvas, box: Box) -> None:
        earlier = list(self._entries[: len(self._entries) - self._below])
        items: list[Item] = []
        room = box.h - line_height(SMALL) - TIGHT
        while earlier:
            item = _entry(earlier[-1])
            if (room := room - item.height(canvas, box.w).least) < 0:
                break
            items.insert(0, item)
            earlier.pop()
        self._at_start, self._shown = not earlier, max(1, len(items))
        if not items:
            Label(_("Nothing has happened yet."), BODY.italic.soft, "centre").draw(canvas, box)
            return
        headings = [entry.text for entry in earlier if entry.heading]
        continued = headings and not self._entries[len(earlier)].heading
        text = _("{heading}, continued", heading=headings[-1]) if continued else ""
        column(Label(text, SMALL.italic.soft, "centre", lines=1), space(0, TIGHT), items, gap=0).draw(
            canvas, box
        )

    def _draw_buttons(self, canvas: Canvas, box: Box) -> None:
        """These are drawn after the entries, which settle whether there are earlier ones."""
        row(
            grow(
                Button("earlier", _("Earlier"), lambda: self._scroll(self._page), enabled=not self._at_start)
            ),
            grow(Button("later", _("Later"), lambda: self._scroll(-self._page), enabled=self._below > 0)),
            grow(Button("close", _("Close"), self.cancel, "main")),
        ).draw(canvas, box)

    def wheel(self, turns: float, canvas: Canvas) -> None:
        self._scroll(round(turns * 3))

    def key(self, event: pygame.Event) -> None:
        key = event.key if event.type == pygame.KEYDOWN else None
        if key == pygame.K_ESCAPE or (key == pygame.K_l and keyboard.is_bare(event)):
            self.cancel()
        elif key in (pygame.K_PAGEUP, pygame.K_PAGEDOWN):
            self._scroll(self._page if key == pygame.K_PAGEUP else -self._page)
        elif key in (pygame.K_HOME, pygame.K_END):
            self._scroll(len(self._entries) * (1 if key == pygame.K_HOME else -1))

    def cancel(self) -> None:
        self._window.pop()

    def _scroll(self, entries: int) -> None:
        if entries < 0 or not self._at_start:
            self._below = max(0, min(self._below + entries, len(self._entries) - self._page))


def _entry(entry: Entry) -> Item:
    if entry.heading:
        words = Label(entry.text, BODY.serif.coloured(CREAM), "centre", name=True)
        return pad(plate(words, WINE, 1, (GAP, 3)), 0, 3)
    ink = entry.ink or INK
    if entry.speaker:
        face = icon(entry.icon, _FACE) if entry.icon else None
        return pad(row(face, grow(Label(entry.text, BODY.bold.coloured(ink), lines=1)), gap=6), 0, 2)
    side = enlarged(19)
    return row(
        drawing(_player_line, ink, width=_FACE - 2 * TIGHT) if entry.ink else None,
        sized(icon(entry.icon, side) if entry.icon else space(), side, side + TIGHT),
        grow(pad(Label(entry.text, SMALL, lines=5), 0, 2)),
        gap=6,
    )


def _player_line(box: Box, ink: str) -> Figure:
    """The line that runs down from a player's portrait, beside all that is about them."""
    return [Path(paths.rounded(Box(box.x + _FACE / 2 - 1.5, box.y, 3, box.h)), ink)]
