"""Moves the camera after the dice that are in action, until the player pans or zooms."""

import math
from collections.abc import Sequence

from game.dice.pose import ease
from game.drawing.box import Box, Point
from game.tensai.rules.analysis import odds
from game.tensai.rules.position import Die, Position
from game.tensai.rules.rulebook import Rulebook
from game.tensai.table.camera import Camera
from game.ui import animation_speed

_GLIDE = 0.4  # seconds
_CLOSEST = 4.6  # units a mm, at which any die is easily read
_MARGIN = 64  # units round a die, for its arrows
_LEAST_GAIN = 1.2  # how much closer a view must be to be worth a move
_MARKS = 24  # units round a die, for the marks that it wears
_WIDENING = 0.98

_View = tuple[float, Point]  # a zoom and a centre


class CameraFollowing:
    def __init__(self, camera: Camera) -> None:
        self._camera = camera
        self.taken = False
        self._framed: tuple[Position, Box] | None = None
        self._glide: tuple[_View, _View] | None = None
        self._time = 0.0

    @property
    def gliding(self) -> bool:
        return self._glide is not None

    def take(self) -> None:
        self.taken, self._glide = True, None

    def give_back(self) -> None:
        self.taken, self._framed = False, None

    def follow(self, book: Rulebook, position: Position, uncut: Sequence[Die] = ()) -> bool:
        """Start to glide if the action is partly hidden or far too small. Return whether it starts.

        The view is widened until its edge cuts through none of the dice `uncut`.
        """
        camera, last = self._camera, self._framed
        if self.taken or camera.box.w < _MARGIN or (last and last[0] is position and last[1] == camera.box):
            return False
        self._framed = position, camera.box
        dice = odds.in_action(book, position)
        view: _View = 1.0, (0.0, 0.0)
        if dice:
            span = Box.holding(
                [(it.x + way * it.reach, it.y + way * it.reach) for it in dice for way in (-1, 1)]
            )
            room = camera.box.inset(1.4 * _MARGIN)
            zoom = min(_CLOSEST, room.w / span.w, room.h / span.h) * camera.zoom / camera.scale
            while zoom > 1 and self._cuts((zoom, span.centre), uncut):
                zoom *= _WIDENING
            view = (zoom, span.centre) if zoom > 1.1 else view
        room = camera.box.inset(_MARGIN)
        seen = bool(dice) and all(room.contains(camera.to_screen(die.x, die.y)) for die in dice)
        seen = seen and not self._cuts((camera.zoom, camera.centre), uncut)
        if view == (camera.zoom, camera.centre) or (seen and view[0] < camera.zoom * _LEAST_GAIN and last):
            return False
        self._glide, self._time = ((camera.zoom, camera.centre), view), 0.0
        return True

    def _cuts(self, view: _View, dice: Sequence[Die]) -> bool:
        (zoom, (x, y)), camera = view, self._camera
        scale = camera.scale * zoom / camera.zoom
        across, down = camera.box.w / 2 / scale, camera.box.h / 2 / scale
        beyond = ((max(abs(it.x - x) - across, abs(it.y - y) - down), it.reach) for it in dice)
        return any(abs(far) < reach + _MARKS / scale for far, reach in beyond)

    def update(self, seconds: float) -> bool:
        """Let time pass, and return whether the camera has moved."""
        if not self._glide:
            return False
        self._time += math.inf if animation_speed.reduced() else seconds * animation_speed.speed()
        (zoom, (x, y)), (to_zoom, (to_x, to_y)) = self._glide
        share = ease(self._time / _GLIDE)
        self._camera.zoom = zoom + (to_zoom - zoom) * share
        self._camera.centre = x + (to_x - x) * share, y + (to_y - y) * share
        if self._time >= _GLIDE:
            (self._camera.zoom, self._camera.centre), self._glide = self._glide[1], None
        return True

    def skip(self) -> None:
        self.update(math.inf)
