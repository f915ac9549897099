"""The other parties: their pawns on the map, and the tabs that open their sheets."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Shadow
from game.drawing.palette import CARD, CREAM, GOLD, INK, LEATHER, LIGHT, NIGHT, mix
from game.drawing.theme import SMALL, TINY
from game.dungeon.cards import shapes
from game.dungeon.play.table.players import SeatedPlayer, medallion
from game.dungeon.rules.map import OUTSIDE
from game.dungeon.rules.position import Position
from game.dungeon.rules.rulebook import Rulebook
from game.dungeon.rules.score import score
from game.dungeon.sheet import pawns
from game.dungeon.sheet.layout import Layout
from game.ui.canvas import Canvas
from game.ui.grids import grid
from game.ui.layout import Item, column, drawing, grow, pad, row, sized, stack
from game.ui.text.typesetting import enlarged, enlargement
from game.ui.widgets import tooltips
from game.ui.widgets.controls import Hotspot
from game.ui.widgets.labels import Label
from game.words import _

_PAWN = (20, 25)
_NARROWEST_TAB, _ROOMY_TAB, _ONE_LINE_TAB, _TAB_HEIGHT = 40, 104, 160, 38
_FACE_BESIDE_GLORY = 80  # Under larger figures, a face would be too small to know.
# Where pawns stand in a room, the emptiest place first. None hides a minion's level or its hero.
_PLACES = ((0.86, 0.81), (0.13, 0.42), (0.64, 0.82), (0.42, 0.82), (0.4, 0.5), (0.15, 0.2), (0.4, 0.2))


def standing(view: Position, seat: int) -> dict[int, list[int]]:
    """Return the other seats, by the room in which each began the round."""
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


def tabs(
    book: Rulebook,
    view: Position,
    players: Sequence[SeatedPlayer],
    shown: int,
    look_at: Callable[[int], None],
    width: float,
) -> Item:
    """Return a tab for each player, in as few rows as this width allows."""
    rows = math.ceil(len(players) / (width // enlarged(_NARROWEST_TAB)))
    across = math.ceil(len(players) / rows)

    def tab(player: SeatedPlayer) -> Item:
        glory, chosen = score(book, view.parties[player.seat]).total, player.seat == shown
        tip = tooltips.says(
            player.name,
            _("{n} glory. Click to see this sheet.", n=glory),
            "" if chosen else _("Its pawn on the map shows where this party began the round."),
        )
        look = partial(_tab, player, glory, chosen, width / across)
        return Hotspot(f"seat:{player.seat}", look, partial(look_at, player.seat), tip=tip, lit=not chosen)

    return grid(map(tab, players), columns=across, gap=3)


def _tab(player: SeatedPlayer, glory: int, chosen: bool, width: float, hovered: bool) -> Item:
    ink, roomy = INK if chosen else CREAM, width > _ROOMY_TAB
    name = Label(player.name, (SMALL if roomy else TINY).bold.coloured(ink), "centre", lines=1)
    stars = shapes.glory(glory, TINY.figures.coloured(ink))
    face = drawing(medallion, player, width=(20, 34), height=20)
    if width > _ONE_LINE_TAB:
        words = pad(row(face, grow(sized(name, 0)), stars, gap=2), 2, 0)
    elif roomy:
        words = row(sized(face, 34 / enlargement()), grow(sized(column(name, stars, gap=0), 0)), gap=0)
    elif enlargement() > 1 and width > _FACE_BESIDE_GLORY:
        words = row(face, grow(stars), gap=0)
    else:  # There is no room for both, and the face says more than part of a name.
        words = column(grow(face), stars, gap=0)
    return stack(drawing(_tab_ground, chosen, hovered, height=_TAB_HEIGHT), pad(words, 1.5))


def _tab_ground(box: Box, chosen: bool, hovered: bool) -> Figure:
    fill = CARD if chosen else mix(LEATHER, LIGHT, 0.2 * hovered)
    return [
        Shadow(box.inset(2), 2),
        Path(paths.rounded(box, 6), fill, GOLD if chosen else NIGHT, 2 if chosen else 1),
    ]
