"""What a game puts on the Yours screen."""

from collections.abc import Callable
from typing import NamedTuple

from game.drawing.box import Box
from game.packs.library import Library
from game.playthrough.library import shipped_library
from game.rules.setups import Setup
from game.ui.canvas import Canvas
from game.ui.dialogs.dialog import Answer


class Offer(NamedTuple):
    """One thing to play."""

    id: str  # its section and its id there, as in "dungeons:open-gate"
    name: str
    detail: str  # a few words under its picture
    draw: Callable[[Canvas, Box], None]  # called only once its page is shown
    play: Callable[[], object]
    about: tuple[str, ...] = ()  # the lines of its note
    prize: str = ""  # the picture of what has been won on it
    plays: Callable[[Setup], bool] | None = None  # whether a saved game with this set-up is a game of it


class Offers(NamedTuple):
    offers: list[Offer]
    how_to_make: str
    make: Answer  # leads to where things are made


def own_ids(library: Library, section: str) -> list[str]:
    """Return the ids that packs have added to a section or replaced in it, but for those not listed."""
    shown = (key for key, it in library.section(section).items() if getattr(it, "listed", True))
    return [key for key in shown if not library.shares(shipped_library(), (section, key))]
