"""A figure as a printer should have it: on bare paper, with little ink, in colour or in greys."""

from game.drawing.figure import Figure, Paper, Path, Picture, Text
from game.drawing.palette import INK, is_dark, mix

WHITE, BLACK = "#ffffff", "#000000"
_PAPER_LIKE = 0.865  # a fill at least this light is left to the paper
_BAND = 0.14  # what remains of a card's dark ground


def lightness(colour: str) -> float:
    red, green, blue = bytes.fromhex(colour[1:])
    return (0.3 * red + 0.59 * green + 0.11 * blue) / 255


def grey(colour: str) -> str:
    """Darks go to black and the rest grows paler, so that outlines stand out without colour."""
    level = min(1.0, max(0.0, (lightness(colour) - 0.16) / 0.76)) ** 0.8
    return mix(BLACK, WHITE, level)


def unchanged(colour: str) -> str:
    return colour


def thrifty(figure: Figure) -> Figure:
    """No shadows and no grounds. A dark card turns pale, and its light lettering dark."""
    dark = any(isinstance(part, Paper) and is_dark(part.fill) for part in figure)
    parts: Figure = []
    for part in figure:
        if isinstance(part, Paper) and is_dark(part.fill):
            parts.append(Path(part.d, mix(WHITE, part.fill, _BAND)))
        elif isinstance(part, Path):
            bare = part.fill and lightness(part.fill) >= _PAPER_LIKE
            parts.append(part._replace(fill=WHITE) if bare else part)
        elif isinstance(part, Text):
            parts.append(part._replace(colour=INK) if dark and not is_dark(part.colour) else part)
        elif isinstance(part, Picture):
            parts.append(part)
    return parts
