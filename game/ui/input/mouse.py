"""Turns mouse events into hovers, clicks and drags on the spots last drawn."""

import math
from collections import deque
from typing import NamedTuple

from game.drawing.box import Point
from game.ui.canvas import Canvas, Drop, Pointer, Spot

_DRAG_FROM = 7  # units
_FLICK_SPAN = 0.09  # seconds
_TIP_AFTER = 0.4  # seconds
DOUBLE_CLICK = 0.5  # seconds


class _Click(NamedTuple):
    time: float
    point: Point
    target: tuple[object, str]  # the scene and the spot


class Mouse:
    def __init__(self) -> None:
        self.pointer = Pointer()
        self._trail: deque[tuple[float, Point]] = deque(maxlen=32)
        self.clock = 0.0
        self._rested = 0.0
        self._held_at: Point | None = None  # where the pointer lay when things changed under it
        self._scene: object = None  # at the last press
        self._clicked: _Click | None = None  # until the pointer leaves the place

    def update(self, seconds: float) -> bool:
        """Let time pass, and return whether it has just become time for a tip."""
        self.clock += seconds
        self._rested += seconds
        return self.pointer.over is not None and self._rested - seconds < _TIP_AFTER <= self._rested

    def wants_tip(self, spot: Spot) -> bool:
        if self._held_at and not self.pointer.by_keys:
            return False
        return spot.tip_at_once or (self._rested >= _TIP_AFTER and self.pointer.pressed is None)

    def move(self, canvas: Canvas, point: Point) -> bool:
        """Move the pointer, and return whether the scene must be drawn again."""
        pointer = self.pointer
        pointer.point = point
        self._trail.append((self.clock, point))
        if self._clicked and math.dist(point, self._clicked.point) > _DRAG_FROM:
            self._clicked = None
        if self._drags_live(canvas):
            return False
        if not pointer.dragging and math.dist(point, pointer.pressed_at) > _DRAG_FROM:
            held = canvas.spot(pointer.pressed)
            pointer.dragging = bool(held and held.drop)
        if woken := bool(self._held_at and math.dist(point, self._held_at) > _DRAG_FROM):
            self._held_at, pointer.resting = None, False
            self._rested = min(self._rested, 0.0)
        moved_on, over = self._hover(canvas), canvas.spot(pointer.over)
        return woken or moved_on or pointer.dragging or bool(over and over.follows)

    def update_hover(self, canvas: Canvas) -> bool:
        """After a drawing, find what is under the pointer. Returns whether that has changed."""
        if changed := self._hover(canvas):
            self.pointer.resting = True
            self.wait_for_movement()
        return changed

    def wait_for_movement(self) -> None:
        """Show no tip until the mouse is moved, because the player has not pointed at what is there now."""
        self._held_at = self.pointer.point

    def _hover(self, canvas: Canvas) -> bool:
        if self._drags_live(canvas):
            return False
        spot = canvas.spot_at(self.pointer.point)
        return self.rest_on(spot.id if spot else None, self.pointer.point)

    def rest_on(self, over: str | None, point: Point) -> bool:
        """Put the pointer on a spot, and return whether it was on another before."""
        self.pointer.point = point
        if over == self.pointer.over:
            return False
        self.pointer.over, self._rested = over, 0.0
        return True

    def press(self, canvas: Canvas, scene: object) -> bool:
        """Return whether the press counts. That of a double click does not if it lands on another spot."""
        under, last = canvas.spot(self.pointer.over), self._clicked
        if last and under and under.click and (scene, under.id) != last.target:
            if self.clock - last.time < DOUBLE_CLICK:
                return False
            if under.role == "button" and not under.lit:
                return True  # It came up under the resting pointer, so the press only skips an animation.
        self._scene, self.pointer.resting = scene, False
        self.pointer.pressed, self.pointer.pressed_at = self.pointer.over, self.pointer.point
        return True

    def release(self, canvas: Canvas) -> None:
        pointer = self.pointer
        held, under = canvas.spot(pointer.pressed), canvas.spot(pointer.over)
        dragged = pointer.dragging
        self.let_go()
        self.hold_tip()
        self.wait_for_movement()
        if held and dragged and held.drop:
            held.drop(Drop(pointer.point, self._velocity(), under))
        elif held and held is under and held.click:
            self._clicked = _Click(self.clock, pointer.point, (self._scene, held.id))
            held.click()

    def hold_tip(self) -> None:
        """Show no tip until the pointer moves to another spot."""
        self._rested = -math.inf

    def let_go(self) -> None:
        self.pointer.pressed, self.pointer.dragging = None, False

    def _drags_live(self, canvas: Canvas) -> bool:
        held = canvas.spot(self.pointer.pressed) if self.pointer.dragging else None
        return bool(held and held.live)

    def _velocity(self) -> Point:
        since, start = next(sample for sample in self._trail if sample[0] >= self._trail[-1][0] - _FLICK_SPAN)
        span = max(self.clock - since, 1 / 60)
        x, y = self.pointer.point
        return (x - start[0]) / span, (y - start[1]) / span
