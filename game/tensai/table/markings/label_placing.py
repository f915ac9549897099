"""Helps to place a label on a crowded table, and draws the line from it to its die or arrow."""

import pygame

from game.drawing.box import Box, Point
from game.drawing.palette import NIGHT
from game.ui.canvas import Canvas


def shared_area(a: Box, b: Box) -> float:
    across, down = min(a.right, b.right) - max(a.x, b.x), min(a.bottom, b.bottom) - max(a.y, b.y)
    return across * down if across > 0 and down > 0 else 0


def draw_line(canvas: Canvas, start: Point, end: Point, colour: str, width: float) -> None:
    """Draw a line with a dark edge, which shows on the felt and on any die."""
    a, b = (pygame.Vector2(point) * canvas.scale for point in (start, end))
    for ink, thickness in ((NIGHT, width + 1.5), (colour, width)):
        pygame.draw.aaline(canvas.surface, ink, a, b, max(1, round(thickness * canvas.scale)))
