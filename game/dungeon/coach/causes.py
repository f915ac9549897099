"""Plays two turns on with the same dice, and says what the worse one did and what follows from that.

The final score is divided into parts, such as each boss and each mission. A part in which the better turn
clearly leads is a loss, and the losses that have the same link to the turn are one cause. A link is confirmed
but not isolated: the turns differ in other ways too, which may add to the same loss.
"""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate
from statistics import fmean

from game.coach.commentary import tenths
from game.coach.protocol import Explanation, Finding, Topic
from game.dungeon.bots.planner import Planner
from game.dungeon.bots.search import Moves
from game.dungeon.coach.commentary import party_after
from game.dungeon.coach.contrast import only_in
from game.dungeon.coach.links import Link, Links
from game.dungeon.coach.outcomes import Amount, Measure, Mishap, Part, parts
from game.dungeon.coach.playing_on import PlayingOn
from game.dungeon.coach.samples import Samples
from game.dungeon.rules.bosses import lair_due, predicted_fight
from game.dungeon.rules.moves import Move, Roll
from game.dungeon.rules.position import Position
from game.dungeon.rules.score import score
from game.words import _, figure, join_sentences, listed, local

_FEWEST = 10  # sets of sample dice
_TURNS, _HINT_TURNS = 240, 140  # the work allowed for a mistake and for a hint
_PART_ERRORS = 1.5  # the standard errors by which the better turn must lead in a part of the score
_LEAST = 2  # the glory that a cause must account for
_MOST_CAUSES, _MOST_PARTS = 3, 3
_LINK_IDEAS = "crossing", "ability", "fight", "power", "walk", "lair"

Cause = list[tuple[Part, Link]]  # the losses that follow from one link, the greatest first


