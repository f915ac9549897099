"""Draws dice at any pose and scale."""

import math
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import pygame

from game.dice.drawing.body import paint_die
from game.dice.drawing.halos import GLOWS, glow_side, paint_glow, paint_shadow, shadow_side
from game.dice.drawing.light import SHADOW_X, SHADOW_Y
from game.dice.drawing.look import Highlight, Look
from game.dice.pose import LEAN_X, LEAN_Y, Pose, project
from game.dice.shape import Shape
from game.drawing.picture_cache import PictureCache
from game.geometry.outlines import bounds
from game.geometry.rotations import Rotation
from game.geometry.vectors import Point

# How much larger a die is drawn when lifted by its own reach. Seen from above, size is what shows height.
_GROWTH_WHEN_LIFTED = 0.1
_HELD_LIFT = 0.4  # A held die rises without growing, so that it need not be painted again.
# A moving die is painted with a reach of this many pixels, and enlarged, but by no more than this.
_MOVING_REACH, _MOST_ENLARGED = 64, 2
_MOST_SMOOTHED = 32  # more dice than this cannot all be stretched smoothly in one frame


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
    # If true, it is painted finely and cached. Pass False for a pose that lasts one frame.
    still: bool = True
    fence: tuple[int, int, int, int] | None = None  # a pixel rect that the die is kept inside
    upright: bool = False  # as `focus` grows, the roll is printed large and turns upright on the screen

    @property
    def raised(self) -> float:
        return self.lift + (_HELD_LIFT * self.look.shape.reach if self.mark is Highlight.HELD else 0)

    @property
    def near_scale(self) -> float:
        return self.scale * (1 + _GROWTH_WHEN_LIFTED * self.lift / self.look.shape.reach)

    @property
    def painted_scale(self) -> float:
        """The scale at which it is painted. Its motion hides that a large die has been enlarged."""
        near = self.near_scale
        if self.still or (self.focus == 1 and not self.lift):
            return near
        small = max(_MOVING_REACH / self.look.shape.reach, near / _MOST_ENLARGED)
        return small if near > 1.1 * small else near

    def placed(self, zoom: float = 1.0) -> tuple[tuple[int, int], pygame.Rect]:
        """Return the pixel at the die's centre, and the die's bounds."""
        shape = self.look.shape
        height, (left, top, right, bottom) = _extent(shape, self.rotation)
        rise = (self.raised + height - shape.solid.inradius) * self.scale * zoom
        x, y = round(self.spot[0] + LEAN_X * rise), round(self.spot[1] - LEAN_Y * rise)
        scale = self.near_scale * zoom
        left, top = math.floor(left * scale), math.floor(top * scale)
        box = pygame.Rect(x + left, y + top, math.ceil(right * scale) - left, math.ceil(bottom * scale) - top)
        kept = box.clamp(self.fence) if self.fence else box
        return (x + kept.x - box.x, y + kept.y - box.y), kept

    def spread(self, zoom: float = 1.0) -> tuple[tuple[int, int], Point, pygame.Rect]:
        """Return the centres of the die and of its shadow, and bounds that hold both and any glow."""
        shape = self.look.shape
        (x, y), box = self.placed(zoom)
        height = (self.raised + _extent(shape, self.rotation)[0]) * self.scale * zoom
        under = (x + (SHADOW_X - LEAN_X) * height, y - (SHADOW_Y - LEAN_Y) * height)
        shadow = pygame.Rect(under, (0, 0)).inflate([shadow_side(shape, self.scale, self.raised) * zoom] * 2)
        if self.mark in GLOWS:
            box.union_ip(pygame.Rect(x, y, 0, 0).inflate([glow_side(shape, self.near_scale) * zoom] * 2))
        return (x, y), under, box.union(shadow).inflate(6, 6)


class _Layers(NamedTuple):
    shadow: pygame.Surface
    glow: pygame.Surface | None
    die: pygame.Surface


def resting_pose(look: Look, roll: int, twist: float = 0.0) -> Pose:
    """Return the pose of a die that lies with `roll` showing and the other faces dimmed."""
    return Pose(0.0, 0.0, look.shape.resting(roll, twist), focus=1.0)


