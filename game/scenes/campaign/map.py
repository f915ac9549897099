"""The campaign's map: a road that winds up the page from stage to stage."""

import itertools
import math
from typing import NamedTuple

from game.drawing import paths
from game.drawing.box import Box, Point
from game.drawing.figure import Figure, Path, Picture, Text, number
from game.drawing.palette import CARD, CREAM, FAINT_INK, GOLD, INK, PENCIL, SHADE, SOFT_INK, WINE, mix
from game.scenes.campaign.scenery import Country, compass, scenery

ROWS, COLUMNS = 3, 4
RADIUS = 41
_BANNER = (140, 39)


class Stop(NamedTuple):
    """A stage on the road, or the road's end."""

    name: str
    picture: str
    number: int | None
    open: bool
    prize: str | None = None  # its picture


def centres(box: Box, count: int) -> list[Point]:
    """Where the stops lie, to and fro from the bottom left. The top row takes all that are left over."""
    lengths = [COLUMNS] * min(ROWS - 1, (count - 1) // COLUMNS)
    lengths.append(count - sum(lengths))
    area, points = box.inset(72, 0), []
    for row, (length, band) in enumerate(zip(lengths, reversed(area.rows(len(lengths))), strict=True)):
        ends = (0, 1) if length > COLUMNS else (0.0, 0.84) if row == 0 else (0.14, 0.9)
        for place in range(length):
            share = place / max(length - 1, COLUMNS - 1)
            x, y = band.at(ends[0] + (ends[1] - ends[0]) * (1 - share if row % 2 else share), 0.42)
            points.append((x, y + (15 if (place + row) % 2 else -11)))
    return points


def land(box: Box, count: int, travelled: int, country: Country) -> Figure:
    """The country and the road, pencilled over as far as the stop numbered `travelled` from 0."""
    stops = centres(box, count)
    legs = [_leg(box, a, b, index) for index, (a, b) in enumerate(itertools.pairwise(stops))]
    rose = box.right - 34, box.bottom - 34
    taken = [
        Box.around(rose, 104),
        *(Box.around(stop, 2 * RADIUS + 34) for stop in stops),
        *(banner(stop).inset(-14) for stop in stops),
        *(Box.around(point, 36) for leg in legs for point in leg[::2]),
    ]
    figure: Figure = [*scenery(box.inset(16, 12), taken, country), *compass(rose, 36)]
    for index, leg in enumerate(legs):
        d = paths.line(leg)
        figure.append(Path(d, None, mix(SHADE, FAINT_INK, 0.25), 11, 0.7))
        figure.append(
            Path(d, None, PENCIL, 3.6, 0.9) if index < travelled else Path(d, None, WINE, 2.4, 0.8, 5)
        )
    return figure


def banner(centre: Point) -> Box:
    return Box.around((centre[0], centre[1] + RADIUS + _BANNER[1] / 2 - 3), *_BANNER)


def extent(centre: Point) -> Box:
    return Box.around(centre, 2 * RADIUS).union(banner(centre))


def stop(box: Box, stop: Stop, chosen: bool, hovered: bool) -> Figure:
    """A stop's portrait, banner and prize, in the box that `extent` gives."""
    x, y = centre = box.centre[0], box.y + RADIUS
    label, ink = banner(centre), INK if stop.open else SOFT_INK
    figure: Figure = []
    if chosen or hovered:
        figure.append(Path(paths.circle(centre, RADIUS + 2), None, GOLD, 7, 1 if chosen else 0.6))
    figure += [
        Path(paths.circle(centre, RADIUS - 1), mix(WINE, GOLD, 0.3) if stop.open else SHADE, ink, 2.4),
        Path(paths.circle(centre, RADIUS - 5), None, CREAM, 1, 0.7),
        Picture(stop.picture, (x, y - 1), RADIUS * (1.66 if stop.number else 1.45), 1 if stop.open else 0.3),
        Path(_ribbon(label), mix(CARD, GOLD, 0.7) if chosen else CARD, ink, 2 if chosen else 1.1),
        Text(stop.name, label.inset(9, 1), 15, "bold", ink, "centre", name=True),
    ]
    if stop.number:
        badge = x - RADIUS + 3, y - RADIUS + 12
        figure += [
            Path(paths.circle(badge, 12), WINE if stop.open else SOFT_INK, CARD, 1.4),
            number(stop.number, badge, 13, CARD),
        ]
    if stop.prize:
        figure.append(Picture(stop.prize, (x + RADIUS + 2, y + 12), 46))
    elif not stop.open:
        figure.append(Picture("lock", (x + RADIUS - 5, y + 19), 27))
    return figure


def _ribbon(box: Box) -> str:
    notch = 7 / box.w
    corners = ((0, 0), (1, 0), (1 - notch, 0.5), (1, 1), (0, 1), (notch, 0.5))
    return paths.inked(*(box.at(*corner) for corner in corners), closed=True)


def _leg(box: Box, a: Point, b: Point, index: int) -> list[Point]:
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
