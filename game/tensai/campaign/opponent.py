"""What a scenario adds beside the table: the opponent's remarks, and the stars that can still be earned."""

from collections.abc import Sequence

from game.drawing.palette import CREAM
from game.drawing.pictures import first_of
from game.drawing.theme import SMALL
from game.playthrough.records import AnyPlaythrough
from game.rules.medals import medal_for
from game.tensai.campaign import figures
from game.tensai.rules.captures import Capture
from game.tensai.rules.position import Phase, Position
from game.tensai.rules.rulebook import Rulebook
from game.tensai.rules.schema import Lines
from game.ui.layout import Item, column
from game.ui.widgets import tooltips
from game.ui.widgets.controls import Hotspot
from game.ui.widgets.labels import Label
from game.words import _, local

_SPEAKER = 1  # the first opponent's seat
_BEATS_SHOWN = 3  # how long a remark stays


def stars_in_reach(game: AnyPlaythrough, book: Rulebook, position: Position) -> Item | None:
    """Return the row of stars that a scenario can still earn, while it is being played."""
    if not (scenario := book.scenario) or position.phase is Phase.OVER:
        return None
    medals = scenario.stars.medals
    dice = len(scenario.dice if position.phase is Phase.PLACE else position.of(0))
    best = None if 0 in position.fallen else medal_for(medals, dice, bool(game.helped))
    stars = Hotspot("stars", figures.star_row(medals, best), tip=tooltips.says(*figures.star_rules()))
    return column(Label(_("Stars still within reach"), SMALL.italic.coloured(CREAM), "centre"), stars, gap=2)


def speech(book: Rulebook, position: Position, captured: Sequence[Capture]) -> Item | None:
    """Return what a scenario's opponent says now, if anything."""
    line = book.scenario and _line(book.scenario.lines, position, captured)
    return figures.speech(first_of(book.opponents[_SPEAKER].picture, "bot"), line) if line else None


def _line(lines: Lines, position: Position, captured: Sequence[Capture]) -> str:
    if position.phase is Phase.OVER:
        if position.winners == (_SPEAKER,):
            return local(lines.unbeaten)
        return local(lines.beaten) if position.winners == (0,) else ""
    firsts: dict[bool, Capture] = {}  # Only the first loss and the first capture get a remark.
    for capture in captured:
        if _SPEAKER in (capture.side, capture.die.side):
            firsts.setdefault(capture.die.side == _SPEAKER, capture)
    for lost, capture in reversed(firsts.items()):
        if position.beat - capture.after.beat <= _BEATS_SHOWN:
            return local(lines.losing if lost else lines.taking)
    return local(lines.greeting) if position.lead is None else ""
