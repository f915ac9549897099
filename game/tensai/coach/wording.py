"""Puts the cause of a mistake into words, and names the habit behind it."""

import functools
from collections import Counter
from collections.abc import Callable, Sequence
from fractions import Fraction
from statistics import mode
from typing import Any

from game.coach.commentary import tenths
from game.coach.protocol import Finding
from game.tensai.coach.causes import Cause
from game.tensai.rules import beats
from game.tensai.rules.analysis import odds
from game.tensai.rules.kinds import Number
from game.tensai.rules.position import Die, Position
from game.tensai.rules.rulebook import Rulebook
from game.tensai.rules.tipping import Landing
from game.tensai.rules.wording.dice import beat_name, die_name, distinct_die_name, percentage
from game.words import _, ngettext

RESIGNED = "resigned"
# The idea behind each mechanism: when a die of one's own is lost, and when an enemy is spared.
_IDEAS = {
    "wait": ("long-wait", "long-wait"),
    "too-slow": ("long-wait", "long-wait"),
    "order": ("wrong-order", "wrong-order"),
    "way-out": ("blocked-friend", "missed-combination"),
    "in-the-way": ("unguarded-friend", "blocked-friend"),
    "backed": ("unguarded-friend", "blocked-friend"),
    "pushed-in": ("bad-push", "missed-combination"),
    "pushed-clear": ("unguarded-friend", "bad-push"),
}
IDEAS = {"exposed-die", "encircled", "missed-attack"}.union(*_IDEAS.values())


def idea_of(cause: Cause, own: bool, made: Landing) -> str:
    strike = cause.parting
    if own and strike.encircles and cause.mechanism == "way-out":
        return "encircled"
    if cause.mechanism in _IDEAS:
        return _IDEAS[cause.mechanism][not own]
    if own:
        return "exposed-die" if strike.victim == made.before.id else "unguarded-friend"
    return "missed-combination" if len({step[0].by for step in cause.steps}) > 1 else "missed-attack"


