"""Finds a place for each arrow, with its odds against it, that hides as little of the table as it can.

Places are in units from the selected die's centre, with y down. What they hide is counted in square units.
"""

import functools
import itertools
import math
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import pygame

from game.drawing import paths
from game.drawing.box import Box, Point
from game.tensai.rules.position import Die
from game.tensai.table import spacing
from game.ui.text.typesetting import enlargement

HEAD = 7  # units by which an arrow's point stands out of its disc
_TURNS = (0, 7, -7, 14, -14, 21, -21, 28, -28)  # degrees from the tip's true direction
_SHIFTS = (0, -4, 5, -8, 10, -12, 16, -16, 24, -20, 34, 46)  # units farther out than usual
_SLIDES = (0.5, 0.25, 0.75, 0, 1)  # where along a side of the disc the odds lie
_GAPS = (4, 8)  # units between an arrow's disc and its odds
_LOOSE = (24, 56)  # the same, if there is no room beside the arrow
_AHEAD = 9  # units before an arrow's point, within which it seems to aim at a die
# What a square unit costs when it is hidden. Moving an arrow by one unit costs about 1.
_FORBIDDEN, _MARK, _AIMED_AT, _BODY = 60, 1.5, 0.5, 0.1
_CLOSE = 0.15  # of a die or another arrow so near to odds that they might be taken for its own
_SMALL, _APART = 45, 400  # the costs of a small arrow, and of odds that do not touch theirs


class Wanted(NamedTuple):
    """An arrow that needs a place."""

    direction: float  # on the table
    met: frozenset[str]  # the ids of the dice that its tip touches
    odds_size: Point | None
    advised: bool = False  # then it is small only if nothing else will do


class Place(NamedTuple):
    centre: Point
    radius: float
    odds: Box | None = None


class _Shape(NamedTuple):
    mask: pygame.Mask
    x: float
    y: float

    def moved(self, by: Point) -> "_Shape":
        return _Shape(self.mask, self.x + by[0], self.y + by[1])


class _Ground:
    """Some shapes round the die, which tells quickly how much of them another shape hides."""

    def __init__(self, half: int, shapes: Iterable[_Shape]) -> None:
        self._mask, self._half = pygame.Mask((2 * half, 2 * half)), half
        for mask, x, y in shapes:
            self._mask.draw(mask, (round(x + half), round(y + half)))

    def under(self, shape: _Shape, at: Point = (0, 0)) -> int:
        mask, x, y = shape
        return self._mask.overlap_area(mask, (round(x + at[0] + self._half), round(y + at[1] + self._half)))


def radii() -> tuple[float, float]:
    """Return the radius of an arrow's disc, and that of one which is short of room."""
    return 6 + 8 * enlargement(), 3 + 7 * enlargement()


def outline(centre: Point, radius: float, degrees: float) -> list[Point]:
    """Return the corners of an arrow: a disc that is drawn out to a point."""
    start = round(math.degrees(math.acos(radius / (radius + HEAD))))
    rim = (start + (360 - 2 * start) * step / 24 for step in range(25))
    point = paths.towards(centre, degrees, radius + HEAD)
    return [point, *(paths.towards(centre, degrees + turn, radius) for turn in rim)]


@functools.lru_cache(maxsize=16)
def place_arrows(
    die: Die,
    wanted: tuple[Wanted, ...],
    others: tuple[Die, ...],
    marks: frozenset[Box],
    buttons: frozenset[Box],
    view: Box,
    scale: float,
    sizes: tuple[float, float],
) -> list[Place]:
    """Return a place within `view` for each arrow, clear of the `buttons`. `sizes` are the `radii`."""
    half = round(die.reach * scale + 14 * sizes[0])
    dice = [(it, ((it.x - die.x) * scale, (die.y - it.y) * scale)) for it in (die, *others)]
    bodies = {it.id: _body(it, scale).moved(at) for it, at in dice}
    faces = [_block(spacing.drawn_numeral(it, scale).inset(-1)).moved(at) for it, at in dice]
    covers = [_block(box) for box in buttons]
    every, worn = _Ground(half, bodies.values()), _Ground(half, map(_block, marks))
    missed = [
        _Ground(half, (body for id, body in bodies.items() if id != die.id and id not in it.met))
        for it in wanted
    ]
    places: dict[int, tuple[Place, list[_Shape]]] = {}

    def settle(index: int, with_odds: bool) -> float:
        """Give an arrow its cheapest place among the rest, and return the cost."""
        direction, _met, size, advised = wanted[index]
        rest = [shape for other, (_place, shapes) in places.items() if other != index for shape in shapes]
        taken, strangers, least = _Ground(half, (*faces, *covers, *rest)), _Ground(half, rest), math.inf

        def hidden(shape: _Shape, at: Point) -> float:
            if covered := taken.under(shape, at):
                return _FORBIDDEN * covered + 2 * _APART
            return _MARK * worn.under(shape, at) + _BODY * every.under(shape, at)

        for cost, centre, radius in _arrow_places(die, direction, len(wanted), scale, sizes):
            if cost >= (least if least >= _APART else least / 2):  # A sound place is seldom bettered by much.
                break
            if not view.inset(radius + 2).contains(centre):
                centre = Box.around(centre, 2 * radius + 4).within(view).centre
            arrow, ahead = _arrow(radius, round(-direction))
            cost += hidden(arrow, centre) + _AIMED_AT * missed[index].under(ahead, centre)
            cost += _APART / 2 * (advised and radius < sizes[0])
            if covered := missed[index].under(arrow, centre):
                cost += _FORBIDDEN * covered + 2 * _APART
            if not (size and with_odds):
                if cost < least:
                    least, places[index] = cost, (Place(centre, radius), [arrow.moved(centre)])
                continue
            for more, box, odds, halo in _odds_places(radius, round(-direction), size):
                if cost + more >= least:
                    break
                if (whole := cost + more + hidden(odds, centre)) < least:
                    whole += _CLOSE * (strangers.under(halo, centre) + every.under(halo, centre))
                    box = box.moved(*centre)
                    whole += _FORBIDDEN * _APART * (math.dist(box.within(view)[:2], box[:2]) > 0.5)
                    if whole < least:
                        shapes = [arrow.moved(centre), odds.moved(centre)]
                        least, places[index] = whole, (Place(centre, radius, box), shapes)
        return least

    # The arrows go down first, so that no odds take an arrow's only place.
    indices = range(len(wanted))
    for index in indices:
        settle(index, with_odds=False)
    costs = [settle(index, with_odds=True) for index in indices]
    for index in indices:
        if costs[index] >= _APART:  # The later ones may have made room. If not, it takes theirs.
            before = dict(places)
            places.update({it: (place, []) for it, (place, _shapes) in before.items()})
            anew = {it: settle(it, with_odds=True) for it in sorted(indices, key=lambda it: it != index)}
            if sum(anew.values()) < sum(costs):
                costs = [anew[it] for it in indices]
            else:
                places.update(before)
    return [places[index][0] for index in indices]


