"""Plays two lines on with the same dice, and words the ways in which their outcomes part."""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate
from math import sqrt
from statistics import fmean, stdev

from game.bots import continuations
from game.bots.coach import Explanation, Finding, Topic
from game.bots.continuations import Continuation, Pair, tenths
from game.dungeon.bots.planner import Planner
from game.dungeon.bots.search import Moves
from game.dungeon.coach.commentary import party_after
from game.dungeon.coach.contrast import begun_only_in, only_in
from game.dungeon.coach.outcomes import Measure, Part, Thing, parts
from game.dungeon.coach.playing_on import Ending, PlayingOn
from game.dungeon.rules.moves import Move, Roll
from game.dungeon.rules.position import Position
from game.dungeon.rules.score import score
from game.words import _, join_sentences, listed

_FEWEST = 10  # sets of sample dice
_TURNS, _HINT_TURNS = 300, 140  # the work allowed for a mistake and for a hint
# How many standard errors a difference needs. An event is picked from many, so it needs more.
_PART_ERRORS, _EVENT_ERRORS = 2.0, 3.0
_EVENT_GAP = 0.3  # the least difference between two shares that is worth a sentence
_AMOUNT_GAP = 0.15  # the same for two means
_ROUNDS_GAP = 1.2  # the same for the rounds in which an ability or an item is had
_MOST_NAMED = 3