class Comparison:
    """Two whole turns from one view, and their continuations. A hint has less time than a review."""

    def __init__(
        self, planner: Planner, view: Position, worse: Moves, better: Moves, hint: bool = False
    ) -> None:
        self._planner, self._engine, self._book = planner, planner.engine, planner.engine.book
        self._view, self._lines, self._hint = view, (worse, better), hint
        self._worse, self._better = (party_after(self._engine, view, line) for line in self._lines)
        # A hint stops early, except on cards: they pay at the end, so it saves its time on the rivals.
        self._rivals = not self._book.solo and not (hint and not view.round)
        self._last_round = self._book.rounds
        if hint and view.round:
            rounds = max(1, _HINT_TURNS // (2 * _FEWEST * (1 + self._rivals)))
            self._last_round = min(self._last_round, view.round + rounds)
        self._parts = parts(self._book, view)
        self._measures: dict[Topic, Measure] = {
            (idea, it.topic[1]): it.of
            for part in self._parts
            for it in (part.amount, *part.mishaps)
            if it
            for idea in (it.topic[0], *_LINK_IDEAS)
        }
        self._samples = Samples([])

    def measure(self, dice: int, samples: int) -> tuple[float, dict[Topic, tuple[float, float]]]:
        self._play(dice, samples)
        figures = {topic: self._samples.means(measure) for topic, measure in sorted(self._measures.items())}
        return fmean(self._samples.gaps(self._glory)), {topic: (a, b) for topic, (a, b) in figures.items()}

    def explain(self, cost: float, dice: int, most_samples: int) -> Explanation[Move] | None:
        """Account for `cost` if the continuations show half of it. Causes are told only if they do too."""
        self._play(dice, min(most_samples, self._affordable(_TURNS)))
        if not self._samples.bear_out(self._glory, cost / 2):
            return None
        findings: list[Finding] = []
        causes = self._causes(_("Your turn"))
        for cause in sorted(causes, key=lambda it: not _resurrects(it)):
            room = len(findings) < _MOST_CAUSES and sum(it.cost for it in findings) < 0.8 * cost
            if room and self._loss(cause) >= (_LEAST if _resurrects(cause) else max(_LEAST, cost / 8)):
                findings.append(self._finding(cause))
        findings.sort(key=lambda it: -it.cost)
        if (named := sum(it.cost for it in findings)) <= cost / 2:
            return Explanation(cost)
        # What the turn played gains elsewhere is taken off its losses, so that they never exceed the cost.
        findings = [it._replace(cost=it.cost * min(1, cost / named)) for it in findings]
        findings[-1] = findings[-1]._replace(text=join_sentences([findings[-1].text, *self._flights()]))
        # The search's cost stands, since so few continuations measure it less well.
        contrast = self._choice([it.idea for it in findings])
        return Explanation(cost, tuple(findings), *self._typical(findings[0]), contrast)

    def recommend(self, most_samples: int) -> str:
        """Say what the better turn does that the other does not, and the other's clearest fault."""
        self._play(0, min(most_samples, self._affordable(_HINT_TURNS)))
        turn = _("That turn") if self._view.round else _("The other choice")
        causes = [it for it in self._causes(turn) if self._loss(it) >= _LEAST]
        findings = [self._finding(cause[:1]) for cause in causes[:1]]
        other, own = self._marks(2, [it.idea for it in findings])
        said = [_("This goes for {own}.", own=own)] if own else []
        if (lair := lair_due(self._book, self._view)) and not predicted_fight(
            self._book, self._better, lair
        ).tier:
            said.append(_("It flees from the {boss}.", boss=local(lair.boss.name)))
        if (damage := self._better.damage - self._view.party.damage) > 2:
            said.append(_("It takes {n} damage.", n=damage))
        if self._view.round or not findings:
            said.append(_("A tempting turn goes for {other} instead.", other=other or _("other rooms")))
        if not findings:
            if self._samples.errors(self._glory) < _PART_ERRORS:
                return join_sentences([*said, _("Their continuations show no clear difference.")])
            lead = _mean(self._samples.lead(self._glory))
            behind = _(
                "After round {n} it is {glory} glory behind, on average.", n=self._last_round, glory=lead
            )
            return join_sentences([*said, behind])
        return join_sentences([*said, findings[0].text])

    def _affordable(self, turns: int) -> int:
        each = 2 * (1 + self._rivals) * (self._last_round - self._view.round)
        # No dice follow the last round, so only the rivals' turns can vary.
        return max(_FEWEST, turns // each) if each else _FEWEST if self._rivals else 2

    def _play(self, dice: int, samples: int) -> None:
        playing = PlayingOn(self._planner, self._view, self._last_round, self._rivals)
        self._samples = Samples([playing.endings(self._lines, dice, sample) for sample in range(samples)])

    def _glory(self, position: Position) -> int:
        return score(self._book, position.parties[self._view.seat]).total

    def _loss(self, cause: Cause) -> float:
        return sum(self._samples.lead(part.glory) - link.gain for part, link in cause)

    def _causes(self, turn: str) -> list[Cause]:
        """Group the clear losses by their links, the greatest first. A loss without a link is left out."""
        samples = self._samples
        links = Links(self._planner, self._view, self._worse, self._better, samples, turn)
        clear = [
            it
            for it in self._parts
            if samples.errors(it.glory) >= _PART_ERRORS and samples.lead(it.glory) >= 1
        ]
        clear.sort(key=lambda it: -samples.lead(it.glory))
        left = {part: [it for it in links.to(part) if it.mishap or samples.amount(part)] for part in clear}
        causes: list[Cause] = []
        while keys := dict.fromkeys(link.key for found in left.values() for link in found):
            groups = (
                [
                    (part, link)
                    for part, found in left.items()
                    for link in [it for it in found if it.key == key][:1]
                ]
                for key in keys
            )
            causes.append(max((group[:_MOST_PARTS] for group in groups), key=self._loss))
            left = {part: found for part, found in left.items() if part not in dict(causes[-1])}
        return causes

    def _finding(self, cause: Cause) -> Finding:
        link = next((it for _part, it in cause if it.mishap), cause[0][1])
        # What an item or an ability does explains more than the glory printed on it.
        root = next((it for _part, it in cause if it.means), link)
        mishaps = [
            it.mishap
            for part, it in cause
            if it.mishap and (it is link or part.kind == "damage" or not self._samples.amount(part))
        ]
        # One gem may be lost and another found instead, so the count goes with it.
        counted = [part for part, it in cause if it.mishap not in mishaps or part.kind == "gems"]
        amounts = [it for part in counted if (it := self._samples.amount(part))]
        said = [root.words, *map(self._mishap, mishaps), *([self._amounts(amounts)] if amounts else [])]
        first = link.mishap or amounts[0]
        worse, better = self._samples.means(first.of)
        idea, subject = first.topic
        return Finding(
            root.idea or idea,
            subject,
            join_sentences(filter(None, said)),
            self._loss(cause),
            worse,
            better,
            root.means,
        )

    def _mishap(self, mishap: Mishap) -> str:
        worse, better = self._samples.means(mishap.of)
        words = {"thing": mishap.words, "a": tenths(worse), "b": tenths(better)}
        if mishap.raced:
            return _(
                "{thing} in {a} of 10 continuations with guessed rivals, against {b} otherwise.", **words
            )
        if self._view.round == (mishap.settled or self._book.rounds) and (worse, better) == (1, 0):
            return _("{thing} as a result.", thing=mishap.words)
        if self._last_round < (mishap.settled or self._book.rounds):
            return _(
                "{thing} up to round {n} in {a} of 10 continuations, against {b} otherwise.",
                n=self._last_round,
                **words,
            )
        return _("{thing} in {a} of 10 continuations, against {b} otherwise.", **words)

    def _amounts(self, amounts: Sequence[Amount]) -> str:
        means = [(it, [*map(_mean, self._samples.means(it.of))]) for it in amounts]
        things = listed([_("{amount} rather than {b}", amount=it.words(a), b=b) for it, (a, b) in means])
        if self._last_round < self._book.rounds:
            return _("After round {n} that leaves {things}, on average.", n=self._last_round, things=things)
        if self._view.round == self._book.rounds:
            return _("The game then ends with {things}.", things=things)
        return _("On average the game then ends with {things}.", things=things)

    def _flights(self) -> list[str]:
        """Say from which bosses the better turn mostly flees, where the worse one fights."""
        seat, said = self._view.seat, []
        for at, lair in enumerate(self._book.lairs):
            fled = partial(lambda at, it: not it.parties[seat].fights[at].tier, at)
            if self._samples.lead(fled) >= 0.5:
                words = _(
                    "The better turn accepts a flight from the {boss} ({n} glory).",
                    boss=local(lair.boss.name),
                    n=figure(lair.season.flee_glory),
                )
                said.append(words)
        return said

    def _marks(self, most: int, ideas: Sequence[str]) -> tuple[str, str]:
        only = partial(only_in, self._book, self._view.party, most=most, ideas=ideas)
        return only(self._worse, self._better), only(self._better, self._worse)

    def _choice(self, ideas: Sequence[str]) -> str:
        own, better = self._marks(2, ideas)
        if own and better:
            return _("The better turn goes for {better} instead of {own}.", own=own, better=better)
        return _("The better turn goes for {better}.", better=better or _("other rooms"))

    def _typical(self, finding: Finding) -> tuple[Moves, Moves, Position]:
        """Return two continuations that show a finding, up to the round that settles it, and their start."""
        measure = self._measures[finding.topic]
        worse, better = self._samples.typical(self._glory, measure, finding.better - finding.played)
        start, lines = worse.start, (worse.moves, better.moves)
        ends = [
            [at for at, move in enumerate(line) if isinstance(move, Roll)] + [len(line)] for line in lines
        ]
        figures = []
        for line, stops in zip(lines, ends, strict=True):
            steps = list(accumulate(line, lambda it, move: self._engine.apply(it, move)[0], initial=start))
            figures.append([measure(steps[stop]) for stop in stops])
        gaps = [two - one for one, two in zip(*figures, strict=True)]
        last = min(max(1, gaps.index(gaps[-1])), len(gaps) - 1)
        return worse.moves[: ends[0][last]], better.moves[: ends[1][last]], start


def _resurrects(cause: Cause) -> bool:
    return any(part.kind == "damage" and link.mishap for part, link in cause)


def _mean(value: float) -> str:
    return f"{round(value, 1) + 0:g}".replace("-", "−")
