"""Draws antialiased shapes with pygame's SVG loader."""

import io
from collections.abc import Sequence

import pygame

from game.geometry.outlines import outward_normals
from game.geometry.vectors import Point


def render(markup: str, size: tuple[int, int]) -> pygame.Surface:
    text = f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}">{markup}</svg>'
    loaded = pygame.image.load(io.BytesIO(text.encode()), "shape.svg")
    # The loader's channel order differs from the screen's, and blits are quick only when they match.
    return loaded.convert(pygame.Surface((1, 1), pygame.SRCALPHA))


def rounded(outline: Sequence[Point], radius: float) -> str:
    """Return SVG path data for the area within `radius` of a convex outline."""
    normals = outward_normals(outline)
    arc = f"A{radius:.2f} {radius:.2f} 0 0 1"
    steps = [
        f"{x + ax * radius:.2f} {y + ay * radius:.2f}{arc} {x + bx * radius:.2f} {y + by * radius:.2f}"
        for (x, y), (ax, ay), (bx, by) in zip(outline, normals, normals[1:] + normals[:1], strict=True)
    ]
    return f"M{'L'.join(steps)}Z"
