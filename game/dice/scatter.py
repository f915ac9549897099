"""Plans a throw of a handful of dice onto a table, where they stay as they land."""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

import pymunk
from pymunk import Vec2d

from game.dice.drawing.look import Look
from game.dice.physics import DISC, FRAME, GAP, TIP_FRAMES, WALL, Launch, run_throw
from game.dice.sector import Circle, Sector, clearance
from game.dice.throw import Throw, animate, resting_rotations
from game.geometry.outlines import grown, regular
from game.geometry.vectors import Point

_TRIES = 5
_LAST_TIP = 60
_RIM_SIDES = 64
# Lengths are in the physics' unit, about the radius of a die. A table wider than this gets a longer unit.
_WIDEST = 13.0
_SLOWEST, _FASTEST = 13.0, 30.0
_HARDEST_PUSH = 55.0
_CHOICES = 6  # the number of free spots that a die's target is picked from; more would look like a pattern


def plan_scatter(
    looks: Sequence[Look],
    rolls: Sequence[int],
    radii: Sequence[float],
    arena: Sector,
    frozen: Sequence[Circle],
    seed: int,
    fling: tuple[Point, Point] | None = None,
) -> Throw | None:
    """Plan a throw that leaves circles of `radii` in the arena, clear of each other and of `frozen`.

    Return None if it is too crowded. `fling` is where the hand lets go, and its velocity; without it, the
    dice come from the rim.
    """
    if not looks:
        return Throw([()], [])
    chance = random.Random(seed)
    unit = max(sum(radii) / len(radii), arena.radius / _WIDEST)
    ground = arena._replace(radius=arena.radius / unit, space=arena.space.scaled(1 / unit))
    sizes = [radius / unit for radius in radii]
    fixed = [(x / unit, y / unit, radius / unit) for x, y, radius in frozen]
    hand, velocity = _aim(ground, fling, unit)
    for _ in range(_TRIES):
        homes = _homes(ground, sizes, fixed, chance)
        spots = homes and _starting_spots(ground, sizes, fixed, hand, homes, chance)
        if not homes or not spots:
            continue
        area = _ScatterArea(ground, sizes, fixed, homes)
        area.uncross_paths([spot + (spot - hand) * 3 for spot in spots])
        launches = [
            Launch(spot, _velocity(home - spot, velocity, chance), size, (), size - GAP / 2)
            for spot, home, size in zip(spots, homes, sizes, strict=True)
        ]
        run = run_throw(launches, area, chance)
        ends = [(x * unit, y * unit) for x, y in (track.places[-1] for track in run.tracks)]
        if run.settled and _fit(ends, radii, arena, frozen):
            shapes = [look.shape for look in looks]
            rests = resting_rotations(shapes, rolls, math.pi, chance)
            return animate(run, shapes, rolls, rests, unit)
    return None


@dataclass
class _ScatterArea:
    """The sector that dice are thrown into. Each is steered to a free spot, its home, to spread them."""

    arena: Sector
    sizes: Sequence[float]
    frozen: Sequence[Circle]
    homes: list[Vec2d]
    last_tip: int = _LAST_TIP

    def walls(self, ground: pymunk.Body) -> list[pymunk.Shape]:
        radius, middle, span, space = self.arena
        rim = grown(space.rim.corners, WALL) if space.rim else regular(_RIM_SIDES, radius + WALL)
        walls: list[pymunk.Shape] = [pymunk.Segment(ground, rim[i - 1], to, WALL) for i, to in enumerate(rim)]
        walls += [pymunk.Circle(ground, size, (x, y)) for x, y, size in self.frozen]
        walls += [pymunk.Poly(ground, thing.corners) for thing in space.things]
        if span < 360:
            # The rest of the table is filled in, as two wedges so that each is convex.
            far = Vec2d(2 * radius, 0).rotated_degrees(middle + 180)
            for way in (1, -1):
                arc = [far.rotated_degrees(way * (180 - span / 2) * i / 3) for i in range(4)]
                walls.append(pymunk.Poly(ground, [(0, 0), *arc]))
        return walls

    def steering(self, frame: int, places: Sequence[Point], velocities: Sequence[Point]) -> list[Point]:
        # The felt slows a die, so it goes less far than its speed would take it.
        coast = max(self.last_tip - TIP_FRAMES / 2 - frame, 12) * FRAME * 0.8
        ends = [Vec2d(*place) + Vec2d(*pace) * coast for place, pace in zip(places, velocities, strict=True)]
        self.uncross_paths(ends)
        hardest = _HARDEST_PUSH * min(frame / 20, 1.0)
        pushes = [(home - end) * (3 / coast**2) for home, end in zip(self.homes, ends, strict=True)]
        return [push * min(hardest / max(push.length, 1e-9), 1) for push in pushes]

    def uncross_paths(self, ends: Sequence[Point]) -> None:
        """Swap the homes of dice of similar size wherever their paths would cross."""
        homes, sizes = self.homes, self.sizes
        for i, j in combinations(range(len(ends)), 2):
            (ax, ay), (bx, by), (cx, cy), (dx, dy) = ends[i], ends[j], homes[i], homes[j]
            if (ax - bx) * (cx - dx) + (ay - by) * (cy - dy) < 0 and 0.7 < sizes[i] / sizes[j] < 1 / 0.7:
                homes[i], homes[j] = homes[j], homes[i]


