"""Lists the ways in which the fights can turn out before the next tip."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.tensai.bots.normal import quickest
from game.tensai.rules import beats
from game.tensai.rules.analysis.odds import fight_ends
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
        for chance, after in fight_ends(engine.book, position):
            yield from outcomes(engine, after, odds * float(chance))
    else:
        yield odds, position
