"""A figure as a printer should have it: on bare paper, with little ink, in colour or in greys."""

from game.drawing.figure import Figure, Paper, Path, Picture, Text
from game.drawing.palette import BLACK, INK, WHITE, is_dark, lightness, mix

_PAPER_LIKE = 0.865  # a fill at least this light is left to the paper
_TINT = 0.76  # and one at least this light gets half the ink
_BAND = 0.14  # what remains of a card's dark ground


def grey(colour: str) -> str:
    """Return a colour's grey. Darks go to black and the rest grows paler, so that outlines stand out."""
    level = min(1.0, max(0.0, (lightness(colour) - 0.16) / 0.84)) ** 0.7
    return mix(BLACK, WHITE, level)


def unchanged(colour: str) -> str:
    return colour


def thrifty(figure: Figure) -> Figure:
    """Return the figure without shadows or grounds. A dark card turns pale, and its light lettering dark."""
    dark = any(isinstance(part, Paper) and is_dark(part.fill) for part in figure)
    parts: Figure = []
    for at, part in enumerate(figure):
        if isinstance(part, Paper) and is_dark(part.fill):
            parts.append(Path(part.d, mix(WHITE, part.fill, _BAND)))
        elif isinstance(part, Path):
            parts.append(_paler(part))
        elif isinstance(part, Text):
            if is_dark(part.colour):
                parts.append(part._replace(colour=mix(part.colour, INK, 0.45)))
            else:
                parts.append(part._replace(colour=INK) if dark else part)
        elif isinstance(part, Picture):
            if any(map(_is_black, figure[max(0, at - 2) : at])):
                # On a black die, greys need a white edge.
                parts.append(part._replace(size=part.size * 1.16, ink=WHITE))
            # What is faint on a screen would be lost in print.
            parts.append(part._replace(opacity=min(1, part.opacity * 1.8)))
    return parts


def _is_black(part: object) -> bool:
    return isinstance(part, Path) and part.opacity == 1 and lightness(part.fill or WHITE) < 0.18


def _paler(path: Path) -> Path:
    if path.fill is None:
        return path
    if lightness(path.fill) >= _PAPER_LIKE:
        return path._replace(fill=WHITE)
    if path.opacity < 0.5:
        return path._replace(opacity=path.opacity * 0.65)
    return path._replace(fill=mix(path.fill, WHITE, 0.5)) if lightness(path.fill) >= _TINT else path
