"""A torchlit hall that fills the window, in which the game's big moments are played out."""

import math
from collections.abc import Sequence

from game.drawing import paths
from game.drawing.box import Box, Point
from game.drawing.figure import Figure, Path, Text
from game.drawing.palette import AMBER, CREAM, GOLD, LEATHER, LIGHT, NIGHT, RED, SHADE, mix
from game.ui import sound, widgets
from game.ui.canvas import LEAST, Canvas, Spot
from game.ui.dialog import Answer, Dialog
from game.ui.window import Window

_BRICK = (92, 40)
_BUTTON = 44


def eased(share: float) -> float:
    return (1 - math.cos(math.pi * share)) / 2


def there_and_back(share: float) -> float:
    """Rises sharply from 0 to 1 at the half, and falls again."""
    return (1 - abs(2 * share - 1)) ** 2


class Stage(Dialog):
    """It hides the table, and runs on a clock until `ends`. Each of `cues` is a time and a sound."""

    dims = False
    tint = LEATHER
    floor = 0.6  # the share of the height at which the wall ends
    torches: tuple[int, ...] = (-1, 1)  # the sides that have one

    def __init__(self, window: Window, title: str, answers: Sequence[Answer], remark: str = "") -> None:
        super().__init__(window, title, answers, remark)
        self.time, self.ends = 0.0, 0.0
        self.cues: list[tuple[float, str]] = []

    @property
    def heading(self) -> str:
        return self.title

    def share(self, start: float, lasts: float) -> float:
        """How much has passed of something that begins at `start`."""
        return max(0.0, min(1.0, (self.time - start) / lasts))

    def update(self, seconds: float) -> bool:
        running = self.time < self.ends
        self.time += seconds
        if due := [cue for cue in self.cues if cue[0] <= self.time]:
            self.cues = [cue for cue in self.cues if cue not in due]
            sound.play(max(due)[1])  # After a skip, only the last is heard.
        return running

    def skip(self) -> None:
        self.time = max(self.time, self.ends)

    def draw(self, canvas: Canvas) -> None:
        box = Box.around(canvas.box.centre, *LEAST)
        look = self.tint, round(box.at(0, self.floor)[1]), self.torches
        canvas.add(Spot("backdrop", canvas.box))
        canvas.still("stage", canvas.box, look, lambda: canvas.sketch(_hall(canvas.box, *look), canvas.box))
        head, rest = box.inset(28, 12).cut_top(56, 4)
        foot, body = rest.cut_bottom(_BUTTON, 10)
        canvas.draw(head.inset(250, 0), _heading, self.heading)
        if self.remark:
            canvas.write(Text(self.remark, head.cut_right(230)[0], 14, "italic", SHADE, "right"))
        self.draw_body(canvas, body)
        count = len(self.answers)
        row = Box.around(foot.centre, max(200 * count, self.answers_width(canvas)), _BUTTON)
        for answer, place in zip(self.answers, row.columns(count, 12), strict=True):
            self.button(canvas, answer, place, answer is self.answers[-1])


def _heading(box: Box, title: str) -> Figure:
    rule, words = box.cut_bottom(8)
    return [
        Text(title, words, 34, "title", CREAM, "centre", name=True),
        *widgets.flourish(Box.around(rule.centre, 320, 0), GOLD),
    ]


def _hall(box: Box, tint: str, floor: float, torches: tuple[int, ...]) -> Figure:
    chance, (wide, high) = paths.hand("hall"), _BRICK
    shades: list[list[str]] = [[], [], []]
    for row in range(math.ceil(floor / high)):
        for column in range(math.ceil(box.w / wide) + 1):
            brick = Box((column - row % 2 / 2) * wide, floor - (row + 1) * high, wide, high)
            chance.choice(shades).append(paths.rounded(brick.inset(1.6), 5))
    ground, middle = box.cut_top(floor)[1], box.centre[0]
    joints = [[(middle + n * 120, floor), (middle + n * 260, box.bottom)] for n in range(-9, 10)]
    joints += [[ground.at(0, down), ground.at(1, down)] for down in (0.1, 0.26, 0.5, 0.82)]
    return [
        Path(paths.rounded(box.inset(-2)), mix(tint, NIGHT, 0.82)),
        *(Path("".join(bricks), mix(tint, NIGHT, 0.58 + 0.06 * n)) for n, bricks in enumerate(shades)),
        Path(paths.rounded(ground), mix(tint, NIGHT, 0.72)),
        Path("".join(map(paths.line, joints)), None, NIGHT, 2, 0.5),
        Path(paths.line([ground.at(0, 0), ground.at(1, 0)]), None, NIGHT, 5),
        *(part for side in torches for part in _torch((middle + side * 560, box.centre[1] - 262))),
    ]


def _torch(at: Point) -> Figure:
    x, y = at

    def flame(size: float) -> str:
        return (
            f"M{x} {y + 12}c{-size} 0 {-size} {-size} {-size * 0.3} {-size * 1.5}"
            f"q{size * 0.4} {-size * 0.4} {size * 0.3} {-size}"
            f"c{size * 0.9} {size * 0.8} {size * 1.3} {size * 2.4} 0 {size * 2.5}Z"
        )

    cup = [
        (x - 14, y + 10),
        (x + 14, y + 10),
        (x + 5, y + 26),
        (x + 3, y + 62),
        (x - 3, y + 62),
        (x - 5, y + 26),
    ]
    return [
        *(Path(paths.circle(at, radius), AMBER, opacity=0.07) for radius in (120, 92, 66, 42)),
        Path(flame(19), mix(RED, GOLD, 0.45)),
        Path(flame(11), LIGHT),
        Path(paths.line(cup, closed=True), LEATHER, NIGHT, 2),
    ]


def slab(box: Box, rim: str = LEATHER) -> Figure:
    """A dark ground for words and figures."""
    outline = paths.rounded(box, 10)
    return [Path(outline, NIGHT, opacity=0.8), Path(outline, None, rim, 1.6)]
