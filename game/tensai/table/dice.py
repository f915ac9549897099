"""The dice on the table, with their marks, ghosts and marching orders."""

import functools
import math
from collections.abc import Callable, Collection, Mapping

import pygame

from game.dice.drawing.look import Highlight
from game.dice.drawing.sprite import DieSprite, draw_dice
from game.dice.pose import Pose
from game.drawing import paths
from game.drawing.box import Box, Point
from game.drawing.figure import Figure
from game.drawing.palette import CREAM
from game.tensai.rules.encirclement import ways_out
from game.tensai.rules.position import Die, Position
from game.tensai.rules.rulebook import Rulebook
from game.tensai.rules.tipping import Landing, enemies, touching
from game.tensai.table import spacing
from game.tensai.table.camera import Camera
from game.tensai.table.die_looks import SIDE_COLOURS, look_of
from game.tensai.table.markings import marks
from game.tensai.table.motion import at_rest
from game.ui.canvas import Canvas
from game.ui.text.typesetting import enlarged

_resting = functools.lru_cache(maxsize=256)(at_rest)


class TableDice:
    def __init__(self, book: Rulebook, camera: Camera) -> None:
        self.book, self.camera = book, camera
        # While the wheel turns, pictures made at this scale are stretched.
        self.painted_at: float | None = None
        self._warnings: tuple[Position, list[Point], dict[Die, list[Landing]]] | None = None
        self.worn: set[Box] = set()  # the marks that have been drawn since the dice were
        self._mark_directions: tuple[tuple[Die, ...], dict[str, spacing.MarkDirections]] = (), {}

    def box_of(self, die: Die) -> Box:
        return self._around(die, max(18, (die.reach + die.rest.core) * self.camera.scale))

    def draw(
        self,
        canvas: Canvas,
        dice: Collection[Die],
        moving: Mapping[str, Pose],
        highlights: Mapping[str, Highlight],
    ) -> None:
        camera, self.worn = self.camera, set()
        if (table := tuple(dice)) != self._mark_directions[0]:
            self._mark_directions = table, {die.id: spacing.mark_directions(table, die) for die in table}
        seen = [
            die
            for die in dice
            if die.id in moving
            or camera.box.inset(-die.reach * camera.scale - 20).contains(camera.to_screen(die.x, die.y))
        ]
        lying = [die for die in seen if die.id not in moving]
        painted_at = self.painted_at or camera.scale
        figures = []
        for die in seen:
            pose, glow = moving.get(die.id) or _resting(die), highlights.get(die.id, Highlight.NONE)
            figures.append(self._figure(canvas, die, pose, glow, painted_at))
        draw_dice(canvas.surface, figures, zoom=camera.scale / painted_at)
        for die in lying:
            self.draw_pressure(canvas, die)

    def draw_pressure(self, canvas: Canvas, die: Die) -> None:
        if die.pressure:
            whole, part = divmod(die.pressure, 1)  # 2 5/12 is quicker to weigh than 29/12.
            text = "+" + " ".join(str(it) for it in (whole, part) if it)
            place = self._mark_box(
                die, self._directions(die).pressure, 2, 9 + enlarged(7 * len(text)), 2 + enlarged(14)
            )
            canvas.draw(place, marks.pressure, text)

    def draw_warnings(
        self, canvas: Canvas, position: Position, selected: Die | None, barriers: Collection[Point]
    ) -> None:
        """Mark enemies that touch (unless a barrier lies there), dice short of ways out, and immortals."""
        if self._warnings is None or self._warnings[0] is not position:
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
            ways = {die: ways_out(self.book, position.dice, die, position.fallen) for die in involved}
            cornered = {die: out for die, out in ways.items() if out is not None and len(out) < 2}
            self._warnings = position, meetings, {} if position.winners else cornered
        for meeting in self._warnings[1]:
            spot = self.camera.to_screen(*meeting)
            if all(math.dist(spot, barrier) > 16 for barrier in barriers):
                canvas.draw(Box.around(spot, 16), marks.star)
        for die, out in self._warnings[2].items():
            if not out:
                canvas.draw(self._mark_box(die, self._directions(die).state, 4, 21, 21), marks.encircled)
            elif die != selected:  # Its one arrow says as much, and needs the room.
                way = round(out[0].direction)
                canvas.draw(self._mark_box(die, way, 6, 19, 19), marks.one_way_out, -way)
        for die in position.dice:
            if die.side in position.fallen and not position.winners:
                canvas.draw(self._mark_box(die, self._directions(die).state, 4, 21, 21), marks.immortal)

    def draw_ghost(self, canvas: Canvas, die: Die, filled: bool) -> None:
        """Draw a die's true outline, by which the rules go."""
        scale = self.camera.scale
        corners = tuple(
            (round((x - die.x) * scale, 1), round((die.y - y) * scale, 1)) for x, y in die.outline
        )
        box = self._around(die, 2 * die.reach * scale + 4)
        canvas.draw(box, marks.ghost, corners, SIDE_COLOURS[self.book.colours[die.side]] if filled else None)

    def draw_status_mark(self, canvas: Canvas, die: Die, mark: Callable[[Box], Figure]) -> None:
        """Draw a mark of what the die could do, or suffer, next."""
        size = 22 if die.reach * self.camera.scale > 20 else 18
        canvas.draw(self._mark_box(die, self._directions(die).prospect, 2, size, size), mark)

    def draw_ring(self, canvas: Canvas, die: Die, colour: str) -> None:
        canvas.draw(self._around(die, 2 * die.reach * self.camera.scale + 14), marks.named, colour)

    def draw_sights(self, canvas: Canvas, die: Die) -> None:
        canvas.draw(self._around(die, round(2 * die.reach * self.camera.scale + 14)), marks.sights)

    def draw_order(self, canvas: Canvas, die: Die, goal: Point, colour: str) -> None:
        """Draw a dotted line from a die to a flag at its goal."""
        start = pygame.Vector2(self._pixel(canvas, die.x, die.y))
        end = pygame.Vector2(self._pixel(canvas, *goal))
        length, pace = start.distance_to(end), 9 * canvas.scale
        for dot in range(round(die.reach * self.camera.scale * canvas.scale / pace), int(length / pace)):
            spot = start.lerp(end, dot * pace / length)
            pygame.draw.aacircle(canvas.surface, CREAM, spot, 1.5 * canvas.scale)
        canvas.draw(Box.around(self.camera.to_screen(*goal), 28), marks.flag, colour)

    def _around(self, die: Die, across: float) -> Box:
        return Box.around(self.camera.to_screen(die.x, die.y), across)

    def _directions(self, die: Die) -> spacing.MarkDirections:
        return self._mark_directions[1].get(die.id, spacing.USUAL)

    def _mark_box(self, die: Die, direction: int, beyond: float, width: float, height: float) -> Box:
        """Reserve a mark's box: `beyond` units past the die's edge, or farther to clear the numeral.

        If another mark lies in that direction, it moves round the die.
        """
        scale, centre = self.camera.scale, self.camera.to_screen(die.x, die.y)

        def box(way: int) -> Box:
            edge = spacing.rim(die, way) * spacing.drawn_share(die.kind, scale) * scale
            out = max(edge + beyond, spacing.past_numeral(die, way, scale, width, height))
            return Box.around(paths.towards(centre, -way, out), width, height)

        boxes = (box(direction + turn) for turn in (0, 45, -45, 90, -90))
        free = (
            it for it in boxes if it in self.worn or not any(it.inset(2).shared_area(on) for on in self.worn)
        )
        self.worn.add(place := next(free, None) or box(direction))
        return place

    def _pixel(self, canvas: Canvas, x: float, y: float) -> Point:
        across, down = self.camera.to_screen(x, y)
        return across * canvas.scale, down * canvas.scale

    def _figure(self, canvas: Canvas, die: Die, pose: Pose, mark: Highlight, scale: float) -> DieSprite:
        look, spot = look_of(die.kind, self.book.colours[die.side]), self._pixel(canvas, pose.x, pose.y)
        drawn = scale * canvas.scale * spacing.drawn_share(die.kind, scale)
        return DieSprite(
            look, pose.rotation, spot, drawn, pose.lift, pose.focus, mark, pose.still, upright=True
        )
