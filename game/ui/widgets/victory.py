"""The figures with which a win is celebrated: a podium's step, the shine behind a winner, and confetti."""

from collections.abc import Sequence

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path
from game.drawing.palette import CREAM, GOLD, NIGHT, mix
from game.drawing.strokes import rays
from game.ui.canvas import Canvas

STEP_CAP = 12  # the height of a step's golden top


def draw_confetti(canvas: Canvas, box: Box, inks: Sequence[str], fallen: float) -> None:
    chance = paths.random_for_place("confetti")
    for piece in range(70):
        across, speed, drift = chance.random(), chance.uniform(0.4, 1.1), chance.uniform(-0.12, 0.12)
        place = Box.around(box.at(across + drift * fallen, speed * fallen), 12)
        turn = (piece + int(fallen * 14)) % 4
        canvas.draw(place, _scrap, inks[piece % len(inks)], turn, alpha=min(1, 4 * (1 - fallen)))


def _scrap(box: Box, ink: str, turn: int) -> Figure:
    ends = [paths.towards(box.centre, 45 * turn, way * box.w / 3) for way in (-1, 1)]
    return [Path(paths.line(ends), None, ink, 5)]


def shine(box: Box) -> Figure:
    return [Path(rays(box.centre, box.w * share, 24), GOLD, opacity=0.16) for share in (0.5, 0.42, 0.34)]


def podium_step(box: Box, ink: str) -> Figure:
    cap, shaft = box.cut_top(STEP_CAP)
    shaft = shaft.inset(3, 0)
    return [
        Path(paths.rounded(shaft), mix(ink, NIGHT, 0.25), NIGHT, 2),
        Path(paths.rounded(shaft.cut_right(shaft.w * 0.14)[0]), NIGHT, opacity=0.25),
        Path(paths.rounded(shaft.cut_left(shaft.w * 0.06)[0]), CREAM, opacity=0.14),
        Path(paths.rounded(cap.inset(0, 1), 3), GOLD, NIGHT, 2),
    ]
