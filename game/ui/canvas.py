"""What a scene draws on, in units of which the window holds at least 1280 by 720 at any size."""

import contextlib
import functools
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Literal, TypeVar, TypeVarTuple, cast

import pygame

from game.drawing.box import Box, Point
from game.drawing.figure import Figure, Font
from game.ui.painting import textures
from game.ui.painting.background_thread import in_background
from game.ui.painting.painter import Painting, paint, repaint
from game.ui.painting.painting_cache import Paintings
from game.ui.text.fonts import width_of
from game.ui.text.typesetting import LEADING, break_lines, enlarged
from game.ui.viewport import Viewport

LEAST_SIZE = (1280, 720)
NOWHERE = Box(0, 0, 0, 0)  # for a spot that only its keys can click
# Rows of pixels that are kept or dimmed at a time. A strip fits into freed memory where a window does not.
_STRIP = 32
_UNSTRETCHED = 120  # units across a shape that is stretched; its corners lie in the outer thirds
_PROBES = (0.5, 0.25, 0.75, 0.06, 0.94)

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")
Tip = Callable[["Canvas", Box], None]


@dataclass(frozen=True)
class Drop:
    """The end of a drag."""

    point: Point
    velocity: Point  # units a second
    onto: "Spot | None"


class Priority(IntEnum):
    """The keyboard's focus goes to the first lit spot of the highest priority, whenever those change."""

    NONE = 0
    PLACE = 1
    MAIN = 2
    PIECE = 3
    HINT = 4


@dataclass(slots=True)
class Spot:
    """A place that answers the pointer. `lit` says that clicking it now does something useful."""

    id: str
    box: Box
    click: Callable[[], object] | None = None
    tip: Tip | None = None
    lit: bool = False
    tip_at_once: bool = False
    drop: Callable[[Drop], object] | None = None
    follows: bool = False  # the picture depends on just where the pointer is
    live: bool = False  # only live parts follow its drag, so the scene is not drawn again
    priority: Priority = Priority.NONE
    keys: tuple[int, ...] = ()  # that click it from anywhere
    slide: Callable[[int], object] | None = None  # takes the left and right arrows, as -1 and 1
    part_of: str | None = None  # the spot that the keyboard drags from here
    typing: bool = False  # it takes the keys as text
    viewport: Viewport | None = None  # of the content that it scrolls with
    # No note covers a button or the prompt, nor a map if it can help it.
    role: Literal["button", "prompt", "map"] | None = None

    @property
    def seen(self) -> Box:
        """The part of its box that has not been scrolled out of view."""
        if not self.viewport:
            return self.box
        top, bottom = max(self.box.y, self.viewport.box.y), min(self.box.bottom, self.viewport.box.bottom)
        return self.box._replace(y=top, h=max(0, bottom - top))


@dataclass
class Pointer:
    point: Point = (-1, -1)
    over: str | None = None
    pressed: str | None = None
    pressed_at: Point = (0, 0)
    dragging: bool = False
    by_keys: bool = False
    resting: bool = False  # it has been neither moved nor pressed since `over` came under it

    @property
    def pointed(self) -> str | None:
        """The spot that the player has pointed at. One that came under a resting pointer does not count."""
        return None if self.resting and not self.by_keys else self.over


@dataclass
class _LivePart:
    """Something that is drawn in every frame, and the pixels that it has covered."""

    rect: pygame.Rect
    draw: Callable[[], None]
    touches: Callable[[], Iterable[pygame.Rect]] | None
    viewport: Viewport | None
    under: list[tuple[pygame.Surface, pygame.Rect]] = field(default_factory=list)

    def draw_on(self, surface: pygame.Surface) -> None:
        rects = [rect.clip(self.rect) for rect in self.touches()] if self.touches else [self.rect]
        self.under = [(surface.subsurface(rect).copy(), rect) for rect in rects if rect]
        self.draw()


