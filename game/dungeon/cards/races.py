"""Where every party stands in the races for missions, bosses and gems."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path
from game.drawing.palette import AMBER, CARD, FAINT_INK, WHITE, mix
from game.drawing.theme import SMALL, TINY, TextStyle
from game.dungeon.rules.position import Party
from game.dungeon.sheet import pawns
from game.dungeon.sheet.layout import Layout
from game.ui.grids import flow
from game.ui.layout import Item, drawing, grow
from game.ui.text.typesetting import enlarged
from game.ui.widgets.labels import line_height

_GEM_PAWN, _TRACK_PAWN = (13, 15), (12, 14)


class Standing(NamedTuple):
    seat: int
    reached: int
    ready: bool = True  # In the race for a boss, a party is ready once it has found the lair.


def gauges(standings: Sequence[Standing], goal: int) -> Item:
    """Return a gauge for each party, which fills towards the goal. The leaders' gauges have a gold rim."""
    style = SMALL.figures if len(standings) <= 3 else TINY.figures
    best = max((it.reached for it in standings if it.ready), default=0) if len(standings) > 1 else 0
    digits = max(2, *(len(str(it.reached)) for it in standings))
    width, height = enlarged(9 + 0.58 * style.size * digits), (line_height(style), line_height(style) + 4)
    return flow(
        (
            grow(
                drawing(
                    _gauge, it, goal, it.ready and it.reached == best > 0, style, width=width, height=height
                )
            )
            for it in standings
        ),
        gap=1,
        row_gap=1,
    )


def _gauge(box: Box, standing: Standing, goal: int, leads: bool, style: TextStyle) -> Figure:
    seat, reached, ready = standing
    figure: Figure = [Path(paths.rounded(box, 4), mix(CARD, WHITE, 0.5))]
    if reached > 0:
        filled = box.cut_left(box.w * min(1, reached / max(goal, 1)))[0]
        figure.append(Path(paths.rounded(filled, 4), pawns.ink(seat), opacity=0.24 if ready else 0.09))
    both = Box.around(box.centre, min(box.w - 1, enlarged(42)), box.h)
    pawn, words = both.cut_left(min(box.h * 0.72, both.w * 0.36))
    return [
        *figure,
        Path(paths.rounded(box, 4), None, AMBER if leads else FAINT_INK, 1.6 if leads else 0.6),
        *pawns.flat_pawn(Box.around(pawn.centre, pawn.w - 1, pawn.w * 1.1), seat, hollow=not ready),
        style.text(str(reached), words.inset(-1, 0), "centre"),
    ]


def track(box: Box, standings: tuple[Standing, ...], goal: int) -> Figure:
    """Return a line on which each party's pawn stands as far along as the party has come."""
    line = box.inset(_TRACK_PAWN[0], 0)
    figure: Figure = [Path(paths.line([box.at(0, 0.7), box.at(1, 0.7)]), None, FAINT_INK, 1.2)]
    for reached in sorted({it.reached for it in standings}):
        seats = [it.seat for it in standings if it.reached == reached]
        place = Box.around(line.at(reached / max(goal, 1), 0.5), (box.h + 1) * len(seats), box.h).within(box)
        for pawn, seat in side_by_side(place, seats, (box.h * 0.9, box.h)):
            figure += pawns.flat_pawn(pawn, seat)
    return figure


def side_by_side(box: Box, seats: Sequence[int], size: tuple[float, float]) -> Iterator[tuple[Box, int]]:
    """Yield a place in the middle of the box for each seat's pawn. The pawns overlap if they must."""
    pace = min(size[0] + 1, (box.w - size[0]) / max(1, len(seats) - 1))
    for order, seat in enumerate(seats):
        yield Box.around(box.centre, *size).moved(pace * (order - (len(seats) - 1) / 2), 0), seat


def gem_takers(layout: Layout, parties: Sequence[Party]) -> Iterator[tuple[Box, int]]:
    """Yield a place on each gem of the map for every party that took it."""
    for room in layout.book.map.rooms:
        if takers := [seat for seat, party in enumerate(parties) if party.gems_taken >> room.index & 1]:
            gem = layout.contents(room)[1][-1]
            yield from side_by_side(Box.around(gem.centre, layout.side * 0.6), takers, _GEM_PAWN)


def gem_holders(layout: Layout, parties: Sequence[Party], seat: int) -> Iterator[tuple[Box, int]]:
    """Yield each rival's place on the gem track."""
    for gems, stand in enumerate(layout.gem_stands, 1):
        rivals = [other for other, party in enumerate(parties) if party.gems == gems and other != seat]
        yield from side_by_side(stand, rivals, _TRACK_PAWN)
