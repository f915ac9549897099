"""Drawing dice at any pose and scale."""

import math
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import pygame

from game.dice.drawing.body import paint_die
from game.dice.drawing.halos import GLOWS, paint_glow, paint_shadow
from game.dice.drawing.light import SHADOW_X, SHADOW_Y
from game.dice.drawing.look import Highlight, Look
from game.dice.pose import LEAN_X, LEAN_Y, Pose, project
from game.dice.shape import Shape
from game.drawing.picture_cache import PictureCache
from game.geometry.outlines import bounds
from game.geometry.rotations import Rotation
from game.geometry.vectors import Point

# How much larger a die looks when lifted by its own reach: nearness is what shows height from above.
_LOOMING = 0.1
_HELD_LIFT = 0.4
_CROWD = 32  # more dice than this cannot all be stretched smoothly in one frame


@dataclass(frozen=True)
class DieSprite:
    """A die ready to draw. `spot` is the pixel on which it would be centred if it were not lifted."""

    look: Look
    rotation: Rotation
    spot: Point
    scale: float  # pixels for each of the solid's units
    lift: float = 0.0
    focus: float = 1.0
    mark: Highlight = Highlight.NONE
    still: bool = True  # painted finely and kept; say False for a pose that lasts one frame
    fence: tuple[int, int, int, int] | None = None  # a pixel rect that the die is kept inside
    upright: bool = False  # as `focus` grows, the roll is printed large and turns upright on the screen

    @property
    def raised(self) -> float:
        return self.lift + (_HELD_LIFT * self.look.shape.reach if self.mark is Highlight.HELD else 0)

    @property
    def near_scale(self) -> float:
        return self.scale * (1 + _LOOMING * self.raised / self.look.shape.reach)

    def placed(self, zoom: float = 1.0) -> tuple[tuple[int, int], pygame.Rect]:
        """The pixel at the die's centre, and the die's bounds."""
        shape = self.look.shape
        height, (left, top, right, bottom) = self._extent()
        rise = (self.raised + height - shape.solid.inradius) * self.scale * zoom
        x, y = round(self.spot[0] + LEAN_X * rise), round(self.spot[1] - LEAN_Y * rise)
        scale = self.near_scale * zoom
        left, top = math.floor(left * scale), math.floor(top * scale)
        box = pygame.Rect(x + left, y + top, math.ceil(right * scale) - left, math.ceil(bottom * scale) - top)
        kept = box.clamp(self.fence) if self.fence else box
        return (x + kept.x - box.x, y + kept.y - box.y), kept

    def _extent(self) -> tuple[float, tuple[float, float, float, float]]:
        return (_kept_extent if self.still else _extent)(self.look.shape, self.rotation)


class _Layers(NamedTuple):
    shadow: pygame.Surface
    glow: pygame.Surface | None
    die: pygame.Surface


def resting_pose(look: Look, roll: int, x: float = 0.0, y: float = 0.0, twist: float = 0.0) -> Pose:
    """The pose of a die that lies with `roll` showing and the other faces dimmed."""
    return Pose(x, y, look.shape.resting(roll, twist), focus=1.0)


def draw_dice(
    surface: pygame.Surface, figures: Sequence[DieSprite], floor: pygame.Rect | None = None, zoom: float = 1.0
) -> None:
    """Draw all shadows, then all glows, then the dice from far to near. Shadows stay on `floor`.

    `zoom` stretches the pictures kept for each figure's `scale` instead of painting new ones. Spots stay put.
    """
    shadows, glows, dice = [], [], []
    clip = surface.get_clip()
    for figure in sorted(figures, key=_nearness):
        (x, y), box = figure.placed(zoom)
        spill = 2 * (figure.look.shape.reach + figure.raised) * figure.scale * zoom
        if not clip.colliderect(box.inflate(spill, spill)):
            continue
        shadow, glow, die = _layers(figure)
        height = (figure.raised + figure._extent()[0]) * figure.scale * zoom
        under = (x + (SHADOW_X - LEAN_X) * height, y - (SHADOW_Y - LEAN_Y) * height)
        shadows.append((shadow, under))
        if glow:
            glows.append((glow, (x, y)))
        dice.append((die, (x, y)))
    surface.set_clip(clip.clip(floor or clip))
    _stamp(surface, shadows, zoom, smooth=False)
    surface.set_clip(clip)
    _stamp(surface, glows, zoom, smooth=False)
    _stamp(surface, dice, zoom, smooth=len(dice) <= _CROWD)
    # Beyond a window's worth, pictures are kept only while they are being drawn.
    _LATELY_DRAWN.append(sum(map(_area, {picture for picture, _centre in (*shadows, *glows, *dice)})))
    _KEPT.shrink(max(_area(surface), 2 * max(_LATELY_DRAWN)))


