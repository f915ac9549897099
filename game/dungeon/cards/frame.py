"""What all cards share: the frame, the window for a picture, and the back."""

from typing import NamedTuple

from game.drawing import palette, paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Paper, Path, Picture, Shadow, Text
from game.drawing.palette import CARD, CREAM, GOLD, NIGHT, mix

COLOURS = {
    "twist": palette.GREEN,
    "mission": "#7d4a14",
    "objective": palette.TEAL,
    "power": palette.PLUM,
    "boss": palette.WINE,
}
_RAYS = 28


class Frame(NamedTuple):
    figure: Figure
    body: Box


def frame(box: Box, kind: str, title: str, caption: str = "") -> Frame:
    """A card with its name on a band. Only a large card has a caption, which names its kind."""
    colour = COLOURS[kind]
    inside = box.inset(7 if caption else 3)
    band, body = inside.cut_top(min(46, box.h * 0.145) if caption else 17)
    figure: Figure = [
        Shadow(box.inset(1), 2.5),
        Paper(paths.rounded(box, 9), colour, box),
        Path(paths.rounded(box, 9), None, NIGHT, 1),
        Path(paths.rounded(body, 5), CARD, mix(colour, NIGHT, 0.4), 1),
    ]
    if not caption:
        name = Text(title, band.moved(0, -1), 13, "bold", CREAM, "centre", name=True)
        return Frame([*figure, name], body.inset(1.5))
    above, below = band.cut_top(band.h * 0.38)
    figure += [
        Path(paths.rounded(box.inset(3.5), 6.5), None, GOLD, 0.9, 0.8),
        Text(caption, above, 12, "italic", mix(CREAM, GOLD, 0.35), "centre"),
        Text(title, below.inset(2, 0), 16, "title", CREAM, "centre", name=True),
    ]
    return Frame(figure, body.inset(4))


def backdrop(box: Box, kind: str, light: Box) -> Figure:
    """A window for a picture, with rays from the middle of `light`. It is pale, to spare a printer's ink."""
    tint = {
        "twist": "#6fae62",
        "mission": GOLD,
        "objective": "#4fa39c",
        "power": "#9a74cf",
        "boss": "#c4503c",
    }[kind]
    tips = [_reach(box.inset(1), light, 360 * ray / _RAYS) for ray in range(_RAYS)]
    rays = (paths.line([light.centre, *tips[at : at + 2]], closed=True) for at in range(0, _RAYS, 2))
    return [
        Path(paths.rounded(box, 4), tint, opacity=0.3),
        Path("".join(rays), tint, opacity=0.24),
        Path(paths.circle(light.centre, min(light.w, light.h, box.h) * 0.46), CARD, opacity=0.6),
    ]


def _reach(box: Box, light: Box, degrees: float) -> tuple[float, float]:
    """Where a ray meets the edge of a box."""
    (x, y), (across, down) = light.centre, paths.towards((0, 0), degrees + 3, 1)
    to_side = ((box.right if across > 0 else box.x) - x) / across
    to_end = ((box.bottom if down > 0 else box.y) - y) / down
    return paths.towards((x, y), degrees + 3, min(to_side, to_end))


def back(box: Box, kind: str) -> Figure:
    colour, field = COLOURS[kind], box.inset(9)
    corners = ((0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5))
    tiles = field.grid(round(field.w / 18), round(field.h / 22))
    lattice = "".join(paths.line([tile.at(*at) for at in corners], closed=True) for tile in tiles)
    side = min(box.h * 0.46, 76)
    return [
        Shadow(box.inset(1), 2.5),
        Paper(paths.rounded(box, 9), colour, box),
        Path(paths.rounded(box, 9), None, NIGHT, 1),
        Path(lattice, mix(colour, NIGHT, 0.25), mix(colour, GOLD, 0.35), 0.7),
        Path(paths.rounded(box.inset(6), 5), None, GOLD, 1.2, 0.8),
        Path(paths.circle(box.centre, side * 0.68), mix(colour, NIGHT, 0.35), GOLD, 1.6),
        Picture(kind, box.centre, side),
    ]
