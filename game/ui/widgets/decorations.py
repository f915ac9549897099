"""Figures that many screens share: highlights, backgrounds and ornaments."""

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Paper, Path, Picture, Shadow
from game.drawing.palette import AMBER, INK, LIGHT, NIGHT, PAPER, mix


def glow(box: Box, strong: bool = False, radius: float = 6) -> Figure:
    """Return the light on a clickable place. Its outline is dark, so colour is not its only sign."""
    d = paths.rounded(box, radius)
    return [
        Path(d, LIGHT, opacity=0.16 if strong else 0.09),
        Path(d, None, LIGHT, 8 if strong else 6, 0.8),
        Path(d, None, mix(AMBER, INK, 0.5), 3.6 if strong else 2.4),
    ]


def halo(box: Box, strong: bool = False, radius: float = 9) -> Figure:
    """Return the light round a card that can be clicked."""
    d = paths.rounded(box, radius)
    return [Path(d, None, LIGHT, 10 if strong else 7, 0.35), Path(d, None, LIGHT, 4 if strong else 2)]


def panel(box: Box) -> Figure:
    """Return a sheet of paper with a ruled border."""
    return [
        Shadow(box, 7),
        Paper(paths.inked_box(box, 0.9), PAPER, box),
        Path(paths.inked_box(box.inset(9)), None, INK, 1.5, 0.8),
        Path(paths.inked_box(box.inset(13)), None, INK, 0.6, 0.6),
    ]


def flourish(box: Box, colour: str = INK) -> Figure:
    """Return a rule with a diamond in its middle."""
    x, y = box.centre
    return [
        Path(
            paths.inked((box.x, y), (x - 10, y)) + paths.inked((x + 10, y), (box.right, y)),
            None,
            colour,
            1,
            0.7,
        ),
        Path(paths.line([(x - 5, y), (x, y - 4), (x + 5, y), (x, y + 4)], closed=True), colour, opacity=0.8),
    ]


def plate(box: Box, fill: str = NIGHT, opacity: float = 0.6, radius: float = 8) -> Figure:
    return [Path(paths.rounded(box, radius), fill, opacity=opacity)]


def picture(box: Box, name: str, ink: str = INK) -> Figure:
    return [Picture(name, box.centre, min(box.w, box.h), ink=ink)]
