"""Compares the continuations of two tips, and finds the dice whose fates account for the gap."""

import math
import statistics
from collections.abc import Sequence

from game.coach.protocol import Explanation, Finding, Topic
from game.tensai.bots.evaluator import Evaluator
from game.tensai.bots.lookahead import without_far_dice
from game.tensai.coach import wording
from game.tensai.coach.causes import LATER_TIP, Cause, cause_of
from game.tensai.coach.continuations import Continuation, Sampler, last_beat
from game.tensai.coach.wording import IDEAS, RESIGNED
from game.tensai.rules.engine import TensaiEngine
from game.tensai.rules.moves import Move, Resign
from game.tensai.rules.position import Die, Position
from game.tensai.rules.tipping import Landing
from game.words import _, join_sentences

SLIGHT = 0.005  # a smaller gap in the chance to win is not worth a mention
_SURE_GAP, _SURE_FATE = 1.75, 2.5  # standard errors; a fate needs more, as it is the pick of many dice
_LEAST_SHARE = 0.2  # of the continuations; a fate that differs in fewer is not worth a sentence
_MOST_FINDINGS = 3
_MOST = 0.5  # of the cost, which the findings must account for
_NOTABLE = 0.25  # of the cost, and of the continuations; a lesser finding is told only if it is needed
_REPLAYS = 3  # samples tried on the whole of a large table, to find one that shows the finding


