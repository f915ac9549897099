"""The one window, its stack of scenes and its loop. It draws only when something has changed."""

import contextlib
import importlib
import io
import math
import os
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pygame

from game.drawing import pictures
from game.drawing.box import Point
from game.ui import heap, pace, textures
from game.ui.canvas import LEAST, Canvas
from game.ui.focus import PRESS, Focus
from game.ui.mouse import Mouse
from game.ui.scene import Scene
from game.words import _

NAME = "Ink & Dice"
_BUSY_FRAME = 1 / 60
_IDLE_POLL = 1 / 30
_HELD_POLL = 1 / 250  # while the button is down, so that its release is answered at once
_WAKEFUL = 0.6  # seconds of quick polling after any input
_RESTED = 2  # seconds without drawing
_RESIZE_SETTLES = 0.15
_TYPING = (pygame.TEXTINPUT, pygame.TEXTEDITING)
_JOGGED = 3  # pixels that the mouse can move without taking over from the keyboard
_LEFT, _RIGHT = 1, 3

Size = tuple[int, int]


class Window:
    def __init__(self, title: str, size: Size | None = None, remembered: Size | None = None) -> None:
        """A `remembered` size gives way to a smaller desktop. Raises pygame.error if there is no display."""
        os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
        os.environ.setdefault("SDL_IME_SHOW_UI", "1")
        os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
        heap.share_one_heap()
        pygame.display.init()
        if pygame.display.get_driver() in ("offscreen", "dummy") and "SDL_VIDEODRIVER" not in os.environ:
            raise pygame.error(_("there is no display"))  # SDL would draw where nobody can see.
        pygame.font.init()
        size = size or (fitted(remembered) if remembered else _first_size())
        self.native = _open(title, size)
        self.native.minimum_size = LEAST
        self.mouse = Mouse()
        self.focus = Focus(self.mouse, self._look)
        self.canvas = Canvas(self.native.get_surface(), self.mouse.pointer)
        self.native.set_icon(textures.render_svg(pictures.placed("die", 32, 32, 64), (64, 64)))
        pygame.key.stop_text_input()
        pygame.key.set_repeat(400, 45)
        self.scenes: list[Scene] = []
        self.open = True
        self.on_file: Callable[[Path], None] | None = None
        self.on_resize: Callable[[Size], None] | None = None
        self.shortcuts: dict[int, Callable[[], object]] = {}  # keys that work in every scene
        self.full_screen = False
        self._queued: list[Scene] = []
        self._keys_down: set[int] = set()
        self._mouse_at = (-1, -1)
        self._stale = True
        self._size = self.canvas.surface.get_size()
        self._resizing = 0.0
        self._since_input = self._since_drawing = 0.0
        self._beneath = 0  # changes whenever what lies under an overlay may have
        self._hand_cursor = self._tip_shown = False

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    def show(self, scene: Scene) -> None:
        """Put a scene in place of all others."""
        while self.scenes:
            self.pop()
        self.push(scene)

    def push(self, scene: Scene) -> None:
        self.scenes.append(scene)
        if not scene.overlay:
            self.canvas.forget()
        elif pace.reduced():
            scene.skip()
        self.refresh()

    def queue(self, scene: Scene) -> None:
        """Push it before the next drawing, over whatever is shown by then."""
        self._queued.append(scene)

    def pop(self) -> None:
        scene = self.scenes.pop()
        scene.close()
        if not scene.overlay:
            self.canvas.forget()
        self.refresh()

    def refresh(self) -> None:
        self._beneath += 1
        self._stale = True

    def reword(self) -> None:
        """The language or the text size has changed."""
        self.canvas.forget()
        for scene in self.scenes:
            scene.reword()
        self.refresh()

    def restock(self) -> None:
        """The packs have changed."""
        self.canvas.forget()
        for scene in self.scenes:
            scene.restock()
        self.refresh()

    def fill_screen(self, full: bool) -> None:
        if full != self.full_screen:
            with contextlib.suppress(pygame.error):  # Not every video driver can.
                if full:
                    self.native.set_fullscreen(desktop=True)
                else:
                    self.native.set_windowed()
                self.full_screen = full

    def resize(self, size: Size) -> None:
        if not self.full_screen and fitted(size) != self.native.size:
            self.native.restore()
            self.native.size = fitted(size)
            self.native.position = pygame.WINDOWPOS_CENTERED

    def quit(self) -> None:
        self.open = False

    def close(self) -> None:
        while self.scenes:
            self.pop()
        self.native.destroy()

    def run(self) -> None:
        last = time.perf_counter()
        while self.open:
            now = time.perf_counter()
            drew = self.frame(min(now - last, 0.1))
            last = now
            lasts = _BUSY_FRAME if drew or self._since_input < _WAKEFUL else _IDLE_POLL
            if self.mouse.pointer.pressed and not drew:
                lasts = _HELD_POLL
            time.sleep(max(0.0, now + lasts - time.perf_counter()))

    def frame(self, seconds: float) -> bool:
        """Take the waiting events, let time pass, and draw if need be. Returns whether it drew."""
        self._since_input += seconds
        self._stale |= self.mouse.update(seconds)
        self._follow_size(seconds)
        self._stale |= self.scene.update(seconds * pace.speed() if self.scene.overlay else seconds)
        for event in pygame.event.get():
            self._take(event)
        while self._queued:
            self.push(self._queued.pop())
        if not (self._stale or self.canvas.moving) or not self.open:
            self._rest(seconds)
            return False
        self._since_drawing = 0.0
        if self._stale or self._tip_shown:
            self._draw()
        else:
            for draw in self.canvas.moving:
                draw()
            self.focus.draw(self.canvas)
        surface = self.native.get_surface()
        if self._resizing:
            pygame.transform.scale(self.canvas.surface, surface.get_size(), surface)
        self.native.flip()
        return True

    def _rest(self, seconds: float) -> None:
        if self._since_drawing < _RESTED <= self._since_drawing + seconds:
            heap.give_back()
        self._since_drawing += seconds

    def _follow_size(self, seconds: float) -> None:
        """While the window is being dragged to a new size, the old layout is stretched."""
        surface = self.native.get_surface()
        if surface.get_size() != self._size:
            if not self._resizing:
                self.canvas.surface = pygame.Surface(self._size).convert()
            self._size, self._resizing, self._stale = surface.get_size(), _RESIZE_SETTLES, True
        elif self._resizing:
            self._resizing = max(0.0, self._resizing - seconds)
            if not self._resizing:
                self.canvas, self._stale = Canvas(surface, self.mouse.pointer), True
                if self.on_resize and not self.full_screen:
                    self.on_resize(self.native.size)
        else:
            self.canvas.surface = surface

    def _take(self, event: pygame.Event) -> None:
        self._since_input = 0.0
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif event.type == pygame.KEYDOWN:
            self._key(event)
        elif event.type == pygame.KEYUP:
            self._keys_down.discard(event.key)
        elif event.type == pygame.MOUSEMOTION:
            if not self.focus.shown or math.dist(event.pos, self._mouse_at) > _JOGGED:
                self._mouse_at = event.pos
                self._hide_focus()
                self._stale |= self.mouse.move(self.canvas, self._point(event.pos))
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == _LEFT:
            self._press(self._point(event.pos))
        elif event.type == pygame.MOUSEBUTTONUP and event.button == _LEFT:
            self._aim(self._point(event.pos))
            self.mouse.release(self.canvas)
            self._stale = True
        elif event.type == pygame.WINDOWLEAVE and not (self.mouse.pointer.dragging or self.focus.shown):
            self._stale |= self.mouse.move(self.canvas, (-1, -1))
        elif self._pass_on(event):
            self._stale = True

    def _pass_on(self, event: pygame.Event) -> bool:
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == _RIGHT:
            self.mouse.let_go()
            self.scene.cancel()
        elif event.type == pygame.MOUSEWHEEL:
            self.scene.wheel(event.y, self.canvas)
        elif event.type in _TYPING:
            self.scene.key(event)
        elif event.type == pygame.DROPFILE and self.on_file:
            self.on_file(Path(event.file))
        else:
            return event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWRESTORED)
        return True

    def _key(self, event: pygame.Event) -> None:
        key, repeated = event.key, event.key in self._keys_down
        self._keys_down.add(key)
        if self._stale:
            self._draw()
        typing = self.canvas.typed_in
        if not typing and _asks_for_help(event):
            key = pygame.K_F2
        if key in self.shortcuts:
            if not repeated:
                self.shortcuts[key]()
        elif repeated and key in PRESS:
            return  # A key held a little too long must not also press whatever comes next.
        elif typing:
            self.scene.key(event)
            if key == pygame.K_TAB and not self._look().typed_in:
                self.focus.key(event, self.canvas, self.scene)
        elif not self.focus.key(event, self.canvas, self.scene):
            self.scene.key(event)
        self._stale = True

    def _hide_focus(self) -> None:
        if self.focus.shown:
            self.focus.hide()
            self._stale = True

    def _look(self) -> Canvas:
        self._draw()
        return self.canvas

    def _aim(self, point: Point) -> None:
        """Input is always judged against an up-to-date picture."""
        self._hide_focus()
        if self._stale:
            self._draw()
        self.mouse.move(self.canvas, point)

    def _press(self, point: Point) -> None:
        # The click ends any animation, and still goes to what it was aimed at.
        self._aim(point)
        self.mouse.press()
        self.scene.skip()
        self._stale = True

    def _point(self, position: tuple[int, int]) -> Point:
        """Events count in the window's points, of which a dense display has fewer than pixels."""
        width, height = self.native.size
        return position[0] / width * self.canvas.box.w, position[1] / height * self.canvas.box.h

    def _draw(self) -> None:
        canvas = self.canvas
        self._draw_scenes()
        if self.focus.follow(canvas, self.scene) if self.focus.shown else self.mouse.look(canvas):
            self._draw_scenes()
        self.focus.draw(canvas)
        spot = canvas.spot(canvas.pointer.over)
        self._tip_shown = False
        if spot and spot.tip and self.mouse.wants_tip(spot):
            self._tip_shown = True
            spot.tip(canvas, spot.box)
        if self._hand_cursor != bool(spot and spot.lit and not self.focus.shown):
            self._hand_cursor = not self._hand_cursor
            with contextlib.suppress(pygame.error):  # Some video drivers have no cursors.
                pygame.mouse.set_cursor(
                    pygame.SYSTEM_CURSOR_HAND if self._hand_cursor else pygame.SYSTEM_CURSOR_ARROW
                )
        self._stale = False

    def _draw_scenes(self) -> None:
        canvas = self.canvas
        if self.scene.overlay:
            canvas.still("beneath", canvas.box, self._beneath, self._draw_beneath)
        canvas.spots, canvas.moving = [], []
        self.scene.draw(canvas)

    def _draw_beneath(self) -> None:
        pointer = self.canvas.pointer
        over, pointer.over = pointer.over, None
        next(scene for scene in reversed(self.scenes) if not scene.overlay).draw(self.canvas)
        pointer.over = over
        if self.scene.dims:
            self.canvas.dim(share=0.66)


def _open(title: str, size: Size) -> pygame.Window:
    """pygame finds its own icon by a UTF-8 path, which fails under other locales. So it gets the bytes."""
    pkgdata: Any = importlib.import_module("pygame.pkgdata")
    resource = pkgdata.getResource

    def in_memory(*name: str) -> io.BytesIO:
        with resource(*name) as file:
            return io.BytesIO(file.read())

    pkgdata.getResource = in_memory
    try:
        return pygame.Window(title, size, resizable=True, allow_high_dpi=True)
    finally:
        pkgdata.getResource = resource


def fitted(size: Size) -> Size:
    """No larger than the largest desktop, and no smaller than the layouts need."""
    width, height = max(pygame.display.get_desktop_sizes())
    return max(LEAST[0], min(size[0], width)), max(LEAST[1], min(size[1], height))


def _asks_for_help(event: pygame.Event) -> bool:
    return event.unicode == "?" or (event.key == pygame.K_SLASH and bool(event.mod & pygame.KMOD_SHIFT))


def _first_size() -> Size:
    width, height = pygame.display.get_desktop_sizes()[0]
    scale = max(1.0, 0.85 * min(width / LEAST[0], height / LEAST[1]))
    return round(LEAST[0] * scale), round(LEAST[1] * scale)
