"""The marks of a fight on the table, which show who attacks whom and with what result."""

import math
from enum import Enum, auto
from typing import NamedTuple

from game.drawing import paths
from game.drawing.box import Box, Point
from game.drawing.figure import Figure, Path
from game.drawing.palette import FIRE, INK, LIGHT, NIGHT, STEEL
from game.tensai.rules.position import Die
from game.tensai.table.camera import Camera
from game.ui import animation_speed
from game.ui.canvas import Canvas
from game.ui.widgets import decorations
from game.ui.widgets.pencil_animation import Pencilling

_APPEARS, _FLASH_LASTS = 0.2, 0.9  # seconds


class Flash(Enum):
    """The result of a roll. Each has a shape of its own, so that none depends on its colour."""

    HIT = auto()
    DEFENDED = auto()
    REMOVED = auto()


class _Flashing(NamedTuple):
    flash: Flash
    die: Die
    age: float


class FightMarks(Pencilling):
    """The marks of a fight, and the signs that float up over them."""

    def __init__(self, camera: Camera) -> None:
        super().__init__()
        self._camera = camera
        self.pair: tuple[Die, Die] | None = None  # the attacker and the defender
        self.encircled: Die | None = None  # just before it is removed
        self._age = 0.0
        self.flashes: list[_Flashing] = []

    def begin(self, attacker: Die, defender: Die, again: bool) -> None:
        # The defence follows the attack without a new entrance.
        self.pair, self._age = (attacker, defender), _APPEARS if again else 0.0

    def encircle(self, die: Die) -> None:
        self.encircled, self._age = die, 0.0

    def end(self) -> None:
        self.pair = self.encircled = None

    def flash(self, flash: Flash, die: Die) -> None:
        self.flashes.append(_Flashing(flash, die, 0.0))

    def update(self, seconds: float) -> bool:
        busy = bool(self.flashes)
        self._age += seconds
        aged = (one._replace(age=one.age + seconds) for one in self.flashes)
        self.flashes = [one for one in aged if one.age < _FLASH_LASTS]
        return super().update(seconds) or busy

    def skip(self) -> None:
        super().skip()
        self.end()
        self.flashes = []

    def draw_signs(self, canvas: Canvas, origin: Point) -> None:
        with canvas.clipped(self._camera.box):
            if self.pair:
                self._draw_pair(canvas, *self.pair)
            if die := self.encircled:
                steps = 0 if animation_speed.reduced() else max(0, 6 - int(self._age * 18))
                box = Box.around(self._centre(die), 2 * self._radius(die) + 52 + 14 * steps)
                canvas.draw(box, _closing_ring, alpha=1 - steps / 8)
            for flash, die, age in self.flashes:
                # It grows in a few steps only, because each size is painted once.
                grown = 1 if animation_speed.reduced() else 0.7 + 0.1 * min(3, int(age * 30))
                box = Box.around(self._centre(die), 2 * self._radius(die) + 56 * grown)
                alpha = min(1, 2.5 * (1 - age / _FLASH_LASTS))
                canvas.draw(box, _FIGURES[flash], round(self._radius(die)), alpha=alpha)
        super().draw_signs(canvas, origin)

    def _draw_pair(self, canvas: Canvas, attacker: Die, defender: Die) -> None:
        shown = min(1.0, self._age / _APPEARS)
        start, end = self._centre(attacker), self._centre(defender)
        way = round(math.degrees(math.atan2(end[1] - start[1], end[0] - start[0])))
        canvas.draw(Box.around(end, 2 * self._radius(defender) + 20), _sights, way, alpha=shown)
        sword = paths.towards(start, way, -0.75 * self._radius(attacker) - 10)
        canvas.draw(Box.around(sword, 30), decorations.token, "sword", alpha=shown)
        meeting = paths.between(start, end, shown * attacker.reach / (attacker.reach + defender.reach))
        # Small where the dice are, so as not to hide their numbers.
        size = min(40, math.dist(start, end) * 0.6)
        canvas.draw(Box.around(meeting, size), _thrust, way, alpha=shown)

    def _centre(self, die: Die) -> Point:
        return self._camera.to_screen(die.x, die.y)

    def _radius(self, die: Die) -> float:
        return die.reach * self._camera.scale + 3


def _edged(d: str, colour: str, width: float) -> Figure:
    return [Path(d, None, NIGHT, width + 3, 0.75), Path(d, None, colour, width)]


def _sights(box: Box, way: int) -> Figure:
    radius, centre = box.w / 2 - 9, box.centre
    ticks = (
        paths.line([paths.towards(centre, way + turn, radius + out) for out in (0, 7)])
        for turn in (45, 135, 225, 315)
    )
    return _edged(paths.circle(centre, radius) + "".join(ticks), FIRE, 2.6)


def _closing_ring(box: Box) -> Figure:
    """A ring whose teeth point at the die from every side."""
    radius, teeth = box.w / 2 - 5, ""
    for way in range(0, 360, 45):
        left, right = (paths.towards(box.centre, way + turn, radius) for turn in (-10, 10))
        teeth += paths.line([left, paths.towards(box.centre, way, radius - 20), right], closed=True)
    return [Path(teeth, LIGHT, NIGHT, 1.5), *_edged(paths.circle(box.centre, radius), FIRE, 5)]


def _thrust(box: Box, way: int) -> Figure:
    def at(along: float, aside: float) -> Point:
        return paths.towards(paths.towards(box.centre, way, along * box.w), way + 90, aside * box.w)

    side = [(0, 0.4), (0, 0.17), (-0.42, 0.17)]
    corners = [at(0.5, 0), *(at(x, y) for x, y in side), *(at(x, -y) for x, y in reversed(side))]
    return [Path(paths.line(corners, closed=True), LIGHT, NIGHT, 1.8)]


def _burst(box: Box, radius: int) -> Figure:
    """The rays of a hit, which leave the die itself in sight."""
    rays = ""
    for n in range(12):
        left, right = (paths.towards(box.centre, 30 * n + turn, radius) for turn in (-13, 13))
        point = paths.towards(box.centre, 30 * n, box.w / 2 - 10 * (n % 2))
        rays += paths.line([left, point, right], closed=True)
    return [Path(rays, LIGHT, INK, 1.2), *_edged(paths.circle(box.centre, radius), FIRE, 3)]


def _shield(box: Box, radius: int) -> Figure:
    inner = box.inset(10)
    side = [(0.92, 0.1), (0.92, 0.55), (0.86, 0.72), (0.72, 0.89)]
    corners = [(0.5, 0), *side, (0.5, 1.04), *((1 - x, y) for x, y in reversed(side))]
    outline = paths.polygon(inner, corners)
    return [Path(outline, STEEL, opacity=0.3), *_edged(outline, STEEL, 4)]


def _cross(box: Box, radius: int) -> Figure:
    return _edged(paths.cross(Box.around(box.centre, box.w * 0.5)), FIRE, 7)


_FIGURES = {Flash.HIT: _burst, Flash.DEFENDED: _shield, Flash.REMOVED: _cross}
