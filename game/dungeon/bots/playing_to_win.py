"""Chooses, among the plans with the most glory, the one with the best chance of beating the rivals."""

import random
from math import prod, sqrt

from msgspec.structs import replace

from game.dungeon.bots.features.curves import smooth_step
from game.dungeon.bots.lookahead import Lookahead, finish_round
from game.dungeon.bots.planner import Planner, Style, distinct_plans
from game.dungeon.bots.search import TurnPlan
from game.dungeon.rules.position import Position, replaced_at

_ODDS = (0.5, 0.3, 0.2)  # the chances that the rivals play their best, second and third plan
_RIVALS_WATCHED = 2  # how many of the strongest rivals are considered
_MOST_GIVEN_UP = 5.0  # the most glory that the bot gives up to hurt them
_FINALISTS, _ROLLS, _FINISH = 3, 6, Style(2)


def plan_to_win(planner: Planner, view: Position, generator: random.Random | None = None) -> TurnPlan:
    plan = _likeliest_to_win(planner, view, generator)
    return planner.without_fleeing(view, plan) if planner.style.stands else plan


def _likeliest_to_win(planner: Planner, view: Position, generator: random.Random | None) -> TurnPlan:
    if not planner.foresees(view):
        return planner.best(view, generator)
    race = _Race(planner, view)
    lines = distinct_plans(planner.lines_against(race.futures[0], generator), planner.style.width)
    lines = sorted(
        (it for it in lines if it.worth > lines[0].worth - _MOST_GIVEN_UP), key=race.chance, reverse=True
    )
    if race.left == 1 and not planner.style.noise:
        return max(lines[:_FINALISTS], key=race.chance_at_the_finish)
    return lines[0]


def _chance(own: float, rivals: list[float], spread: float) -> float:
    return prod(smooth_step((own - rival) / spread) for rival in rivals)


class _Race:
    def __init__(self, planner: Planner, view: Position) -> None:
        self._planner, self._seat = planner, view.seat
        self.left = planner.engine.book.rounds - view.round
        self.futures = planner.futures(view, view.seat, len(_ODDS))
        self._own = [planner.evaluator(future, view.seat, foreseen=True).worth for future in self.futures]
        rivals = [seat for seat in range(len(view.parties)) if seat != view.seat]
        self._watched = sorted(rivals, key=lambda seat: -self._worth(self.futures[0], seat))[:_RIVALS_WATCHED]

    def chance(self, line: TurnPlan) -> float:
        """Estimate a plan's chance of winning. Taking a gem or a mission from a rival raises it."""
        noise, total = line.worth - self._own[0](line.party), 0.0
        for odds, future, own in zip(_ODDS, self.futures, self._own, strict=True):
            table = self._with(line, future)
            rivals = [self._worth(table, seat) for seat in self._watched]
            total += odds * _chance(own(line.party) + noise, rivals, 1 + 4 * sqrt(self.left))
        return total

    def chance_at_the_finish(self, line: TurnPlan) -> float:
        """Rate a plan by sampling the last round's rolls, so that a seat that is behind takes risks."""
        quick = self._planner.styled(_FINISH)
        table, lookahead = finish_round(quick, self._with(line, self.futures[0])), Lookahead(quick, _ROLLS)
        finishes = zip(*(lookahead.worths(table, seat) for seat in (self._seat, *self._watched)), strict=True)
        tried = sum(_chance(own, rivals, 3.0) for own, *rivals in finishes) / _ROLLS
        return tried + self.chance(line)  # The rolls are too few to decide without the evaluator.

    def _with(self, line: TurnPlan, future: Position) -> Position:
        return replace(future, parties=replaced_at(future.parties, self._seat, line.party))

    def _worth(self, table: Position, seat: int) -> float:
        return self._planner.evaluator(table, seat, foreseen=True).worth(table.parties[seat])
