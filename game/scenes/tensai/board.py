"""The dice on the table, with their badges, ghosts and marching orders."""

import functools
from collections.abc import Collection, Mapping

import pygame

from game.drawing import paths
from game.drawing.box import Box, Point
from game.drawing.figure import Figure, Path, Picture, number
from game.drawing.palette import CREAM, INK, LIGHT, RED
from game.scenes.tensai.camera import Camera
from game.scenes.tensai.emblems import badge
from game.scenes.tensai.looks import SIDE_COLOURS, look_of
from game.scenes.tensai.motion import at_rest
from game.table import die as solids
from game.table.look import Mark
from game.table.pose import Pose
from game.tensai import outlook
from game.tensai.position import Die, Position
from game.tensai.rulebook import NEUTRAL, Rulebook
from game.tensai.tipping import enemies, touching
from game.ui.canvas import Canvas

_DANGER = "#ff6a4d"

_resting = functools.lru_cache(maxsize=256)(at_rest)


class Board:
    def __init__(self, book: Rulebook, camera: Camera) -> None:
        self.book, self.camera = book, camera
        # While the wheel turns, pictures made at this scale are stretched.
        self.painted_at: float | None = None
        self._warned: tuple[Position, list[Point], list[Die]] | None = None

    def box_of(self, die: Die) -> Box:
        return Box.around(
            self.camera.to_screen(die.x, die.y), max(18, (die.reach + die.rest.core) * self.camera.scale)
        )

    def draw(
        self, canvas: Canvas, dice: Collection[Die], moving: Mapping[str, Pose], marks: Mapping[str, Mark]
    ) -> None:
        camera = self.camera
        seen = [
            die
            for die in dice
            if die.id in moving
            or camera.box.inset(-die.reach * camera.scale - 20).contains(camera.to_screen(die.x, die.y))
        ]
        lying = [die for die in seen if die.id not in moving]
        for die in lying:
            if die.kind.shoves or die.kind.value_times > 1:  # Its body is not in its side's colour.
                radius = (die.reach * camera.scale + 2) * canvas.scale
                pygame.draw.aacircle(
                    canvas.surface, SIDE_COLOURS[die.side], self._pixel(canvas, die.x, die.y), radius
                )
        painted_at = self.painted_at or camera.scale
        figures = [
            self._figure(
                canvas, die, moving.get(die.id) or _resting(die), marks.get(die.id, Mark.NONE), painted_at
            )
            for die in seen
        ]
        solids.draw_dice(canvas.surface, figures, zoom=camera.scale / painted_at)
        for die in lying:
            if die.side != NEUTRAL:
                box = self.box_of(die)
                canvas.draw(
                    Box.around(paths.towards(box.centre, 45, die.rest.core * camera.scale + 4), 12),
                    badge,
                    die.side,
                )
                if die.pressure:
                    text = f"+{die.pressure}"
                    canvas.draw(Box.around(box.at(0.95, 0), 9 + 7 * len(text), 16), _pressure, text)

    def draw_warnings(self, canvas: Canvas, position: Position) -> None:
        """Enemies that touch, dice in danger of encirclement, and the immortal."""
        if self._warned is None or self._warned[0] is not position:
            pairs = [
                (a, b)
                for a in position.dice
                for b in touching(self.book, position.dice, a)
                if enemies(a, b) and a.id < b.id
            ]
            meetings = [
                paths.between((a.x, a.y), (b.x, b.y), a.reach / (a.reach + b.reach)) for a, b in pairs
            ]
            involved = {die.id: die for pair in pairs for die in pair}.values()
            self._warned = (
                position,
                meetings,
                [die for die in involved if outlook.encircled(self.book, position, die)],
            )
        for meeting in self._warned[1]:
            canvas.draw(Box.around(self.camera.to_screen(*meeting), 16), _spark)
        for die in self._warned[2]:
            canvas.draw(Box.around(self.box_of(die).at(0.05, 0.05), 20), _token, "ui-warning", RED)
        for die in position.dice:
            if die.side in position.fallen and not position.winners:
                canvas.draw(Box.around(self.box_of(die).at(0.05, 0.05), 22), _token, "always", CREAM)

    def draw_ghost(self, canvas: Canvas, die: Die) -> None:
        self.outline(canvas, die, CREAM, 0)
        ghost = _ghost(die, self.camera.scale * canvas.scale)
        canvas.surface.blit(ghost, ghost.get_rect(center=self._pixel(canvas, die.x, die.y)))

    def outline(self, canvas: Canvas, die: Die, colour: str, margin: float) -> None:
        """The true outline, by which the rules go, grown by `margin` units."""
        grown = 1 + margin / (die.rest.core * self.camera.scale)
        corners = [
            self._pixel(canvas, die.x + (x - die.x) * grown, die.y + (y - die.y) * grown)
            for x, y in die.outline
        ]
        pygame.draw.polygon(canvas.surface, colour, corners, round(2 * canvas.scale))
        pygame.draw.aalines(canvas.surface, colour, True, corners)

    def draw_threat(self, canvas: Canvas, enemy: Die) -> None:
        self.outline(canvas, enemy, _DANGER, 6)
        canvas.draw(Box.around(self.box_of(enemy).at(-0.1, 1.05), 20), _token, "sword", CREAM)

    def draw_order(self, canvas: Canvas, die: Die, goal: Point, colour: str) -> None:
        """A dotted line to a flag."""
        start, end = (
            pygame.Vector2(self._pixel(canvas, die.x, die.y)),
            pygame.Vector2(self._pixel(canvas, *goal)),
        )
        length, pace = start.distance_to(end), 9 * canvas.scale
        for dot in range(round(die.reach * self.camera.scale * canvas.scale / pace), int(length / pace)):
            pygame.draw.aacircle(
                canvas.surface, CREAM, start.lerp(end, dot * pace / length), 1.5 * canvas.scale
            )
        canvas.draw(Box.around(self.camera.to_screen(*goal), 28), _flag, colour)

    def _pixel(self, canvas: Canvas, x: float, y: float) -> Point:
        across, down = self.camera.to_screen(x, y)
        return across * canvas.scale, down * canvas.scale

    def _figure(self, canvas: Canvas, die: Die, pose: Pose, mark: Mark, scale: float) -> solids.Figure:
        look, spot = look_of(die.kind, die.side), self._pixel(canvas, pose.x, pose.y)
        return solids.Figure(
            look,
            pose.rotation,
            spot,
            scale * canvas.scale,
            pose.lift,
            pose.focus,
            mark,
            pose.still,
            upright=True,
        )


