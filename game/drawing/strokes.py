"""What a pencil adds to paper, as lines that can be drawn bit by bit."""

import functools
import itertools
import math
from typing import NamedTuple

from game.drawing.box import Box, Point
from game.drawing.figure import Figure, Path
from game.drawing.palette import PENCIL
from game.drawing.paths import between, line, random_for_place, smooth, towards, waver

Stroke = tuple[Point, ...]


class PencilMark(NamedTuple):
    strokes: tuple[Stroke, ...]
    width: float = 2
    opacity: float = 0.85
    dash: float = 0
    ink: str = PENCIL

    @property
    def box(self) -> Box:
        return _box_round(self.strokes)

    def figure(self, progress: float = 1) -> Figure:
        d = "".join(map(line, self.strokes if progress >= 1 else self._begun(progress)))
        return [
            Path(d, None, self.ink, self.width + 1.1, self.opacity * 0.22, self.dash),
            Path(d, None, self.ink, self.width, self.opacity, self.dash),
        ]

    def _begun(self, progress: float) -> list[Stroke]:
        left = progress * sum(
            math.dist(a, b) for stroke in self.strokes for a, b in itertools.pairwise(stroke)
        )
        drawn: list[Stroke] = []
        for stroke in self.strokes:
            for index, (a, b) in enumerate(itertools.pairwise(stroke)):
                length = math.dist(a, b)
                if length > left:
                    return [*drawn, (*stroke[: index + 1], between(a, b, left / length))]
                left -= length
            drawn.append(stroke)
        return drawn


@functools.lru_cache(maxsize=512)
def _box_round(strokes: tuple[Stroke, ...]) -> Box:
    return Box.holding([point for stroke in strokes for point in stroke])


def _nudged(point: Point, amount: float, *salt: object) -> Point:
    error = random_for_place(point, *salt).uniform
    return point[0] + error(-amount, amount), point[1] + error(-amount, amount)


def _dash(a: Point, b: Point) -> Stroke:
    amount = min(2.0, math.dist(a, b) * 0.05)
    return tuple(smooth(waver(_nudged(a, amount), _nudged(b, amount), amount * 0.6), 1))


@functools.lru_cache(maxsize=192)
def hatch(box: Box) -> PencilMark:
    """Return a zigzag that fills a box."""
    inner = box.inset(2)
    turns = max(5, round((inner.w + inner.h) / 3.4))
    points = []
    for turn in range(1, turns):
        along = (inner.w + inner.h) * turn / turns
        if turn % 2:
            point = (inner.x + min(along, inner.w), inner.y + max(0, along - inner.w))
        else:
            point = (inner.x + max(0, along - inner.h), inner.y + min(along, inner.h))
        points.append(_nudged(point, 1.1))
    return PencilMark((tuple(points),), 1.6, 0.75)


@functools.lru_cache(maxsize=192)
def cross(box: Box, width: float = 2.2) -> PencilMark:
    return PencilMark((_dash(box.at(0, 0), box.at(1, 1)), _dash(box.at(1, 0), box.at(0, 1))), width)


def tick(box: Box, width: float = 2.6) -> PencilMark:
    down, up = _dash(box.at(0, 0.55), box.at(0.35, 1)), _dash(box.at(0.35, 1), box.at(1, 0))
    return PencilMark((down + up[1:],), width)


@functools.lru_cache(maxsize=192)
def ring(box: Box, width: float = 1.8) -> PencilMark:
    """Return a loop that overshoots where it began."""
    start = random_for_place(box).uniform(200, 260)
    points = []
    for turn in range(27):
        x, y = towards((0, 0), start + turn * 15, 0.47 + 0.0028 * turn)
        points.append(box.at(0.5 + x, 0.5 + y))
    return PencilMark((tuple(points),), width)


def wander(points: list[Point], salt: object) -> PencilMark:
    """Return a route's line from place to place."""
    middle = [_nudged(between(a, b, 0.5), 4, salt) for a, b in itertools.pairwise(points)]
    through = [*itertools.chain.from_iterable(zip(points, middle, strict=False)), points[-1]]
    return PencilMark((tuple(smooth(through)),), 2.4, 0.8)


def rays(centre: Point, radius: float, pace: int, first: int = 0) -> str:
    """Return a sunburst's path: a ray every `pace` degrees from `first`, as wide as the gap after it."""
    tips = [towards(centre, degrees, radius) for degrees in range(first, 360, pace // 2)]
    return "".join(line([centre, *tips[at : at + 2]], closed=True) for at in range(0, len(tips), 2))
