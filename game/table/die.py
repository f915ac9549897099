"""Drawing dice at any pose and scale."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import pygame

from game.geometry.outlines import bounds
from game.geometry.rotations import Rotation
from game.geometry.vectors import Point
from game.table.body import paint_die
from game.table.halos import paint_glow, paint_shadow
from game.table.light import SHADOW_X, SHADOW_Y
from game.table.look import Look, Mark
from game.table.pose import LEAN_X, LEAN_Y, Pose, project
from game.table.shape import shape_of

# How much larger a die looks when lifted by its own reach: nearness is what shows height from above.
_LOOMING = 0.1
_HELD_LIFT = 0.4


@dataclass(frozen=True)
class Figure:
    """A die ready to draw. `spot` is the pixel on which it would be centred if it lay on the table."""

    look: Look
    rotation: Rotation
    spot: Point
    scale: float  # pixels for each of the solid's units
    lift: float = 0.0
    focus: float = 1.0
    mark: Mark = Mark.NONE
    still: bool = True  # painted finely and kept; say False for a pose that lasts one frame
    fence: tuple[int, int, int, int] | None = None  # a pixel rect that the die is kept inside

    @property
    def raised(self) -> float:
        return self.lift + (_HELD_LIFT * shape_of(self.look.solid).reach if self.mark is Mark.HELD else 0)

    @property
    def near_scale(self) -> float:
        return self.scale * (1 + _LOOMING * self.raised / shape_of(self.look.solid).reach)

    def placed(self) -> tuple[tuple[int, int], pygame.Rect]:
        """The pixel at the die's centre, and the die's bounds."""
        shape = shape_of(self.look.solid)
        rise = (self.raised + shape.height(self.rotation) - shape.solid.inradius) * self.scale
        x, y = round(self.spot[0] + LEAN_X * rise), round(self.spot[1] - LEAN_Y * rise)
        scale = self.near_scale
        left, top, right, bottom = bounds(project(self.rotation.turn_all(shape.core.vertices), scale, (x, y)))
        bevel = shape.bevel * scale
        left, top = math.floor(left - bevel), math.floor(top - bevel)
        box = pygame.Rect(left, top, math.ceil(right + bevel) - left, math.ceil(bottom + bevel) - top)
        kept = box.clamp(self.fence) if self.fence else box
        return (x + kept.x - box.x, y + kept.y - box.y), kept


def resting_pose(look: Look, roll: int, x: float = 0.0, y: float = 0.0, twist: float = 0.0) -> Pose:
    """Lying on the table with `roll` showing and the other faces dimmed."""
    return Pose(x, y, shape_of(look.solid).resting(roll, twist), focus=1.0)


def draw_die(
    surface: pygame.Surface, look: Look, pose: Pose, origin: Point, scale: float, mark: Mark = Mark.NONE
) -> None:
    """One die with its shadow. `origin` is the pixel for the table's (0, 0)."""
    spot = (origin[0] + pose.x * scale, origin[1] - pose.y * scale)
    draw_dice(surface, [Figure(look, pose.rotation, spot, scale, pose.lift, pose.focus, mark, pose.still)])


def draw_dice(surface: pygame.Surface, figures: Sequence[Figure], floor: pygame.Rect | None = None) -> None:
    """All shadows, then all glows, then the dice from far to near. Shadows stay on `floor`."""
    shadows, glows, dice = [], [], []
    for figure in sorted(figures, key=_nearness):
        paint = _kept_layers if figure.still else _layers
        shadow, glow, die = paint(
            figure.look, figure.rotation, figure.scale, figure.near_scale, figure.raised, figure.focus,
            figure.mark, figure.still,
        )  # fmt: skip
        (x, y), _ = figure.placed()
        height = (figure.raised + shape_of(figure.look.solid).height(figure.rotation)) * figure.scale
        under = (x + (SHADOW_X - LEAN_X) * height, y - (SHADOW_Y - LEAN_Y) * height)
        shadows.append((shadow, shadow.get_rect(center=under)))
        if glow:
            glows.append((glow, glow.get_rect(center=(x, y))))
        dice.append((die, die.get_rect(center=(x, y))))
    clip = surface.get_clip()
    surface.set_clip(clip.clip(floor or clip))
    surface.blits(shadows, doreturn=False)
    surface.set_clip(clip)
    surface.blits(glows + dice, doreturn=False)


@lru_cache(maxsize=32)
def die_picture(look: Look, rotation: Rotation, size: int) -> pygame.Surface:
    """The die alone, filling a clear square of this size. The surface is shared: do not draw on it."""
    shape = shape_of(look.solid)
    half = max(map(abs, bounds(shape.outline(rotation, 1.0)))) + shape.bevel
    die = paint_die(look, rotation, max(size - 2, 1) / 2 / half, 1.0, fine=True)
    picture = pygame.Surface((size, size), pygame.SRCALPHA)
    picture.blit(die, die.get_rect(center=picture.get_rect().center))
    return picture


def _nearness(figure: Figure) -> tuple[bool, float]:
    """Moving dice keep the order they came in, as two that swapped while overlapping would flicker."""
    depth = LEAN_Y * figure.spot[1] - LEAN_X * figure.spot[0] if figure.still else math.inf
    return figure.mark is Mark.HELD, depth


def _layers(
    look: Look,
    rotation: Rotation,
    scale: float,
    near: float,
    lift: float,
    focus: float,
    mark: Mark,
    fine: bool,
) -> tuple[pygame.Surface, pygame.Surface | None, pygame.Surface]:
    shape = shape_of(look.solid)
    die = (_kept_die if fine else paint_die)(look, rotation, near, focus, fine=fine)
    shadow = paint_shadow(shape, rotation, scale, lift)
    if mark is Mark.SPENT:
        die = _dimmed(die)
        shadow.set_alpha(150)
    return shadow, paint_glow(shape, rotation, near, mark), die


def _dimmed(die: pygame.Surface) -> pygame.Surface:
    dimmed = pygame.transform.grayscale(die)
    dimmed.set_alpha(150)
    faded = die.copy()
    faded.blit(dimmed, (0, 0))
    faded.fill((168, 166, 162, 235), special_flags=pygame.BLEND_RGBA_MULT)
    return faded


# Enough for a table of forty dice and their marks.
_kept_die = lru_cache(maxsize=96)(paint_die)
_kept_layers = lru_cache(maxsize=96)(_layers)
