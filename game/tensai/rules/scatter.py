"""Places for dice when no hand throws them, and whether an army fits the table at all.

Dice are kept apart by the circles round them, so any face and heading will do.
"""

import functools
import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.geometry.enclosure import OPEN, Enclosure
from game.rules.protocol import Generator, IllegalMove
from game.tensai.rules.moves import Place, tidy
from game.tensai.rules.position import Die
from game.tensai.rules.rulebook import NEUTRAL, Piece, Rulebook
from game.words import _, local

_TRIES = 300
_FINE = 10**6
# While dice thrown one by one deny less than this share of their ground, the last finds room.
_ROOMY = 0.88


class Circle(NamedTuple):
    x: float
    y: float
    radius: float


class Ground(NamedTuple):
    """Where a die may land: a sector of the table, or with a `span` of 360 degrees all of it."""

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
    """The direction of a side's seat: the first is nearest the player, and they run clockwise."""
    return (270 - side * 360 / book.seats) % 360


def ground(book: Rulebook, side: int) -> Ground:
    if side == NEUTRAL or book.options.scatter == "mixed":
        return Ground(book.radius, 270 if side == NEUTRAL else home(book, side), 360, book.field.space)
    return Ground(book.radius, home(book, side), 360 / book.seats, book.field.space)


def why_no_room(book: Rulebook, placed: tuple[Die, ...]) -> str | None:
    """Why the dice that are still to be thrown cannot all be given a place; None if they can."""
    stranded = _berths(book, placed)
    if not isinstance(stranded, Piece):
        return None
    fields = {"die": stranded.kind.title, "table": f"{book.options.table:g}"}
    if book.options.field:
        name = local(book.field.definition.name)
        return _("{field} is too small for these dice: there is no room for a {die}", field=name, **fields)
    if stranded.side == NEUTRAL:
        return _("the obstacles do not fit a table of {table} mm: there is no room for a {die}", **fields)
    fields["name"] = book.setup.players[stranded.side].name
    return _("{name}'s army does not fit a table of {table} mm: there is no room for a {die}", **fields)


def kept_clear(book: Rulebook, placed: tuple[Die, ...], after: int) -> list[Circle]:
    """What a throw must leave free, so that the pieces from number `after` on are sure of a place."""
    if _roomy(book):
        return []
    berths = _sure_berths(book, placed)
    return [berths[piece.id] for piece in book.pieces[after:]]


def draw_place(book: Rulebook, placed: tuple[Die, ...], generator: Generator) -> Place:
    piece = book.pieces[len(placed)]
    face = piece.kind.faces[generator.randrange(len(piece.kind.faces))]
    heading = generator.randrange(3600) / 10
    taken = [*_circles(placed), *kept_clear(book, placed, len(placed) + 1)]
    where = ground(book, piece.side)
    for _try in range(_TRIES):
        distance = where.radius * math.sqrt(generator.randrange(_FINE) / _FINE)
        circle = where.at(distance, generator.randrange(_FINE) / _FINE, piece.kind.reach)
        if where.holds(circle) and _clear(circle, taken):
            break
    else:
        circle = _sure_berths(book, placed)[piece.id]
    return Place(piece.id, face, tidy(circle.x), tidy(circle.y), heading)


def _circles(dice: Sequence[Die]) -> list[Circle]:
    return [Circle(die.x, die.y, die.kind.reach) for die in dice]


def _clear(circle: Circle, others: Sequence[Circle]) -> bool:
    # Places are rounded, so a hair's overlap must not count.
    x, y, radius = circle.x, circle.y, circle.radius - 0.005
    return all(math.hypot(x - a, y - b) >= radius + other for a, b, other in others)


@functools.lru_cache(maxsize=4)
def _roomy(book: Rulebook) -> bool:
    if book.options.field:
        return False
    largest = max(piece.kind.reach for piece in book.pieces)
    # Armies can be unequal, so each ground is judged by itself. A die keeps the largest one this far off.
    for where in {ground(book, piece.side) for piece in book.pieces}:
        there = [piece for piece in book.pieces if where.span == 360 or ground(book, piece.side) == where]
        denied = sum((piece.kind.reach + largest) ** 2 for piece in there)
        if denied >= _ROOMY * book.radius**2 * where.span / 360:
            return False
    return largest < book.radius / 8


@functools.lru_cache(maxsize=4)
def _first_berths(book: Rulebook) -> dict[str, Circle] | Piece:
    return _pack(book, ())


def _berths(book: Rulebook, placed: tuple[Die, ...]) -> dict[str, Circle] | Piece:
    """A place for every die still to come, or the one that has none. The first plan holds while it can."""
    first, taken, coming = _first_berths(book), _circles(placed), book.pieces[len(placed) :]
    if not placed or (isinstance(first, dict) and all(_clear(first[piece.id], taken) for piece in coming)):
        return first
    return _pack(book, placed)


def _sure_berths(book: Rulebook, placed: tuple[Die, ...]) -> dict[str, Circle]:
    berths = _berths(book, placed)
    if isinstance(berths, Piece):
        raise IllegalMove(why_no_room(book, placed))
    return berths


def _pack(book: Rulebook, placed: tuple[Die, ...]) -> dict[str, Circle] | Piece:
    """Places for the dice to come, largest first and from the wall inwards; or the die that has none."""
    taken, berths = _circles(placed), {}
    searches: dict[tuple[Ground, float], Iterator[Circle]] = {}
    coming = book.pieces[len(placed) :]
    for piece in sorted(coming, key=lambda piece: (piece.side == NEUTRAL, -piece.kind.reach)):
        key = ground(book, piece.side), piece.kind.reach
        # A spot that one die found taken is taken for the next of its size too.
        circle = next((spot for spot in searches.setdefault(key, _spots(*key)) if _clear(spot, taken)), None)
        if circle is None:
            return piece
        berths[piece.id] = circle
        taken.insert(0, circle)
    return berths


def _spots(where: Ground, radius: float) -> Iterator[Circle]:
    pace, distance = radius / 3, where.radius - radius - 0.01
    while distance >= 0:
        count = 2 * math.ceil(math.radians(where.span) * distance / pace / 2) or 2
        yield from filter(where.holds, (where.at(distance, n / count, radius) for n in range(count + 1)))
        distance -= pace


def next_handful(book: Rulebook, placed: Sequence[Die]) -> list[Piece]:
    """The dice that are scattered next, together: the rest of one side's, or the obstacles."""
    rest = book.pieces[len(placed) :]
    return [piece for piece in rest if piece.side == rest[0].side]