def _aim(arena: Sector, fling: tuple[Point, Point] | None, unit: float) -> tuple[Vec2d, Vec2d | None]:
    """Return the hand's position, and its velocity if it was moving fast enough to set the direction."""
    if fling is None or not all(map(math.isfinite, fling[0])):
        return Vec2d(*arena.space.inside(arena.at(arena.radius - 1.5, 0.5), 1.5)), None
    (x, y), (pace_x, pace_y) = fling
    hand = arena.nearby((x / unit, y / unit), 1.0)
    speed = math.hypot(pace_x / unit, pace_y / unit)
    if not speed > 1:
        return hand, None
    return hand, Vec2d(min(max(speed, _SLOWEST), _FASTEST), 0).rotated(math.atan2(pace_y, pace_x))


def _velocity(way: Vec2d, flung: Vec2d | None, chance: random.Random) -> Vec2d:
    """Return a die's starting velocity, which spreads the handful and is enough to bounce off a wall."""
    own = way.normalized() * min(7 + 1.7 * way.length, _FASTEST)
    mixed = own if flung is None else flung * 0.85 + own * 0.35
    return mixed.rotated(chance.uniform(-0.2, 0.2)) * chance.uniform(0.9, 1.15)


def _largest_first(sizes: Sequence[float]) -> list[int]:
    return sorted(range(len(sizes)), key=lambda die: -sizes[die])


def _homes(
    arena: Sector, sizes: Sequence[float], frozen: Sequence[Circle], chance: random.Random
) -> list[Vec2d] | None:
    """Choose a landing spot for each die, well apart, or return None if one does not fit."""
    taken, homes = list(frozen), [Vec2d.zero()] * len(sizes)
    for die in _largest_first(sizes):
        size, free = sizes[die], []
        for attempt in range(150):
            spot = arena.anywhere(chance)
            # Try spots against a wall only when room is short.
            spot = arena.nearby(spot, size + GAP) if attempt > 40 else spot
            if arena.holds(spot, size) and (gap := clearance(spot, size, taken)) > 0:
                free.append((gap, spot))
                if len(free) == _CHOICES:
                    break
        if not free:
            return None
        homes[die] = spot = max(free, key=lambda choice: choice[0])[1]
        taken.append((spot.x, spot.y, size))
    return homes


def _starting_spots(
    arena: Sector,
    sizes: Sequence[float],
    frozen: Sequence[Circle],
    hand: Vec2d,
    homes: Sequence[Vec2d],
    chance: random.Random,
) -> list[Vec2d] | None:
    """Choose the dice's starting spots, as near the hand as there is room, or return None."""
    near = [
        hand + Vec2d(0.5 * math.sqrt(i), 0).rotated(chance.uniform(0, math.tau))
        for i in range(240 + 12 * len(sizes))
    ]
    choices = [*near, *homes, *(arena.anywhere(chance) for _ in range(100))]
    taken, spots = list(frozen), [hand] * len(sizes)
    for die in _largest_first(sizes):
        size = sizes[die] * DISC
        for choice in choices:
            spot = choice if arena.holds(choice, size) else arena.nearby(choice, sizes[die])
            if arena.holds(spot, size) and clearance(spot, size, taken) > 0:
                break
        else:
            return None
        spots[die] = spot
        taken.append((spot.x, spot.y, size))
    return spots


def _fit(places: Sequence[Point], radii: Sequence[float], arena: Sector, frozen: Sequence[Circle]) -> bool:
    taken = list(frozen)
    for place, radius in zip(places, radii, strict=True):
        if not arena.holds(place, radius) or clearance(place, radius, taken) < 0:
            return False
        taken.append((*place, radius))
    return True
