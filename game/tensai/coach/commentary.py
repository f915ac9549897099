"""How a game of Tensai was decided, and what a tip risked or passed up."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from game.bots.commentary import Commentary
from game.playthrough.records import AnyPlaythrough
from game.tensai.coach.reasons import attackers
from game.tensai.rules import odds
from game.tensai.rules.engine import TensaiEngine
from game.tensai.rules.events import Fell, Removed
from game.tensai.rules.fighting import removal_chance
from game.tensai.rules.forecast import with_follow_up
from game.tensai.rules.moves import Move, Resign
from game.tensai.rules.position import Die, Phase, Position
from game.tensai.rules.rulebook import Rulebook
from game.tensai.rules.tipping import Landing
from game.tensai.rules.wording.dice import beat_name, percentage
from game.words import _, join_sentences, ngettext

_NOTABLE_ODDS = 0.05  # a smaller difference in odds is not mentioned
_NOTABLE_FACES = 2  # a smaller difference between faces is not mentioned


def landing_of(engine: TensaiEngine, position: Position, moves: Sequence[Move]) -> Landing | None:
    ways = engine.landings(position) if position.phase is Phase.TIP else ()
    return next((way for way in ways if way.move == moves[0]), None)


def how_decided(game: AnyPlaythrough, seat: int, rival: int | None) -> list[str]:
    happened = [(at, event) for at, step in enumerate(game.steps) for event in step.events]
    falls = {event.side: (at, event) for at, event in happened if isinstance(event, Fell)}
    said = [_("The beat limit ended the game.")]
    if fall := falls.get(seat) or falls.get(-1 if rival is None else rival):
        when = {"name": game.names[fall[1].side], "beat": beat_name(game.position_after(fall[0]).beat)}
        resigned = fall[1].resigned
        said = [
            _("{name} resigned on beat {beat}.", **when)
            if resigned
            else _("{name}'s side fell on beat {beat}.", **when)
        ]
    losses = [it.cause for _at, it in happened if isinstance(it, Removed) and it.die.side == seat]
    if n := losses.count("encircled"):
        name = game.names[seat]
        said.append(
            ngettext(
                "{name} lost a die to encirclement.", "{name} lost {n} dice to encirclement.", n, name=name
            )
        )
    return said


def fault(engine: TensaiEngine, view: Position, played: Sequence[Move], better: Sequence[Move]) -> str:
    if isinstance(played[0], Resign):
        return _("Resigned a game that could still be won.")
    book, made, best = engine.book, landing_of(engine, view, played), landing_of(engine, view, better)
    if not (made and best):
        return ""
    got, could = (with_follow_up(engine, view, way) for way in (made, best))
    if could.combination and could.chance > max(got.chance, could.alone) + _NOTABLE_ODDS:
        return _("Passed up a combination with {could}% to remove a die.", could=percentage(could.chance))
    if made.before.id != best.before.id:
        return _("Tipped the {die} too soon: another die should have gone first.", die=made.after.kind.title)
    faults = []
    if could.chance > got.chance + _NOTABLE_ODDS:
        percents = {"got": percentage(got.chance), "could": percentage(could.chance)}
        faults.append(
            _("Attacked at {got}%, when {could}% was to be had.", **percents)
            if got.chance
            else _("Passed up an attack with {could}% to remove a die.", could=percents["could"])
        )
    if got.risk > could.risk + _NOTABLE_ODDS:
        faults.append(
            _(
                "Left the {die} open to {enemy}: {percent}% to lose it.",
                die=made.after.kind.title,
                enemy=attackers(book, view, got),
                percent=percentage(got.risk),
            )
        )
    return join_sentences(faults) or join_sentences(
        [_("Comes off worse over the next few beats."), *_drawbacks(book, view, made.after, best.after)]
    )


def _drawbacks(book: Rulebook, view: Position, own: Die, better: Die) -> Iterator[str]:
    """Describe what is wrong with a die's new face, for when the odds show no difference."""
    fields = {"die": own.kind.title, "face": own.face}
    if own.due >= better.due + _NOTABLE_FACES:
        yield _(
            "Showing {face}, the {die} cannot tip again until beat {beat}.", beat=beat_name(own.due), **fields
        )
    elif own.value <= better.value - _NOTABLE_FACES and _weaker(book, view, own, better):
        yield _("Showing only {face}, the {die} has a weaker defence, with an enemy near.", **fields)


def _weaker(book: Rulebook, view: Position, own: Die, better: Die) -> bool:
    """Say whether an enemy nearby could remove `own` more easily. A lower face is not always weaker."""
    near = (it for it in view.dice if odds.enemy_near(book, replace(view, dice=(it,)), own))
    values = {face * it.kind.value_times for it in near for face in it.kind.faces}
    return any(removal_chance(book, value, own) > removal_chance(book, value, better) for value in values)


COMMENTARY = Commentary(
    how_decided,
    fault,
    lambda figure: _("{n} points of winning chance", n=figure),
    lambda own, other: ngettext("{n} die to {other}", "{n} dice to {other}", own, other=other),
    even_luck=0.15,
)
