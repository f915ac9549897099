"""Hints and reviews for Tensai, which measure a move by the chance to win."""

import random
from collections.abc import Sequence

from game.coach.protocol import Advice, Coaching, Explanation, Topic
from game.tensai.bots.evaluator import Evaluator
from game.tensai.bots.expert import ExpertBot, has_fallen
from game.tensai.bots.lookahead import TRUST, Lookahead, without_far_dice
from game.tensai.bots.normal import NormalBot, quickest
from game.tensai.coach import reasons
from game.tensai.coach.alternatives import alternatives
from game.tensai.coach.commentary import landing_of
from game.tensai.coach.comparison import SLIGHT, Comparison
from game.tensai.rules import beats
from game.tensai.rules.analysis.forecast import with_follow_up
from game.tensai.rules.engine import TensaiEngine
from game.tensai.rules.moves import Move
from game.tensai.rules.position import Phase, Position
from game.tensai.rules.tipping import Landing
from game.words import join_sentences

_ALTERNATIVES_SEARCHED = 4
_CROWDED = 24  # dice; on a fuller table each continuation takes longer, so there are fewer
_SAMPLES, _FEWER_SAMPLES = 96, 60  # a hint uses two thirds as many
_CAUTION = 0.4
_OWN_TIP = 0.5  # of the best gap: with so much, a tip of the same die is named rather than a change of order
_NOISE = 0.002  # the search cannot tell tips apart by less


