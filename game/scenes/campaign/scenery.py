"""The decoration between the places on a campaign's map: hills, woods, water and a compass."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.drawing import paths
from game.drawing.box import Box, Point
from game.drawing.figure import Figure, Path
from game.drawing.palette import CARD, DEEP_WATER, GREEN, INK, PAPER, SOFT_INK, STONE, WATER, WINE, mix

_TRIES = 900
_APART = 21

Feature = Callable[[Point, float], Figure]  # It is given a place, and a size near 1.


class Country(NamedTuple):
    """The kind of scenery in each part of a map, from the bottom up."""

    low: Feature
    east: Feature
    west: Feature
    high: Feature


def scenery(box: Box, taken: Sequence[Box], country: Country) -> Figure:
    """Scatter features between the taken boxes. They change up the page, so the road seems to climb."""
    chance, places = paths.random_for_place("scenery"), list[Point]()
    for _try in range(_TRIES):
        place = box.at(chance.random(), chance.random())
        # The waves leave clearings, where an even scatter would look like wallpaper.
        grows = math.sin(place[0] / 47) + math.cos(place[1] / 39 + place[0] / 110) > -0.75
        clear = not any(other.contains(place) for other in taken)
        if grows and clear and all(math.dist(place, other) > _APART for other in places):
            places.append(place)
    figure: Figure = []
    for place in sorted(places, key=lambda place: place[1]):
        depth = (place[1] - box.y) / box.h + 0.09 * math.sin(place[0] / 70)
        east = (place[0] - box.x) / box.w > 0.55 + 0.1 * math.sin(place[1] / 30)
        middle = country.east if east else country.west
        kind = country.high if depth < 0.36 else country.low if depth > 0.68 else middle
        figure += kind(place, chance.uniform(0.85, 1.2))
    return figure


def compass(centre: Point, radius: float) -> Figure:
    figure: Figure = [
        Path(paths.circle(centre, radius * share), None, SOFT_INK, 0.9) for share in (0.62, 0.7)
    ]
    for degrees in (45, 135, 225, 315, 0, 90, 180, 270):
        tip = paths.towards(centre, degrees, radius * (0.6 if degrees % 90 else 1))
        for turn, fill in ((45, WINE if degrees == 270 else SOFT_INK), (-45, CARD)):
            side = paths.towards(centre, degrees + turn, radius * 0.22)
            figure.append(Path(paths.line([centre, tip, side], closed=True), fill, INK, 0.7))
    return figure


def mountain(place: Point, size: float) -> Figure:
    box = Box.around(place, 40 * size, 30 * size)
    peak, left, right = box.at(0.48, 0), box.at(0, 1), box.at(1, 1)
    ridge = [peak, box.at(0.56, 0.4), box.at(0.47, 0.6), box.at(0.6, 1)]
    return [
        Path(paths.line([left, peak, right], closed=True), mix(PAPER, CARD, 0.4)),
        Path(paths.line([*ridge, right], closed=True), STONE, opacity=0.75),
        Path(paths.inked(left, peak, right, amount=1), None, SOFT_INK, 1.3),
        Path(paths.line(ridge[:3]), None, SOFT_INK, 0.8),
    ]


def hill(place: Point, size: float) -> Figure:
    box = Box.around(place, 34 * size, 17 * size)
    crest = paths.line(paths.smooth([box.at(0, 1), box.at(0.3, 0), box.at(0.65, 0), box.at(1, 1)]))
    shading = "".join(
        paths.line([box.at(across, 0.4), box.at(across + 0.08, 0.85)]) for across in (0.52, 0.64)
    )
    return [Path(crest, mix(PAPER, STONE, 0.35), SOFT_INK, 1.1), Path(shading, None, SOFT_INK, 0.7, 0.7)]


def tree(place: Point, size: float) -> Figure:
    box = Box.around(place, 17 * size, 25 * size)
    half = [(0.5, 0), (0.8, 0.42), (0.66, 0.42), (1, 0.82)]
    crown = [box.at(*at) for at in (*half, *((1 - across, down) for across, down in reversed(half[1:])))]
    return [
        Path(paths.line([box.at(0.5, 0.8), box.at(0.5, 1)]), None, SOFT_INK, 1.6),
        Path(paths.line(crown, closed=True), mix(PAPER, GREEN, 0.45), SOFT_INK, 1),
    ]


def marsh(place: Point, size: float) -> Figure:
    x, y = place
    pool = Box.around((x, y + 3), 30 * size, 9 * size)
    reeds = "".join(
        paths.line([(x + lean * 2, y + 2), (x + lean * 5, y - 9 + abs(lean) * 3)]) for lean in (-1, 0, 1)
    )
    return [
        Path(paths.rounded(pool, 9), WATER, opacity=0.55),
        Path(paths.inked(pool.at(0.15, 0.7), pool.at(0.85, 0.7)), None, DEEP_WATER, 0.9, 0.7),
        Path(reeds, None, mix(GREEN, SOFT_INK, 0.5), 1.1),
    ]
