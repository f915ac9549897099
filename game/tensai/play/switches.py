"""The buttons that stay on or off: the standing orders, and the shading of the enemies' reach."""

from collections.abc import Callable
from functools import partial

from game.drawing.box import Box
from game.tensai.play.selection import Selection
from game.tensai.play.table import PlayTable
from game.ui.canvas import Canvas
from game.ui.widgets import decorations, tooltips
from game.words import _


def draw_switches(
    canvas: Canvas, row: Box, main: Box, command: Selection, table: PlayTable, refuse: Callable[[str], None]
) -> None:
    """The orders go in `row`, and the shading takes the place of the `main` button."""

    def switch(id: str, box: Box, key: str, on: bool, click: Callable[[], None]) -> None:
        label, about = _words()[id]
        title = _("{label} ({key})", label=label, key=key.upper())
        tip = tooltips.tip(partial(tooltips.note, title, about), clear_of=row)
        style: decorations.Style = "dark" if on else "plain"
        icon = "ui-tick" if on else None
        decorations.button(canvas, id, box, label, click, style, icon=icon, tip=tip, keys=(ord(key),))

    die, (left, right) = command.selected, row.columns(2, 5)
    hold = partial(command.toggle_hold, die) if die else partial(refuse, _("Wait for your turn"))
    switch("advance", left, "v", command.side in command.advancing, command.toggle_advance)
    switch("hold", right, "b", bool(die and command.holds(die)), hold)
    switch("reach", main, "r", table.shading, table.toggle_shading)


def _words() -> dict[str, tuple[str, str]]:
    """The label of each button that stays on or off, and what it does."""
    advance = _("Every die walks at the enemy by itself, by its safest tip, and asks you when it can attack.")
    hold = _("A due die must tip. This one goes to and fro by itself, and asks you when it can attack.")
    reach = _(
        "Shade all that enemies can reach before this die moves again. One tip reaches the outlined part."
    )
    return {
        "advance": (_("Advance all"), advance),
        "hold": (_("Hold ground"), hold),
        "reach": (_("Reach"), reach),
    }
