"""The opponent at the table: a face, a word on how things stand, and the stars that are still to be had."""

from game.drawing.box import Box
from game.drawing.figure import Text
from game.drawing.palette import CREAM
from game.drawing.pictures import first_of
from game.playthrough.records import AnyPlaythrough
from game.rules.medals import medal_for
from game.tensai.campaign import figures
from game.tensai.rules.captures import Capture
from game.tensai.rules.position import Phase
from game.tensai.rules.rulebook import Rulebook
from game.tensai.rules.schema import Lines
from game.tensai.table.animation import TableAnimation
from game.ui.canvas import Canvas, Spot
from game.ui.widgets import tooltips
from game.words import _, local

_SPEAKER = 1  # the first opponent's seat
_LINGERS = 3  # beats for which a line stays


def face_of(book: Rulebook, seat: int) -> str | None:
    return first_of(book.opponents[seat].picture, "bot") if seat in book.opponents else None


def style_lines(book: Rulebook, seat: int) -> list[tooltips.NoteLine]:
    style = book.styles.get(seat)
    return (
        [tooltips.NoteLine(f"{local(style.name)} · {local(style.about)}", face_of(book, seat))]
        if style
        else []
    )


def star_rules() -> tuple[str, ...]:
    """The title and lines of the note on stars."""
    return (
        _("Stars"),
        _("Any win earns a star, and opens the next battle. Keep more of your dice for two or three."),
        _("A battle with hints or a second try earns one star at most."),
    )


def draw(canvas: Canvas, box: Box, game: AnyPlaythrough, book: Rulebook, show: TableAnimation) -> Box:
    """Draw these at the two ends of the box, if the game is a scenario. Returns the room that is left."""
    if not (scenario := book.scenario):
        return box
    position, medals = show.position, scenario.stars.medals
    if position.phase is not Phase.OVER:
        caption, box = box.cut_top(18, 1)
        strip, box = box.cut_top(42, 8)
        canvas.write(Text(_("Stars still within reach"), caption, 14, "italic", CREAM, "centre"))
        left = len(scenario.dice if position.phase is Phase.PLACE else position.of(0))
        within_reach = None if 0 in position.fallen else medal_for(medals, left, bool(game.helped))
        canvas.draw(strip, figures.ladder, medals, figures.star_count(within_reach))
        canvas.add(Spot("stars", strip, tip=tooltips.says(*star_rules())))
    if line := _line(scenario.lines, show):
        # At the foot during play, so that the notes above do not jump as it comes and goes.
        bubble, box = box.cut_top(84, 8) if position.phase is Phase.OVER else box.cut_bottom(84, 8)
        canvas.draw(bubble, figures.speech, face_of(book, _SPEAKER) or "bot", line, 15)
    return box


def _line(lines: Lines, show: TableAnimation) -> str:
    position = show.position
    if position.phase is Phase.OVER:
        if position.winners == (_SPEAKER,):
            return local(lines.unbeaten)
        return local(lines.beaten) if position.winners == (0,) else ""
    firsts: dict[bool, Capture] = {}  # by whether it was a loss; a line would stale if it were said again
    for capture in show.captured:
        if _SPEAKER in (capture.side, capture.die.side):
            firsts.setdefault(capture.die.side == _SPEAKER, capture)
    for lost, capture in reversed(firsts.items()):
        if position.beat - capture.after.beat <= _LINGERS:
            return local(lines.losing if lost else lines.taking)
    return local(lines.greeting) if position.lead is None else ""