class Canvas:
    def __init__(self, surface: pygame.Surface, pointer: Pointer, window_width: int = 0) -> None:
        self.surface = surface
        self.pointer = pointer
        width, height = surface.get_size()
        self.scale = min(width / LEAST_SIZE[0], height / LEAST_SIZE[1])
        self.box = Box(0, 0, width / self.scale, height / self.scale)
        self._points = (window_width or width) / self.box.w  # to a unit
        self.spots: list[Spot] = []
        self.cut_short: set[str] = set()  # texts and columns that did not fit their boxes
        self._viewport: Viewport | None = None  # while scrolling content is being drawn
        self._paintings = Paintings(width * height)
        self._stills: dict[str, tuple[object, list[pygame.Surface], list[Spot]]] = {}
        self._laid_out: dict[str, tuple[object, object]] = {}
        self._changing: dict[str, tuple[Box, Figure, Painting]] = {}
        self._later: dict[str, tuple[object, list[Callable[[], object]]]] = {}
        self._wood: pygame.Surface | None = None
        self._make_wood: Callable[[], pygame.Surface] = functools.partial(
            textures.wood, (width, height), self.scale
        )
        self.moving: list[_LivePart] = []

    def pixels(self, box: Box) -> pygame.Rect:
        return pygame.Rect([round(side * self.scale) for side in box])

    def seen_pixels(self, box: Box) -> pygame.Rect:
        """Return the part of a box that is in the window. Even an empty result lies in the window."""
        whole = self.surface.get_rect()
        return self.pixels(box).clip(whole).clamp(whole)

    def points(self, box: Box) -> pygame.Rect:
        """Convert a box to the window's points, each of which is two pixels on a Retina display."""
        return pygame.Rect([round(side * self._points) for side in box])

    def units(self, rect: pygame.Rect) -> Box:
        return Box(*(side / self.scale for side in rect))

    def prepare_wood(self) -> None:
        self._make_wood = in_background(self._make_wood)

    def wood(self) -> None:
        if self._wood is None:
            self._wood = self._make_wood()
        self.surface.blit(self._wood, (0, 0))

    def draw(
        self,
        box: Box,
        describe: Callable[[Box, *Arguments], Figure],
        *arguments: *Arguments,
        alpha: float = 1,
    ) -> None:
        """Show `describe(box at the origin, *arguments)`, which is painted once and kept by that key."""
        if self._viewport and (box.bottom < self._viewport.box.y or box.y > self._viewport.box.bottom):
            return

        def anew() -> Painting:
            own = Box(0, 0, box.w, box.h)
            return paint(describe(own, *arguments), own, self.scale)

        key = describe, round(box.w, 2), round(box.h, 2), arguments
        self._show(self._paintings.get(key, anew, box.w * box.h * self.scale**2), box[:2], alpha)

    def draw_stretched(
        self,
        box: Box,
        describe: Callable[[Box, *Arguments], Figure],
        *arguments: *Arguments,
        alpha: float = 1,
    ) -> None:
        """Like `draw`, for a plain shape with rounded corners. Only a small one is painted and kept."""
        own = Box(0, 0, min(box.w, _UNSTRETCHED), min(box.h, _UNSTRETCHED))
        key = describe, round(own.w, 2), round(own.h, 2), arguments
        image, offset, _ = self._paintings.get(key, lambda: paint(describe(own, *arguments), own, self.scale))
        rect, small = self.pixels(box).move(offset), self.pixels(own)
        rect.size = image.width + rect.w - small.w, image.height + rect.h - small.h
        image.set_alpha(round(255 * alpha))
        textures.draw_stretched(self.surface, image, rect)

    def draw_changes(self, name: str, figure: Figure, box: Box, origin: Point) -> None:
        """Show a figure like `sketch`, but repaint only where it differs from the last one of this name."""
        last_box, last_figure, painting = self._changing.get(name, (None, [], None))
        if painting and box == last_box:
            repaint(painting, last_figure, figure, self.scale)
        else:
            painting = paint(figure, box, self.scale)
        self._changing[name] = box, figure, painting
        self._show(painting, origin, 1)

    def sketch(self, figure: Figure, box: Box, origin: Point = (0, 0)) -> None:
        """Show a figure that changes every frame. It lies within `box`, which is measured from `origin`."""
        self._show(paint(figure, box, self.scale), origin, 1)

    def still(self, name: str, box: Box, version: object, draw: Callable[[], None]) -> None:
        """Call `draw` only when `version` has changed; otherwise put back its pixels and its spots."""
        rect = self.seen_pixels(box)
        strips = [rect.clip(rect.x, top, rect.w, _STRIP) for top in range(rect.top, rect.bottom, _STRIP)]
        kept = self._stills.get(name)
        if kept and kept[0] == (rect, version):
            self.surface.blits(zip(kept[1], strips, strict=True))
            self.spots += kept[2]
        else:
            earlier = len(self.spots)
            draw()
            # Making a window's worth of pixels takes longer than filling them.
            pixels = kept[1] if kept else []
            if [it.size for it in pixels] != [strip.size for strip in strips]:
                pixels = [pygame.Surface(strip.size, depth=32) for strip in strips]
            for surface, strip in zip(pixels, strips, strict=True):
                surface.blit(self.surface, (0, 0), strip)
            self._stills[name] = (rect, version), pixels, self.spots[earlier:]

    def laid_out(self, name: str, version: object, build: Callable[[], T]) -> T:
        """Return the items that `build` makes. They are kept with their measures until `version` changes."""
        if name not in self._laid_out or self._laid_out[name][0] != version:
            self._laid_out[name] = version, build()
        return cast(T, self._laid_out[name][1])

    def paint_later(self, name: str, version: object, *draws: Callable[[], object]) -> None:
        """Have what the next click may show painted unseen, one of `draws` in each quiet frame.

        It is done once for each `version`. The functions must not use `still`.
        """
        if name not in self._later or self._later[name][0] != version:
            self._later[name] = version, list(draws)

    def paint_waiting(self) -> None:
        """Paint the next thing that `paint_later` was given, so that it is in the cache."""
        if draws := next((draws for _version, draws in self._later.values() if draws), None):
            shown, self.spots, self.moving = (self.spots, self.moving), [], []
            with self.clipped(NOWHERE):
                draws.pop(0)()
            self.spots, self.moving = shown

    def live(
        self, box: Box, draw: Callable[[], None], touches: Callable[[], Iterable[pygame.Rect]] | None = None
    ) -> None:
        """Call `draw` now, and each frame until the scene is drawn again. Only live parts may lie over it.

        If it draws on little of a large box, `touches` says on which pixels it is about to draw.
        """
        self.moving.append(_LivePart(self.seen_pixels(box), draw, touches, self._viewport))
        self.moving[-1].draw_on(self.surface)

    def draw_live(self) -> None:
        """Wipe the live parts, and draw them again."""
        for part in reversed(self.moving):
            self.surface.blits(part.under)
        for part in self.moving:
            with self.clipped(part.viewport.box if part.viewport else self.box):
                part.draw_on(self.surface)

    @contextlib.contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(self.pixels(box).clip(before))
        try:
            yield
        finally:
            self.surface.set_clip(before)

    @contextlib.contextmanager
    def scrolled(self, viewport: Viewport) -> Iterator[None]:
        """Within this block, show things and let them answer the pointer only inside the viewport."""
        earlier, outer, self._viewport = len(self.spots), self._viewport, viewport
        try:
            with self.clipped(viewport.box):
                yield
        finally:
            self._viewport = outer
        for spot in self.spots[earlier:]:
            spot.viewport = spot.viewport or viewport

    def viewport_at(self, point: Point) -> Viewport | None:
        viewports = (spot.viewport for spot in self.spots if spot.viewport)
        return next((viewport for viewport in viewports if viewport.box.contains(point)), None)

    def forget(self) -> None:
        """Drop all that was kept, as when the scene or the language changes."""
        self._paintings = Paintings(self.surface.width * self.surface.height)
        self._laid_out.clear()
        self._changing.clear()
        self._later.clear()
        self.forget_stills()

    def forget_stills(self) -> None:
        self._stills.clear()

    def dim(self, box: Box | None = None, share: float = 0.55) -> None:
        rect = self.pixels(box or self.box)
        veil = pygame.Surface((rect.w, _STRIP), depth=32)
        veil.fill((16, 9, 4))
        veil.set_alpha(round(255 * share))
        for top in range(rect.top, rect.bottom, _STRIP):
            self.surface.blit(veil, (rect.x, top), (0, 0, rect.w, rect.bottom - top))

    def width(self, text: str, size: float, font: Font = "text") -> float:
        """Return a text's width at the size that the text size setting makes of `size`."""
        pixels = round(enlarged(size) * self.scale)
        lines = break_lines(text, font, pixels, 10**6)
        return max(width_of(line, font, pixels) for line in lines) / self.scale + 2

    def height(self, text: str, width: float, size: float, font: Font = "text", tight: bool = False) -> float:
        size = enlarged(size)
        lines = break_lines(text, font, round(size * self.scale), width * self.scale, tight)
        return len(lines) * size * LEADING

    def add(self, spot: Spot) -> bool:
        """Add a spot on top of the earlier ones, and return whether the pointer is over it."""
        self.spots.append(spot)
        return self.pointer.over == spot.id

    def spot_at(self, point: Point) -> Spot | None:
        return next((spot for spot in reversed(self.spots) if spot.seen.contains(point)), None)

    def spot(self, id: str | None) -> Spot | None:
        return next((spot for spot in reversed(self.spots) if spot.id == id), None)

    def extent(self, id: str) -> Box:
        """Return the box round all the spots with this id, such as the cells of one room."""
        return functools.reduce(Box.union, (spot.box for spot in self.spots if spot.id == id))

    def open_point(self, spot: Spot) -> Point | None:
        """Return a point of a spot that nothing else covers."""
        points = (spot.seen.at(across, down) for across in _PROBES for down in _PROBES)
        return next((point for point in points if (top := self.spot_at(point)) and top.id == spot.id), None)

    def keyed(self, key: int) -> Spot | None:
        return next((spot for spot in reversed(self.spots) if key in spot.keys), None)

    @property
    def typed_in(self) -> Spot | None:
        return next((spot for spot in self.spots if spot.typing), None)

    def _show(self, painting: Painting, origin: Point, alpha: float) -> None:
        self.cut_short.update(painting.cut_short)
        painting.image.set_alpha(round(255 * alpha))
        x, y = round(origin[0] * self.scale), round(origin[1] * self.scale)
        self.surface.blit(painting.image, (x + painting.offset[0], y + painting.offset[1]))
