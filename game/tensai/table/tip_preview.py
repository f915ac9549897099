"""Draws what a tip would do: the outlines where dice would land, their faces, and the dangers."""

import itertools
import math
from collections.abc import Sequence
from typing import NamedTuple

import pygame

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.palette import ADVISED, CREAM, FEARED, GREEN, LIGHT, RED, mix
from game.tensai.rules.analysis import odds
from game.tensai.rules.analysis.combinations import Combination
from game.tensai.rules.analysis.forecast import Forecast, forecast
from game.tensai.rules.kinds import Number
from game.tensai.rules.moves import Move
from game.tensai.rules.position import Die, Phase, Position
from game.tensai.rules.tipping import Landing
from game.tensai.table import die_notes, log_text, spacing
from game.tensai.table.dice import TableDice
from game.tensai.table.die_looks import side_colour
from game.tensai.table.event_animation import TableAnimation
from game.tensai.table.markings import marks
from game.ui.canvas import Canvas
from game.ui.text.typesetting import enlarged
from game.ui.widgets import tooltips
from game.ui.widgets.tooltips import Note, NoteLine
from game.words import _

_NEXT, _FURTHER = 150, 55  # how opaque the enemies' reach is, of 255
# How far a face may move from its ghost, in degrees round its die and in units outwards, the least first.
_ASIDE = sorted(itertools.product((0, 15, -15, 30, -30), (0, 8, -8, 16, 26)), key=lambda it: math.hypot(*it))


class AdvisedMove(NamedTuple):
    move: Move
    reason: str
    way: Landing | None  # if the move is a tip or a leap
    enemies: set[str]  # the ids of those that the reason names
    forecast: Forecast | None = None  # of the way


