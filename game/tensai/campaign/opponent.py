"""What a scenario adds beside the table: the opponent's remarks, and the stars that can still be earned."""

from collections.abc import Sequence

from game.drawing.palette import CREAM
from game.drawing.pictures import first_of
from game.drawing.theme import SMALL
from game.playthrough.records import AnyPlaythrough
from game.rules.medals import medal_for
from game.scenes.app import App
from game.tensai.campaign import figures
from game.tensai.campaign.accuracy import Grade
from game.tensai.rules.analysis.captures import Capture
from game.tensai.rules.position import Phase, Position
from game.tensai.rules.rulebook import Rulebook
from game.tensai.rules.schema import Scenario
from game.ui.layout import Item, column
from game.ui.widgets import tooltips
from game.ui.widgets.controls import Hotspot
from game.ui.widgets.labels import Label
from game.words import _, local

_SPEAKER = 1  # the first opponent's seat
_BEATS_SHOWN = 3  # how long a remark stays
_MISTAKES_SHOWN = 2


def stars_in_reach(app: App, game: AnyPlaythrough, book: Rulebook, position: Position) -> Item | None:
    """Return the row of stars that a scenario can still earn, while it is being played."""
    if not (scenario := book.scenario) or position.phase is Phase.OVER:
        return None
    title, mistakes = _("Stars still within reach"), None
    if scenario.accuracy:
        grade = Grade(app, game, scenario.medals)
        best, mistakes = grade.medal, grade.mistake_buttons(_MISTAKES_SHOWN)
        title = _("Stars go by your accuracy")
        if grade.accuracy is not None:
            title = _("Accuracy so far: {n}%", n=grade.accuracy)
    else:
        dice = len(scenario.dice if position.phase is Phase.PLACE else position.of(0))
        best = medal_for(scenario.medals, dice, bool(game.helped))
    if game.helped:
        title = game.help_text
    row = figures.star_row(scenario, None if 0 in position.fallen else best, short=True)
    stars = Hotspot("stars", row, tip=tooltips.says(*figures.star_rules(scenario)))
    return column(Label(title, SMALL.italic.coloured(CREAM), "centre"), stars, mistakes, gap=2)


def speech(book: Rulebook, position: Position, captured: Sequence[Capture]) -> Item | None:
    """Return what a scenario's opponent says now, if anything."""
    line = book.scenario and _line(book.scenario, position, captured)
    return figures.speech(first_of(book.opponents[_SPEAKER].picture, "bot"), line) if line else None


def _line(scenario: Scenario, position: Position, captured: Sequence[Capture]) -> str:
    lines = scenario.lines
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
    return local(lines.greeting) if position.beat <= (1 if scenario.start else 0) else ""
