"""The artwork that all cards share, on the screen and on paper."""

from game.drawing import palette, paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Paper, Path, Picture, Shadow
from game.drawing.palette import CARD, CREAM, GOLD, NIGHT, SOFT_INK, mix
from game.dungeon.rules.rulebook import Rulebook
from game.dungeon.sheet import symbols

COLOURS = {
    "twist": palette.GREEN,
    "mission": palette.BROWN,
    "objective": palette.TEAL,
    "power": palette.PLUM,
    "boss": palette.WINE,
    "spent": mix(SOFT_INK, NIGHT, 0.25),
}
CAPTION = mix(CREAM, GOLD, 0.35)
_TINTS = {
    "twist": "#6fae62",
    "mission": GOLD,
    "objective": "#4fa39c",
    "power": "#9a74cf",
    "boss": "#c4503c",
    "spent": palette.STONE,
}
_RAYS = 28


def ground(box: Box, kind: str, gilded: bool = False) -> Figure:
    """Return a blank card in the colour of its kind. Large cards are `gilded` with a line round the edge."""
    outline = paths.rounded(box, 9)
    figure: Figure = [
        Shadow(box.inset(1), 2.5),
        Paper(outline, COLOURS[kind], box),
        Path(outline, None, NIGHT),
    ]
    return [*figure, Path(paths.rounded(box.inset(3.5), 6.5), None, GOLD, 0.9, 0.8)] if gilded else figure


def text_area(box: Box, kind: str) -> Figure:
    return [Path(paths.rounded(box, 5), CARD, mix(COLOURS[kind], NIGHT, 0.4))]


def plate(box: Box) -> Figure:
    return [Path(paths.rounded(box, min(box.w, box.h) / 2), CARD, SOFT_INK)]


def backdrop(box: Box, kind: str, light: Box) -> Figure:
    """Return the ground of a picture, with rays from the middle of `light`. It is pale, to save ink."""
    tint = _TINTS[kind]
    tips = [_ray_end(box.inset(1), light, 360 * ray / _RAYS) for ray in range(_RAYS)]
    rays = (paths.line([light.centre, *tips[at : at + 2]], closed=True) for at in range(0, _RAYS, 2))
    return [
        Path(paths.rounded(box, 4), tint, opacity=0.3),
        Path("".join(rays), tint, opacity=0.24),
        Path(paths.circle(light.centre, min(light.w, light.h, box.h) * 0.46), CARD, opacity=0.6),
    ]


def illustration(box: Box, kind: str, picture: str, margin: float, opacity: float = 1) -> Figure:
    """Return a picture on its backdrop, as large as the box and the margin allow."""
    art = Box.around(box.centre, min(box.w, box.h) - 2 * margin)
    return [*backdrop(box, kind, art), Picture(picture, art.centre, art.w, opacity)]


def training_dice(box: Box, book: Rulebook, objective: str) -> Figure:
    """Return a die for each hero, in the colour that trains it under this objective."""
    figure: Figure = []
    for hero, place in zip(book.heroes, box.inset(10, 0).columns(len(book.heroes)), strict=True):
        colour = book.colours[book.objectives[objective].training[hero]].colour
        figure += symbols.small_die(place.centre, min(place.w, place.h) - 2, colour, symbols.hero(book, hero))
    return figure


def _ray_end(box: Box, light: Box, degrees: float) -> tuple[float, float]:
    """Return the point where a ray meets the edge of a box."""
    (x, y), (across, down) = light.centre, paths.towards((0, 0), degrees + 3, 1)
    to_side = ((box.right if across > 0 else box.x) - x) / across
    to_end = ((box.bottom if down > 0 else box.y) - y) / down
    return paths.towards((x, y), degrees + 3, min(to_side, to_end))


def back(box: Box, kind: str) -> Figure:
    colour, field = COLOURS[kind], box.inset(9)
    corners = ((0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5))
    tiles = field.grid(round(field.w / 18), round(field.h / 22))
    lattice = "".join(paths.polygon(tile, corners) for tile in tiles)
    side = min(box.h * 0.46, 76)
    return [
        *ground(box, kind),
        Path(lattice, mix(colour, NIGHT, 0.25), mix(colour, GOLD, 0.35), 0.7),
        Path(paths.rounded(box.inset(6), 5), None, GOLD, 1.2, 0.8),
        Path(paths.circle(box.centre, side * 0.68), mix(colour, NIGHT, 0.35), GOLD, 1.6),
        Picture(kind, box.centre, side),
    ]
