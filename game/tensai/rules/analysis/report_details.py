"""The key of a report that says what each tip would do, with the figures that the table's arrows show."""

from game.tensai.rules.analysis.forecast import forecast
from game.tensai.rules.engine import TensaiEngine
from game.tensai.rules.position import Phase, Position
from game.tensai.rules.rulebook import Rulebook
from game.tensai.rules.tipping import Landing
from game.tensai.rules.wording.report import die_keys


def details(engine: TensaiEngine, position: Position) -> dict[str, object]:
    landings = engine.landings(position) if position.phase is Phase.TIP else []
    return {"tips": {str(landing.move): _tip(engine.book, position, landing) for landing in landings}}


def _tip(book: Rulebook, position: Position, landing: Landing) -> dict[str, object]:
    seen = forecast(book, position, landing)
    return {
        "die": landing.after.id,
        "after": die_keys(landing.after),
        "pushes": {after.id: die_keys(after) for _before, after in landing.pushes},
        "attacks": [
            {"attacker": it.attack.attacker, "defender": it.defender.id, "chance": float(it.chance)}
            for it in seen.blows
        ],
        "encircles": {it.die.id: float(it.chance) for it in seen.encircled},
        "chance": float(seen.chance),
        "threats": {it.enemy.id: float(it.chance) for it in seen.threats},
        "risk": float(seen.risk),
    }
