"""The texts that say where the game stands and what to do next."""

from collections.abc import Sequence

from game.tensai.rules.position import Phase, Position
from game.tensai.rules.rulebook import Rulebook
from game.tensai.rules.wording.dice import beat_name
from game.tensai.table.markings.arrows import Arrow
from game.ui.text.typesetting import enlargement
from game.ui.widgets import tooltips
from game.ui.widgets.tooltips import Note, NoteLine
from game.words import _, local


def status(book: Rulebook, position: Position) -> str:
    if position.lead is None:
        return _("Before the first beat")
    beat, limit = beat_name(position.beat), book.options.beat_limit
    return _("Beat {n} of {limit}", n=beat, limit=limit) if limit else _("Beat {n}", n=beat)


def choice(position: Position, name: str, arrows: Sequence[Arrow], lit: int, advancing: bool) -> str:
    """Return the prompt for a person who is to move, given the selected die's arrows and how many are lit."""
    if position.phase is Phase.KEEP:
        return _("{name} has fallen: click the one die to keep, as an immortal", name=name)
    if not advancing and all(it.chance is None and not (it.risk or it.encircled) for it in arrows):
        return _("{name}: click an arrow, or Advance all to walk up to the enemy", name=name)
    if lit > 1:
        return _("{name}: click an arrow, or pick another lit die ({n} are due)", name=name, n=lit)
    return _("{name}: click an arrow to tip the lit die", name=name)


def help_note(book: Rulebook, position: Position, learnt: bool) -> Note | None:
    """`learnt` says that the player knows how to move, and needs only a scenario's advice."""
    if position.phase is Phase.OVER:
        return None
    if (scenario := book.scenario) and scenario.advice:
        advice = NoteLine(local(scenario.advice), "ui-hint")
        return tooltips.note(local(scenario.teaches or scenario.name), advice, _falling(book))
    if learnt:
        return None
    if position.phase in (Phase.PLACE, Phase.LEAD):
        throw = _("Each side throws its dice on the table. They stay where they stop, and are your army.")
        return tooltips.note(_("The scatter"), throw)
    tip = _("Point at an arrow to see what it would do, and the faces one tip further. Click to tip.")
    march = _("Click a spot to send a die there. It marches until it can attack, or meets a risk.")
    if enlargement() > 1 and book.seats > 2:  # The sides' cards leave little room.
        tip, march = _("Point at an arrow to see what it would do."), _("Click a spot to send a die there.")
    return tooltips.note(
        _("Giving orders"),
        NoteLine(tip, "die"),
        NoteLine(_("Point at any die to see where it can land."), "hourglass"),
        NoteLine(march, "steps"),
        _falling(book),
    )


def _falling(book: Rulebook) -> NoteLine:
    text = _("You lose if you have under {n}% as many dice as your rival.", n=book.rules.fall_percent)
    return NoteLine(text, "flee")
