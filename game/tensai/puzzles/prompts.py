"""What a puzzle says while it is being solved, none of which gives the answer away."""

from game.drawing.palette import GREEN
from game.tensai.puzzles import wording
from game.tensai.puzzles.solving.attempt import Attempt
from game.tensai.puzzles.solving.position_and_goal import ReadyPuzzle
from game.tensai.rules import beats
from game.tensai.rules.analysis import odds
from game.tensai.rules.moves import Move
from game.tensai.rules.tipping import Landing
from game.tensai.rules.wording.dice import die_name
from game.tensai.table import die_notes
from game.ui.widgets import tooltips
from game.ui.widgets.tooltips import Note, NoteLine
from game.words import _, ngettext


def next_step(attempt: Attempt, explaining: bool, more: bool) -> str:
    if attempt.solved:
        return _("Solved. See why, or go on to the next puzzle") if more else _("Solved")
    if explaining:
        return _("See why, then press Try again")
    if (due := len(beats.free_to_move(attempt.task.engine.book, attempt.position))) > 1:
        return _("Click an arrow, or pick another lit die ({n} are due)", n=due)
    if attempt.tips and (tips := attempt.task.puzzle.tips):
        left = tips - attempt.tips
        return ngettext("Right so far. Find your last tip", "Right so far. {n} tips are left", left)
    return _("Click the arrow of the best tip")


def help_note(attempt: Attempt, title: str, played: Move | None) -> Note:
    task, several = attempt.task, len(beats.free_to_move(attempt.task.engine.book, attempt.position)) > 1
    theme, name = task.puzzle.theme, task.engine.book.setup.players[task.side].name
    point = _("You are {name}. Point at an arrow or at any die to see where it would land.", name=name)
    return tooltips.note(
        wording.themes()[theme].name if theme else title,
        NoteLine(_("This is a position from your game. There was a far better tip."), "book")
        if played
        else "",
        *_idea(task),
        NoteLine(point, "die"),
        NoteLine(_("Click another lit die to see its arrows."), "hourglass") if several else "",
    )


def without_odds(attempt: Attempt, way: Landing) -> Note:
    """Return a tip's forecast without its chances."""
    book = attempt.task.engine.book
    lines = die_notes.movement(book, way)
    for blow in odds.blows(book, attempt.position, way)[:3]:
        fields = {"die": die_name(book, blow.defender.id), "n": blow.defender.value}
        if blow.attack.counter:
            lines.append(NoteLine(_("Counterattacks {die}, of value {n}", **fields), "sword", GREEN))
        else:
            lines.append(NoteLine(_("Attacks {die}, of value {n}", **fields), "sword", GREEN))
    return tooltips.note(_("Tip to {face}", face=way.after.face), *lines, *_idea(attempt.task))


def _idea(task: ReadyPuzzle) -> list[NoteLine]:
    theme = task.puzzle.theme
    return [NoteLine(wording.themes(task.engine.book.at_once)[theme].idea, "book")] if theme else []