class Comparison:
    """A tip that was made, or a resignation if `made` is None, played on beside a better tip."""

    def __init__(
        self,
        engine: TensaiEngine,
        evaluator: Evaluator,
        view: Position,
        made: Landing | None,
        best: Landing,
        dice: int,
        samples: int,
    ) -> None:
        self._book, self._view, self._made, self._best = engine.book, view, made, best
        self._moves: tuple[Move, Move] = made.move if made else Resign(), best.move
        self._chance = evaluator.chance(view, view.seat)
        self._part = part = without_far_dice(engine.book, view, (made or best).before)
        self._until = last_beat(part, (made or best).after.due)
        self._sampler = Sampler(engine, evaluator, dice, samples)
        self._played, self._better = (
            [self._sampler.play(part, move, n, self._until) for n in range(samples)] for move in self._moves
        )
        self._pairs = list(zip(self._played, self._better, strict=True))
        self._gaps = [better.worth - played.worth for played, better in self._pairs]
        self.gap = statistics.fmean(self._gaps)
        self.is_clear = abs(self.gap) >= SLIGHT and _clear(self._gaps, _SURE_GAP)

    def figures(self) -> dict[Topic, tuple[float, float]]:
        """Return how often each die is lost. The figure is the same whichever idea it is put down to."""
        found = {(idea, die.id): self._lost(die) for die in self._part.dice for idea in IDEAS}
        return found | {(RESIGNED, "side"): (0.0, statistics.fmean(it.standing for it in self._better))}

    def explanation(self) -> Explanation[Move] | None:
        if self.gap <= 0 or not self.is_clear:
            return None
        book, view = self._book, self._view
        if not self._made:
            figures = self.figures()[RESIGNED, "side"]
            text = wording.resignation(book, view, self._until, figures[1], self._chance)
            return self._shown([Finding(RESIGNED, "side", text, self.gap, *figures)], None)
        costs, told = self._costs(), self._findings(self._made, _("the better tip"))
        findings = [finding for finding, _cause in told]
        # A mere exchange, in which each tip loses a different die, explains nothing.
        exchange = sum(cost for cost, _die in costs) < _NOTABLE * self.gap
        if exchange or sum(it.cost for it in findings) < _MOST * self.gap:
            return None if self._blames_later_tip(costs) else Explanation(self.gap)
        # A die that is spared only because the game ends sooner is no trade.
        cost, die = costs[-1]
        traded = sum(self._gain(die.id, *pair) for pair in self._pairs if not any(it.over for it in pair))
        if -cost > _MOST * costs[0][0] and -traded >= _LEAST_SHARE * len(self._pairs):
            said = [findings[-1].text, wording.drawback(book, view, die, self._lost(die))]
            findings[-1] = findings[-1]._replace(text=join_sentences(said))
        return self._shown(findings, told[0][1])

    def drawback(self, made: Landing) -> str:
        """Say for a hint what goes wrong after the tip made, or return "" if nothing does."""
        told = self._findings(made, _("the hinted tip"), hint=True)
        return told[0][0].text if told else ""

    def _findings(self, made: Landing, better: str, hint: bool = False) -> list[tuple[Finding, Cause]]:
        """Return the weightiest fates whose cause can be told, with that cause. Own losses come first."""
        book, view, told, named = self._book, self._view, list[tuple[Finding, Cause]](), 0.0
        untold = False  # a larger loss of one's own, which a missed attack must not stand in for
        for cost, die in self._costs() if self.gap > 0 else ():
            lost = self._lost(die)
            notable = min(cost / self.gap, 1 - named / self.gap, abs(lost[0] - lost[1])) > _NOTABLE
            if cost <= 0 or len(told) == _MOST_FINDINGS or (named >= _MOST * self.gap and not notable):
                continue
            own = die.side == view.seat
            lines = (self._played, self._better) if own else (self._better, self._played)
            cause = cause_of(book, die.id, *lines)
            if not cause or cause.mechanism == LATER_TIP or (untold and not own):
                untold |= own
            elif cause.mechanism or made.before.id in (die.id, *(step[0].by for step in cause.steps)):
                words = wording.CauseWords(book, view, made, self._best, better, cause)
                said = [] if told or hint else words.temptation()
                text = join_sentences([*said, *words.sentences(self._until, lost)])
                share = min(cost, self.gap - named)
                told.append((Finding(wording.idea_of(cause, own, made), die.id, text, share, *lost), cause))
                named += share
            else:
                untold = True
        return sorted(told, key=lambda it: book.piece[it[0].subject].side != view.seat)

    def _blames_later_tip(self, costs: list[tuple[float, Die]]) -> bool:
        """Say whether the gap is mostly due to dice of one's own that a later tip could still have saved."""
        own = [(cost, die) for cost, die in costs if cost > 0 and die.side == self._view.seat]
        causes = [(cost, cause_of(self._book, die.id, self._played, self._better)) for cost, die in own]
        return sum(cost for cost, it in causes if it and it.mechanism == LATER_TIP) >= _MOST * self.gap

    def _lost(self, die: Die) -> tuple[float, float]:
        played, better = (
            statistics.fmean(die.id in it.losses for it in line) for line in (self._played, self._better)
        )
        return played, better

    def _gain(self, id: str, played: Continuation, better: Continuation) -> int:
        """Return 1 if the better line saves this die of one's own or removes this enemy, and -1 if worse."""
        removed = (id in better.losses) - (id in played.losses)
        return -removed if self._book.piece[id].side == self._view.seat else removed

    def _costs(self) -> list[tuple[float, Die]]:
        """Return the dice whose fates clearly differ, with what each costs, the highest first."""
        gains = {die: [self._gain(die.id, *pair) for pair in self._pairs] for die in self._part.dice}
        nets = [sum(column) for column in zip(*gains.values(), strict=True)]
        if not any(nets):
            return []
        worth_of_a_die = max(0.0, statistics.linear_regression(nets, self._gaps, proportional=True).slope)
        shares = {die: statistics.fmean(row) for die, row in gains.items() if _clear(row, _SURE_FATE)}
        costs = [(worth_of_a_die * share, die) for die, share in shares.items() if abs(share) >= _LEAST_SHARE]
        return sorted(costs, key=lambda pair: -round(pair[0], 9))

    def _shown(self, findings: list[Finding], cause: Cause | None) -> Explanation[Move]:
        """Add the most ordinary pair of continuations that this cause parts, up to the end of its beat."""
        chain = [it for step in cause.steps for it in step] if cause else []
        victim = chain[0].victim if chain else ""

        def shows(played: Continuation, better: Continuation) -> bool:
            end = played.losses.get(victim) or better.losses.get(victim)
            told = end and any((it.by, it.beat) == (end.by, end.beat) for it in chain)
            return not chain or bool(told and self._gain(victim, played, better) > 0)

        showing = [n for n, pair in enumerate(self._pairs) if shows(*pair)]
        usual = statistics.median(self._gaps[n] for n in showing)
        for n in sorted(showing, key=lambda n: round(abs(self._gaps[n] - usual), 9))[:_REPLAYS]:
            until = next(
                (it.losses[victim].beat for it in self._pairs[n] if victim in it.losses), self._until
            )
            played, better = (self._sampler.play(self._view, move, n, until) for move in self._moves)
            if shows(played, better):
                contrast = wording.contrast(self._book, self._view, self._best)
                named = " ".join(dict.fromkeys(id for it in chain for id in (it.by, victim)))
                return Explanation(
                    self.gap, tuple(findings), played.moves, better.moves, None, contrast, named
                )
        return Explanation(self.gap)  # It happened only because the far dice of a large table were left out.


def _clear(gains: Sequence[float], errors: float) -> bool:
    """Say whether a mean differs from zero by so many standard errors."""
    return abs(statistics.fmean(gains)) > errors * statistics.stdev(gains) / math.sqrt(len(gains))