class CauseWords:
    """Tells a cause. `better` is what the better tip is called."""

    def __init__(
        self, book: Rulebook, view: Position, made: Landing, best: Landing, better: str, cause: Cause
    ) -> None:
        self._book, self._view, self._made, self._best, self._cause = book, view, made, best, cause
        self._own = book.piece[cause.parting.victim].side == view.seat
        tips = _("the tip to {face}", face=made.after.face), better
        self._tips = dict(zip(("one", "other"), tips if self._own else tips[::-1], strict=True))

    def temptation(self) -> list[str]:
        """Grant the attack that the tip played makes, unless the better tip has one as good."""
        blow = max(odds.blows(self._book, self._view, self._made), key=lambda it: it.chance, default=None)
        rival = max((it.chance for it in odds.blows(self._book, self._view, self._best)), default=0)
        if not (blow and blow.chance > rival and self._own):
            return []
        enemy, percent = self._name(blow.defender.id), percentage(blow.chance)
        return [_("The tip does attack {enemy}, at {percent}%.", enemy=enemy, percent=percent)]

    def sentences(self, until: int, lost: tuple[float, float]) -> list[str]:
        """Tell the chain and how often it comes, why the lines part, and how often the die is lost in all."""
        cause = self._cause
        steps = functools.reduce(lambda a, b: _("{step}; then {next}", step=a, next=b), self._steps())
        counts, totals = ([tenths(it) for it in shares] for shares in (cause.shares, sorted(lost)[::-1]))
        chain = _(
            "After {one}, {die} is removed like this in {n} of 10 continuations, against {m} after {other}: "
            "{steps}.",
            die=self._name(cause.parting.victim),
            n=counts[0],
            m=counts[1],
            steps=steps,
            **self._tips,
        )
        total = _(
            "In all, it is removed by beat {beat} in {n}, against {m}.", beat=until, n=totals[0], m=totals[1]
        )
        return [it for it in (chain, total if totals != counts else "", self._mechanism()) if it]

    def _name(self, id: str) -> str:
        die = next(it for it in self._view.dice if it.id == id)
        tipped = id == self._made.before.id
        return _("the tipped {die}", die=die.kind.title) if tipped else name(self._book, self._view, die)

    def _steps(self) -> list[str]:
        said, tips, last = [], Counter[str](), ""
        for strikes in self._cause.steps:
            it, n = strikes[0], mode(it.tips for it in strikes)
            if (moved := mode(it.victim_tips for it in strikes)) > tips[it.victim]:
                more, last = moved - tips[it.victim], ""
                said.append(ngettext("it makes its next tip", "it makes {n} more tips", more))
            words = {
                "by": _("the same die") if it.by == last else self._name(it.by),
                "beat": _usual([it.beat for it in strikes], beat_name),
                "percent": _usual([it.chance for it in strikes], lambda it: str(percentage(it))),
                "pressure": _usual([it.pressure for it in strikes], beat_name),
            }
            first, face = mode(it.faces for it in strikes if it.tips == n)
            if n - tips[it.by] == 2 and not self._own:
                words["by"] = _(
                    "{by}, tipping to {first} and then to {face},", by=words["by"], first=first, face=face
                )
            elif n - tips[it.by] > 1 and it.by != it.victim:
                words["by"] = _("{by}, in {n} tips,", by=words["by"], n=n - tips[it.by])
            elif n > tips[it.by] and not self._own:
                words["by"] = _("{by}, tipping to {face},", by=words["by"], face=face)
            if it.encircles and self._book.piece[it.by].side == self._book.piece[it.victim].side:
                said.append(_("a tip by {by} leaves it encircled on beat {beat}", **words))
            elif it.encircles:
                said.append(_("{by} encircles it on beat {beat}", **words))
            elif words["percent"] == "0":
                said.append(_("{by} puts pressure on it on beat {beat}", **words))
            elif words["pressure"] != "0":
                said.append(
                    _("{by} attacks it on beat {beat}, at {percent}% with pressure {pressure}", **words)
                )
            else:
                said.append(_("{by} attacks it on beat {beat} at {percent}%", **words))
            tips[it.by], tips[it.victim], last = n, moved, it.by
        return said

    def _mechanism(self) -> str:
        made, strike, same = self._made.after, self._cause.parting, self._cause.other or self._cause.parting
        said = self._tips | {
            "die": self._name(made.id),
            "by": self._name(strike.by),
            "first": self._name(self._best.before.id),
            "face": made.face,
            "shown": self._best.after.face,
            "due": beat_name(made.due),
            "beat": beat_name(same.beat),
            "percent": percentage(same.chance),
            "left": beat_name(same.left),
            "more": beat_name(strike.left),
        }
        wait = _("Showing {face}, {die} cannot move until beat {due}", **said)
        return {
            "place": _("After {other}, it lands out of reach of the attack on beat {beat}.", **said),
            "wait": _("{wait}; after {other}, it tips away in time.", wait=wait, **said),
            "too-slow": _("{wait}, too late for the attack on beat {beat}.", wait=wait, **said),
            "cornered": _("It has to tip again, and by then it has no safe tip."),
            "no-attack": _("With {other}, {die} does not attack it.", **said),
            "out-of-reach": _("After {other}, no tip of {die} reaches it by beat {beat}.", **said),
            "face": _(
                "After {other} it shows {shown}, and against that face the attack has {percent}%.", **said
            ),
            "covered": _(
                "After {other}, {by} holds back: attacking leaves it {percent}% to be lost.", **said
            ),
            "odds": _("After {other}, the attack by {by} on beat {beat} has only {percent}%.", **said),
            "pressure": _(
                "After {other}, the attack by {by} on beat {beat} leaves pressure {left}, not {more}.", **said
            ),
            "order": _("The order matters: {first} had to tip before {die}.", **said),
            "struck-first": _("After {other}, {die} can remove {by} first.", **said),
            "way-out": _("After {other}, it keeps a way out.", **said)
            if strike.victim == made.id
            else _("After {one}, {die} blocks a way out that stays open after {other}.", **said),
            "pushed-in": _("It is the push made by {one} that brings the two within reach.", **said),
            "pushed-clear": _("The push made by {other} takes it out of reach of {by}.", **said),
            "backed": _("After {other}, {die} stands behind it, so {by} cannot push in to attack.", **said),
            "in-the-way": _("After {other}, {die} stands in the way of {by}.", **said),
        }.get(self._cause.mechanism, "")


