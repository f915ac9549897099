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
from game.ui import animation_speed
from game.ui.canvas import Canvas
from game.ui.focus import Focus
from game.ui.input import keyboard
from game.ui.input.mouse import Mouse
from game.ui.input.wheel import Wheel
from game.ui.painting import textures
from game.ui.scene import Scene
from game.ui.system import sdl, window_size
from game.ui.system.window_size import Size, fitted
from game.ui.viewport import SCROLL_STEP
from game.words import _

NAME = "Ink & Dice"
_BUSY_FRAME = 1 / 60
_IDLE_POLL = 1 / 30
_HELD_POLL = 1 / 250  # while the button is down, so that its release is answered at once
_QUICK_POLL_LASTS = 0.6  # seconds of quick polling after any input
_RESIZE_SETTLES = 0.15
_TYPING = (pygame.TEXTINPUT, pygame.TEXTEDITING)
_MOUSE_JITTER = 3  # pixels that the mouse can move without taking over from the keyboard
_LEFT, _RIGHT = 1, 3

_HINTS = {
    # Sizes are then pixels, of the desktop and of the window alike.
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK": "1",
    "SDL_IME_SHOW_UI": "1",
    "SDL_IME_SUPPORT_EXTENDED_TEXT": "1",  # Otherwise a composition is cut after ten kana.
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
}


