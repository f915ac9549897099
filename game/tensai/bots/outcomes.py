"""Lists the ways in which the fights can turn out before the next tip."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.tensai.bots.normal import quickest
from game.tensai.rules import beats, events, fighting
from game.tensai.rules.engine import TensaiEngine
from game.tensai.rules.position import Phase, Position


def outcomes(engine: TensaiEngine, position: Position, odds: float = 1.0) -> Iterator[tuple[float, Position]]:
    """Yield each outcome with its chance, if no obstacle drifts and fallen sides keep their quickest die."""
    while position.phase is Phase.DRIFT or position.phase is Phase.KEEP:
        if position.phase is Phase.KEEP:
            position = engine.apply(position, quickest(position))[0]
        else:
            position = replace(position, drifting=())
            beats.advance(engine.book, position, [])
    if position.phase is Phase.ATTACK or position.phase is Phase.DEFEND:
        for chance, after in _fight(engine, position):
            yield from outcomes(engine, after, odds * chance)
    else:
        yield odds, position


def _fight(engine: TensaiEngine, position: Position) -> Iterator[tuple[float, Position]]:
    """Yield a fight's two outcomes with their chances: the defender stays under pressure, or is removed."""
    book, defender, value = engine.book, engine.defender(position), position.attacks[0].value
    dice, faces = position.dice, defender.kind.faces
    if position.phase is Phase.ATTACK:
        removal = float(fighting.removal_chance(book, value, defender))
        pressed = replace(defender, pressure=fighting.target(value, defender))
        dice = tuple([pressed if die is defender else die for die in dice])
    else:
        lost = sum(not fighting.holds(defender.value, roll, position.margin) for roll in faces)
        removal = lost / len(faces)
    for chance, removed in ((1 - removal, False), (removal, True)):
        if chance:
            after = replace(position, dice=dice, attacks=position.attacks[1:], margin=0)
            if not removed or beats.remove(book, after, events.Removed(defender, "fight"), []):
                beats.advance(book, after, [])
            yield chance, after
