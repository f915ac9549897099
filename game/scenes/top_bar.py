"""The bar along the top of a game, whose middle always says what to do next."""

from collections.abc import Sequence

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path
from game.drawing.palette import CREAM, GOLD, LIGHT, NIGHT, RED
from game.drawing.theme import BODY, GAP, SMALL, TIGHT
from game.ui import sound
from game.ui.canvas import Canvas, Spot
from game.ui.dialogs.dialog import Answer
from game.ui.layout import Item, aligned, drawing, grow, pad, row, sized, stack
from game.ui.text.typesetting import enlarged
from game.ui.widgets import tooltips
from game.ui.widgets.controls import Button
from game.ui.widgets.labels import Label, icon
from game.ui.widgets.panels import plate

_HEIGHT = 42  # at the normal text size; it holds two lines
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
        """Let time pass, and return whether the reason has just been cleared."""
        self._left -= seconds
        if over := bool(self.reason) and self._left <= 0:
            self.clear()
        return over


def under_bar(window: Box) -> Box:
    """Return the part of the window that the bar leaves. It depends on the text size alone."""
    return window.cut_top(enlarged(_HEIGHT))[1]


def draw_bar(
    canvas: Canvas,
    status: str,
    prompt: str,
    tools: Sequence[Answer],
    action: Answer | None = None,
    refusal: str = "",
) -> None:
    """Draw the bar. `tools` show only their icons, and a `refusal` takes the place of the prompt."""

    def with_status(status: str) -> Item:
        label = Label(status, SMALL.coloured(CREAM), lines=2)
        # The status has one line if the message leaves room for it, and otherwise two.
        wanted = max(150, label.width(canvas).wanted)
        spare = canvas.box.w - 48 - message.width(canvas).wanted - buttons.width(canvas).wanted
        left = sized(label, min(wanted, max(spare, wanted * 0.63))) if status else None
        return stack(drawing(_bar), pad(row(left, grow(message), aligned(buttons), gap=12), 12, 0))

    message = _refusal(refusal) if refusal else Label(prompt, BODY.bold.coloured(LIGHT), "centre", name=True)
    buttons = row(
        Button(action.id, action.label, action.then, icon=action.icon, small=True)
        if action and action.then
        else None,
        (_tool(tool) for tool in tools),
        gap=TIGHT,
    )
    # A long message first takes the room of the status, and only then reaches over the table.
    bar, height = with_status(status), under_bar(canvas.box).y
    if bar.height(canvas, canvas.box.w).least > height:
        bar = with_status("")
    box = canvas.box.cut_top(max(height, bar.height(canvas, canvas.box.w).least))[0]
    canvas.add(Spot("bar", box._replace(h=height), role="prompt"))
    bar.draw(canvas, box)


def draw_tools(canvas: Canvas, tools: Sequence[Answer]) -> None:
    """Draw the bar's tools again, so that they work from a dialog that leaves them in plain view."""
    buttons = aligned(row(map(_tool, tools), gap=TIGHT), "end")
    pad(buttons, 12, 0).draw(canvas, canvas.box.cut_top(enlarged(_HEIGHT))[0])


def _tool(tool: Answer) -> Item | None:
    if tool.then is None:
        return None
    button = Button(tool.id, "", tool.then, "dark", icon=tool.icon, small=True, tip=tooltips.says(tool.label))
    return sized(button, 38, min(44, enlarged(32)))


def _refusal(reason: str) -> Item:
    words = Label(reason, BODY.bold.coloured(CREAM), "centre", name=True)
    return aligned(
        sized(plate(row(icon("ui-warning", ink=CREAM), words), RED, 1, (GAP, 0)), None, enlarged(32))
    )


def _bar(box: Box) -> Figure:
    return [
        Path(paths.rounded(box), NIGHT, opacity=0.8),
        Path(paths.line([box.at(0, 1), box.at(1, 1)]), None, GOLD, 1, 0.45),
    ]
