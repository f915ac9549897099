"""A drawing as data. A painter lays down its shadows, papers, paths and pictures, and then its texts."""

from typing import Literal, NamedTuple

from game.drawing.box import Box, Point
from game.drawing.palette import INK

Font = Literal["title", "text", "bold", "italic", "figures", "pencil"]
Align = Literal["left", "centre", "right"]

SMALLEST_TEXT = 12


class Shadow(NamedTuple):
    box: Box
    depth: float = 4


class Paper(NamedTuple):
    """A filled path round the edge of its box, with the grain and the worn edges of old paper."""

    d: str
    fill: str
    box: Box


class Path(NamedTuple):
    d: str  # SVG path data
    fill: str | None = None
    stroke: str | None = None
    width: float = 1
    opacity: float = 1
    dash: float = 0
    shift: Point = (0, 0)


class Picture(NamedTuple):
    """An icon or a portrait from assets, by name. `ink` recolours its outlines."""

    name: str
    centre: Point
    size: float
    opacity: float = 1
    ink: str = INK


class Text(NamedTuple):
    """Text wrapped in its box. Only a `name`, somebody's own text, may be cut short.

    Text on paper shrinks to fit. Text in one of the theme's styles is `full_size`, and never does.
    """

    text: str
    box: Box
    size: float = 14
    font: Font = "text"
    colour: str = INK
    align: Align = "left"
    top: bool = False
    name: bool = False
    full_size: bool = False


Figure = list[Shadow | Paper | Path | Picture | Text]


def number(text: object, centre: Point, size: float = 12, colour: str = INK, font: Font = "figures") -> Text:
    """Return a few characters centred on a point."""
    written = str(text).replace("-", "−")
    box = Box.around(centre, size * (len(written) + 1), size * 1.3)
    return Text(written, box, size, font, colour, "centre")


def moved(figure: Figure, across: float, down: float) -> Figure:
    parts: Figure = []
    for part in figure:
        if isinstance(part, Picture):
            parts.append(part._replace(centre=(part.centre[0] + across, part.centre[1] + down)))
        elif isinstance(part, Path):
            parts.append(part._replace(shift=(part.shift[0] + across, part.shift[1] + down)))
        elif isinstance(part, Paper):
            raise ValueError("a Paper cannot be moved")
        else:
            parts.append(part._replace(box=part.box.moved(across, down)))
    return parts


def svg_path(path: Path) -> str:
    style = f'fill="{path.fill or "none"}" opacity="{path.opacity:.2f}"'
    if path.stroke:
        style += f' stroke="{path.stroke}" stroke-width="{path.width:.2f}"'
        style += ' stroke-linecap="round" stroke-linejoin="round"'
    if path.shift != (0, 0):
        style += f' transform="translate({path.shift[0]:.2f} {path.shift[1]:.2f})"'
    if path.dash:
        style += f' stroke-dasharray="{path.dash} {path.dash + path.width}"'
    return f'<path d="{path.d}" {style}/>'