class TensaiCoach:
    def __init__(self, engine: TensaiEngine) -> None:
        self._engine, self._evaluator = engine, Evaluator(engine)
        self._expert = ExpertBot(engine, self._evaluator)
        self._lookahead = Lookahead(engine, self._evaluator)

    def worth(self, position: Position, seat: int) -> float:
        return self._evaluator.chance(position, seat)

    def advise(self, view: Position) -> Advice[Move]:
        """Return the expert's tip, with what happens after the one that a player might well prefer."""
        if has_fallen(view):
            return self._quick_advice(view)
        engine = self._engine
        way, *others = (option.landing for option in self._expert.options(view, _generator(view)))
        foreseen = {it: with_follow_up(engine, view, it) for it in (way, *others)}
        tempting, reason = reasons.more_tempting(way, foreseen), reasons.for_moving(engine, view, way)
        # A tip that attacks nothing is explained by what goes wrong after the other that looks best.
        quiet = [it for it in NormalBot(engine).options(view) if it[0] in others and not foreseen[way].chance]
        second = max(quiet, key=lambda it: it[1].total)[0] if quiet else None
        if not (other := tempting or second):
            return Advice((way.move,), reason)
        compared = Comparison(engine, self._evaluator, view, other, way, 0, _samples(view) * 2 // 3)
        fault = compared.drawback(other)
        if tempting and not (compared.gap < 0 and compared.is_clear):
            fault = fault or reasons.greater_risk(foreseen[other], foreseen[way])
        if fault:
            question = reasons.temptation(engine.book, view, other, foreseen[other], foreseen[way])
            return Advice((way.move,), join_sentences([reason, question, fault]))
        if tempting:  # Nothing speaks against it, so it is the hint.
            return Advice((other.move,), reasons.for_moving(engine, view, other))
        return Advice((way.move,), reason)

    def _quick_advice(self, view: Position) -> Advice[Move]:
        if view.phase is Phase.KEEP:
            keep = quickest(view)
            return Advice((keep,), reasons.for_keeping(self._engine.book.piece[keep.die].kind))
        if has_fallen(view):
            way = NormalBot(self._engine).pick(view, _generator(view))
        else:
            way = self._expert.options(view, _generator(view))[0].landing
        return Advice((way.move,), reasons.for_moving(self._engine, view, way))

    def judge(self, view: Position, played: Sequence[Move]) -> Advice[Move]:
        """Return the best move and the cost of the one played.

        A fallen side has nothing to lose, and resigning costs the whole chance to win.
        """
        if has_fallen(view) or not played:
            return self._quick_advice(view)
        book, die = self._engine.book, view.die(getattr(played[0], "die", ""))
        ways = beats.ways(book, view, die) if die else []
        if (made := next((way for way in ways if way.move == played[0]), None)) is None:
            return self._quick_advice(view)._replace(reason="", cost=self.worth(view, view.seat))
        gaps = self._gaps(view, made, alternatives(self._engine, view, made))
        spread = [0.0, *(now + TRUST * (later - now) for now, later in gaps.values())]
        stake = max(spread) - min(spread)
        costs = {way: _cautious_gap(*gap) for way, gap in gaps.items()}
        if (cost := max(costs.values(), default=0.0)) > _NOISE:
            own = [way for way in costs if way.before == made.before and costs[way] >= _OWN_TIP * cost]
            best = max(own or costs, key=costs.__getitem__)
            return Advice((best.move,), "", costs[best], stake=stake)
        said, edge = [reasons.for_moving(self._engine, view, made)], 0.0
        leads = {way: _cautious_gap(-now, -later) for way, (now, later) in gaps.items()}
        second = min(leads, key=leads.__getitem__, default=None)
        # A lead that the odds of the two tips do not show could not be explained, so it is not claimed.
        if second and leads[second] > 0 and (why := reasons.advantage(self._engine, view, made, second)):
            said, edge = [*said, why], leads[second]
        return Advice((made.move,), join_sentences(said), edge=edge, stake=stake)

    def explain(
        self, view: Position, played: Sequence[Move], better: Sequence[Move], dice: int = 0
    ) -> Explanation[Move] | None:
        compared = self._compare(view, played, better, dice, _samples(view))
        return compared.explanation() if compared else None

    def measure(
        self, view: Position, played: Sequence[Move], better: Sequence[Move], dice: int, samples: int
    ) -> tuple[float, dict[Topic, tuple[float, float]]]:
        compared = self._compare(view, played, better, dice, samples)
        return (compared.gap, compared.figures()) if compared else (0.0, {})

    def _compare(
        self, view: Position, played: Sequence[Move], better: Sequence[Move], dice: int, samples: int
    ) -> Comparison | None:
        made, best = (landing_of(self._engine, view, line) for line in (played, better))
        if has_fallen(view) or not best or made == best:
            return None
        return Comparison(self._engine, self._evaluator, view, made, best, dice, samples)

    def prefers(self, view: Position, other: Landing, made: Landing) -> bool:
        """Say whether another move is clearly better than the one that was made."""
        return _cautious_gap(*self._gaps(view, made, [other])[other]) > _NOISE

    def _gaps(
        self, view: Position, made: Landing, others: list[Landing]
    ) -> dict[Landing, tuple[float, float]]:
        """Return how much better each promising alternative is, both at once and after a search."""
        if not others:
            return {}
        part = without_far_dice(self._engine.book, view, made.before)
        now = {way: self.worth(self._engine.land(part, way)[0], view.seat) for way in (made, *others)}
        tried = sorted(others, key=lambda way: -round(now[way], 9))[:_ALTERNATIVES_SEARCHED]
        own, *later = self._lookahead.chances(view, [made, *tried])
        return {way: (now[way] - now[made], chance - own) for way, chance in zip(tried, later, strict=True)}


def _samples(view: Position) -> int:
    return _FEWER_SAMPLES if len(view.dice) > _CROWDED else _SAMPLES


def _generator(view: Position) -> random.Random:
    return random.Random(" ".join(f"{die.id} {die.x} {die.y} {die.due}" for die in view.dice))


def _cautious_gap(now: float, later: float) -> float:
    """Return the gap between two moves, reduced by a share of the disagreement between its two estimates.

    The best of several noisy estimates is too high, so unreduced gaps would add up to twice the real loss.
    """
    return round(now + TRUST * (later - now) - _CAUTION * abs(later - now), 9)


COACHING = Coaching(TensaiCoach, "chance", slight=SLIGHT)