class Comparison:
    """Two whole turns from one position, and their continuations. A hint has less time than a review."""

    def __init__(
        self, planner: Planner, start: Position, played: Moves, better: Moves, hint: bool = False
    ) -> None:
        self._engine, self._book = planner.engine, planner.engine.book
        self._start, self._lines, self._hint = start, (played, better), hint
        # A hint stops early, except on cards: they pay at the end, so it saves its time on the rivals.
        self._no_rivals = hint and not start.round and not self._book.solo
        rounds = max(1, _HINT_TURNS // (2 * _FEWEST * self._book.seats))
        self._last_round = self._book.rounds
        if hint and start.round:
            self._last_round = min(self._last_round, start.round + rounds)
        self._playing = PlayingOn(planner, start, self._last_round, self._no_rivals)
        self._parts = parts(self._book, start)
        self._endings: list[list[Ending]] = []

    def measure(self, dice: int, samples: int) -> tuple[float, dict[Topic, tuple[float, float]]]:
        self._play(dice, samples)
        pairs = self._pairs()
        return continuations.mean_gap(pairs), continuations.mean_figures(pairs)

    def explain(self, cost: float, dice: int, most_samples: int) -> Explanation[Move] | None:
        """Account for `cost`, or return None if the continuations show less than half of it."""
        self._play(dice, min(most_samples, self._samples(_TURNS)))
        pairs = self._pairs()
        if not continuations.is_borne_out(pairs, cost / 2):
            return None
        shares = self._shares(cost)
        findings: list[Finding] = []
        for part in self._clear_parts():
            named = sum(it.cost for it in findings)
            if len(findings) < _MOST_NAMED and named < 0.8 * cost and shares[part] >= max(0.6, cost / 8):
                findings += self._finding(part, shares[part])
        findings.sort(key=lambda it: -it.cost)
        if (named := sum(it.cost for it in findings)) <= cost / 2:
            return None
        if named > cost + 0.5:
            text = join_sentences([findings[-1].text, _offset(shares, named - cost)])
            findings[-1] = findings[-1]._replace(text=text)
        contrast = join_sentences([self._choice([it.idea for it in findings]), *self._put_off(findings)])
        # The search's cost stands, since so few continuations measure it less well.
        return self._cut_short(continuations.explanation(pairs, findings))._replace(
            cost=cost, contrast=contrast
        )

    def recommend(self, most_samples: int) -> str:
        """Say what the better line does that the other does not, and the clearest thing that follows."""
        self._play(0, min(most_samples, self._samples(_HINT_TURNS)))
        things = [it for part in self._clear_parts(_EVENT_ERRORS) for it in self._things(part)]
        things += [it for part in self._parts for it in self._things(part, _EVENT_ERRORS)]
        other, own = self._marks(2, [it.topic[0] for it in things[:1]])
        said = [_("This goes for {own} rather than {other}.", own=own, other=other)] if own and other else []
        said = said or ([_("This goes for {own}.", own=own)] if own else [])
        if self._errors(self._glory) >= _PART_ERRORS:
            things.append(Thing(("", ""), _("Your glory"), self._glory))
        if not things:
            return join_sentences([*said, _("Their continuations show no clear difference.")])
        return join_sentences([*said, self._sentence(things[0])])

    def _samples(self, turns: int) -> int:
        each = 2 * self._book.seats * (self._last_round - self._start.round)
        return max(_FEWEST, turns // each) if each else 2  # No dice follow the last round.

    def _play(self, dice: int, samples: int) -> None:
        self._endings = [self._playing.endings(self._lines, dice, sample) for sample in range(samples)]

    def _glory(self, position: Position) -> int:
        return score(self._book, position.parties[self._start.seat]).total

    def _all_things(self) -> dict[Topic, Thing]:
        return {it.topic: it for part in self._parts for it in (part.amount, *part.events) if it}

    def _pairs(self) -> list[Pair]:
        things = self._all_things()

        def summed_up(ending: Ending) -> Continuation:
            moves, end, _parties = ending
            return Continuation(moves, self._glory(end), {topic: it.of(end) for topic, it in things.items()})

        return [Pair(summed_up(played), summed_up(better)) for played, better in self._endings]

    def _gaps(self, measure: Measure) -> list[float]:
        return [measure(better.position) - measure(played.position) for played, better in self._endings]

    def _means(self, measure: Measure) -> list[float]:
        return [fmean(measure(it.position) for it in line) for line in zip(*self._endings, strict=True)]

    def _errors(self, measure: Measure) -> float:
        """Return how many standard errors the better line leads by."""
        gaps = self._gaps(measure)
        return fmean(gaps) / (stdev(gaps) / sqrt(len(gaps)) + 1e-9)

    def _clear_parts(self, errors: float = _PART_ERRORS) -> list[Part]:
        """Return the parts in which the better line clearly gains, the greatest gain first."""
        clear = [part for part in self._parts if self._errors(part.glory) >= errors]
        return sorted(clear, key=lambda part: -fmean(self._gaps(part.glory)))

    def _shares(self, cost: float) -> dict[Part, float]:
        """Return what each part loses. If the samples show more than `cost`, the losses shrink to fit it."""
        gaps = {part: fmean(self._gaps(part.glory)) for part in self._parts}
        lost = sum(it for it in gaps.values() if it > 0)
        scale = min(1, 1 - (sum(gaps.values()) - cost) / lost)
        return {part: it * scale if it > 0 else it for part, it in gaps.items()}

    def _things(self, part: Part, errors: float = 1.0) -> list[Thing]:
        """Return the part's clearest event, and then its amount if that leads by so many standard errors."""

        def gain(thing: Thing) -> float:
            return thing.sign * fmean(self._gaps(thing.of))

        def is_clear(thing: Thing, least: float, errors: float) -> bool:
            return gain(thing) >= least and thing.sign * self._errors(thing.of) >= errors

        events = [it for it in part.events if is_clear(it, _EVENT_GAP, _EVENT_ERRORS)]
        # A flight says more than the tier that it also misses, and a rival's gem more than one not taken.
        events.sort(key=lambda it: -gain(it) * (2 if it.sign < 0 else 1))
        return events[:1] + [it for it in [part.amount] if it and is_clear(it, _AMOUNT_GAP, errors)]

    def _finding(self, part: Part, glory: float) -> list[Finding]:
        if not (things := self._things(part)):
            return []
        first = things[0]
        # One gem may be lost and another found instead, so the count goes with it.
        told = things if things[-1].topic == ("gems", "gems") else things[:1]
        played, better = self._means(first.of)
        return [Finding(*first.topic, join_sentences(map(self._sentence, told)), glory, played, better)]

    def _sentence(self, thing: Thing) -> str:
        is_event = any(thing in part.events for part in self._parts)
        own, other = self._means(thing.of)
        words = {"thing": thing.words, "other": _("after the better turn")}
        # A hint tells of its own turn first, unless the point is a mishap that it avoids.
        avoids = self._hint and is_event and thing.sign < 0
        if avoids:
            words["other"] = _("this way")
        elif self._hint:
            own, other, words["other"] = other, own, _("the other way")
        no_dice = self._start.round == (self._book.rounds if thing.settled is None else thing.settled)
        text = _figures(words, own, other, is_event, no_dice)
        said = [_("Otherwise: {sentence}", sentence=text) if avoids else text]
        if self._no_rivals and not no_dice:
            said.append(_("This leaves out the race with your rivals."))
        if no_dice and thing.raced:
            said.append(_("This assumes that the rivals play as expected."))
        if self._last_round < self._book.rounds and thing.settled is None:
            said.append(_("This counts up to round {n}.", n=self._last_round))
        return join_sentences(said)

    def _marks(self, most: int, ideas: Sequence[str]) -> tuple[str, str]:
        played, better = (party_after(self._engine, self._start, line) for line in self._lines)
        only = partial(only_in, self._book, self._start.party, most=most, ideas=ideas)
        return only(played, better), only(better, played)

    def _choice(self, ideas: Sequence[str]) -> str:
        own, better = self._marks(3, ideas)
        if own and better:
            return _("You went for {own} instead of {better}.", own=own, better=better)
        if better:
            return _("You passed up {better}.", better=better)
        return _("You went for {own}.", own=own) if own else _("You walked through other rooms.")

    def _put_off(self, findings: Sequence[Finding]) -> list[str]:
        """Name the ability or item that the better line only works towards, if it then comes much sooner."""
        played, better = (party_after(self._engine, self._start, line) for line in self._lines)
        rounds = {
            name: [
                fmean(sum(map(has, it.parties)) for it in line) for line in zip(*self._endings, strict=True)
            ]
            for name, has in begun_only_in(self._book, better, played).items()
        }
        return [
            _(
                "You then have {thing} for {a} rounds on average, against {b}.",
                thing=name,
                a=_mean(a),
                b=_mean(b),
            )
            for name, (a, b) in sorted(rounds.items(), key=lambda it: it[1][0] - it[1][1])[:1]
            if b - a >= _ROUNDS_GAP and not any(name in it.text for it in findings)
        ]

    def _cut_short(self, found: Explanation[Move]) -> Explanation[Move]:
        """End the typical continuations with the round in which the first finding is settled."""
        thing, lines = self._all_things()[found.findings[0].topic], (found.played, found.better)
        ends = [
            [at for at, move in enumerate(line) if isinstance(move, Roll)] + [len(line)] for line in lines
        ]
        figures = []
        for line, stops in zip(lines, ends, strict=True):
            steps = list(
                accumulate(line, lambda it, move: self._engine.apply(it, move)[0], initial=self._start)
            )
            figures.append([thing.of(steps[stop]) for stop in stops])
        gaps = [better - played for played, better in zip(*figures, strict=True)]
        last = min(max(1, gaps.index(gaps[-1])), len(gaps) - 1)
        return found._replace(
            played=found.played[: ends[0][last]], better=found.better[: ends[1][last]], start=self._start
        )


def _figures(words: dict[str, str], own: float, other: float, is_event: bool, no_dice: bool) -> str:
    if is_event and no_dice:
        if own:
            return _("{thing}, which does not happen {other}.", **words)
        return _("{thing} {other}, but not after yours.", **words)
    if is_event:
        a, b = tenths(own), tenths(other)
        return _("{thing} in {a} of 10 continuations, against {b} {other}.", a=a, b=b, **words)
    words = {**words, "a": _mean(own), "b": _mean(other)}
    if no_dice:
        return _("{thing} comes to {a}, against {b} {other}.", **words)
    return _("{thing} comes to {a} on average, against {b} {other}.", **words)


def _mean(value: float) -> str:
    return f"{round(value, 1) + 0:g}".replace("-", "−")


def _offset(shares: dict[Part, float], excess: float) -> str:
    """Name the fewest parts in which the turn played gains enough to make up for `excess`."""
    named: list[Part] = []
    for part in sorted(shares, key=shares.__getitem__):
        named.append(part)
        if (glory := -sum(shares[it] for it in named)) >= excess - 0.5:
            break
    things = listed([it.name for it in named])
    return _("Your turn wins about {n} glory back on {things}.", n=max(1, round(glory)), things=things)