class Window:
    def __init__(self, title: str, size: Size | None = None, remembered: Size | None = None) -> None:
        """Open the window. A `remembered` size is cut to the desktop. Raises pygame.error with no display."""
        for hint, value in _HINTS.items():
            os.environ.setdefault(hint, value)
        pygame.display.init()
        if pygame.display.get_driver() in ("offscreen", "dummy") and "SDL_VIDEODRIVER" not in os.environ:
            raise pygame.error(_("there is no display"))  # SDL would draw where nobody can see.
        pygame.font.init()
        place = pygame.Rect((0, 0), size or (fitted(remembered) if remembered else window_size.first_size()))
        place.center = window_size.room().center
        self.native = _open(title, place.clamp(window_size.room()))
        self.native.minimum_size = min(place.size, fitted(window_size.SMALLEST))
        self.mouse, self.wheel = Mouse(), Wheel()
        self.focus = Focus(self.mouse, self._redraw)
        self._size = self.native.get_surface().get_size()
        self.canvas, self._offscreen, self._stale = *self._new_canvas(), True
        self.native.set_icon(textures.render_svg(pictures.placed("die", 32, 32, 64), (64, 64)))
        pygame.key.stop_text_input()
        pygame.key.set_repeat(400, 45)
        self.scenes: list[Scene] = []
        self.open = True
        self.on_file: Callable[[Path], None] | None = None
        self.on_focus: Callable[[], object] | None = (
            None  # It is called when the player returns to the window.
        )
        self.on_frame: Callable[[float], None] | None = None  # It is given the seconds that have passed.
        self.on_close: Callable[[], None] = self.quit  # It is called when the player asks to quit.
        self.badge: Callable[[Canvas], None] | None = None  # It is drawn over every scene.
        self.on_resize: Callable[[Size], None] | None = None
        self.shortcuts: dict[int, Callable[[], object]] = {}  # keys that work in every scene
        self.full_screen = self._filled_by_system = False
        self._queued: list[Scene] = []
        self._keys_down: set[int] = set()
        self._mouse_at = (-1, -1)
        self._resizing = 0.0
        self._since_input = 0.0
        self._stack_version = 0  # changes whenever what lies under an overlay may have
        self._hand_cursor = False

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
        self._allow_sleep()
        self.mouse.wait_for_movement()
        if not scene.overlay:
            self.canvas.forget()
        elif animation_speed.reduced():
            scene.skip()
        if scene.hides:
            self.canvas.forget_stills()
        self.refresh()

    def queue(self, scene: Scene) -> None:
        """Push a scene before the next drawing, over whatever is shown by then."""
        self._queued.append(scene)

    def pop(self) -> None:
        scene = self.scenes.pop()
        self._allow_sleep()
        scene.close()
        self.mouse.wait_for_movement()
        if not scene.overlay:
            self.canvas.forget()
        else:
            self.canvas.forget_stills()
        self.refresh()

    def refresh(self) -> None:
        self._stack_version += 1
        self._stale = True

    def _allow_sleep(self) -> None:
        pygame.display.set_allow_screensaver(not any(scene.keeps_display_awake for scene in self.scenes))

    def text_changed(self) -> None:
        """Tell the scenes that the language or the text size has changed."""
        self.canvas.forget()
        for scene in self.scenes:
            scene.text_changed()
        self.refresh()

    def packs_changed(self) -> None:
        """Tell the scenes that the packs have changed."""
        self.canvas.forget()
        for scene in self.scenes:
            scene.packs_changed()
        self.refresh()

    def fill_screen(self, full: bool) -> None:
        if full != self.full_screen:
            with contextlib.suppress(pygame.error):  # Not every video driver can.
                if full or self._filled_by_system:  # SDL leaves only a full screen that it knows of.
                    self.native.set_fullscreen(desktop=True)
                if not full:
                    self.native.set_windowed()
                self.full_screen, self._filled_by_system = full, False

    def fitted(self, size: Size) -> Size:
        """Return the nearest size for which the window's display has room."""
        return fitted(size, self._centre)

    def resize(self, size: Size) -> None:
        if not self.full_screen and self.fitted(size) != self.native.size:
            place = pygame.Rect((0, 0), self.fitted(size))
            place.center = window_size.room(self._centre).center
            self.native.restore()
            self.native.size, self.native.position = place.size, place.topleft

    @property
    def _centre(self) -> Size:
        return pygame.Rect(self.native.position, self.native.size).center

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
            lasts = _BUSY_FRAME if drew or self._since_input < _QUICK_POLL_LASTS else _IDLE_POLL
            if self.mouse.pointer.pressed and not drew:
                lasts = _HELD_POLL
            time.sleep(max(0.0, now + lasts - time.perf_counter()))

    def frame(self, seconds: float) -> bool:
        """Take the waiting events, let time pass, and draw if need be. Returns whether it drew."""
        self._since_input += seconds
        self._stale |= self.mouse.update(seconds) and not self.canvas.moving
        self._stale |= self.focus.update(seconds)
        self.wheel.update(seconds)
        self._follow_size(seconds)
        if self.on_frame:
            self.on_frame(seconds)
        self._push_queued()
        self._stale |= self.scene.update(seconds * animation_speed.speed() if self.scene.overlay else seconds)
        for event in sdl.events():
            self._handle(event)
        self._push_queued()
        if not self.open:
            return False
        if not (self._stale or self.canvas.moving):
            self.canvas.paint_waiting()
            return False
        if self._stale:
            self._draw()
        else:
            self.canvas.draw_live()
            self.focus.draw(self.canvas)
        if self.badge:
            self.badge(self.canvas)
        surface = self.native.get_surface()
        if self._offscreen:
            picture = self.canvas.surface
            surface.blit(
                picture if picture.size == surface.size else pygame.transform.scale(picture, surface.size)
            )
        self.native.flip()
        return True

    def _push_queued(self) -> None:
        while self._queued:
            self.push(self._queued.pop())

    def _follow_size(self, seconds: float) -> None:
        """While the window is being dragged to a new size, the old layout is stretched."""
        surface = self.native.get_surface()
        if surface.get_size() != self._size:
            if not self._offscreen:
                self.canvas.surface, self._offscreen = pygame.Surface(self._size, depth=32), True
            self._size, self._resizing, self._stale = surface.get_size(), _RESIZE_SETTLES, True
        elif self._resizing:
            self._resizing = max(0.0, self._resizing - seconds)
            if not self._resizing:
                self.canvas, self._offscreen, self._stale = *self._new_canvas(), True
                self._report_size()
        elif not self._offscreen:
            self.canvas.surface = surface

    def _new_canvas(self) -> tuple[Canvas, bool]:
        """Return a canvas for the window's size, and whether it must be copied to the window when drawn."""
        surface = self.native.get_surface()
        size = max(self._size[0], window_size.SMALLEST[0]), max(self._size[1], window_size.SMALLEST[1])
        # A Mac's window has an alpha channel, on which colours would blend differently.
        if offscreen := size != self._size or bool(surface.get_masks()[3]):
            surface = pygame.Surface(size, depth=32)
        return Canvas(surface, self.mouse.pointer, self.native.size[0]), offscreen

    def _report_size(self) -> None:
        """Report a new size, which is the only sign of a full screen set by a Mac's green button."""
        if self.full_screen == self._filled_by_system:
            self.full_screen = self._filled_by_system = window_size.is_covered_by(self.native.size)
        if self.on_resize:
            self.on_resize(self.native.size)

    def _handle(self, event: pygame.Event) -> None:
        self._since_input = 0.0
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.on_close()
        elif event.type == pygame.KEYDOWN:
            self._key(event)
        elif event.type == pygame.KEYUP:
            self._keys_down.discard(keyboard.latin(event))
        elif event.type == pygame.MOUSEMOTION:
            if not self.focus.shown or math.dist(event.pos, self._mouse_at) > _MOUSE_JITTER:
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
        elif self._handle_other(event):
            self._stale = True

    def _handle_other(self, event: pygame.Event) -> bool:
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == _RIGHT:
            self.mouse.let_go()
            self.mouse.wait_for_movement()
            self.scene.cancel()
        elif event.type == pygame.MOUSEWHEEL and event.y:
            self.mouse.wait_for_movement()
            if viewport := self.canvas.viewport_at(self.mouse.pointer.point):
                viewport.scroll(-event.y * SCROLL_STEP)
            elif notches := self.wheel.turn(event, self.scene.wheel_reach):
                self.scene.wheel(notches, self.canvas)
        elif event.type == pygame.WINDOWFOCUSLOST:  # No more key or button releases will arrive.
            self.focus.cancel_drag()
            self.mouse.let_go()
            self._keys_down.clear()
        elif event.type == pygame.WINDOWFOCUSGAINED and self.on_focus:
            self.on_focus()
        elif event.type in _TYPING:
            self.scene.key(event)
        elif event.type == pygame.DROPFILE and self.on_file:
            self.on_file(Path(event.file))
        else:
            return event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWRESTORED)
        return True

    def _key(self, event: pygame.Event) -> None:
        key = event.key = keyboard.latin(event)
        if key in self._keys_down and not keyboard.repeats(event):
            return  # A key held a little too long must not also press whatever comes next.
        self._keys_down.add(key)
        self.mouse.wait_for_movement()
        if self._stale:
            self._draw()
        typing = self.canvas.typed_in
        if not typing and keyboard.asks_for_help(event):
            key = pygame.K_F2
        elif keyboard.asks_for_full_screen(event):
            key = pygame.K_F11
        if key in self.shortcuts:
            self.shortcuts[key]()
        elif typing:
            self.scene.key(event)
            if key == pygame.K_TAB and not self._redraw().typed_in:
                self.focus.key(event, self.canvas, self.scene)
        elif not self.focus.key(event, self.canvas, self.scene):
            self.scene.key(event)
        self._stale = True

    def _hide_focus(self) -> None:
        if self.focus.shown:
            self.focus.hide()
            self._stale = True

    def _redraw(self) -> Canvas:
        self._draw()
        return self.canvas

    def _aim(self, point: Point) -> None:
        """Move the pointer, after drawing if need be, so that input meets the spots as they now are."""
        self._hide_focus()
        if self._stale:
            self._draw()
        self.mouse.move(self.canvas, point)

    def _press(self, point: Point) -> None:
        # The click ends any animation, and still goes to what it was aimed at.
        self._aim(point)
        if self.mouse.press(self.canvas, self._stack_version):
            self.scene.skip()
        self._stale = True

    def _point(self, position: tuple[int, int]) -> Point:
        """Convert an event's position, which is in the window's points and not its pixels, to units."""
        width, height = self.native.size
        return position[0] / width * self.canvas.box.w, position[1] / height * self.canvas.box.h

    def _draw(self) -> None:
        canvas = self.canvas
        self._draw_scenes()
        if self.focus.follow(canvas, self.scene) if self.focus.shown else self.mouse.update_hover(canvas):
            self._draw_scenes()
        self.focus.draw(canvas)
        spot = canvas.spot(canvas.pointer.over)
        # A tip waits for the dice, which it would hide and which would draw over it.
        if spot and spot.tip and self.mouse.wants_tip(spot) and not canvas.moving:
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
        if self.scene.overlay and not self.scene.hides:
            canvas.still("beneath", canvas.box, self._stack_version, self._draw_beneath)
        canvas.spots, canvas.moving = [], []
        self.scene.draw(canvas)

    def _draw_beneath(self) -> None:
        pointer = self.canvas.pointer
        over, pointer.over = pointer.over, None
        next(scene for scene in reversed(self.scenes) if scene.hides or not scene.overlay).draw(self.canvas)
        pointer.over = over
        self.canvas.forget_stills()  # The one picture of all that lies beneath takes their place.
        if self.scene.dims:
            self.canvas.dim(share=0.66)


def _open(title: str, place: pygame.Rect) -> pygame.Window:
    """Open the window. pygame is given its icon's bytes, since its UTF-8 path fails under other locales."""
    pkgdata: Any = importlib.import_module("pygame.pkgdata")
    resource = pkgdata.getResource

    def in_memory(*name: str) -> io.BytesIO:
        with resource(*name) as file:
            return io.BytesIO(file.read())

    pkgdata.getResource = in_memory
    try:
        return pygame.Window(title, place.size, place.topleft, resizable=True, allow_high_dpi=True)
    finally:
        pkgdata.getResource = resource
