"""Counts what missions and objectives ask for, and adds up glory."""

from typing import NamedTuple, assert_never

from game.dungeon.rules.position import Party, Position
from game.dungeon.rules.rulebook import HALVES, Rulebook
from game.dungeon.rules.schema import Count, Objective
from game.rules.protocol import Result


class Score(NamedTuple):
    bosses: int
    heroes: int
    items: int
    gems: int
    minions: int
    damage: int
    resurrection: int
    objective: int
    power: int
    missions: int

    @property
    def total(self) -> int:
        return sum(self)


def tally(book: Rulebook, party: Party, count: Count) -> int:
    plan = book.map
    match count.of:
        case "heroes":
            return sum(level >= (count.level or 1) for level in party.levels)
        case "health":
            return party.health
        case "rooms":
            return party.visited.bit_count()
        case "rim":
            return (party.visited & plan.rim).bit_count()
        case "corners":
            return (party.cells & plan.corner_cells).bit_count()
        case "rows":
            return _lines(party, plan.row_cells, count.cells or plan.columns)
        case "columns":
            return _lines(party, plan.column_cells, count.cells or plan.rows)
        case "lairs":
            return (party.visited & book.lair_rooms).bit_count()
        case "traps":
            return (party.visited & plan.traps).bit_count()
        case "hazards":
            return (party.visited & plan.traps).bit_count() + party.crossed.bit_count()
        case "minions":
            counted = plan.minions_by_level.get(count.level, 0) if count.level else plan.minions
            return (party.slain & counted).bit_count()
        case "minion-levels":
            return sum(bool(party.slain & rooms) for rooms in plan.minions_by_level.values())
        case "gems":
            return party.gems
        case "potions":
            return party.potions
        case "items":
            return party.halves.count(HALVES)
        case "boss-glory":
            return party.boss_glory
        case _:
            assert_never(count.of)


def _lines(party: Party, lines: list[int], cells: int) -> int:
    return len([line for line in lines if (party.cells & line).bit_count() >= cells])


def objective_steps(objective: Objective, count: int) -> int:
    return sum(count >= need for need in objective.needs)


def objective_glory(book: Rulebook, party: Party, objective: Objective) -> int:
    count = tally(book, party, objective.count) if party.objective_count is None else party.objective_count
    reached = objective_steps(objective, count)
    return book.rules.objective_glory[reached - 1] if reached else 0


def heroes_glory(book: Rulebook, party: Party) -> int:
    levels, track = party.levels, book.levels
    return track.glory[min(levels)] + book.rules.top_level_glory * levels.count(track.most)


def items_glory(book: Rulebook, party: Party) -> int:
    pairs = zip(book.items.values(), party.halves, strict=True)
    finished = sum([item.glory for item, halves in pairs if halves == HALVES])
    return book.rules.half_glory * sum(party.halves) + finished


def score(book: Rulebook, party: Party) -> Score:
    """Return the party's glory if the game ended now, without the bosses still to come."""
    rules = book.rules
    return Score(
        bosses=party.boss_glory,
        heroes=heroes_glory(book, party),
        items=items_glory(book, party),
        gems=book.gems.glory[party.gems],
        minions=book.minions.glory[party.slain.bit_count()],
        damage=book.damage.glory[party.damage],
        resurrection=rules.resurrection_glory if party.resurrected else 0,
        objective=objective_glory(book, party, book.objectives[party.objective]) if party.objective else 0,
        power=book.powers[party.power].glory if party.power else 0,
        missions=sum(glory for _mission, glory in party.missions),
    )


def _ranks(book: Rulebook, position: Position) -> list[tuple[int, int]]:
    return [(score(book, party).total, -party.damage) for party in position.parties]


def standing(book: Rulebook, position: Position) -> Result:
    """Return the result so far. The most glory wins, then the least damage; any further tie is shared."""
    ranks = _ranks(book, position)
    winners = tuple(seat for seat, rank in enumerate(ranks) if rank == max(ranks))
    return Result(winners, tuple(total for total, _damage in ranks))


def places(book: Rulebook, position: Position) -> tuple[int, ...]:
    """Return each seat's place, counted from 1. Tied parties share a place."""
    ranks = _ranks(book, position)
    return tuple(1 + sum(other > rank for other in ranks) for rank in ranks)


def deciding_lines(winner: Score, runner_up: Score | None) -> dict[str, int]:
    """Return up to two score lines on which the winner led the runner-up most, with the leads."""
    others = runner_up or [0] * len(winner)
    leads = {line: a - b for line, a, b in zip(Score._fields, winner, others, strict=True) if a > b}
    return dict(sorted(leads.items(), key=lambda lead: -lead[1])[:2])


def won_on_damage(result: Result) -> bool:
    """Return whether damage broke a tie in glory for first place."""
    return result.scores.count(max(result.scores)) > len(result.winners)
