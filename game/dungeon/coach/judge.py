"""Hints and reviews for Paper Dungeons."""

from collections.abc import Callable, Sequence
from functools import cached_property
from statistics import fmean
from typing import TypeVar

from msgspec.structs import replace

from game.coach.protocol import Advice, Coaching, Explanation, Topic
from game.dungeon.bots.lookahead import Lookahead, finish_round
from game.dungeon.bots.planner import EXPERT, Planner, Style, distinct_plans
from game.dungeon.bots.search import TurnPlan, party_key
from game.dungeon.coach.causes import Comparison
from game.dungeon.coach.contrast import achievements
from game.dungeon.rules.engine import DungeonEngine
from game.dungeon.rules.moves import Deal, End, Move
from game.dungeon.rules.position import Party, Phase, Position, replaced_at
from game.dungeon.rules.rounds import begin_turn
from game.dungeon.rules.score import score
from game.words import _

_CACHE_SIZE = 512
_ROUNDING = 1e-9
_CANDIDATES = 4  # the lines that get the deeper search, besides the one played
_TRIAL_WIDTH = 3  # the width of the search on each sample roll
_FEW_SEATS = 3  # With more, the rivals' turns are predicted by a narrower search.
_TURNS_TRIED = 18  # for each line; every seat plays each sample roll, so more seats mean fewer rolls
# The glory a turn that the real, wider search finds beyond those trials, when solo and with rivals.
_FOUND_LATER = (0.7, 1.2)
# The share of a lead or a setback that is left after a turn. The evaluator overlooks ways to recover.
# With both of these right, luck averages about zero for every bot in `tools.measuring.review_accuracy`.
_LASTING = 0.96
# A hint is compared with one of so many turns of a player without foresight, which is this much glory worse.
_GREEDY, _TEMPTING, _CLEARLY_LESS = Style(3, foresight=0.0), 12, 4.0

T = TypeVar("T")


