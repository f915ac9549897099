"""Figures that many screens share: highlights, backgrounds and ornaments."""

from game.drawing import paths, strokes
from game.drawing.box import Box
from game.drawing.figure import Figure, Paper, Path, Picture, Shadow
from game.drawing.palette import AMBER, CARD, CREAM, INK, LIGHT, NIGHT, PAPER, legible_on, mix
from game.drawing.theme import RADIUS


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


def token(box: Box, name: str, fill: str = CREAM, rim: str = INK) -> Figure:
    """Return a picture on a disc."""
    disc = Path(paths.circle(box.centre, box.w / 2), fill, rim, 1.3)
    return [disc, Picture(name, box.centre, box.w * 0.74, ink=legible_on(fill))]


def ticked(box: Box, fill: str) -> Figure:
    """Return a pencilled tick on a disc."""
    disc = Path(paths.circle(box.centre, box.w / 2), fill, INK, 1.4)
    return [disc, *strokes.tick(box.inset(box.w * 0.23), box.w * 0.11).figure()]


def bar(box: Box, share: float, colour: str, ground: str, edge: str | None = None) -> Figure:
    """Return a bar with round ends, of which this share is filled."""
    whole, filled = (paths.rounded(it, box.h / 2) for it in (box, box.cut_left(max(box.h, box.w * share))[0]))
    return [Path(whole, ground), *([Path(filled, colour)] if share else []), Path(whole, None, edge)]


def card(box: Box, fill: str = CARD, edge: str = INK, raised: bool = True, edge_width: float = 1.2) -> Figure:
    face = Path(paths.rounded(box, RADIUS), fill, edge, edge_width)
    return [Shadow(box, 3), face] if raised else [face]
