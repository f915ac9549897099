"""The round table itself. It is drawn with plain circles, which stay quick while zooming and panning."""

import math
from collections.abc import Sequence

import pygame

from game.drawing.palette import mix
from game.tensai.rules.scatter import Ground
from game.tensai.scenes.camera import RIM, Camera
from game.ui.canvas import Canvas

FELT = "#33725a"
_WOOD = ("#24130a", "#6e4526", "#a9764a", "#8d5d36", "#7c4f2d", "#4a2b16")


def draw_felt(canvas: Canvas, camera: Camera, sectors: Sequence[Ground], lit: Ground | None) -> None:
    surface, scale = canvas.surface, camera.scale * canvas.scale
    centre = [part * canvas.scale for part in camera.to_screen(0, 0)]
    radius = camera.radius * scale

    def rim_point(degrees: float) -> tuple[float, float]:
        angle = math.radians(degrees)
        return centre[0] + radius * math.cos(angle), centre[1] - radius * math.sin(angle)

    shadow = centre[0] + 2 * canvas.scale, centre[1] + 4 * canvas.scale
    pygame.draw.circle(surface, "#2c190d", shadow, radius * (1 + RIM))
    pygame.draw.circle(surface, FELT, centre, radius + 1)
    if lit:
        arc = [rim_point(lit.middle + lit.span * (n / 48 - 0.5)) for n in range(49)]
        pygame.draw.polygon(surface, mix(FELT, "#ffe9a8", 0.14), [centre, *arc] if lit.span < 360 else arc)
    stitch = mix(FELT, "#e9f0d8", 0.12)
    for share in (0.25, 0.625):
        pygame.draw.aacircle(surface, stitch, centre, radius * share, max(1, round(canvas.scale)))
    for sector in sectors:
        pygame.draw.aaline(surface, stitch, centre, rim_point(sector.middle + sector.span / 2))
    bands = 10
    for band in range(bands):
        width = radius * 0.006
        shade = mix(FELT, "#0b2118", 0.55 * ((band + 1) / bands) ** 2.5)
        out = radius - width * (bands - band - 1) + 1
        pygame.draw.circle(surface, shade, centre, out, math.ceil(width) + 2)
    for colour, outer in zip(_WOOD, (1, 0.92, 0.78, 0.66, 0.42, 0.14), strict=True):
        thickness = math.ceil(radius * RIM * outer)
        pygame.draw.aacircle(surface, colour, centre, radius * (1 + RIM * outer), thickness)