class TipPreview:
    def __init__(self, dice: TableDice, animation: TableAnimation) -> None:
        self._book, self._camera, self._dice, self._animation = dice.book, dice.camera, dice, animation
        self._perils: tuple[Position, dict[str, list[odds.Threat]]] | None = None
        self._reach: dict[tuple[tuple[Die, ...], int, Number], tuple[list[Die], list[Die]]] = {}
        self._shade: tuple[object, pygame.Surface] | None = None

    def perils(self, die: Die) -> list[odds.Threat]:
        """Return the dangers to a die of the side to move. They are worked out once for each position."""
        position = self._animation.position
        if self._perils is None or self._perils[0] is not position:
            own = position.of(position.seat) if position.phase is Phase.TIP else ()
            self._perils = (
                position,
                {it.id: odds.dangers_while_waiting(self._book, position, it) for it in own},
            )
        return self._perils[1].get(die.id, [])

    def draw_perils(self, canvas: Canvas, pointed: Die | None) -> None:
        """Warn of each resting die in danger, and ring those that threaten the one pointed at."""
        for die in filter(self.perils, self._animation.position.dice):
            self._dice.draw_status_mark(canvas, die, marks.peril)
        for threat in self.perils(pointed) if pointed else ():
            self._dice.draw_ring(canvas, threat.enemy, FEARED)

    def draw_ways(self, canvas: Canvas, die: Die) -> None:
        """Draw where any die could land when it is next due, and with which faces."""
        position = self._animation.position
        ways = odds.next_ways(self._book, position.dice, die, position.fallen)
        for way in _tips(ways):
            self._dice.draw_ghost(canvas, way.after, filled=False)
        self._draw_faces(canvas, ways)

    def draw_aim(
        self, canvas: Canvas, aimed: Landing, foreseen: Forecast | None, reasons: bool = True
    ) -> Note:
        """Draw a tip's ghosts and who could attack it, and return that in words.

        One tip further it shows the combination that the tip begins, or else the die's own next faces.
        """
        position = self._animation.position
        foreseen = foreseen or forecast(self._book, position, aimed)
        for die in (*(after for _before, after in aimed.pushes), aimed.after):
            self._dice.draw_ghost(canvas, die, filled=die is aimed.after)
        for die in position.dice:
            self._dice.draw_pressure(canvas, die)  # It is drawn again so that no ghost covers it.
        for threat in foreseen.threats:
            self._dice.draw_ring(canvas, threat.enemy, FEARED)
        if foreseen.combination:
            self._draw_combination(canvas, foreseen.combination)
        else:
            onward = odds.next_ways(self._book, aimed.applied(position.dice), aimed.after, position.fallen)
            # The way back is where the die lies now, which shows that face itself.
            ahead = [way for way in onward if abs((way.direction - aimed.direction) % 360 - 180) > 1]
            self._draw_faces(canvas, ahead, 36)
        return die_notes.tip_note(self._book, position, aimed, foreseen, reasons)

    def draw_targets(self, canvas: Canvas, aimed: Landing) -> None:
        """Ring the dice that a tip would attack, which for a counterattack lie behind it."""
        for blow in odds.blows(self._book, self._animation.position, aimed):
            self._dice.draw_ring(canvas, self._animation.dice[blow.defender.id], CREAM)

    def draw_blocked(self, canvas: Canvas, wished: Die, reason: str) -> Note:
        self._dice.draw_ghost(canvas, wished, filled=False)
        canvas.draw(Box.around(self._camera.to_screen(wished.x, wished.y), 20), marks.crossed)
        return tooltips.note(
            _("The tip to {face} is blocked", face=wished.face), NoteLine(reason, "ui-warning", RED)
        )

    def draw_advice(self, canvas: Canvas, advised: AdvisedMove) -> Note:
        """Draw the advised move and return its note. The coach's reason takes the place of a forecast."""
        position = self._animation.position
        lines = [
            NoteLine(log_text.describe_move(self._book, position, advised.move), "die"),
            NoteLine(advised.reason, colour=GREEN),
        ]
        if (way := advised.way) and advised.forecast:
            self.draw_aim(canvas, way, advised.forecast)
            feared = [threat.enemy.id for threat in advised.forecast.threats]
            for die in position.dice:
                if die.id in advised.enemies and die.id not in feared:
                    self._dice.draw_ring(canvas, die, ADVISED)
            lines += die_notes.movement(self._book, way)
        return tooltips.note(_("The coach suggests"), *lines)

    def draw_reach(self, canvas: Canvas, side: int, until: Number) -> None:
        """Shade the ground that a side's enemies could cover by a beat, and more strongly with one tip."""
        position, rect = self._animation.position, canvas.pixels(self._camera.box)
        if (asked := (position.dice, side, until)) not in self._reach:
            self._reach = {key: it for key, it in self._reach.items() if key[0] is position.dice}
            self._reach[asked] = odds.enemy_reach(self._book, position, side, until)
        if not self._shade or self._shade[0] != (asked, self._camera.version, rect):
            shade, (first, further) = pygame.Surface(rect.size, pygame.SRCALPHA), self._reach[asked]
            scale = self._camera.scale * canvas.scale
            for die in further:  # Discs run together smoothly, where so many outlines would be ragged.
                centre = pygame.Vector2(self._camera.to_screen(die.x, die.y)) * canvas.scale - rect.topleft
                pygame.draw.circle(shade, f"{self._colour(die)}{_FURTHER:02x}", centre, die.reach * scale)
            outlines = [(die, [at - rect.topleft for at in self._corners(canvas, die)]) for die in first]
            for die, corners in outlines:
                pygame.draw.polygon(shade, f"{mix(self._colour(die), CREAM, 0.2)}{_NEXT:02x}", corners)
            for die, corners in outlines:
                pygame.draw.aalines(shade, mix(self._colour(die), CREAM, 0.5), True, corners)
            self._shade = (asked, self._camera.version, rect), shade
        canvas.surface.blit(self._shade[1], rect)

    def _draw_combination(self, canvas: Canvas, begun: Combination) -> None:
        """Draw the second die of a combination, where it would land, and its blow at the target."""
        way, camera = begun.follow_up, self._camera
        start, landed = (camera.to_screen(it.x, it.y) for it in (way.before, way.after))
        self._dice.draw_ghost(canvas, way.after, filled=True)
        self._dice.draw_ring(canvas, way.before, LIGHT)
        self._dice.draw_sights(canvas, begun.target)
        out = max(math.dist(start, landed), way.before.reach * camera.scale + enlarged(8))
        self._draw_face(canvas, way, out, LIGHT)

    def _draw_faces(self, canvas: Canvas, ways: Sequence[Landing], least: float = 0) -> None:
        """Draw each way's face on its ghost, or farther out where the steps are too short for that."""
        camera, tips = self._camera, _tips(ways)
        for way in tips:
            die = way.before
            out = max(
                enlarged(max(least, 4.2 * len(tips))),
                die.reach * camera.scale + enlarged(11),
                way.tip.step * camera.scale if way.tip else 0,
            )
            self._draw_face(canvas, way, out, self._colour(die))

    def _draw_face(self, canvas: Canvas, way: Landing, out: float, rim: str) -> None:
        """Draw a way's face about `out` units from its die. With no place clear of numerals, draw none."""
        camera, text = self._camera, str(way.after.face)
        start = camera.to_screen(way.before.x, way.before.y)
        numerals = [
            spacing.drawn_numeral(die, camera.scale).moved(*camera.to_screen(die.x, die.y))
            for die in self._animation.dice.values()
        ]
        for turn, shift in _ASIDE:
            box = Box.around(paths.towards(start, turn - way.direction, out + shift), *marks.face_size(text))
            if not any(box.shared_area(it) for it in numerals):
                canvas.draw(box, marks.face, text, rim)
                return

    def _colour(self, die: Die) -> str:
        return side_colour(self._book, die)

    def _corners(self, canvas: Canvas, die: Die) -> list[pygame.Vector2]:
        return [pygame.Vector2(self._camera.to_screen(x, y)) * canvas.scale for x, y in die.outline]


def _tips(ways: Sequence[Landing]) -> list[Landing]:
    """Return the ways that are not leaps, since a leap can show any face."""
    return [way for way in ways if way.tip]
