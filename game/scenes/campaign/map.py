"""The campaign's map: a road that winds up the page from chapter to chapter."""

import itertools
import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.drawing import paths
from game.drawing.box import Box, Point
from game.drawing.figure import Figure, Path, Picture
from game.drawing.palette import CARD, CREAM, FAINT_INK, GOLD, INK, PENCIL, SHADE, SOFT_INK, WINE, mix
from game.drawing.theme import SMALL
from game.scenes.campaign.scenery import Country, compass, scenery
from game.ui.canvas import Canvas, Spot
from game.ui.text.typesetting import enlarged
from game.ui.widgets.labels import line_height

_ROWS, _COLUMNS = 3, 4
PORTRAIT_GROUND = mix(WINE, GOLD, 0.3)
_RADIUS = 41
_BANNER_WIDTH = 140, 158  # at the normal text size, and at most
_NAME_MARGIN, _NAME_LINES = 7, 3


class Place(NamedTuple):
    """How a chapter, or the goal after the last, looks on the map."""

    name: str
    picture: str
    number: int | None
    open: bool
    chosen: bool = False
    prize: str = ""  # its picture


def draw_map(
    canvas: Canvas,
    box: Box,
    country: Country,
    places: Sequence[tuple[str, Place, Callable[[], object]]],
    reached: int,
) -> None:
    """Each place comes with its spot's id and click. The road is pencilled over up to the index `reached`."""
    canvas.draw(box, _land, len(places), reached, country)
    for (id, place, click), centre in zip(places, _centres(box, len(places)), strict=True):
        banner = _banner(centre)
        needed = canvas.height(place.name, banner.w - 2 * _NAME_MARGIN, SMALL.size, "bold")
        banner = banner._replace(h=max(39, min(needed, _NAME_LINES * line_height(SMALL)) + 4))
        extent = Box.around(centre, 2 * _RADIUS).union(banner)
        canvas.draw(extent, _place, place, canvas.add(Spot(id, extent, click, lit=True, role="button")))


def _centres(box: Box, count: int) -> list[Point]:
    """Return where the places lie, to and fro from the bottom left. The top row takes any left over."""
    lengths = [_COLUMNS] * min(_ROWS - 1, (count - 1) // _COLUMNS)
    lengths.append(count - sum(lengths))
    area, points = box.inset(_banner((0, 0)).w / 2, 0), []
    for row, (length, band) in enumerate(zip(lengths, reversed(area.rows(len(lengths))), strict=True)):
        ends = (0, 1) if length > _COLUMNS else (0.0, 0.84) if row == 0 else (0.14, 0.9)
        for place in range(length):
            share = place / max(length - 1, _COLUMNS - 1)
            x, y = band.at(ends[0] + (ends[1] - ends[0]) * (1 - share if row % 2 else share), 0.5)
            points.append((x, y - line_height(SMALL) + (15 if (place + row) % 2 else -11)))
    return points


def _land(box: Box, count: int, reached: int, country: Country) -> Figure:
    centres = _centres(box, count)
    roads = [_road(box, a, b, index) for index, (a, b) in enumerate(itertools.pairwise(centres))]
    rose = box.right - 34, box.bottom - 34
    taken = [
        Box.around(rose, 104),
        *(Box.around(centre, 2 * _RADIUS + 34) for centre in centres),
        *(_banner(centre).inset(-14) for centre in centres),
        *(Box.around(point, 36) for road in roads for point in road[::2]),
    ]
    figure: Figure = [*scenery(box.inset(16, 12), taken, country), *compass(rose, 36)]
    for index, road in enumerate(roads):
        d = paths.line(road)
        figure.append(Path(d, None, mix(SHADE, FAINT_INK, 0.25), 11, 0.7))
        figure.append(
            Path(d, None, PENCIL, 3.6, 0.9) if index < reached else Path(d, None, WINE, 2.4, 0.8, 5)
        )
    return figure


def _banner(centre: Point) -> Box:
    """Return the box of a name of two lines."""
    width = min(enlarged(_BANNER_WIDTH[0]), _BANNER_WIDTH[1])
    return Box(centre[0] - width / 2, centre[1] + _RADIUS - 3, width, 2 * line_height(SMALL) + 4)


def _place(box: Box, place: Place, hovered: bool) -> Figure:
    x, y = centre = box.centre[0], box.y + _RADIUS
    banner, ink = box.cut_top(2 * _RADIUS - 3)[1], INK if place.open else SOFT_INK
    side = _RADIUS * (1.66 if place.number else 1.45)
    figure: Figure = []
    if place.chosen or hovered:
        figure.append(Path(paths.circle(centre, _RADIUS + 2), None, GOLD, 7, 1 if place.chosen else 0.6))
    figure += [
        Path(paths.circle(centre, _RADIUS - 1), PORTRAIT_GROUND if place.open else SHADE, ink, 2.4),
        Path(paths.circle(centre, _RADIUS - 5), None, CREAM, 1, 0.7),
        Picture(place.picture, (x, y - 1), side, 1 if place.open else 0.3),
        Path(
            _ribbon(banner), mix(CARD, GOLD, 0.7) if place.chosen else CARD, ink, 2 if place.chosen else 1.1
        ),
        SMALL.bold.coloured(ink).text(place.name, banner.inset(_NAME_MARGIN, 1), "centre", name=True),
    ]
    if place.number:
        badge = Box(x - _RADIUS + 15 - enlarged(24), box.y, enlarged(24), enlarged(24))
        figure += [
            Path(paths.circle(badge.centre, badge.w / 2), WINE if place.open else SOFT_INK, CARD, 1.4),
            SMALL.figures.coloured(CARD).text(str(place.number), badge.inset(-6, 0), "centre"),
        ]
    if place.prize:
        figure.append(Picture(place.prize, (x + _RADIUS + 2, y + 12), 46))
    elif not place.open:
        figure.append(Picture("lock", (x + _RADIUS - 5, y + 19), 27))
    return figure


def _ribbon(box: Box) -> str:
    notch = 7 / box.w
    corners = ((0, 0), (1, 0), (1 - notch, 0.5), (1, 1), (0, 1), (notch, 0.5))
    return paths.inked(*(box.at(*corner) for corner in corners), closed=True)


def _road(box: Box, a: Point, b: Point, index: int) -> list[Point]:
    if abs(a[1] - b[1]) < 60:
        sway = 26 if index % 2 else -26
        (x1, y1), (x2, y2) = paths.between(a, b, 0.36), paths.between(a, b, 0.64)
        return paths.smooth([a, (x1, y1 + sway), (x2, y2 - sway), b], 3)
    # A bend up to the next row goes round the outside, clear of that row's banner.
    way = math.copysign(1, a[0] - box.centre[0])
    out = max(box.x + 4, min(box.right - 4, a[0] + way * 140))
    beside = b[0] + way * 60
    if (beside - out) * way > 0:  # The next row begins at the very edge, so it is met from below.
        return paths.smooth([a, (a[0] + way * 70, a[1] - 8), (b[0], b[1] + 110), b], 3)
    return paths.smooth([a, (out, a[1] - 14), (out, b[1] + 20), (beside, b[1] - 4), b], 3)
