"""Compares the continuations of two tips, and finds the dice whose fates account for the gap."""

import math
import statistics
from collections.abc import Sequence

from game.bots.coach import Explanation, Finding, Topic
from game.tensai.bots.evaluator import Evaluator
from game.tensai.bots.lookahead import without_far_dice
from game.tensai.coach.causes import RESIGNED, Causes, resignation
from game.tensai.coach.continuations import Continuation, Sampler, last_beat
from game.tensai.coach.ideas import IDEAS
from game.tensai.rules.engine import TensaiEngine
from game.tensai.rules.moves import Move
from game.tensai.rules.position import Die, Position
from game.tensai.rules.tipping import Landing

_SURE_GAP, _SURE_FATE = 1.5, 2.5  # standard errors; a fate needs more, as it is the pick of many dice
_LEAST_SHARE = 0.15  # of the continuations; a fate that differs in fewer is not worth a sentence
_MOST_FINDINGS = 2
_ENOUGH, _NEARLY_ALL = 0.5, 0.75  # of the cost: what the findings must account for, and when they may stop
_REPLAYS = 3  # samples tried on the whole of a large table, to find one that shows the finding


class Comparison:
    """`made` is None if the side resigned."""

    def __init__(
        self,
        engine: TensaiEngine,
        evaluator: Evaluator,
        view: Position,
        moves: tuple[Move, Move],
        made: Landing | None,
        best: Landing,
        dice: int,
        samples: int,
    ) -> None:
        self._engine, self._view, self._moves, self._made, self._best = engine, view, moves, made, best
        self._part = part = without_far_dice(engine.book, view, (made or best).before)
        self._sampler = sampler = Sampler(engine, evaluator, last_beat(part), dice, samples)
        self._played, self._better = ([sampler.play(part, it, n) for n in range(samples)] for it in moves)
        self._gaps = [b.worth - a.worth for a, b in zip(self._played, self._better, strict=True)]
        self.gap = statistics.fmean(self._gaps)

    def figures(self) -> dict[Topic, tuple[float, float]]:
        """Return how often each die is lost. The figure is the same whichever idea it is put down to."""
        found = {(idea, die.id): self._lost(die) for die in self._part.dice for idea in IDEAS}
        return found | {(RESIGNED, "side"): (0.0, statistics.fmean(it.standing for it in self._better))}

    def explanation(self) -> Explanation[Move] | None:
        if not _clear(self._gaps, _SURE_GAP):
            return None
        if not self._made:
            figures = self.figures()[RESIGNED, "side"]
            text = resignation(self._engine.book, self._view, self._sampler.until, figures[1], self.gap)
            return self._shown([Finding(RESIGNED, "side", text, self.gap, *figures)], None)
        causes = Causes(self._engine.book, self._view, self._made, self._best, self._played, self._better)
        findings = list[Finding]()
        for cost, die in self._weightiest():
            left = self.gap - sum(it.cost for it in findings)
            if len(findings) == _MOST_FINDINGS or left <= (1 - _NEARLY_ALL) * self.gap:
                break
            if cause := causes.of(die, self._sampler.until, self._lost(die)):
                findings.append(Finding(cause.idea, die.id, cause.text, min(cost, left), *self._lost(die)))
        if sum(it.cost for it in findings) < _ENOUGH * self.gap:
            return None
        return self._shown(findings, self._view.die(findings[0].subject))

    def _lost(self, die: Die) -> tuple[float, float]:
        played, better = (
            statistics.fmean(die.id in it.losses for it in line) for line in (self._played, self._better)
        )
        return played, better

    def _gain(self, die: Die, played: Continuation, better: Continuation) -> int:
        """Return 1 if the better line saves this die of one's own or removes this enemy, and -1 if worse."""
        removed = (die.id in better.losses) - (die.id in played.losses)
        return -removed if die.side == self._view.seat else removed

    def _weightiest(self) -> list[tuple[float, Die]]:
        """Return the dice that clearly fare worse for the seat after the tip made, with what each costs."""
        pairs = list(zip(self._played, self._better, strict=True))
        gains = {die: [self._gain(die, *pair) for pair in pairs] for die in self._part.dice}
        nets = [sum(column) for column in zip(*gains.values(), strict=True)]
        if not any(nets):
            return []
        worth_of_a_die = statistics.linear_regression(nets, self._gaps, proportional=True).slope
        shares = {die: statistics.fmean(row) for die, row in gains.items() if _clear(row, _SURE_FATE)}
        costs = [(worth_of_a_die * share, die) for die, share in shares.items() if share >= _LEAST_SHARE]
        return sorted(costs, key=lambda pair: -round(pair[0], 9))

    def _shown(self, findings: list[Finding], die: Die | None) -> Explanation[Move]:
        """Add the pair of continuations that shows the die's fate, and whose gap is the most ordinary."""
        pairs = list(zip(self._played, self._better, strict=True))
        showing = [n for n, pair in enumerate(pairs) if not die or self._gain(die, *pair) > 0]
        usual = statistics.median(self._gaps[n] for n in showing)
        for n in sorted(showing, key=lambda n: round(abs(self._gaps[n] - usual), 9))[:_REPLAYS]:
            played, better = (self._sampler.play(self._view, move, n) for move in self._moves)
            if not die or self._gain(die, played, better) > 0:
                break
        return Explanation(self.gap, tuple(findings), played.moves, better.moves)


def _clear(gains: Sequence[float], errors: float) -> bool:
    """Say whether a mean is above zero by so many standard errors."""
    return statistics.fmean(gains) > errors * statistics.stdev(gains) / math.sqrt(len(gains))
