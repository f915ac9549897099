"""The other parties: their pawns on the map, and the tabs that open their sheets."""

from collections.abc import Callable, Sequence
from functools import partial

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Shadow, Text
from game.drawing.palette import CARD, CREAM, GOLD, INK, LEATHER, LIGHT, NIGHT, mix
from game.dungeon.play.table.players import SeatedPlayer, medallion
from game.dungeon.rules.map import OUTSIDE
from game.dungeon.rules.position import Position
from game.dungeon.rules.rulebook import Rulebook
from game.dungeon.rules.score import score
from game.dungeon.sheet import pawns, symbols
from game.dungeon.sheet.layout import Layout
from game.ui.canvas import Canvas, Spot
from game.ui.widgets import tooltips
from game.words import _

_PAWN = (20, 25)
_ROOMY_TAB = 104
# Barest first. None hides a minion's level, or the hero who fights it.
_PLACES = ((0.86, 0.81), (0.13, 0.42), (0.64, 0.82), (0.42, 0.82), (0.4, 0.5), (0.15, 0.2), (0.4, 0.2))


def standing(view: Position, seat: int) -> dict[int, list[int]]:
    """The other seats, by the room in which the round found them."""
    rooms: dict[int, list[int]] = {}
    for other, party in enumerate(view.opening):
        if other != seat and party.room != OUTSIDE:
            rooms.setdefault(party.room, []).append(other)
    return rooms


def draw_pawns(canvas: Canvas, sheet: Box, layout: Layout, view: Position, seat: int) -> None:
    """Draw the rivals' pawns. In a lair they stand along the top, clear of the boss's round."""
    for room, others in standing(view, seat).items():
        cell = layout.room(layout.book.map.rooms[room]).moved(*sheet[:2])
        pace = min(0.24, 0.6 / len(others))
        for order, other in enumerate(others):
            in_lair = layout.book.lair_rooms >> room & 1
            centre = cell.at(0.85 - pace * order, 0.22) if in_lair else cell.at(*_PLACES[order])
            canvas.draw(Box.around(centre, *_PAWN), pawns.pawn, other)


def draw_tabs(
    canvas: Canvas,
    box: Box,
    book: Rulebook,
    view: Position,
    members: Sequence[SeatedPlayer],
    shown: int,
    look: Callable[[int], None],
) -> None:
    for seat, place in enumerate(box.columns(len(members), 3)):
        glory = score(book, view.parties[seat]).total
        on_map = _("Its pawn on the map shows where this party began the round.")
        tip = tooltips.says(
            members[seat].name,
            _("{n} glory. Click to see this sheet.", n=glory),
            on_map if seat != shown else "",
        )
        hovered = canvas.add(Spot(f"seat:{seat}", place, partial(look, seat), tip, lit=seat != shown))
        canvas.draw(place, _tab, members[seat], glory, seat == shown, hovered)


def _tab(box: Box, member: SeatedPlayer, glory: int, shown: bool, hovered: bool) -> Figure:
    fill, ink = (CARD, INK) if shown else (mix(LEATHER, LIGHT, 0.2 * hovered), CREAM)
    figure: Figure = [
        Shadow(box.inset(2), 2),
        Path(paths.rounded(box, 6), fill, GOLD if shown else NIGHT, 2 if shown else 1),
    ]
    words = box.inset(2)
    if box.w > _ROOMY_TAB:
        place, words = words.cut_left(min(words.h, box.w * 0.36))
        figure += medallion(place, member)
    elif member.face:  # There is no room for both, and the face says more than part of a name.
        below, above = words.cut_bottom(14)
        return [*figure, *medallion(above, member), *symbols.glory(glory, below, 12, ink)]
    else:
        band = paths.rounded(Box.around(box.at(0.5, 0), box.w - 14, 5), 2.5)
        figure.append(Path(band, member.ink, CREAM, 1))
    above, below = words.rows(2)
    return [
        *figure,
        Text(member.name, above, 14, "bold", ink, "centre", name=True),
        *symbols.glory(glory, below, 12, ink),
    ]