def draw_dice(
    surface: pygame.Surface, sprites: Sequence[DieSprite], floor: pygame.Rect | None = None, zoom: float = 1.0
) -> None:
    """Draw all shadows, then all glows, then the dice from far to near. Shadows are clipped to `floor`.

    `zoom` stretches the cached pictures instead of painting new ones. It does not move the dice.
    """
    shadows, glows, dice = [], [], []
    clip = surface.get_clip()
    for sprite in sorted(sprites, key=_nearness):
        centre, under, box = sprite.spread(zoom)
        if not clip.colliderect(box):
            continue
        shadow, glow, die = _layers(sprite)
        shadows.append((shadow, under))
        if glow:
            glows.append((glow, centre))
        dice.append((die, centre))
    surface.set_clip(clip.clip(floor or clip))
    _stamp(surface, shadows, zoom, smooth=False)
    surface.set_clip(clip)
    _stamp(surface, glows, zoom, smooth=False)
    _stamp(surface, dice, zoom, smooth=len(dice) <= _MOST_SMOOTHED)
    _LATELY_DRAWN.append(sum(map(_area, {picture for picture, _centre in (*shadows, *glows, *dice)})))
    needed = 2 * max(_LATELY_DRAWN)
    _STILL_PICTURES.shrink(max(_area(surface) / 2, needed))
    _MOVING_PICTURES.shrink(min(needed, _area(surface) / 2))


def covered(sprites: Sequence[DieSprite]) -> list[pygame.Rect]:
    """Return, for each die, the pixels on which `draw_dice` will draw it with its shadow and its glow."""
    return [sprite.spread()[2] for sprite in sprites]


def _stamp(
    surface: pygame.Surface, pictures: Sequence[tuple[pygame.Surface, Point]], zoom: float, *, smooth: bool
) -> None:
    """Draw the pictures, stretched one at a time so that each reuses the memory of the last."""
    stretch = pygame.transform.smoothscale_by if smooth else pygame.transform.scale_by
    for kept, centre in pictures:
        picture = kept if zoom == 1 else stretch(kept, zoom)
        surface.blit(picture, picture.get_rect(center=centre))


@lru_cache(maxsize=256)  # Tensai's set-up shows about 70 small dice at once.
def die_picture(look: Look, rotation: Rotation, size: int) -> pygame.Surface:
    """Return the die alone, filling a transparent square. The surface is cached, so do not draw on it."""
    shape = look.shape
    half = max(map(abs, bounds(shape.outline(rotation, 1.0)))) + shape.bevel
    die = paint_die(look, rotation, max(size - 2, 1) / 2 / half, 1.0, fine=True)
    picture = pygame.Surface((size, size), pygame.SRCALPHA)
    picture.blit(die, die.get_rect(center=picture.get_rect().center))
    return picture


def _nearness(sprite: DieSprite) -> tuple[bool, float]:
    """Return the sort key for drawing. Moving dice keep their order, or overlapping ones would flicker."""
    depth = LEAN_Y * sprite.spot[1] - LEAN_X * sprite.spot[0] if sprite.still else math.inf
    return sprite.mark is Highlight.HELD, depth


@lru_cache(maxsize=512)
def _extent(shape: Shape, rotation: Rotation) -> tuple[float, tuple[float, float, float, float]]:
    """Return the height of the die's centre, and its bounds around that centre at a scale of 1."""
    left, top, right, bottom = bounds(project(rotation.turn_all(shape.core.vertices), 1.0))
    bevel = shape.bevel
    return shape.height(rotation), (left - bevel, top - bevel, right + bevel, bottom + bevel)


def _layers(sprite: DieSprite) -> _Layers:
    """Return a die's pictures, cached separately so that a change of highlight does not repaint the die."""
    look, rotation, near, mark = sprite.look, sprite.rotation, sprite.near_scale, sprite.mark
    shape, spent, clear = look.shape, mark is Highlight.SPENT, not look.material.pattern
    kept = (_STILL_PICTURES if sprite.still else _MOVING_PICTURES).get
    pose = (look, rotation, near, sprite.focus, sprite.upright)

    def die() -> pygame.Surface:
        scale = sprite.painted_scale
        small = paint_die(look, rotation, scale, sprite.focus, fine=sprite.still, upright=sprite.upright)
        if scale == near:
            return small
        # Even sides keep the die's centre on the same pixel from frame to frame.
        return pygame.transform.smoothscale(
            small, [2 * round(side * near / scale / 2) for side in small.size]
        )

    def shadow() -> pygame.Surface:
        blot = paint_shadow(shape, rotation, sprite.scale, sprite.raised)
        # A shadow twice as dark makes the die look set down on the felt.
        if look.edges and not (sprite.raised or clear):
            blot.blit(blot.copy())
        if spent or clear:
            blot.fill((255, 255, 255, 150), special_flags=pygame.BLEND_RGBA_MULT)
        return blot

    def glow() -> pygame.Surface:
        return paint_glow(shape, rotation, near, mark)

    return _Layers(
        kept(
            ("shadow", shape, rotation, sprite.scale, sprite.raised, spent, clear, bool(look.edges)), shadow
        ),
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


# Enough for 130 dice and their marks, seen from close by.
_STILL_PICTURES = PictureCache(25_000_000, _area)
_LATELY_DRAWN = deque[int](maxlen=4)  # the pixel counts of the latest drawings, as one frame can have several
# Moving dice are cached briefly too: some pause, and a frame that handles input can be drawn several times.
_MOVING_PICTURES = PictureCache(4_000_000, _area)
