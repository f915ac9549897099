"""Drives the real window with mouse and key events, for tests, screenshots and benchmarks."""

import contextlib
import ctypes
import os
import time
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

from game.drawing.box import Box, Point
from game.drawing.figure import Figure, Text
from game.packs.library import Library
from game.scenes.launch import open_app
from game.ui import animation_speed
from game.ui.canvas import Spot
from game.ui.input.mouse import DOUBLE_CLICK
from game.ui.painting.painter import Painting
from game.ui.system import sdl
from game.ui.text.typesetting import enlarge, fit

_FRAME = 1 / 60
_TEXT_BYTES = 32  # the room for text in an ordinary event, with its closing zero
# The pointer starts this many units from its target. It is over twice the reach of a double click, so that
# the start or the target always lies out of reach of the click before.
_AIMED_FROM = 16


def without_pixels(figure: Figure, _box: Box, scale: float) -> Painting:
    """Stand in for `canvas.paint`: paint nothing, but still find the texts that are cut short."""
    texts = (part for part in figure if isinstance(part, Text) and not part.name)
    return Painting(
        pygame.Surface((1, 1)), (0, 0), [text.text for text in texts if not fit(text, scale).whole]
    )


class Driver:
    def __init__(
        self, library: Library, size: tuple[int, int] | None = (1280, 720), packs: Sequence[Path] = ()
    ) -> None:
        self.app = open_app(library, packs, size)
        self.window = self.app.window
        self._hurried = False
        self._swiped = 0.0  # the part of a notch that SDL would be keeping
        pygame.event.clear()

    def close(self) -> None:
        self.app.close()
        # Reset the settings that are global, and so outlive the window.
        enlarge(1)
        animation_speed.set_pace(1)

    def wait(self, seconds: float = 0, step: float = 0.5) -> None:
        """Let time pass, in long frames unless told otherwise."""
        self.window.frame(0)
        while seconds > 0:
            self.window.frame(min(step, seconds))
            seconds -= step

    def settle(self) -> None:
        """Wait until nothing moves."""
        for _frame in range(400):
            thinking = self.wait_for_bots()
            # A frame can ask the worker something without drawing, so each is followed by a look at it.
            if not (any(self.window.frame(it) or self.app.worker.busy for it in (2, 0)) or thinking):
                return
        raise TimeoutError("the window never came to rest")

    def wait_for_bots(self) -> bool:
        """Wait until the worker is idle, and return whether it was busy."""
        thinking = self.app.worker.busy
        while self.app.worker.busy:
            time.sleep(0.002)
        return thinking

    def has(self, id: str) -> bool:
        return self.window.canvas.spot(id) is not None

    def spot(self, id: str) -> Spot:
        spot = self.window.canvas.spot(id)
        if (
            spot is None and not self.window.open
        ):  # SDL turns SIGTERM, as from `timeout`, into a request to quit.
            raise LookupError(f"no {id!r}, since the window has been closed, perhaps by a signal")
        if spot is None:
            raise LookupError(f"no {id!r} among {[spot.id for spot in self.window.canvas.spots]}")
        return spot

    def lit(self, *prefixes: str) -> list[str]:
        spots = self.window.canvas.spots
        return list(
            dict.fromkeys(spot.id for spot in spots if spot.lit and spot.id.startswith(prefixes or ""))
        )

    def aim(self, id: str) -> Point:
        """Scroll a spot into view, and return a point of it that nothing else covers."""
        spot = self.spot(id)
        if spot.viewport and spot.viewport.reveal(spot.box):
            self.window.refresh()
            self.window.frame(0)
        if point := self.window.canvas.open_point(self.spot(id)):
            return point
        raise LookupError(f"{id!r} is covered")

    def hover(self, target: str | Point) -> None:
        self.send_mouse(pygame.MOUSEMOTION, target)
        self._frame()

    def click(self, target: str | Point, button: int = 1, times: int = 1) -> None:
        """Click a point or a spot.

        For a spot the pointer moves first, so two calls never make a double click.
        """
        point = self.aim(target) if isinstance(target, str) else target
        if isinstance(target, str):
            self.send_mouse(pygame.MOUSEMOTION, (point[0] + _AIMED_FROM, point[1]))
        for kind in (pygame.MOUSEMOTION, *(pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP) * times):
            self.send_mouse(kind, point, button)
        self._frame()

    def press(self, target: str | Point) -> None:
        self.send_mouse(pygame.MOUSEBUTTONDOWN, target)
        self._frame()

    def release(self, target: str | Point) -> None:
        self.send_mouse(pygame.MOUSEBUTTONUP, target)
        self._frame()

    def drag(self, start: str | Point, end: str | Point, frames: int = 4) -> None:
        a, b = (self.aim(at) if isinstance(at, str) else at for at in (start, end))
        self.send_mouse(pygame.MOUSEBUTTONDOWN, a)
        for frame in range(1, frames + 1):
            self.hover((a[0] + (b[0] - a[0]) * frame / frames, a[1] + (b[1] - a[1]) * frame / frames))
        self.release(b)

    def wheel(self, notches: int) -> None:
        """Turn the wheel once, after a pause."""
        self.window.wheel.update(2)
        self.swipe([notches])

    def swipe(self, movements: Iterable[float]) -> None:
        """Move on a touchpad by so many notches in each frame.

        As with a real one, SDL adds the movements up, and pygame drops each that completes no notch.
        """
        for movement in movements:
            self._swiped = movement + (self._swiped if movement * self._swiped >= 0 else 0)
            if notches := int(self._swiped):
                self._swiped -= notches
                pygame.event.post(pygame.Event(pygame.MOUSEWHEEL, y=notches, precise_y=float(movement)))
            self._frame()

    def key(self, key: int, mod: int = 0, unicode: str = "", times: int = 1) -> None:
        """Press and release a key. With `times` above 1, it is held down and repeats.

        Two calls never make a double press of Enter.
        """
        self.window.mouse.clock += 2 * DOUBLE_CLICK
        for _time in range(times):
            pygame.event.post(pygame.Event(pygame.KEYDOWN, key=key, mod=mod, unicode=unicode))
        self.post(pygame.KEYUP, key=key, mod=mod)

    def type(self, text: str) -> None:
        self.post(pygame.TEXTINPUT, text=text)

    def compose(self, text: str) -> None:
        """Send the text that an input method shows before it is confirmed, as SDL would."""
        if len(text.encode()) < _TEXT_BYTES:
            self.post(pygame.TEXTEDITING, text=text, start=len(text), length=0)
            return
        sdl.library().SDL_strdup.restype = ctypes.c_void_p
        event = sdl.LongComposition(sdl.LONG_COMPOSITION, text=sdl.library().SDL_strdup(text.encode()))
        sdl.library().SDL_PushEvent(ctypes.byref(event))
        self._frame()

    def drop(self, file: Path) -> None:
        self.post(pygame.DROPFILE, file=str(file))

    def post(self, kind: int, **details: object) -> None:
        if kind == pygame.MOUSEWHEEL:
            raise ValueError("use wheel or swipe, which send only what pygame would deliver")
        if kind == pygame.TEXTEDITING and len(str(details["text"]).encode()) >= _TEXT_BYTES:
            raise ValueError("use compose, since SDL sends so long a text in another event")
        pygame.event.post(pygame.Event(kind, details))
        self._frame()

    def stretch(self, size: tuple[int, int]) -> None:
        """Resize the window without waiting for it to be laid out again."""
        self.window.native.size = size
        self._frame()

    def resize(self, size: tuple[int, int]) -> None:
        cut_short = self.window.canvas.cut_short
        self.window.native.size = size
        self.wait(0.6, 0.2)
        self.window.canvas.cut_short |= cut_short  # The new size has a new canvas.

    def shoot(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        pygame.image.save(self.window.native.get_surface(), path)

    @contextlib.contextmanager
    def at_once(self) -> Iterator[None]:
        """Deliver all the events sent in this block in one frame, as happens after a slow frame."""
        self._hurried = True
        try:
            yield
        finally:
            self._hurried = False
        self._frame()

    def _frame(self) -> None:
        if not self._hurried:
            self.window.frame(_FRAME)

    def send_mouse(self, kind: int, target: str | Point, button: int = 1) -> None:
        """Send a mouse event, which waits for the next frame."""
        x, y = self.aim(target) if isinstance(target, str) else target
        scale = self.window.native.size[0] / self.window.canvas.box.w
        pygame.event.post(pygame.Event(kind, pos=(round(x * scale), round(y * scale)), button=button))
