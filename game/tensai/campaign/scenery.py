"""The country of Tensai's map: cherry trees, rice fields and bamboo, below the mountains."""

from game.drawing import paths
from game.drawing.box import Box, Point
from game.drawing.figure import Figure, Path
from game.drawing.palette import CARD, GREEN, PAPER, SOFT_INK, WATER, mix
from game.scenes.campaign import scenery

_BLOSSOM = "#e2a0a6"


def _cherry(place: Point, size: float) -> Figure:
    box = Box.around(place, 24 * size)
    clouds = [paths.circle(box.at(*at), 6.2 * size) for at in ((0.26, 0.46), (0.74, 0.46), (0.5, 0.24))]
    return [
        Path(paths.line([box.at(0.5, 0.5), box.at(0.54, 0.8), box.at(0.46, 1)]), None, SOFT_INK, 2),
        *(Path(cloud, None, SOFT_INK, 1.8) for cloud in clouds),
        *(Path(cloud, mix(PAPER, _BLOSSOM, 0.8)) for cloud in clouds),
        *(Path(paths.circle(box.at(*at), 1.1), CARD) for at in ((0.28, 0.44), (0.52, 0.2), (0.7, 0.5))),
    ]


def _paddy(place: Point, size: float) -> Figure:
    box = Box.around(place, 30 * size, 13 * size)
    bank = paths.line([box.at(0.18, 0), box.at(1, 0), box.at(0.82, 1), box.at(0, 1)], closed=True)
    roots = [box.at(across - 0.14 * down, down) for across in (0.36, 0.57, 0.78) for down in (0.42, 0.84)]
    shoots = "".join(paths.line([(x, y), (x, y - 3)]) for x, y in roots)
    return [Path(bank, mix(PAPER, WATER, 0.6), SOFT_INK, 0.9), Path(shoots, None, GREEN, 1.1)]


def _bamboo(place: Point, size: float) -> Figure:
    box, stems, leaves = Box.around(place, 18 * size, 28 * size), "", ""
    for across, top, lean in ((0.2, 0.25, -1), (0.5, 0, 1), (0.8, 0.35, 1)):
        x, y = box.at(across + 0.06 * lean, top)
        stems += paths.line([box.at(across, 1), (x, y)])
        leaves += paths.line([(x + 6 * lean, y - 2), (x, y + 2), (x - 4 * lean, y - 3)])
    green = mix(GREEN, PAPER, 0.25)
    return [Path(stems, None, green, 1.9), Path(leaves, None, green, 1.2)]


COUNTRY = scenery.Country(_cherry, _paddy, _bamboo, scenery.mountain)