def _arrow_places(
    die: Die, direction: float, count: int, scale: float, sizes: tuple[float, float]
) -> Iterator[tuple[float, Point, float]]:
    """Yield the cost, the centre and the radius of each place for an arrow, the cheapest first."""
    ring = (sizes[0] + 2) / math.sin(math.pi / max(2, count))  # on which they all fit
    usual = max(spacing.rim(die, direction) * scale + sizes[0] + 4, ring)
    for cost, turn, shift, small in _DETOURS:
        radius = sizes[small]
        yield cost, paths.towards((0, 0), turn - direction, usual + shift + radius - sizes[0]), radius


_DETOURS = sorted(
    (
        abs(turn) * (1 + abs(turn) / 28) + abs(shift) * (1 + max(0, shift) / 8) + _SMALL * small,
        turn,
        shift,
        small,
    )
    for turn, shift, small in itertools.product(_TURNS, _SHIFTS, (False, True))
)


@functools.lru_cache(maxsize=64)
def _odds_places(radius: float, degrees: int, size: Point) -> list[tuple[float, Box, _Shape, _Shape]]:
    """Return each place for odds beside an arrow at the origin, the cheapest first.

    A place has a cost, a box, its shape, and the shape of its surroundings.
    """
    (width, height), arrow, found = size, _Ground(120, _arrow(radius, degrees)[:1]), []
    for gap, side, slide in itertools.product((*_GAPS, *_LOOSE), (1, -1), _SLIDES):
        along = (2 * slide - 1) * max(0, width / 2 - radius / 2), (2 * slide - 1) * height / 2
        for way, start in (
            ((side, 0), (side * width / 2, along[1])),
            ((0, side), (along[0], side * height / 2)),
        ):
            out = radius + gap
            box = Box.around((start[0] + way[0] * out, start[1] + way[1] * out), width, height)
            if not arrow.under(_block(box)):
                # Odds on the far side of the arrow leave the die and the other arrows most room.
                inward = math.dist(box.centre, paths.towards((0, 0), degrees, 60)) / 12
                found.append((inward + 10 * abs(slide - 0.5) + gap + _APART * (gap in _LOOSE), box))
    return [(cost, box, _block(box.inset(-1)), _block(box.inset(-7))) for cost, box in sorted(found)]


@functools.lru_cache(maxsize=64)
def _arrow(radius: float, degrees: int) -> tuple[_Shape, _Shape]:
    """Return the shape of an arrow with its rim, and that of the ground just before its point."""
    ahead = Box.around(paths.towards((0, 0), degrees, radius + HEAD + _AHEAD / 2), _AHEAD)
    return _polygon(outline((0, 0), radius + 2, degrees)), _block(ahead)


@functools.lru_cache(maxsize=64)
def _body(die: Die, scale: float) -> _Shape:
    return _polygon([((x - die.x) * scale, (die.y - y) * scale) for x, y in die.outline])


def _polygon(corners: Sequence[Point]) -> _Shape:
    box = Box.holding(list(corners))
    image = pygame.Surface((box.w + 2, box.h + 2), pygame.SRCALPHA)
    pygame.draw.polygon(image, "white", [(round(x - box.x), round(y - box.y)) for x, y in corners])
    return _Shape(pygame.mask.from_surface(image), box.x, box.y)


def _block(box: Box) -> _Shape:
    return _Shape(_filled(round(box.w), round(box.h)), box.x, box.y)


@functools.lru_cache(maxsize=128)
def _filled(width: int, height: int) -> pygame.Mask:
    return pygame.Mask((width, height), fill=True)
