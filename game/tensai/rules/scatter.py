"""Chooses random starting places for dice, and checks that the armies fit the table.

Dice are kept apart by their bounding circles, so that any face and heading fits.
"""

import functools
import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.geometry.enclosure import OPEN, Enclosure
from game.rules.protocol import Generator, IllegalMove
from game.tensai.rules.moves import Place, round_length
from game.tensai.rules.position import Die
from game.tensai.rules.rulebook import NEUTRAL, Piece, Rulebook
from game.words import _, local

_TRIES = 300
_RANDOM_STEPS = 10**6
# If the dice block less than this share of their ground, the last one is sure to find room.
_ROOMY = 0.88


class Circle(NamedTuple):
    x: float
    y: float
    radius: float


class Ground(NamedTuple):
    """The area where a die may land: a sector of the table, or all of it if `span` is 360 degrees."""

    radius: float
    middle: float
    span: float
    space: Enclosure = OPEN

    def holds(self, circle: Circle) -> bool:
        distance = math.hypot(circle.x, circle.y)
        if distance + circle.radius > self.radius or not self.space.holds(circle[:2], circle.radius):
            return False
        off = abs((math.degrees(math.atan2(circle.y, circle.x)) - self.middle + 180) % 360 - 180)
        return self.span == 360 or (
            off < self.span / 2 and distance * math.sin(math.radians(self.span / 2 - off)) >= circle.radius
        )

    def at(self, distance: float, share: float, radius: float) -> Circle:
        angle = math.radians(self.middle + (share - 0.5) * self.span)
        return Circle(distance * math.cos(angle), distance * math.sin(angle), radius)


def home(book: Rulebook, side: int) -> float:
    """Return the direction of a side's seat.

    The first is nearest the player, and the rest follow clockwise.
    """
    return (270 - side * 360 / book.seats) % 360


def ground(book: Rulebook, side: int) -> Ground:
    if side == NEUTRAL or book.options.scatter == "mixed":
        return Ground(book.radius, 270 if side == NEUTRAL else home(book, side), 360, book.field.space)
    return Ground(book.radius, home(book, side), 360 / book.seats, book.field.space)


def why_no_room(book: Rulebook, placed: tuple[Die, ...]) -> str | None:
    """Return why the dice still to be thrown cannot all be placed, or None if they can."""
    unplaced = _reserved_places(book, placed)
    if not isinstance(unplaced, Piece):
        return None
    fields = {"die": unplaced.kind.title, "table": f"{book.options.table:g}"}
    if book.options.field:
        name = local(book.field.definition.name)
        return _("{field} is too small for these dice: there is no room for a {die}", field=name, **fields)
    if unplaced.side == NEUTRAL:
        return _("the obstacles do not fit a table of {table} mm: there is no room for a {die}", **fields)
    fields["name"] = book.setup.players[unplaced.side].name
    return _("{name}'s army does not fit a table of {table} mm: there is no room for a {die}", **fields)


def kept_clear(book: Rulebook, placed: tuple[Die, ...], after: int) -> list[Circle]:
    """Return the circles that a throw must leave free, so that the pieces from index `after` on still fit."""
    if _roomy(book):
        return []
    places = _reserved_or_refuse(book, placed)
    return [places[piece.id] for piece in book.pieces[after:]]


def draw_place(book: Rulebook, placed: tuple[Die, ...], generator: Generator) -> Place:
    piece = book.pieces[len(placed)]
    face = piece.kind.faces[generator.randrange(len(piece.kind.faces))]
    heading = generator.randrange(3600) / 10
    taken = [*_circles(placed), *kept_clear(book, placed, len(placed) + 1)]
    where = ground(book, piece.side)
    for _try in range(_TRIES):
        distance = where.radius * math.sqrt(generator.randrange(_RANDOM_STEPS) / _RANDOM_STEPS)
        circle = where.at(distance, generator.randrange(_RANDOM_STEPS) / _RANDOM_STEPS, piece.kind.reach)
        if where.holds(circle) and _clear(circle, taken):
            break
    else:
        circle = _reserved_or_refuse(book, placed)[piece.id]
    return Place(piece.id, face, round_length(circle.x), round_length(circle.y), heading)


