"""The buttons that stay on or off: the two standing orders, and the enemies' reach."""

from collections.abc import Callable
from functools import partial

from game.tensai.play.selection import Selection
from game.tensai.play.table_overlays import PlayTable
from game.ui.layout import Item
from game.ui.widgets import tooltips
from game.ui.widgets.controls import Button, ButtonStyle, Click
from game.words import _


def orders(selection: Selection, refuse: Callable[[str], None]) -> list[Item]:
    advance = _("Every die walks at the enemy by itself, by its safest tip, and asks you when it can attack.")
    hold = _("A due die must tip. This one goes to and fro by itself, and asks you when it can attack.")
    die, advancing = selection.selected, selection.side in selection.advancing
    toggle_hold = partial(selection.toggle_hold, die) if die else partial(refuse, _("Wait for your turn"))
    return [
        _switch("advance", "v", _("Advance all"), advance, advancing, selection.toggle_advance),
        _switch("hold", "b", _("Hold ground"), hold, bool(die and selection.holds(die)), toggle_hold),
    ]


def reach(table: PlayTable) -> Item:
    about = _(
        "Shade all that enemies can reach before this die moves again. One tip reaches the outlined part."
    )
    return _switch("reach", "r", _("Reach"), about, table.shading, table.toggle_shading, small=False)


def _switch(id: str, key: str, label: str, about: str, on: bool, click: Click, small: bool = True) -> Item:
    tip = tooltips.says(_("{label} ({key})", label=label, key=key.upper()), about)
    style: ButtonStyle = "dark" if on else "plain"
    icon = "ui-tick" if on else None
    return Button(id, label, click, style, icon=icon, small=small, tip=tip, keys=(ord(key),))
