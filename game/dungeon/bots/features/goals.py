"""Features of the objective and the missions."""

from game.dungeon.bots.features.curves import GLORY, Features, in_time, interpolate, smooth_step
from game.dungeon.bots.goal_progress import rounds_needed
from game.dungeon.bots.horizon import Horizon
from game.dungeon.rules.position import Party
from game.dungeon.rules.schema import Mission, Objective


def objective(card: Objective, horizon: Horizon, party: Party) -> Features:
    book = horizon.book
    won = below = 0
    likely = close = 0.0
    for need, glory in zip(card.needs, book.rules.objective_glory, strict=False):
        needed = rounds_needed(book, horizon.distances, party, card.count, need)
        if needed:
            likely += (glory - below) * in_time(needed, horizon.left)
            close += (glory - below) / (1 + needed)
        else:
            won = glory
        below = glory
    name = f"objective {card.count.of}"
    return {
        GLORY: won,
        "objective": likely,
        "objective close": close,
        name: likely,
        f"{name} open": (below - won) / 2,
    }


def mission(card: Mission, rivals_need: float | None, horizon: Horizon, party: Party) -> Features:
    book = horizon.book
    needed = rounds_needed(book, horizon.distances, party, card.count, card.need)
    if not needed:
        return {GLORY: book.mission_glory(horizon.round + (not horizon.in_round))}
    if rivals_need is None:
        prize = interpolate(book.rules.solo_mission_glory, max(0.0, horizon.now + needed - 0.6))
    else:
        prize = book.rules.mission_glory * smooth_step((rivals_need - needed) / (0.8 + 0.3 * needed))
    likely, close = prize * in_time(needed, horizon.left), prize / (1 + needed)
    name = f"mission {card.count.of}"
    return {"mission": likely, "mission close": close, name: likely, f"{name} close": close}
