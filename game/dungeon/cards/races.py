"""Where every party stands in the races for missions, bosses and gems."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Text
from game.drawing.palette import AMBER, CARD, FAINT_INK, INK, mix
from game.dungeon.rules.position import Party
from game.dungeon.sheet import pawns
from game.dungeon.sheet.layout import Layout

_NARROWEST = 24  # of a party's gauge
_GEM_PAWN, _TRACK_PAWN = (13, 15), (12, 14)


class Standing(NamedTuple):
    seat: int
    reached: int
    ready: bool = True  # against a boss, whether it has found the lair


def gauges(box: Box, standings: Sequence[Standing], goal: int) -> Figure:
    """A gauge for each party, filling towards the goal. The leaders' are rimmed; one not ready is hollow."""
    rows = math.ceil(len(standings) / (box.w // _NARROWEST))
    best = max((it.reached for it in standings if it.ready), default=0)
    places = Box.around(box.centre, box.w, min(box.h, 21 * rows)).grid(
        math.ceil(len(standings) / rows), rows, 1
    )
    figure: Figure = []
    for (seat, reached, ready), place in zip(standings, places, strict=False):
        leads = ready and reached == best > 0 and len(standings) > 1
        figure.append(Path(paths.rounded(place, 4), mix(CARD, "#ffffff", 0.5)))
        if reached > 0:
            filled = place.cut_left(place.w * min(1, reached / max(goal, 1)))[0]
            figure.append(Path(paths.rounded(filled, 4), pawns.ink(seat), opacity=0.24 if ready else 0.09))
        figure.append(
            Path(paths.rounded(place, 4), None, AMBER if leads else FAINT_INK, 1.6 if leads else 0.6)
        )
        both = Box.around(place.centre, min(place.w - 2, 40), place.h)
        pawn, words = both.cut_left(min(place.h * 0.72, both.w * 0.4))
        figure += pawns.flat_pawn(Box.around(pawn.centre, pawn.w - 1, pawn.w * 1.1), seat, hollow=not ready)
        figure.append(Text(str(reached), words, 14 if place.h > 16 else 12, "figures", INK, "centre"))
    return figure


def abreast(box: Box, these: Sequence[int], size: tuple[float, float]) -> Iterator[tuple[Box, int]]:
    """Places for pawns side by side in the middle of a box. They overlap if they must."""
    pace = min(size[0] + 1, (box.w - size[0]) / max(1, len(these) - 1))
    for order, seat in enumerate(these):
        yield Box.around(box.centre, *size).moved(pace * (order - (len(these) - 1) / 2), 0), seat


def gem_takers(layout: Layout, parties: Sequence[Party]) -> Iterator[tuple[Box, int]]:
    """On each gem of the map, a place for every party that took it."""
    for room in layout.book.map.rooms:
        if takers := [seat for seat, party in enumerate(parties) if party.gems_taken >> room.index & 1]:
            gem = layout.contents(room)[1][-1]
            yield from abreast(Box.around(gem.centre, layout.side * 0.6), takers, _GEM_PAWN)


def gem_holders(layout: Layout, parties: Sequence[Party], seat: int) -> Iterator[tuple[Box, int]]:
    """Each rival's place on the gem track."""
    for gems, stand in enumerate(layout.gem_stands, 1):
        rivals = [other for other, party in enumerate(parties) if party.gems == gems and other != seat]
        yield from abreast(stand, rivals, _TRACK_PAWN)
