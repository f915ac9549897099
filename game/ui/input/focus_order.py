"""Which spot comes next, by Tab or by an arrow key."""

import itertools
import math
from collections.abc import Sequence

import pygame

from game.drawing.box import Box, Point
from game.ui.canvas import Canvas, Spot
from game.ui.viewport import Viewport

DIRECTIONS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}
_BACKDROP = 0.2  # of the window: an unlit spot this large only catches stray clicks
_SIDEWAYS = 2.5  # how much more a distance to the side counts than one ahead
_PREFERRED = 0.6  # the share of its distance that counts for a preferred spot


def stops(canvas: Canvas) -> list[Spot]:
    """Return the uncovered spots that have a click or a tip, as drawn but with rows from left to right."""
    most = _BACKDROP * canvas.box.w * canvas.box.h
    found = {
        spot.id: spot
        for spot in canvas.spots
        if (spot.lit or ((spot.tip or spot.click) and spot.box.w * spot.box.h < most))
        and (spot.seen.h < spot.box.h - 1 or canvas.open_point(spot))
    }
    rows = itertools.groupby(found.values(), lambda spot: spot.box.centre[1])
    return [spot for _down, row in rows for spot in sorted(row, key=lambda spot: spot.box.x)]


def following(spots: Sequence[Spot], id: str | None, backwards: bool) -> Spot | None:
    """Return the next lit spot. After the last comes the first."""
    order = list(reversed(spots) if backwards else spots)
    after = next((index + 1 for index, spot in enumerate(order) if spot.id == id), 0)
    return next((spot for spot in order[after:] + order[:after] if spot.lit), None)


def towards(
    canvas: Canvas, start: Box, direction: Point, preferred: Sequence[str], viewport: Viewport | None = None
) -> Spot | None:
    """Return the nearest spot in that direction. Those in `preferred` count as nearer than they are.

    Up and down go through all that scrolls in `viewport` before they leave it.
    """
    spots = stops(canvas)
    inside = [spot for spot in spots if viewport and spot.viewport is viewport and spot.id != viewport.id]
    in_view = [spot for spot in spots if spot.seen.h]
    return _nearest(canvas, inside if direction[1] else [], start, direction, preferred) or _nearest(
        canvas, in_view, start, direction, preferred
    )


def _nearest(
    canvas: Canvas, spots: list[Spot], start: Box, direction: Point, preferred: Sequence[str]
) -> Spot | None:
    costs = []
    for spot in spots:
        box = canvas.extent(spot.id)
        x, y = box.centre[0] - start.centre[0], box.centre[1] - start.centre[1]
        gap_x = max(0, abs(x) - (box.w + start.w) / 2)
        gap_y = max(0, abs(y) - (box.h + start.h) / 2)
        ahead, aside = (gap_x, gap_y) if direction[0] else (gap_y, gap_x)
        # What lies level with the start is not beyond it, however its middle falls.
        if x * direction[0] + y * direction[1] > 0.3 * (
            min(start.w, box.w) if direction[0] else min(start.h, box.h)
        ) and (ahead or not aside or spot.id in preferred):
            cost = ahead + _SIDEWAYS * aside + 0.3 * math.hypot(x, y)
            # A panel comes after its own contents, or it would hide the one that lies at its middle.
            cost += max(box.w, box.h) / 4 if box.contains(start[:2]) and box.contains(start.at(1, 1)) else 0
            costs.append((cost * (_PREFERRED if spot.id in preferred else 1), spot))
    return min(costs, key=lambda pair: pair[0])[1] if costs else None
