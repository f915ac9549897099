"""Pencil marks appearing stroke by stroke, and the little signs that float up from them."""

from collections.abc import Hashable, Mapping
from typing import NamedTuple, TypeVar

from game.drawing import paths
from game.drawing.box import Box, Point
from game.drawing.figure import Figure, Path, Picture, Shadow, moved
from game.drawing.palette import CREAM, INK
from game.drawing.strokes import PencilMark
from game.drawing.theme import SMALL
from game.ui import animation_speed, sound
from game.ui.canvas import Canvas
from game.ui.widgets.labels import Label

Key = TypeVar("Key", bound=Hashable)

_SIGN_LASTS, _SIGN_GAP = 1.3, 0.5  # seconds
# Sounds start a little late, so that what is skipped at once, as under a held key, makes none.
_HEARD_AFTER = 0.06


class Sign(NamedTuple):
    icon: str
    text: str
    at: Point
    colour: str = INK
    sound: str | None = None


class Pencilling:
    """The timetable of the marks and signs that are appearing. Marks that are not on it count as drawn."""

    def __init__(self) -> None:
        self._now = 0.0
        self._free = 0.0  # when the next mark can begin
        self._marks: dict[Hashable, tuple[float, float]] = {}
        self._signs: list[tuple[float, Sign]] = []
        self._unheard: list[float] = []  # when strokes begin; a quick one is over before it is heard

    @property
    def unfinished(self) -> int:
        return len(self._marks)

    def add(self, key: Hashable, seconds: float) -> None:
        start = max(self._now, self._free)
        self._marks[key], self._free = (start, seconds), start + seconds
        self._unheard.append(start)

    def add_sign(self, sign: Sign) -> None:
        # One sign floats clear before the next appears.
        self._free = max(self._now, self._free, *(start + _SIGN_GAP for start, _sign in self._signs[-1:]))
        self._signs.append((self._free, sign))

    def recent_signs(self, count: int) -> list[Sign]:
        return [sign for _start, sign in self._signs[-count:]]

    def progress(self, key: Hashable) -> float:
        if key not in self._marks:
            return 1.0
        start, seconds = self._marks[key]
        return max(0.0, (self._now - start) / seconds)

    def update(self, seconds: float) -> bool:
        busy = bool(self._marks or self._signs)
        self._play_sounds(self._now - _HEARD_AFTER, seconds)
        self._now += seconds
        self._marks = {key: slot for key, slot in self._marks.items() if sum(slot) > self._now}
        self._signs = [(start, sign) for start, sign in self._signs if start + _SIGN_LASTS > self._now]
        return busy

    def skip(self) -> None:
        self._marks, self._signs, self._free = {}, [], self._now
        self._unheard = []

    def draw_begun(self, canvas: Canvas, marks: Mapping[Key, PencilMark], origin: Point) -> None:
        for key, mark in marks.items():
            if key in self._marks and (progress := self.progress(key)) > 0:
                canvas.sketch(mark.figure(progress), mark.box, origin)

    def draw_signs(self, canvas: Canvas, origin: Point) -> None:
        for start, sign in self._signs:
            age = (self._now - start) / _SIGN_LASTS
            if age >= 0:
                rise = 30 if animation_speed.reduced() else 44 * (1 - (1 - age) ** 2)
                centre = origin[0] + sign.at[0], origin[1] + sign.at[1] - 20 - rise
                box = Box.around(centre, Label(sign.text, SMALL.bold).width(canvas).wanted + 42, 28).within(
                    canvas.box
                )
                canvas.draw(
                    box, _sign, sign.icon, sign.text, sign.colour, alpha=min(1, age * 10, (1 - age) * 4)
                )

    def _play_sounds(self, since: float, seconds: float) -> None:
        """Play the sounds of what has begun in this frame: one stroke and one sign at most."""
        if self._unheard and self._unheard[0] < since + seconds:
            self._unheard = [start for start in self._unheard if start >= since + seconds]
            sound.play("pencil")
        begun = [sign for start, sign in self._signs if since <= start < since + seconds]
        if begun and (name := begun[-1].sound):
            sound.play(name)


def draw_mark(canvas: Canvas, mark: PencilMark, origin: Point, alpha: float = 1) -> None:
    canvas.draw(mark.box.moved(*origin), _mark, mark, alpha=alpha)


def _mark(box: Box, mark: PencilMark) -> Figure:
    return moved(mark.figure(), -mark.box.x, -mark.box.y)


def _sign(box: Box, icon: str, text: str, colour: str) -> Figure:
    return [
        Shadow(box.inset(4, 1), 2),
        Path(paths.rounded(box, 14), CREAM, colour, 1.4),
        Picture(icon, (box.x + 17, box.centre[1]), 21),
        SMALL.bold.coloured(colour).text(text, box.cut_left(31)[1]),
    ]
