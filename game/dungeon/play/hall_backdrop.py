"""A torchlit hall that fills the window, in which the game's big moments are played out."""

import math
from collections.abc import Iterator, Sequence

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Text
from game.drawing.palette import AMBER, CREAM, GOLD, LEATHER, LIGHT, NIGHT, RED, SHADE, mix
from game.ui import sound
from game.ui.canvas import LEAST, NOWHERE, Canvas, Spot
from game.ui.widgets import decorations
from game.ui.widgets.dialog import Answer, Dialog
from game.ui.window import Window

_BRICK, _FLAGSTONE = (92, 40), (210, 26)
_BUTTON = 44


def eased(share: float) -> float:
    return (1 - math.cos(math.pi * share)) / 2


def there_and_back(share: float) -> float:
    """Rises sharply from 0 to 1 at the half, and falls again."""
    return (1 - abs(2 * share - 1)) ** 2


class HallScene(Dialog):
    """It hides the table, and runs on a clock until `ends`. Each of `cues` is a time and a sound."""

    hides = True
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

    def draw_scenery(self, canvas: Canvas, box: Box) -> Iterator[None]:
        """Draw what never changes in the body's box, with a pause after each piece that is slow to paint."""
        return iter(())

    def paint_ahead(self, canvas: Canvas) -> Iterator[None]:
        """Paint the hall and the scenery, a piece at a time, and show neither."""
        pieces = self._set_up(canvas)
        while True:
            with canvas.clipped(NOWHERE):
                if next(pieces, self) is self:
                    return
            yield

    def _set_up(self, canvas: Canvas) -> Iterator[None]:
        floor = round(Box.around(canvas.box.centre, *LEAST).at(0, self.floor)[1])
        _draw_hall(canvas, self.tint, floor, self.torches)
        yield
        yield from self.draw_scenery(canvas, _parts(canvas)[1])

    def draw(self, canvas: Canvas) -> None:
        def set_up() -> None:
            for _piece in self._set_up(canvas):
                pass

        canvas.add(Spot("backdrop", canvas.box))
        canvas.still("stage", canvas.box, self, set_up)
        head, body, foot = _parts(canvas)
        canvas.draw(head.inset(250, 0), _heading, self.heading)
        if self.remark:
            canvas.write(Text(self.remark, head.cut_right(230)[0], 14, "italic", SHADE, "right"))
        self.draw_body(canvas, body)
        count = len(self.answers)
        row = Box.around(foot.centre, max(200 * count, self.answers_width(canvas)), _BUTTON)
        for answer, place in zip(self.answers, row.columns(count, 12), strict=True):
            self.button(canvas, answer, place, answer is self.answers[-1])


def _parts(canvas: Canvas) -> tuple[Box, Box, Box]:
    """The heading's box, the body's and the buttons'."""
    head, rest = Box.around(canvas.box.centre, *LEAST).inset(28, 12).cut_top(56, 4)
    foot, body = rest.cut_bottom(_BUTTON, 10)
    return head, body, foot


def _heading(box: Box, title: str) -> Figure:
    rule, words = box.cut_bottom(8)
    return [
        Text(title, words, 34, "title", CREAM, "centre", name=True),
        *decorations.flourish(Box.around(rule.centre, 320, 0), GOLD),
    ]


def _draw_hall(canvas: Canvas, tint: str, floor: float, torches: tuple[int, ...]) -> None:
    """Wall and floor are each one course of stones, painted once and laid again and again."""
    box = canvas.box
    for (wide, high), darkness, tops in (
        (_BRICK, 0.58, range(round(floor) - _BRICK[1], -_BRICK[1], -_BRICK[1])),
        (_FLAGSTONE, 0.74, range(round(floor), math.ceil(box.h), _FLAGSTONE[1])),
    ):
        for row, top in enumerate(tops):
            course = Box(-wide * (row * 1.5 % 4) - 4, top, box.w + 4 * wide, high)
            canvas.draw(course, _course, mix(tint, NIGHT, darkness), wide)
    for side in torches:
        canvas.draw(Box.around((box.centre[0] + side * 560, box.centre[1] - 262), 240), _torch)


def _course(box: Box, colour: str, wide: float) -> Figure:
    chance = paths.hand("stones")
    stones = (Box(wide * n, 0, wide, box.h).inset(1.8) for n in range(math.ceil(box.w / wide)))
    return [
        Path(paths.rounded(box.inset(-1)), mix(colour, NIGHT, 0.65)),
        *(Path(paths.rounded(stone, 5), mix(colour, NIGHT, chance.uniform(0, 0.3))) for stone in stones),
    ]


def _torch(box: Box) -> Figure:
    x, y = at = box.centre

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


def draw_slab(canvas: Canvas, box: Box, rim: str = LEATHER) -> None:
    """A dark ground for words and figures."""
    canvas.draw(box, _slab, rim, bare=Box(0, 0, box.w, box.h).inset(10, 3))


def _slab(box: Box, rim: str) -> Figure:
    outline = paths.rounded(box, 10)
    return [Path(outline, NIGHT, opacity=0.8), Path(outline, None, rim, 1.6)]
