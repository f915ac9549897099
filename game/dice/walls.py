"""The tray as the physics knows it: four walls round (0, 0)."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import pymunk

from game.dice.physics import WALL
from game.geometry.vectors import Point


@dataclass(frozen=True)
class Walls:
    felt: Point
    reaches: Sequence[float]
    last_tip: int = 52

    def walls(self, ground: pymunk.Body) -> list[pymunk.Shape]:
        x, y = self.felt[0] / 2 + WALL, self.felt[1] / 2 + WALL
        corners = [(-x, -y), (x, -y), (x, y), (-x, y)]
        return [pymunk.Segment(ground, corners[i - 1], corner, WALL) for i, corner in enumerate(corners)]

    def leans(self, frame: int, places: Sequence[Point], velocities: Sequence[Point]) -> list[Point]:
        """For each die, a push away from its neighbours and the walls, and from a crowded end of the tray."""
        share = min(frame / 24, 1.0)
        middle_x, middle_y = (sum(axis) / len(places) for axis in zip(*places, strict=True))
        pushes = []
        for (x, y), reach in zip(places, self.reaches, strict=True):
            push_x, push_y = -9 * middle_x, -9 * middle_y
            for (other_x, other_y), other_reach in zip(places, self.reaches, strict=True):
                apart = math.hypot(x - other_x, y - other_y)
                if apart > 0 and (close := 1.4 * (reach + other_reach) - apart) > 0:
                    push_x += 11 * close * (x - other_x) / apart
                    push_y += 11 * close * (y - other_y) / apart
            push_x -= math.copysign(22 * max(abs(x) + 1.4 * reach - self.felt[0] / 2, 0), x)
            push_y -= math.copysign(22 * max(abs(y) + 1.4 * reach - self.felt[1] / 2, 0), y)
            pushes.append((push_x * share, push_y * share))
        return pushes
