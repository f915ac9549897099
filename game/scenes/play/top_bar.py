"""The strip along the top of a game, whose middle always says what to do next."""

from collections.abc import Sequence

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Picture, Text
from game.drawing.palette import CREAM, GOLD, LIGHT, NIGHT, RED
from game.ui import sound
from game.ui.canvas import Canvas
from game.ui.widgets import decorations, tooltips
from game.ui.widgets.dialog import Answer

BAR = 42
_REFUSAL_LASTS = 3.5  # seconds


class Refusal:
    """Why the last click did nothing, which the bar shows for a while."""

    def __init__(self) -> None:
        self.reason, self._left = "", 0.0

    def give(self, reason: str) -> None:
        self.reason, self._left = reason, _REFUSAL_LASTS
        sound.play("refuse")

    def clear(self) -> None:
        self.reason = ""

    def update(self, seconds: float) -> bool:
        """Returns whether it has just run out."""
        self._left -= seconds
        if over := bool(self.reason) and self._left <= 0:
            self.clear()
        return over


def draw_bar(
    canvas: Canvas,
    status: str,
    prompt: str,
    tools: Sequence[Answer],
    action: Answer | None = None,
    refusal: str = "",
) -> None:
    """`tools` show only their icons. A `refusal` takes the place of the prompt."""
    bar = canvas.box.cut_top(BAR)[0]
    canvas.draw(bar, _bar)
    buttons, rest = bar.inset(8, 5).cut_right(42 * len(tools) - 4, 8)
    left, middle = rest.cut_left(min(370, max(150, canvas.width(status, 15) + 10)), 8)
    canvas.write(Text(status, left.inset(4, 0), 15, colour=CREAM, name=True))
    if action and action.then:
        place, middle = middle.cut_right(136, 8)
        decorations.button(canvas, action.id, place, action.label, action.then, icon=action.icon)
    if refusal:
        width = min(middle.w, canvas.width(refusal, 17, "bold") + 56)
        canvas.draw(Box.around(middle.centre, width, middle.h), _refusal, refusal)
    else:
        canvas.write(Text(prompt, middle, 19, "bold", LIGHT, "centre", name=True))
    for tool, place in zip(tools, buttons.columns(len(tools), 4), strict=True):
        if tool.then:
            decorations.button(
                canvas, tool.id, place, "", tool.then, "dark", icon=tool.icon, tip=tooltips.says(tool.label)
            )


def _bar(box: Box) -> Figure:
    return [
        Path(paths.rounded(box), NIGHT, opacity=0.8),
        Path(paths.line([box.at(0, 1), box.at(1, 1)]), None, GOLD, 1, 0.45),
    ]


def _refusal(box: Box, reason: str) -> Figure:
    icon, words = box.inset(10, 0).cut_left(22, 6)
    return [
        Path(paths.rounded(box, 8), RED),
        Picture("ui-warning", icon.centre, 20, ink=CREAM),
        Text(reason, words, 17, "bold", CREAM, "centre", name=True),
    ]