@functools.lru_cache(maxsize=4)
def _ghost(die: Die, scale: float) -> pygame.Surface:
    half = round(1.4 * die.kind.solid.circumradius * scale)
    ghost = pygame.Surface((2 * half, 2 * half), pygame.SRCALPHA)
    figure = solids.Figure(
        look_of(die.kind, die.side), _resting(die).rotation, (half, half), scale, upright=True
    )
    solids.draw_dice(ghost, [figure], floor=pygame.Rect(0, 0, 1, 1))
    ghost.set_alpha(175)
    return ghost


def _pressure(box: Box, text: str) -> Figure:
    return [Path(paths.rounded(box, 8), RED, CREAM, 1), number(text, box.centre, 12, CREAM)]


def _spark(box: Box) -> Figure:
    points = [paths.towards(box.centre, 30 * n, box.w * (0.24 if n % 2 else 0.55)) for n in range(12)]
    return [Path(paths.line(points, closed=True), LIGHT, INK, 1)]


def _token(box: Box, icon: str, fill: str) -> Figure:
    ink = CREAM if icon.startswith("ui-") else INK
    return [
        Path(paths.circle(box.centre, box.w / 2), fill, ink, 1),
        Picture(icon, box.centre, box.w * 0.72, ink=ink),
    ]


def _flag(box: Box, colour: str) -> Figure:
    pennant = paths.line([box.at(0.5, -0.2), box.at(1.1, 0.02), box.at(0.5, 0.24)], closed=True)
    return [
        Path(paths.line([box.centre, box.at(0.5, -0.2)]), None, CREAM, 1.6),
        Path(pennant, colour, CREAM, 1),
    ]
