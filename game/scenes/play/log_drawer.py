"""The drawer that tells in words what has happened."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import pygame

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Picture, Text
from game.drawing.palette import CREAM, INK, SOFT_INK, WINE
from game.ui.canvas import Canvas, Spot
from game.ui.input import keyboard
from game.ui.scene import Scene
from game.ui.widgets import decorations
from game.ui.window import Window
from game.words import _

_WIDTH = 400
_SIZE = 14
_PAGE = 12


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
        self._back = 0  # entries scrolled out below
        self._rest = 0.0  # of an entry, from a trackpad's small turns
        self._at_start = True
        self._shown = _PAGE  # entries that fit, of which large text leaves fewer

    @property
    def _page(self) -> int:
        return min(_PAGE, self._shown)

    def draw(self, canvas: Canvas) -> None:
        box = canvas.box.cut_right(_WIDTH)[0].inset(4, 6)
        canvas.add(Spot("backdrop", canvas.box, self.cancel))
        canvas.add(Spot("drawer", box))
        canvas.draw(box, decorations.panel, _("Log"))
        buttons, page = box.inset(26, 24).cut_top(52)[1].cut_bottom(38, 10)
        pinned, page = page.cut_top(22)
        rows: list[tuple[Entry, float]] = []
        for entry in reversed(self._entries[: len(self._entries) - self._back]):
            lines = max(23, min(90, canvas.height(entry.text, page.w - _indent(entry) - 28, _SIZE) + 4))
            height = 32 if entry.heading or entry.speaker else lines
            if sum(h for _entry, h in rows) + height > page.h:
                break
            rows.insert(0, (entry, height))
        self._at_start = len(rows) + self._back == len(self._entries)
        self._shown = max(1, len(rows))
        if not rows:
            canvas.write(Text(_("Nothing has happened yet."), page, 16, "italic", SOFT_INK, "centre"))
        above = self._entries[: len(self._entries) - self._back - len(rows)]
        if rows and not rows[0][0].heading and (headings := [it for it in above if it.heading]):
            text = _("{heading}, continued", heading=headings[-1].text)
            canvas.write(Text(text, pinned, 14, "italic", SOFT_INK, "centre", name=True))
        for entry, height in rows:
            row, page = page.cut_top(height)
            canvas.draw(row, _entry, entry)
        earlier, later, close = buttons.columns(3, 8)
        decorations.button(
            canvas,
            "earlier",
            earlier,
            _("Earlier"),
            lambda: self._scroll(self._page),
            enabled=not self._at_start,
        )
        decorations.button(
            canvas, "later", later, _("Later"), lambda: self._scroll(-self._page), enabled=self._back > 0
        )
        decorations.button(canvas, "close", close, _("Close"), self.cancel, "main")

    def wheel(self, turns: float, canvas: Canvas) -> None:
        whole, self._rest = round(self._rest + turns * 3), math.remainder(self._rest + turns * 3, 1)
        self._scroll(whole)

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
            self._back = max(0, min(self._back + entries, len(self._entries) - self._page))


def _indent(entry: Entry) -> float:
    return 24 if entry.ink else 0


def _entry(box: Box, entry: Entry) -> Figure:
    if entry.heading:
        band = box.inset(0, 3)
        words = Text(entry.text, band, 16, "title", CREAM, "centre", name=True)
        return [Path(paths.rounded(band, 4), WINE), words]
    ink = entry.ink or INK
    if entry.speaker:
        face, name = box.cut_left(28, 6)
        sign = Picture(entry.icon, face.centre, 28) if entry.icon else Path(paths.circle(face.centre, 9), ink)
        return [sign, Text(entry.text, name, 17, "bold", ink, name=True)]
    margin, box = box.cut_left(_indent(entry))
    thread: Figure = [Path(paths.rounded(Box(margin.x + 12.5, box.y, 3, box.h)), ink)] if entry.ink else []
    icon: Figure = [Picture(entry.icon, (box.x + 10, box.centre[1]), 19)] if entry.icon else []
    return [*thread, *icon, Text(entry.text, box.cut_left(28)[1], _SIZE, name=True)]
