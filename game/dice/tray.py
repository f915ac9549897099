"""A felt tray of dice, which animates their throws, in it or across the table, and draws them."""

import random
from collections import deque
from collections.abc import Iterator, Sequence

import pygame

from game.dice import tray_layout
from game.dice.drawing.empty_tray import RIM, empty_tray, felt_rect
from game.dice.drawing.look import Highlight, Look
from game.dice.drawing.sprite import DieSprite, die_picture, draw_dice
from game.dice.hand import Hand
from game.dice.hand_motion import Carry
from game.dice.physics import Knock
from game.dice.pose import Pose
from game.dice.throw import TABLE, TRAY, Fling
from game.dice.throw_stages import Stage, throw_stages
from game.geometry.vectors import Point

_GATHER = 0.45  # seconds
_LARGER_ON_TABLE = 1.5
_SORTED_APART = 1.22  # Sorted dice lie this much further apart than gathered ones, if there is room.
_SHORT_FRAME = 1 / 40  # seconds


class Tray:
    """A tray of dice, which start gathered. `aspect` is its width over its height."""

    def __init__(self, looks: Sequence[Look], aspect: float) -> None:
        if not looks or not aspect > 0:
            raise ValueError("a tray needs at least one die and an aspect above zero")
        self.looks = tuple(looks)
        self._shapes = [look.shape for look in looks]
        self._felt, self._apart = self._felt_for(aspect), 1.0
        printed = [[roll for roll, art in enumerate(look.faces) if art] or [0] for look in looks]
        self._roll: Sequence[int] = [rolls[i % len(rolls)] for i, rolls in enumerate(printed)]
        self.order: Sequence[int] = range(len(looks))  # the dice as they lie in rows, in reading order
        self.hand: Hand | None = None
        self._table = self._felt  # the size of the table that the dice were last taken to
        self._poses: Sequence[Pose] = self._gathered()
        self._unturned: dict[int, Pose] = {}  # the dice that keep their last picture, with its pose
        self._queue: Iterator[Stage] = iter(())
        self._animation: Stage | None = None
        self._time = 0.0
        self._marks: Sequence[Highlight] = ()  # as last drawn, since a held die's bounds are larger
        self._knocks: deque[Knock] = deque(maxlen=64)

    @property
    def moving(self) -> bool:
        return self._animation is not None

    @property
    def showing_void(self) -> bool:
        """Whether a roll that must be thrown again is at rest, or being picked up in the tray."""
        return bool(self.void_roll)

    @property
    def void_roll(self) -> Sequence[int]:
        return self._animation.void if self._animation else ()

    @property
    def on_table(self) -> bool:
        """Whether the dice are out of the tray, or on their way, so that `draw` leaves them out."""
        return bool(self.hand or self._heading_for_table or any(pose.on_table for pose in self._poses))

    @property
    def returning(self) -> bool:
        """Whether the dice are on their way from the table back to the tray."""
        return self.moving and self.on_table and not self._heading_for_table

    @property
    def _heading_for_table(self) -> bool:
        return bool(self._animation and self._animation.motion.poses(1e9)[0].on_table)

    @property
    def poses(self) -> Sequence[Pose]:
        return self._poses

    def gather(self) -> None:
        """Put the dice neatly together, to wait for a throw."""
        self.hand, self._apart = None, 1.0
        gathered = self._gathered()
        arc = 0.5 * min(shape.reach for shape in self._shapes)
        carry = Stage(Carry(self._poses, gathered, _GATHER, arc))
        self._play(iter([] if gathered == self._poses else [carry]))

    def reshape(self, aspect: float) -> None:
        """Lay dice that rest in rows out again, if the tray's shape has changed."""
        felt = self._felt_for(aspect)
        if felt != self._felt and not (self.moving or self.hand):
            self._felt = felt
            self._poses = self._gathered()

    def table_size(self, rect: pygame.Rect, table: pygame.Rect) -> Point:
        """Return a table's size in the solids' units. The dice are larger there, if that leaves them room."""
        least = tray_layout.felt_size([shape.reach for shape in self._shapes], table.width / table.height)
        scale = min(_LARGER_ON_TABLE * max(min(self._scales(rect)), 0.1), table.width / least[0])
        return table.width / scale, table.height / scale

    def hold(self, at: Point, table: Point) -> None:
        """Pick the dice up into a `hand`, unless they are in one. `at` is in fractions of the table."""
        if not self.hand:
            self._play(iter(()))
            self.hand, self._table = Hand(self._shapes, self._poses, at, table), table

    def put_back(self) -> None:
        if self.hand:
            self.gather()

    def throw(
        self,
        rolls: Sequence[Sequence[int]],
        seed: int,
        fling: Fling | None = None,
        order: Sequence[int] = (),
        table: Point | None = None,
    ) -> None:
        """Throw the dice, in the tray or across a table of the size that `table_size` gave.

        A roll has a face for each die; all rolls but the last are shown and thrown again. The dice then
        gather in the tray in `order`. With neither a table nor an order, they stay where they fall.
        """
        if not rolls:
            raise ValueError("a throw needs a roll")
        checked = [self._checked(roll) for roll in rolls]
        self._roll, self.order, self._table = checked[-1], order or self.order, table or self._table
        homes = {}
        if order or table:
            self._apart = _SORTED_APART
            rows = self._gathered()
            homes = {die: rows[die] for die in self.order}
        area, held = (table, TABLE) if table else (self._felt, TRAY), bool(self.hand and table)
        chance = random.Random(seed)
        self._play(throw_stages(self._shapes, self._poses, checked, area, chance, fling, held, homes))
        self.hand = None

    def lay_sorted(self, faces: Sequence[int], order: Sequence[int]) -> None:
        """Lay the dice down at once, as after a throw with this order."""
        self._roll, self.order, self.hand = self._checked(faces), order, None
        self._play(iter(()))
        self._apart = _SORTED_APART
        self._poses = self._gathered()

    def lay(self, faces: Sequence[int], seed: int) -> None:
        """Lay the dice down at once, as after a throw. The same faces and seed give the same places."""
        self._roll = self._checked(faces)
        self._poses = self._gathered()
        self.throw([faces], seed)
        self.skip()

    def update(self, seconds: float) -> None:
        """Let a frame's time pass.

        Dice on the table are large and slow to paint. So, while frames are short, they all move in every
        frame, but take turns to be painted anew: half in one frame, and half in the next.
        """
        half = range(1 if 0 in self._unturned else 0, len(self.looks), 2)
        self._unturned = {die: self._poses[die] for die in half} if seconds < _SHORT_FRAME else {}
        if self.hand:
            self._knocks.extend(self.hand.update(seconds))
            self._poses = self.hand.poses
        self._time += seconds
        since = self._time - seconds
        while self._animation:
            motion = self._animation.motion
            self._poses = motion.poses(self._time)
            self._knocks.extend(it for it in self._animation.knocks if since <= it.time < self._time)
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
        """Return a die's position across the tray or table, from -1 at the left to 1 at the right."""
        pose = self._poses[index]
        return 2 * pose.x / (self._table if pose.on_table else self._felt)[0]

    def draw(self, surface: pygame.Surface, rect: pygame.Rect, marks: Sequence[Highlight] = ()) -> None:
        if min(rect.size) < 16:
            return
        clip = surface.get_clip()
        surface.set_clip(rect.clip(clip))
        surface.blit(empty_tray(rect.size), rect)
        if not self.on_table:
            draw_dice(surface, self.figures(rect, marks=marks), felt_rect(rect))
        surface.set_clip(clip)

    def die_rect(self, index: int, rect: pygame.Rect) -> pygame.Rect:
        return self.figure(index, rect).placed()[1]

    def picture(self, index: int, size: int) -> pygame.Surface:
        """Return a picture of one die at rest, in a square of `size` pixels."""
        pose = self._poses[index]
        rotation = self._shapes[index].resting(self._roll[index]) if self.moving else pose.rotation
        return die_picture(self.looks[index], rotation, size)

    def figures(
        self, rect: pygame.Rect, table: pygame.Rect | None = None, marks: Sequence[Highlight] = ()
    ) -> list[DieSprite]:
        """Return the dice's sprites. Those that are `on_table` need its rect as well as the tray's."""
        self._marks = tuple(marks)
        return [self.figure(index, rect, table) for index in range(len(self.looks))]

    def figure(self, index: int, rect: pygame.Rect, table: pygame.Rect | None = None) -> DieSprite:
        """Return a die's sprite, as it would be drawn now."""
        pose = self._poses[index]
        x, y, across, down = self._view(pose, rect, table)
        spot, fence = (x + pose.x * across, y - pose.y * down), table or rect
        if pose.on_table and not pose.still:
            pose = self._unturned.get(index, pose)
        marked = index < len(self._marks) and (pose.still or not pose.on_table)  # until it is picked up
        mark = self._marks[index] if marked else Highlight.NONE
        # If the rect has another aspect ratio, the positions stretch but the dice keep their shape.
        scale = min(self._view(pose, rect, table)[2:])
        look, within = self.looks[index], (*fence.topleft, *fence.size)
        still = pose.still and (self.showing_void or not pose.on_table)  # They lie there only for a moment.
        return DieSprite(look, pose.rotation, spot, scale, pose.lift, pose.focus, mark, still, within)

    def _view(self, pose: Pose, rect: pygame.Rect, table: pygame.Rect | None) -> list[float]:
        """Return the pixel from which a pose's place counts, and the pixels for a unit across and down."""
        felt = felt_rect(rect)
        view = [felt.x + felt.width / 2, felt.y + felt.height / 2, *self._scales(rect)]
        if not table:
            return view
        wide = *table.center, table.width / self._table[0], table.height / self._table[1]
        return [near + (far - near) * pose.on_table for near, far in zip(view, wide, strict=True)]

    def _felt_for(self, aspect: float) -> Point:
        rims = 2 * RIM * min(aspect, 1)
        return tray_layout.felt_size([shape.reach for shape in self._shapes], (aspect - rims) / (1 - rims))

    def _scales(self, rect: pygame.Rect) -> Point:
        felt = felt_rect(rect)
        return felt.width / self._felt[0], felt.height / self._felt[1]

    def _checked(self, roll: Sequence[int]) -> tuple[int, ...]:
        if len(roll) != len(self.looks):
            raise ValueError(f"a roll of {len(roll)} faces for {len(self.looks)} dice")
        for face, look in zip(roll, self.looks, strict=True):
            if not 0 <= face < len(look.faces):
                raise ValueError(f"no face {face} on a die of {len(look.faces)} faces")
        return tuple(roll)

    def _play(self, queue: Iterator[Stage]) -> None:
        self._queue, self._animation, self._time = queue, next(queue, None), 0.0

    def _gathered(self) -> list[Pose]:
        return tray_layout.lying_in_rows(self._shapes, self._roll, self.order, self._felt, self._apart)