def _circles(dice: Sequence[Die]) -> list[Circle]:
    return [Circle(die.x, die.y, die.kind.reach) for die in dice]


def _clear(circle: Circle, others: Sequence[Circle]) -> bool:
    # Positions are rounded, so a tiny overlap must not count.
    x, y, radius = circle.x, circle.y, circle.radius - 0.005
    return all(math.hypot(x - a, y - b) >= radius + other for a, b, other in others)


@functools.lru_cache(maxsize=4)
def _roomy(book: Rulebook) -> bool:
    if book.options.field:
        return False
    largest = max(piece.kind.reach for piece in book.pieces)
    # Armies can be unequal, so each ground is judged by itself. A die blocks the circle in which the largest
    # die would overlap it.
    for where in {ground(book, piece.side) for piece in book.pieces}:
        there = [piece for piece in book.pieces if where.span == 360 or ground(book, piece.side) == where]
        blocked = sum((piece.kind.reach + largest) ** 2 for piece in there)
        if blocked >= _ROOMY * book.radius**2 * where.span / 360:
            return False
    return largest < book.radius / 8


@functools.lru_cache(maxsize=4)
def _first_plan(book: Rulebook) -> dict[str, Circle] | Piece:
    return _pack(book, ())


def _reserved_places(book: Rulebook, placed: tuple[Die, ...]) -> dict[str, Circle] | Piece:
    """Return a place for every die still to come, or the die that has none.

    The plan made for the empty table is reused for as long as its places are free.
    """
    first, taken, coming = _first_plan(book), _circles(placed), book.pieces[len(placed) :]
    if not placed or (isinstance(first, dict) and all(_clear(first[piece.id], taken) for piece in coming)):
        return first
    return _pack(book, placed)


def _reserved_or_refuse(book: Rulebook, placed: tuple[Die, ...]) -> dict[str, Circle]:
    places = _reserved_places(book, placed)
    if isinstance(places, Piece):
        raise IllegalMove(why_no_room(book, placed))
    return places


def _pack(book: Rulebook, placed: tuple[Die, ...]) -> dict[str, Circle] | Piece:
    """Place the remaining dice, largest first and from the wall inwards, or return one that does not fit."""
    coming = sorted(book.pieces[len(placed) :], key=lambda piece: (piece.side == NEUTRAL, -piece.kind.reach))
    wanted = tuple((ground(book, piece.side), piece.kind.reach) for piece in coming)
    places = _packed(wanted, tuple(_circles(placed)))
    if len(places) < len(coming):
        return coming[len(places)]
    return {piece.id: circle for piece, circle in zip(coming, places, strict=True)}


@functools.lru_cache(maxsize=64)  # The set-up makes a new rulebook for each choice, mostly of the same dice.
def _packed(wanted: tuple[tuple[Ground, float], ...], placed: tuple[Circle, ...]) -> tuple[Circle, ...]:
    """Return a place for each ground and radius in turn, up to the first that finds no room."""
    taken, places = list(placed), []
    searches: dict[tuple[Ground, float], Iterator[Circle]] = {}
    for key in wanted:
        # A spot that was taken for one die is also taken for the next of its size, so the search resumes.
        circle = next((spot for spot in searches.setdefault(key, _spots(*key)) if _clear(spot, taken)), None)
        if circle is None:
            break
        places.append(circle)
        taken.insert(0, circle)
    return tuple(places)


def _spots(where: Ground, radius: float) -> Iterator[Circle]:
    pace, distance = radius / 3, where.radius - radius - 0.01
    while distance >= 0:
        count = 2 * math.ceil(math.radians(where.span) * distance / pace / 2) or 2
        yield from filter(where.holds, (where.at(distance, n / count, radius) for n in range(count + 1)))
        distance -= pace


def next_handful(book: Rulebook, placed: Sequence[Die]) -> list[Piece]:
    """Return the dice that are thrown together next: the rest of one side's, or the obstacles."""
    rest = book.pieces[len(placed) :]
    return [piece for piece in rest if piece.side == rest[0].side]
