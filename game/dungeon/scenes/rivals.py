"""The other parties: their pawns on the map, and the tabs that open their sheets."""

from collections.abc import Callable, Sequence
from functools import partial

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Shadow, Text, number
from game.drawing.palette import CARD, CREAM, GOLD, INK, LEATHER, LIGHT, NIGHT, mix
from game.dungeon.rules.map import OUTSIDE
from game.dungeon.rules.position import Position
from game.dungeon.rules.rulebook import Rulebook
from game.dungeon.rules.score import score
from game.dungeon.sheet import symbols
from game.dungeon.sheet.layout import Layout
from game.ui import notes
from game.ui.canvas import Canvas, Spot
from game.words import _

_PAWN = (20, 27)
_ROOMY_TAB = 76
# Barest first. None hides a minion's level, or the hero who fights it.
_PLACES = ((0.86, 0.76), (0.86, 0.52), (0.13, 0.46), (0.62, 0.8), (0.38, 0.8), (0.62, 0.54), (0.38, 0.54))


def standing(view: Position, seat: int) -> dict[int, list[int]]:
    """The other seats, by the room in which the round found them."""
    rooms: dict[int, list[int]] = {}
    for other, party in enumerate(view.opening):
        if other != seat and party.room != OUTSIDE:
            rooms.setdefault(party.room, []).append(other)
    return rooms


def draw_pawns(canvas: Canvas, sheet: Box, layout: Layout, view: Position, seat: int) -> None:
    """Draw the rivals' pawns. In a lair they stand along the top, clear of the boss's round."""
    for room, seats in standing(view, seat).items():
        cell = layout.room(layout.book.map.rooms[room]).moved(*sheet[:2])
        pace = min(0.24, 0.6 / len(seats))
        for order, other in enumerate(seats):
            in_lair = layout.book.lair_rooms >> room & 1
            centre = cell.at(0.85 - pace * order, 0.22) if in_lair else cell.at(*_PLACES[order])
            canvas.draw(Box.around(centre, *_PAWN), pawn, other)


def pawn(box: Box, seat: int) -> Figure:
    """A pawn that bears its seat's number, so that colour is not its only sign."""
    corners = ((0.3, 0.3), (0.7, 0.3), (1, 0.9), (1, 1), (0, 1), (0, 0.9))
    body = paths.line([box.at(*corner) for corner in corners], closed=True)
    head, colour = paths.circle(box.at(0.5, 0.2), box.w * 0.28), symbols.seat_colour(seat)
    return [
        Path(body + head, None, CREAM, 3.4),
        Path(body, colour),
        Path(head, colour),
        number(seat + 1, box.at(0.5, 0.7), 12, CREAM),
    ]


def draw_tabs(
    canvas: Canvas,
    box: Box,
    book: Rulebook,
    view: Position,
    names: Sequence[str],
    shown: int,
    look: Callable[[int], None],
) -> None:
    for seat, place in enumerate(box.columns(len(names), 3)):
        glory = score(book, view.parties[seat]).total
        on_map = _("Pawn {n} on the map shows where this party began the round.", n=seat + 1)
        tip = notes.says(
            names[seat], _("{n} glory. Click to see this sheet.", n=glory), on_map if seat != shown else ""
        )
        hovered = canvas.add(Spot(f"seat:{seat}", place, partial(look, seat), tip, lit=seat != shown))
        canvas.draw(place, _tab, seat, names[seat], glory, seat == shown, hovered)


def _tab(box: Box, seat: int, name: str, glory: int, shown: bool, hovered: bool) -> Figure:
    fill, ink = (CARD, INK) if shown else (mix(LEATHER, LIGHT, 0.2 * hovered), CREAM)
    figure: Figure = [
        Shadow(box.inset(2), 2),
        Path(paths.rounded(box, 6), fill, GOLD if shown else NIGHT, 2 if shown else 1),
    ]
    words = box.inset(2)
    if box.w > _ROOMY_TAB and not shown:
        place, words = words.cut_left(28)
        figure += pawn(Box.around(place.at(0.55, 0.5), *_PAWN), seat)
    elif not shown:
        band = paths.rounded(Box.around(box.at(0.5, 0), box.w - 14, 5), 2.5)
        figure.append(Path(band, symbols.seat_colour(seat), CREAM, 1))
    above, below = words.rows(2)
    return [
        *figure,
        Text(name, above, 14, "bold", ink, "centre", name=True),
        *symbols.glory(glory, below, 12, ink),
    ]