def _usual(values: list[Number], written: Callable[[Any], str]) -> str:
    """Write a figure, or the range of its middle half if it varies."""
    ordered = sorted(values)
    low, high = written(ordered[len(values) // 4]), written(ordered[-1 - len(values) // 4])
    return low if low == high else f"{low}–{high}"


def drawback(book: Rulebook, view: Position, die: Die, lost: tuple[float, float]) -> str:
    """Grant what the worse tip does better, which is often why it was tempting."""
    said = {"die": name(book, view, die), "n": tenths(lost[1]), "m": tenths(lost[0])}
    return _("In return, {die} is removed in {n} of 10 after the better tip, against {m}.", **said)


def contrast(book: Rulebook, view: Position, best: Landing) -> str:
    return _("The better tip turns {die} to {face}.", die=name(book, view, best.before), face=best.after.face)


def resignation(book: Rulebook, view: Position, until: int, standing: float, chance: float) -> str:
    counts = beats.standing(book, view)
    return _(
        "Resigned with {own} dice against {other}, and about {percent}% to win. Played on, the side still "
        "stands on beat {beat} in {n} of 10 continuations.",
        own=counts.pop(view.seat),
        other=max(counts.values()),
        percent=percentage(Fraction(chance)),
        beat=until,
        n=tenths(standing),
    )


def name(book: Rulebook, view: Position, die: Die) -> str:
    """Name a die, and say where it is if its side has another of the same kind with the same face."""
    twins = [it for it in view.of(die.side) if (it.kind.title, it.face) == (die.kind.title, die.face)]
    if len(twins) < 2:
        return distinct_die_name(book, view, die)
    others = [it for it in twins if it.id != die.id]
    leads = {
        _("leftmost"): min(it.x - die.x for it in others),
        _("rightmost"): min(die.x - it.x for it in others),
        _("topmost"): min(die.y - it.y for it in others),
        _("bottommost"): min(it.y - die.y for it in others),
        _("middle one"): 0,
    }
    where = max(leads, key=leads.__getitem__)
    return _("{die} (the {where} showing {face})", die=die_name(book, die.id), face=die.face, where=where)


def lesson(idea: str, findings: Sequence[Finding]) -> str:
    title, advice = habit(idea)
    return _("One mistake came up more than once: {title}. {advice}", title=title.lower(), advice=advice)


def habit(idea: str) -> tuple[str, str]:
    return {
        "exposed-die": (
            _("Tipping into danger"),
            _("Before you tip, see which enemies move first and where they can reach."),
        ),
        "long-wait": (
            _("Showing a high face near the enemy"),
            _("A die waits as many beats as it shows, so near an enemy a low face often gets in first."),
        ),
        "encircled": (
            _("Getting encircled"),
            _("Leave each die that touches an enemy at least two ways to tip."),
        ),
        "blocked-friend": (
            _("Blocking a friend"),
            _("Before a die lands beside a friend, see where that friend needs to tip next."),
        ),
        "unguarded-friend": (
            _("Leaving a friend unguarded"),
            _("When an enemy threatens a waiting friend, look for a tip that blocks, pushes or removes it."),
        ),
        "bad-push": (
            _("Pushing an enemy the wrong way"),
            _("Before you push, see whom the enemy can then reach, and who can still reach it."),
        ),
        "wrong-order": (
            _("Tipping dice in the wrong order"),
            _("When several dice are due, see first which of them can open the way for another."),
        ),
        "missed-attack": (
            _("Missing the best attack"),
            _("Compare the odds of every tip, and see what the die could strike with the tip after it."),
        ),
        "missed-combination": (
            _("Missing a combination"),
            _("A weak blow, a push or a closed way out can let a friend finish the enemy."),
        ),
        RESIGNED: (
            _("Resigning too soon"),
            _("One fight can turn a battle, so play on while your side stands."),
        ),
    }[idea]