class DungeonCoach:
    """Values the turn played, its alternatives, and the positions before and after, all by `_deep_worth`."""

    def __init__(
        self, engine: DungeonEngine, style: Style = EXPERT, rolls: int = 12, samples: int = 40
    ) -> None:
        if crowded := engine.book.seats > _FEW_SEATS:
            style = style._replace(wary=min(style.wary, 2))
        self._engine, self._book, self._planner = engine, engine.book, Planner(engine, style)
        self._samples = samples  # the most continuations of a line
        trial = Style(min(style.width, _TRIAL_WIDTH), wary=min(style.wary, 1 if crowded else _TRIAL_WIDTH))
        rolls = min(rolls, max(2, _TURNS_TRIED // engine.book.seats))
        self._lookahead = Lookahead(self._planner.styled(trial), rolls)
        self._lines: dict[str, list[TurnPlan]] = {}
        self._futures: dict[str, Position] = {}
        self._worths: dict[str, float] = {}

    def worth(self, position: Position, seat: int) -> float:
        if position.phase is Phase.OVER:
            return score(self._book, position.parties[seat]).total
        view = self._engine.view(position, seat)
        party = view.parties[seat]
        if self._engine.turn(view) == seat:
            return self._best(view).worth
        if party.objective is None:
            return self._calibrated(self._before_the_deal(view, seat), 1 + self._book.rounds)
        if view.phase is Phase.ACT and seat > view.seat:
            coming = replace(view)
            begin_turn(self._book, coming, seat)
            return self._best(coming).worth
        if party.owed:
            return self._best(replace(view, seat=seat)).worth
        return self._deep_worth(view, seat, party)

    def advise(self, view: Position) -> Advice[Move]:
        best = self._best(view)
        if not (other := self._tempting(view)):
            return Advice(best.moves, _("There is nothing else to weigh this turn."))
        return Advice(
            best.moves,
            Comparison(self._planner, view, other.moves, best.moves, hint=True).recommend(self._samples),
        )

    def judge(self, view: Position, played: Sequence[Move]) -> Advice[Move]:
        own, best = self._finished(view, played), self._best(view)
        reason = achievements(self._book, view.party, own.party) if view.phase is Phase.ACT else ""
        if (cost := best.worth - own.worth) < _ROUNDING:
            # A line of the very same worth is this one, in another order.
            leads = (
                own.worth - it.worth for it in self._ranked(view) if abs(own.worth - it.worth) > _ROUNDING
            )
            return Advice(own.moves, reason, edge=min(leads, default=0.0))
        return Advice(best.moves, reason, cost)

    def explain(
        self, view: Position, played: Sequence[Move], better: Sequence[Move], dice: int = 0
    ) -> Explanation[Move] | None:
        own, best = self._finished(view, played), self._finished(view, better)
        if (cost := best.worth - own.worth) < _ROUNDING:
            return None
        return Comparison(self._planner, view, own.moves, best.moves).explain(cost, dice, self._samples)

    def measure(
        self, view: Position, played: Sequence[Move], better: Sequence[Move], dice: int, samples: int
    ) -> tuple[float, dict[Topic, tuple[float, float]]]:
        own, best = self._finished(view, played), self._finished(view, better)
        return Comparison(self._planner, view, own.moves, best.moves).measure(dice, samples)

    def _finished(self, view: Position, played: Sequence[Move]) -> TurnPlan:
        """Return the whole turn that begins with these moves. An unfinished one ends in the best way."""
        made = tuple(move for move in played if not isinstance(move, End))
        for move in made:
            view = self._engine.apply(view, move)[0]
        rest = self._best(view)
        return rest._replace(moves=made + rest.moves)

    def _tempting(self, view: Position) -> TurnPlan | None:
        """Return the turn with the most glory in sight, among those that the coach likes clearly less."""
        best = self._best(view)
        lines = distinct_plans(self._planner.styled(_GREEDY).lines(view), _TEMPTING)
        others = [it for it in lines if _sheet(it.party) != _sheet(best.party)]
        worth = self._planner.evaluator(view, view.seat).worth
        clear = (it for it in others if worth(it.party) <= worth(best.party) - _CLEARLY_LESS)
        return next(clear, min(others, key=lambda it: worth(it.party), default=None))

    def _best(self, view: Position) -> TurnPlan:
        return self._ranked(view)[0]

    def _ranked(self, view: Position) -> list[TurnPlan]:
        """Return the most promising ways to finish the turn, valued by the deeper search, the best first."""

        def search() -> list[TurnPlan]:
            planner = self._planner
            if planner.foresees(view):
                lines = planner.lines_against(self._with_likely_rivals(view, view.seat, view.party))
            else:
                lines = planner.lines(view)
            deep = (
                it._replace(worth=self._deep_worth(view, view.seat, it.party))
                for it in distinct_plans(lines, _CANDIDATES)
            )
            return sorted(deep, key=lambda line: -line.worth)

        return _cached(self._lines, repr(view), search)

    def _deep_worth(self, view: Position, seat: int, party: Party) -> float:
        """Return the worth of ending the turn with this party, or of having it between rounds."""
        table = finish_round(self._planner, self._with_likely_rivals(view, seat, party))

        def tried() -> float:
            return self._calibrated(
                fmean(self._lookahead.worths(table, seat)), self._book.rounds - table.round
            )

        # Neither the way that a party walked nor the dice that it used has any bearing on what is to come.
        sheets = [
            replace(it, path=(), digits=(), triggers=tuple(sorted(it.triggers, key=repr)))
            for it in table.parties
        ]
        return _cached(
            self._worths,
            repr((seat, replace(table, parties=(), opening=(), deals=table.deals[:1]), sheets)),
            tried,
        )

    def _with_likely_rivals(self, view: Position, seat: int, party: Party) -> Position:
        """Return the view with this party in it, and with the turns that the rivals are likeliest to make."""
        parties = view.parties
        if view.phase is Phase.ACT:
            key = repr((seat, view.round, view.roll, view.missions, view.gems_gone, view.opening))
            parties = _cached(self._futures, key, lambda: self._planner.futures(view, seat)[0]).parties
        return replace(view, parties=replaced_at(parties, seat, party))

    def _calibrated(self, estimate: float, turns: int) -> float:
        """Return the mean final score that follows this estimate, with so many turns still to play."""
        if not turns:
            return estimate
        lead = estimate - self._usual_worth
        return self._usual_worth + lead * _LASTING**turns + _FOUND_LATER[not self._book.solo] * turns

    @cached_property
    def _usual_worth(self) -> float:
        return self._before_the_deal(self._engine.start(), 0)

    def _before_the_deal(self, view: Position, seat: int) -> float:
        """Estimate a seat's worth, assuming that the cards' values add up and the better of two is kept."""
        book, party = self._book, view.parties[seat]

        def worth_with(missions: tuple[str, ...], objective: str | None = None) -> float:
            parties = replaced_at(view.parties, seat, replace(party, objective=objective))
            seen = replace(view, missions=missions, parties=parties)
            return self._planner.evaluator(seen, seat).worth(parties[seat])

        total = base = worth_with(view.missions)
        if view.phase is Phase.MISSIONS:
            total += book.rules.missions * fmean([worth_with((key,)) - base for key in book.missions])
        objectives = [key for key in book.objectives if all(key not in d.objectives for d in view.deals)]
        total += _better_of_two([worth_with(view.missions, key) - base for key in objectives])
        plain, powers = worth_with(view.missions, objectives[0]), []
        for key in book.powers:
            if all(key not in deal.powers for deal in view.deals):
                deal = Deal((objectives[0],), (key,))
                keeping = replace(view, phase=Phase.KEEP, seat=seat, deals=(deal,), gifted=())
                powers.append(self._planner.best(keeping).worth - plain)
        return total + _better_of_two(powers)


def _sheet(party: Party) -> object:
    return party.objective, party.power, party_key(party)


def _cached(known: dict[str, T], key: str, find: Callable[[], T]) -> T:
    if key not in known:
        if len(known) >= _CACHE_SIZE:
            known.clear()
        known[key] = find()
    return known[key]


def _better_of_two(values: list[float]) -> float:
    return fmean([max(a, b) for at, a in enumerate(values) for b in values[:at]])


COACHING = Coaching(DungeonCoach, "glory", slight=0.3, heading=lambda: _("Expected glory"), same_dice=True)