def _stamp(
    surface: pygame.Surface, pictures: Sequence[tuple[pygame.Surface, Point]], zoom: float, *, smooth: bool
) -> None:
    """Draw the pictures, stretched one at a time so that each reuses the memory of the last."""
    stretch = pygame.transform.smoothscale_by if smooth else pygame.transform.scale_by
    for kept, centre in pictures:
        picture = kept if zoom == 1 else stretch(kept, zoom)
        surface.blit(picture, picture.get_rect(center=centre))


@lru_cache(maxsize=32)
def die_picture(look: Look, rotation: Rotation, size: int) -> pygame.Surface:
    """The die alone, filling a clear square of this size. The surface is shared: do not draw on it."""
    shape = look.shape
    half = max(map(abs, bounds(shape.outline(rotation, 1.0)))) + shape.bevel
    die = paint_die(look, rotation, max(size - 2, 1) / 2 / half, 1.0, fine=True)
    picture = pygame.Surface((size, size), pygame.SRCALPHA)
    picture.blit(die, die.get_rect(center=picture.get_rect().center))
    return picture


def _nearness(figure: DieSprite) -> tuple[bool, float]:
    """The order of drawing. Moving dice keep theirs, as two that swapped while overlapping would flicker."""
    depth = LEAN_Y * figure.spot[1] - LEAN_X * figure.spot[0] if figure.still else math.inf
    return figure.mark is Highlight.HELD, depth


def _extent(shape: Shape, rotation: Rotation) -> tuple[float, tuple[float, float, float, float]]:
    """The height of the die's centre, and its bounds round that centre at a scale of 1."""
    left, top, right, bottom = bounds(project(rotation.turn_all(shape.core.vertices), 1.0))
    bevel = shape.bevel
    return shape.height(rotation), (left - bevel, top - bevel, right + bevel, bottom + bevel)


def _layers(figure: DieSprite) -> _Layers:
    """A die's pictures, each cached by itself so that a change of mark does not paint the die again."""
    look, rotation, near, mark = figure.look, figure.rotation, figure.near_scale, figure.mark
    shape, spent = look.shape, mark is Highlight.SPENT
    kept = (_KEPT if figure.still else _PASSING).get
    pose = (look, rotation, near, figure.focus, figure.upright)

    def die() -> pygame.Surface:
        return paint_die(look, rotation, near, figure.focus, fine=figure.still, upright=figure.upright)

    def shadow() -> pygame.Surface:
        blot = paint_shadow(shape, rotation, figure.scale, figure.raised)
        if look.edges and not figure.raised:  # Twice as dark, it sets the die down on the felt.
            blot.blit(blot.copy())
        if spent:
            blot.fill((255, 255, 255, 150), special_flags=pygame.BLEND_RGBA_MULT)
        return blot

    def glow() -> pygame.Surface:
        return paint_glow(shape, rotation, near, mark)

    return _Layers(
        kept(("shadow", shape, rotation, figure.scale, figure.raised, spent, bool(look.edges)), shadow),
        kept(("glow", shape, rotation, near, mark), glow) if mark in GLOWS else None,
        kept(("spent", pose), lambda: _dimmed(kept(pose, die))) if spent else kept(pose, die),
    )


def _dimmed(die: pygame.Surface) -> pygame.Surface:
    dimmed = pygame.transform.grayscale(die)
    dimmed.set_alpha(150)
    faded = die.copy()
    faded.blit(dimmed, (0, 0))
    faded.fill((168, 166, 162, 235), special_flags=pygame.BLEND_RGBA_MULT)
    return faded


def _area(picture: pygame.Surface) -> int:
    return picture.width * picture.height


_kept_extent = lru_cache(maxsize=512)(_extent)
# Enough for 130 dice and their marks, seen from close by.
_KEPT = PictureCache(25_000_000, _area)
_LATELY_DRAWN = deque[int](maxlen=4)  # the pixels of the last drawings, as one frame can have several
# A frame that answers input can be drawn several times over.
_PASSING = PictureCache(250_000, _area)
