"""The dice on the table, with their badges, ghosts and marching orders."""

import functools
from collections.abc import Callable, Collection, Mapping

import pygame

from game.drawing import paths
from game.drawing.box import Box, Point
from game.drawing.figure import Figure
from game.drawing.palette import CREAM
from game.scenes.tensai import fitting, marks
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

_resting = functools.lru_cache(maxsize=256)(at_rest)


class Board:
    def __init__(self, book: Rulebook, camera: Camera) -> None:
        self.book, self.camera = book, camera
        # While the wheel turns, pictures made at this scale are stretched.
        self.painted_at: float | None = None
        self._warned: tuple[Position, list[Point], list[Die]] | None = None
        self._perched: tuple[tuple[Die, ...], dict[str, fitting.Perches]] = (), {}

    def box_of(self, die: Die) -> Box:
        return Box.around(
            self.camera.to_screen(die.x, die.y), max(18, (die.reach + die.rest.core) * self.camera.scale)
        )

    def draw(
        self, canvas: Canvas, dice: Collection[Die], moving: Mapping[str, Pose], glows: Mapping[str, Mark]
    ) -> None:
        camera = self.camera
        if (table := tuple(dice)) != self._perched[0]:
            self._perched = table, {die.id: fitting.perches(table, die) for die in table}
        seen = [
            die
            for die in dice
            if die.id in moving
            or camera.box.inset(-die.reach * camera.scale - 20).contains(camera.to_screen(die.x, die.y))
        ]
        lying = [die for die in seen if die.id not in moving]
        for die in lying:
            if die.kind.shoves or die.kind.value_times > 1:  # Its body is not in its side's colour.
                radius = (die.reach * camera.scale + 1) * canvas.scale
                pygame.draw.aacircle(
                    canvas.surface, SIDE_COLOURS[die.side], self._pixel(canvas, die.x, die.y), radius
                )
        painted_at = self.painted_at or camera.scale
        figures = [
            self._figure(
                canvas, die, moving.get(die.id) or _resting(die), glows.get(die.id, Mark.NONE), painted_at
            )
            for die in seen
        ]
        solids.draw_dice(canvas.surface, figures, zoom=camera.scale / painted_at)
        for die in lying:
            if die.side != NEUTRAL:
                canvas.draw(Box.around(self._perch(die, self._perches(die).side, -1), 12), badge, die.side)
        for die in lying:
            if die.pressure:
                text, spot = f"+{die.pressure}", self._perch(die, self._perches(die).pressure, 2)
                canvas.draw(Box.around(spot, 9 + 7 * len(text), 16), marks.pressure, text)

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
            canvas.draw(Box.around(self.camera.to_screen(*meeting), 16), marks.star)
        immortals = [die for die in position.dice if die.side in position.fallen and not position.winners]
        for dice, mark in ((self._warned[2], marks.encircled), (immortals, marks.immortal)):
            for die in dice:
                canvas.draw(Box.around(self._perch(die, self._perches(die).state, 4), 21), mark)

    def draw_ghost(self, canvas: Canvas, die: Die, filled: bool) -> None:
        """The true outline, by which the rules go."""
        scale = self.camera.scale
        corners = tuple(
            (round((x - die.x) * scale, 1), round((die.y - y) * scale, 1)) for x, y in die.outline
        )
        box = Box.around(self.camera.to_screen(die.x, die.y), 2 * die.reach * scale + 4)
        canvas.draw(box, marks.ghost, corners, SIDE_COLOURS[die.side] if filled else None)

    def draw_prospect(self, canvas: Canvas, die: Die, mark: Callable[[Box], Figure]) -> None:
        """A mark of what the die could do next."""
        canvas.draw(Box.around(self._perch(die, self._perches(die).prospect, 2), 22), mark)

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
        canvas.draw(Box.around(self.camera.to_screen(*goal), 28), marks.flag, colour)

    def _perches(self, die: Die) -> fitting.Perches:
        return self._perched[1].get(die.id, fitting.USUAL)

    def _perch(self, die: Die, direction: int, beyond: float) -> Point:
        """On the edge of the die as it is drawn, and `beyond` units further out."""
        scale = self.camera.scale
        edge = fitting.rim(die, direction) * fitting.drawn_share(die.kind, scale) * scale
        # A small die is all numeral.
        edge = max(edge, die.rest.core * scale + 5) if die.reach * scale < 30 else edge
        return paths.towards(self.camera.to_screen(die.x, die.y), -direction, edge + beyond)

    def _pixel(self, canvas: Canvas, x: float, y: float) -> Point:
        across, down = self.camera.to_screen(x, y)
        return across * canvas.scale, down * canvas.scale

    def _figure(self, canvas: Canvas, die: Die, pose: Pose, mark: Mark, scale: float) -> solids.Figure:
        look, spot = look_of(die.kind, die.side), self._pixel(canvas, pose.x, pose.y)
        return solids.Figure(
            look,
            pose.rotation,
            spot,
            scale * canvas.scale * fitting.drawn_share(die.kind, scale),
            pose.lift,
            pose.focus,
            mark,
            pose.still,
            upright=True,
        )
