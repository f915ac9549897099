"""Finds room on a crowded table for a label, and draws the line from it to its die or arrow."""

import functools

import pygame

from game.drawing import paths
from game.drawing.box import Box, Point
from game.drawing.palette import NIGHT
from game.ui.canvas import Canvas

_TURNS = (0, 35, -35, 70, -70, 105, -105)  # degrees
_DISTANCES, _USUAL_WIDTH = (36, 50, 66, 86, 110), 56  # units; a wider label lies farther off
_FAR = 1.2  # square units of cover that are as bad as lying one unit farther off


@functools.lru_cache(maxsize=32)
def clear_place(start: Point, size: Point, direction: float, taken: tuple[Box, ...], within: Box) -> Box:
    """Return the box near `start`, roughly in this direction, that covers least of what is `taken`."""

    def cost(way: tuple[int, int]) -> float:
        box = place(*way)
        return sum(shared_area(box, other) for other in taken) + _FAR * way[1] + abs(way[0]) / 4

    def place(turn: int, distance: int) -> Box:
        return Box.around(
            paths.towards(start, direction + turn, distance * size[0] / _USUAL_WIDTH), *size
        ).within(within)

    return place(*min(((turn, distance) for turn in _TURNS for distance in _DISTANCES), key=cost))


def shared_area(a: Box, b: Box) -> float:
    across, down = min(a.right, b.right) - max(a.x, b.x), min(a.bottom, b.bottom) - max(a.y, b.y)
    return across * down if across > 0 and down > 0 else 0


def draw_line(canvas: Canvas, start: Point, end: Point, colour: str, width: float) -> None:
    """Draw a line with a dark edge, which shows on the felt and on any die."""
    a, b = (pygame.Vector2(point) * canvas.scale for point in (start, end))
    for ink, thickness in ((NIGHT, width + 1.5), (colour, width)):
        pygame.draw.aaline(canvas.surface, ink, a, b, max(1, round(thickness * canvas.scale)))
