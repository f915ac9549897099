"""Beside a puzzle's table: its goal and the verdict. And the sign on the die that the goal is about."""

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Paper, Path, Picture, Shadow, Text
from game.drawing.palette import CARD, CREAM, GOLD, INK, LEATHER, LIGHT, NIGHT, SOFT_INK, mix
from game.tensai.scenes.felt import FELT
from game.words import _


def goal(box: Box, icon: str, title: str, text: str) -> Figure:
    head, words = box.inset(10, 7).cut_top(28, 2)
    sign, name = head.cut_left(28, 8)
    return [
        Shadow(box, 3),
        Paper(paths.rounded(box, 8), CARD, box),
        Path(paths.rounded(box, 8), None, GOLD, 3),
        *token(sign, icon),
        Text(title, name, 19, "title"),
        Text(text, words, 16, top=True, name=True),
    ]


def verdict(box: Box, top: float, colour: str, icon: str, title: str, text: str) -> Figure:
    """Its words take the `top`, and leave the rest for the chances."""
    head, rest = box.cut_top(top)[0].cut_top(36, 4)
    sign, name = head.inset(10, 5).cut_left(26, 8)
    label, words = rest.inset(10, 0).cut_bottom(22)
    return [
        Shadow(box, 3),
        Path(paths.rounded(box, 8), CREAM, INK, 1.3),
        Path(paths.rounded(head, 8), colour, INK, 1.3),
        Picture(icon, sign.centre, 24, ink=CREAM if icon.startswith("ui-") else INK),
        Text(title, name, 19, "bold", CREAM),
        Text(text, words, 14, top=True),
        Text(_("Chance of reaching the goal"), label, 13, "italic", SOFT_INK),
    ]


def idle_tray(box: Box) -> Figure:
    return [
        Path(paths.rounded(box, 8), LEATHER, NIGHT, 1.5),
        Path(paths.rounded(box.inset(7), 5), mix(FELT, NIGHT, 0.2), NIGHT, 1),
        Text(_("Fights are rolled after you choose"), box.inset(14), 15, "italic", CREAM, "centre"),
    ]


def token(box: Box, icon: str) -> Figure:
    return [
        Path(paths.circle(box.centre, box.w / 2), LIGHT, NIGHT, 1.5),
        Picture(icon, box.centre, box.w * 0.74),
    ]


def sights(box: Box) -> Figure:
    """Four corners round the die that the goal is about."""
    d = ""
    for across, down in ((0, 0), (1, 0), (1, 1), (0, 1)):
        corner = box.at(across, down)
        ends = box.at(abs(across - 0.24), down), box.at(across, abs(down - 0.24))
        d += paths.line([ends[0], corner, ends[1]])
    return [Path(d, None, NIGHT, 6.5, 0.8), Path(d, None, LIGHT, 3.5)]
