"""Hints and reviews for Paper Dungeons."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.bots.coach import Advice, Coaching
from game.dungeon.bots.lookahead import Lookahead
from game.dungeon.bots.planner import EXPERT, Planner, Style
from game.dungeon.bots.reasons import reason
from game.dungeon.bots.search import Line
from game.dungeon.rules.engine import DungeonEngine
from game.dungeon.rules.moves import Deal, End, Move
from game.dungeon.rules.position import Phase, Position, changed
from game.dungeon.rules.rounds import begin_turn
from game.dungeon.rules.score import score
from game.words import _

_REMEMBERED = 512


class DungeonCoach:
    def __init__(self, engine: DungeonEngine, style: Style = EXPERT, rolls: int = 14) -> None:
        self._engine, self._book, self._planner = engine, engine.book, Planner(engine, style)
        self._lines: dict[str, Line] = {}
        self._lookahead = Lookahead(self._planner, self._best, rolls)

    def worth(self, position: Position, seat: int) -> float:
        if position.phase is Phase.OVER:
            return score(self._book, position.parties[seat]).total
        view = self._engine.view(position, seat)
        party = view.parties[seat]
        if self._engine.turn(view) == seat and view.phase is not Phase.REWARD and not self._done(view):
            return self._best(view).worth
        if party.objective is None:
            return self._before_the_deal(view, seat)
        if view.phase is Phase.ACT and seat > view.seat:
            coming = replace(view)
            begin_turn(self._book, coming, seat)
            return self._best(coming).worth
        return self._lookahead.worth(view, seat, party)

    def advise(self, view: Position) -> Advice[Move]:
        best = self._best(view)
        return Advice(best.moves, reason(self._planner, view, best, None))

    def judge(self, view: Position, played: Sequence[Move]) -> Advice[Move]:
        """The better line and what was lost. An unfinished turn is taken to go on in the best way."""
        made = tuple(move for move in played if not isinstance(move, End))
        after = view
        for move in made:
            after = self._engine.apply(after, move)[0]
        rest, best = self._best(after), self._best(view)
        own = Line(rest.worth, rest.party, made + rest.moves)
        cost = 0.0
        if own.worth < best.worth - 1e-9:
            cost = self.worth(view, view.seat) - self._lookahead.worth(view, view.seat, own.party)
        if cost < 1e-9:
            return Advice(own.moves, reason(self._planner, view, own, None))
        own = own._replace(worth=best.worth - cost)  # The reason shares out this gap.
        return Advice(best.moves, reason(self._planner, view, best, own), cost)

    def _done(self, view: Position) -> bool:
        return self._engine.legal(view) == [End()]

    def _best(self, view: Position) -> Line:
        key = repr(view)
        if key not in self._lines:
            if len(self._lines) >= _REMEMBERED:
                self._lines.clear()
            self._lines[key] = self._planner.best(view)
        return self._lines[key]

    def _before_the_deal(self, view: Position, seat: int) -> float:
        """A seat's worth if missions, objective and power add up, and the better of two cards is kept."""
        book, party = self._book, view.parties[seat]

        def bare(missions: tuple[str, ...], objective: str | None = None) -> float:
            parties = changed(view.parties, seat, replace(party, objective=objective))
            seen = replace(view, missions=missions, parties=parties)
            return self._planner.evaluator(seen, seat).worth(parties[seat])

        total = base = bare(view.missions)
        if view.phase is Phase.MISSIONS:
            total += book.rules.missions * _mean([bare((key,)) - base for key in book.missions])
        objectives = [key for key in book.objectives if all(key not in d.objectives for d in view.deals)]
        total += _better_of_two([bare(view.missions, key) - base for key in objectives])
        plain, powers = bare(view.missions, objectives[0]), []
        for key in book.powers:
            if all(key not in deal.powers for deal in view.deals):
                deal = Deal((objectives[0],), (key,))
                keeping = replace(view, phase=Phase.KEEP, seat=seat, deals=(deal,), gifted=())
                powers.append(self._best(keeping).worth - plain)
        return total + _better_of_two(powers)


def _mean(values: list[float]) -> float:
    return sum(values) / len(values)


def _better_of_two(values: list[float]) -> float:
    return _mean([max(a, b) for at, a in enumerate(values) for b in values[:at]])


COACHING = Coaching(DungeonCoach, "glory", 0.3, lambda: _("Expected glory"), same_dice=True)
