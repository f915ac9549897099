"""What has happened on the table since a player's last choice: trails, and marks where dice were removed."""

import itertools
import math
from collections.abc import Sequence

import pygame

from game.drawing.box import Box
from game.drawing.palette import CREAM, mix
from game.tensai.rules.events import Event, Moved, Removed
from game.tensai.rules.position import Die
from game.tensai.rules.rulebook import Rulebook
from game.tensai.table.camera import Camera
from game.tensai.table.die_looks import side_colour
from game.tensai.table.markings import marks
from game.ui.canvas import Canvas

_STEPS = 3  # of one die that are shown
_WIDTH = 5  # mm, under the die
_NEWEST, _OLDEST = 210, 90  # how opaque a trail is, of 255
_DABS = 30  # to a step
_FADES_IN = 8  # moves
_MARK = 30  # units


def draw_trails(canvas: Canvas, book: Rulebook, camera: Camera, happened: Sequence[Event]) -> list[Box]:
    """Draw each die's last steps as a tail that fades with age. Mark the removals, and return those marks."""
    moves = [event for event in happened if isinstance(event, Moved)]
    paths: dict[str, list[Die]] = {}
    ages: dict[str, int] = {}
    for age, moved in enumerate(reversed(moves)):
        for before, after in ((moved.before, moved.after), *moved.pushes):
            paths.setdefault(after.id, [after]).append(before)
            ages.setdefault(after.id, age)
    for id, path in paths.items():
        opacity = _NEWEST + (_OLDEST - _NEWEST) * min(1, ages[id] / _FADES_IN)
        _draw_tail(canvas, camera, path[: _STEPS + 1], mix(side_colour(book, path[0]), CREAM, 0.35), opacity)
    boxes = {die: Box.around(camera.to_screen(die.x, die.y), _MARK) for die in _removals(happened)}
    for die, box in boxes.items():
        canvas.draw(box, marks.removal, side_colour(book, die))
    return list(boxes.values())


def pointed_removal(canvas: Canvas, camera: Camera, happened: Sequence[Event]) -> Removed | None:
    """Return the removal whose mark is pointed at. It is no spot, since a click there is for the felt."""
    for die, removed in _removals(happened).items() if canvas.pointer.pointed == "felt" else ():
        if math.dist(canvas.pointer.point, camera.to_screen(die.x, die.y)) < _MARK / 2:
            return removed
    return None


def _removals(happened: Sequence[Event]) -> dict[Die, Removed]:
    return {it.die: it for it in happened if isinstance(it, Removed) and it.cause != "fall"}


def _draw_tail(canvas: Canvas, camera: Camera, path: Sequence[Die], colour: str, opacity: float) -> None:
    points = [pygame.Vector2(camera.to_screen(die.x, die.y)) * canvas.scale for die in path]
    # It runs on to the far side of the first place, or a short step would lie wholly under the die.
    if last := points[-1] - points[-2]:
        points[-1] += last.normalize() * path[-1].rest.core * camera.scale * canvas.scale
    radius = _WIDTH * camera.scale * canvas.scale / 2
    area = pygame.Rect(*Box.holding([(x, y) for x, y in points]).inset(-radius - 1))
    area = area.clip(canvas.surface.get_clip())
    image, ink = pygame.Surface(area.size, pygame.SRCALPHA), pygame.Color(colour)
    dabs = [a.lerp(b, dab / _DABS) for a, b in itertools.pairwise(points) for dab in range(_DABS)]
    for count, dab in enumerate(reversed(dabs), 1):  # Each replaces the fainter ones, so none add up.
        share = count / len(dabs)
        ink.a = round(opacity * (0.1 + 0.9 * share))
        pygame.draw.circle(image, ink, dab - area.topleft, radius * (0.8 + 0.2 * share))
    canvas.surface.blit(image, area)
