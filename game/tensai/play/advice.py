"""The coach's advice, in the form that the table draws."""

from game.bots.coach import Advice
from game.tensai.coach.reasons import explain
from game.tensai.rules.engine import TensaiEngine
from game.tensai.rules.moves import Move
from game.tensai.rules.position import Phase, Position
from game.tensai.table.tip_preview import AdvisedMove


def advised_move(engine: TensaiEngine, position: Position, advice: Advice[Move]) -> AdvisedMove:
    ways = engine.landings(position) if position.phase is Phase.TIP else ()
    way = next((way for way in ways if way.move == advice.moves[0]), None)
    enemies = explain(engine.book, position, way).enemies if way else set()
    return AdvisedMove(advice.moves[0], advice.reason, way, enemies)
