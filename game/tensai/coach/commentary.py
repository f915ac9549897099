"""How a game of Tensai was decided."""

from collections.abc import Sequence

from game.coach.commentary import Commentary
from game.playthrough.records import AnyPlaythrough
from game.tensai.coach import wording
from game.tensai.rules.engine import TensaiEngine
from game.tensai.rules.events import Fell, Removed
from game.tensai.rules.moves import Move
from game.tensai.rules.position import Phase, Position
from game.tensai.rules.tipping import Landing
from game.tensai.rules.wording.dice import beat_name
from game.words import _, ngettext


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


COMMENTARY = Commentary(
    account=how_decided,
    points=lambda figure: _("{n} points of winning chance", n=figure),
    tally=lambda own, other: ngettext("{n} die to {other}", "{n} dice to {other}", own, other=other),
    even_luck=0.15,
    lesson=wording.lesson,
    habit=wording.habit,
)
