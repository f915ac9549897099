"""A felt tray of dice, which animates their throws and draws them."""

import random
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import pygame

from game.dice import tray_layout
from game.dice.drawing.empty_tray import RIM, empty_tray, felt_rect
from game.dice.drawing.look import Highlight, Look
from game.dice.drawing.sprite import DieSprite, die_picture, draw_dice
from game.dice.hand_motion import Carry
from game.dice.physics import Knock
from game.dice.pose import Pose
from game.dice.throw import Fling, Throw, plan_throw
from game.geometry.outlines import bounds

# In seconds.
_PICK_UP = 0.22
_READ_VOID = 1.1
_PICK_UP_VOID = 0.45
_GATHER = 0.45


@dataclass(frozen=True)
class _Animation:
    motion: Carry | Throw
    void: bool = False


class Tray:
    """A tray of dice, which start gathered. `aspect` is its width over its height."""

    def __init__(self, looks: Sequence[Look], aspect: float) -> None:
        if not looks or not aspect > 0:
            raise ValueError("a tray needs at least one die and an aspect above zero")
        self.looks = tuple(looks)
        self._shapes = [look.shape for look in looks]
        rims = 2 * RIM * min(aspect, 1)
        self._felt = tray_layout.felt_size(
            [shape.reach for shape in self._shapes], (aspect - rims) / (1 - rims)
        )
        printed = [[roll for roll, art in enumerate(look.faces) if art] or [0] for look in looks]
        self._roll: Sequence[int] = [rolls[i % len(rolls)] for i, rolls in enumerate(printed)]
        self._poses: Sequence[Pose] = self._gathered()
        self._queue: Iterator[_Animation] = iter(())
        self._animation: _Animation | None = None
        self._time = 0.0
        self._marks: Sequence[Highlight] = ()  # as last drawn, since a held die's bounds are larger
        self._knocks: deque[Knock] = deque(maxlen=64)

    @property
    def moving(self) -> bool:
        return self._animation is not None

    @property
    def showing_void(self) -> bool:
        """Whether a roll that must be thrown again is at rest or being picked up."""
        return self._animation is not None and self._animation.void

    @property
    def poses(self) -> Sequence[Pose]:
        return self._poses

    def gather(self) -> None:
        """Put the dice neatly together, to wait for a throw."""
        gathered = self._gathered()
        arc = 0.5 * min(shape.reach for shape in self._shapes)
        carry = _Animation(Carry(self._poses, gathered, _GATHER, arc))
        self._play(iter([] if gathered == self._poses else [carry]))

    def throw(self, rolls: Sequence[Sequence[int]], seed: int, fling: Fling | None = None) -> None:
        """Throw the dice.

        A roll has a face for each die; all rolls but the last are shown and thrown again.
        """
        if not rolls:
            raise ValueError("a throw needs a roll")
        checked = [self._checked(roll) for roll in rolls]
        self._roll = checked[-1]
        self._play(self._throws(checked, random.Random(seed), fling))

    def lay(self, faces: Sequence[int], seed: int) -> None:
        """Lay the dice down at once, as after a throw. The same faces and seed give the same places."""
        self._roll = self._checked(faces)
        self._poses = self._gathered()
        self.throw([faces], seed)
        self.skip()

    def update(self, seconds: float) -> None:
        self._time += seconds
        since = self._time - seconds
        while self._animation:
            motion = self._animation.motion
            self._poses = motion.poses(self._time)
            if isinstance(motion, Throw):
                self._knocks.extend(knock for knock in motion.knocks if since <= knock.time < self._time)
            if self._time < motion.seconds:
                return
            self._time -= motion.seconds
            since -= motion.seconds
            self._animation = next(self._queue, None)

    def skip(self) -> None:
        while self._animation:
            self._poses = self._animation.motion.poses(self._animation.motion.seconds + 1)
            self._animation = next(self._queue, None)
        self._knocks.clear()

    def take_knocks(self) -> list[Knock]:
        """Return the collisions shown since the last call, for their sounds."""
        knocks = list(self._knocks)
        self._knocks.clear()
        return knocks

    def side(self, index: int) -> float:
        """Return a die's position across the tray, from -1 at the left wall to 1 at the right."""
        return 2 * self._poses[index].x / self._felt[0]

    def draw(self, surface: pygame.Surface, rect: pygame.Rect, marks: Sequence[Highlight] = ()) -> None:
        if min(rect.size) < 16:
            return
        clip = surface.get_clip()
        surface.set_clip(rect.clip(clip))
        surface.blit(empty_tray(rect.size), rect)
        self._marks = tuple(marks)
        draw_dice(surface, [self.figure(index, rect) for index in range(len(self.looks))], felt_rect(rect))
        surface.set_clip(clip)

    def die_rect(self, index: int, rect: pygame.Rect) -> pygame.Rect:
        return self.figure(index, rect).placed()[1]

    def picture(self, index: int, size: int) -> pygame.Surface:
        """Return a picture of one die at rest, in a square of `size` pixels."""
        pose = self._poses[index]
        rotation = self._shapes[index].resting(self._roll[index]) if self.moving else pose.rotation
        return die_picture(self.looks[index], rotation, size)

    def figure(self, index: int, rect: pygame.Rect) -> DieSprite:
        """Return a die's sprite, as it would be drawn now."""
        felt, pose = felt_rect(rect), self._poses[index]
        # If the rect has another aspect ratio, the positions stretch but the dice keep their shape.
        across, down = felt.width / self._felt[0], felt.height / self._felt[1]
        spot = (felt.x + felt.width / 2 + pose.x * across, felt.y + felt.height / 2 - pose.y * down)
        mark = self._marks[index] if index < len(self._marks) else Highlight.NONE
        look, scale, fence = self.looks[index], min(across, down), (*rect.topleft, *rect.size)
        return DieSprite(look, pose.rotation, spot, scale, pose.lift, pose.focus, mark, pose.still, fence)

    def _checked(self, roll: Sequence[int]) -> tuple[int, ...]:
        if len(roll) != len(self.looks):
            raise ValueError(f"a roll of {len(roll)} faces for {len(self.looks)} dice")
        for face, look in zip(roll, self.looks, strict=True):
            if not 0 <= face < len(look.faces):
                raise ValueError(f"no face {face} on a die of {len(look.faces)} faces")
        return tuple(roll)

    def _play(self, queue: Iterator[_Animation]) -> None:
        self._queue, self._animation, self._time = queue, next(queue, None), 0.0

    def _throws(
        self, rolls: Sequence[Sequence[int]], chance: random.Random, fling: Fling | None
    ) -> Iterator[_Animation]:
        """Yield the animations that show these rolls. Each throw is planned only when its turn comes."""
        poses = self._poses
        for number, roll in enumerate(rolls):
            again = number > 0
            if again:
                yield _Animation(Carry(poses, poses, _READ_VOID), void=True)
            places = [(pose.x, pose.y) for pose in poses]
            throw = plan_throw(self._shapes, roll, places, self._felt, chance, None if again else fling)
            yield _Animation(Carry(poses, throw.frames[0], _PICK_UP_VOID if again else _PICK_UP), void=again)
            yield _Animation(throw)
            poses = throw.frames[-1]

    def _gathered(self) -> list[Pose]:
        turns = [shape.resting(face) for shape, face in zip(self._shapes, self._roll, strict=True)]
        boxes = []
        for shape, turn in zip(self._shapes, turns, strict=True):
            left, top, right, bottom = bounds(shape.outline(turn, 1.0))
            width, height = (
                2 * min(half + shape.bevel + 0.05 * shape.reach, shape.reach)
                for half in (max(-left, right), max(-top, bottom))
            )
            boxes.append((width, height))
        spots = tray_layout.in_rows(boxes, self._felt[0] / self._felt[1])
        return [Pose(x, y, turn, focus=1.0) for (x, y), turn in zip(spots, turns, strict=True)]
