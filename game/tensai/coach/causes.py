"""Says what a tip had to do with a die's fate. Each cause is read from the continuations or the table."""

import statistics
from collections import Counter
from fractions import Fraction
from typing import NamedTuple

from msgspec.structs import replace

from game.tensai.coach.continuations import Continuation, Strike
from game.tensai.rules import beats, odds
from game.tensai.rules.position import Die, Position
from game.tensai.rules.rulebook import Rulebook
from game.tensai.rules.tipping import Landing
from game.tensai.rules.wording.dice import beat_name, die_name, distinct_die_name, percentage
from game.words import _, join_sentences

RESIGNED = "resigned"
_USUAL = 0.4  # of the continuations in which a die's fates part: how many the cause named must cover


class Cause(NamedTuple):
    idea: str
    text: str


def resignation(book: Rulebook, view: Position, until: int, standing: float, chance: float) -> str:
    counts = beats.standing(book, view)
    return _(
        "Resigned with {own} dice against {other}. Played on, the side still stands on beat {beat} in {n} of "
        "10 continuations, and has about {percent}% to win.",
        own=counts.pop(view.seat),
        other=max(counts.values()),
        beat=until,
        n=_in_ten(standing),
        percent=percentage(Fraction(chance)),
    )


class Causes:
    def __init__(
        self,
        book: Rulebook,
        view: Position,
        made: Landing,
        best: Landing,
        played: list[Continuation],
        better: list[Continuation],
    ) -> None:
        self._book, self._view, self._made, self._best = book, view, made, best
        self._played, self._better = played, better
        self._dice = {die.id: die for die in view.dice}
        self._same_die = made.before.id == best.before.id

    def of(self, die: Die, until: int, lost: tuple[float, float]) -> Cause | None:
        """Return why a die fares differently, or None if no plain link leads from the tip to its fate."""
        own = die.side == self._view.seat
        lines = zip(*((self._played, self._better) if own else (self._better, self._played)), strict=True)
        ends = [one.losses[die.id] for one, other in lines if die.id in one.losses.keys() - other.losses]
        by, count = Counter(it.by for it in ends).most_common(1)[0]
        strike = statistics.mode(it for it in ends if it.by == by)
        cause = (self._own_loss if own else self._enemy_spared)(die, strike)
        if not cause or count < _USUAL * len(ends):
            return None
        fields = {"die": self._name(die), "beat": until, "n": _in_ten(lost[0]), "better": _in_ten(lost[1])}
        outcome = (
            _("{die} is lost by beat {beat} in {n} of 10 continuations; after the better tip, in {better}.", **fields)
            if own
            else _("{die} is removed by beat {beat} in {n} of 10 continuations; after the better tip, in {better}.", **fields)
        )
        return cause._replace(text=join_sentences([cause.text, outcome]))

    def _own_loss(self, die: Die, strike: Strike) -> Cause | None:
        made, best, enemy = self._made, self._best, self._dice[strike.by]
        said = self._fields(die, strike) | {"enemy": self._name(enemy), "friend": self._name(die)}
        if strike.encircles and enemy.side == die.side:
            if enemy.id != made.before.id or strike.tips > 1:
                return None
            return Cause("encircled", _("Tipped to {face}, the {die} leaves {friend} encircled.", **said))
        if die.id == made.before.id:
            return self._mover_lost(strike, said)
        if self._ways_out(made, die) < self._ways_out(best, die) and (strike.encircles or strike.victim_tips):
            return Cause(
                "blocked-friend",
                _("Tipped to {face}, the {die} stands in the way of {friend}, which then cannot get clear of {enemy}.", **said),
            )
        if self._lost_before(self._better, enemy, strike) - self._lost_before(self._played, enemy, strike) > 0.15:
            ends = [it.losses[enemy.id] for it in self._better if enemy.id in it.losses]
            if first := self._enemy_spared(enemy, statistics.mode(ends)):
                then = _("That enemy goes on to strike {friend} on beat {beat}.", **said)
                return first._replace(text=join_sentences([first.text, then]))
        if any(pushed.id == enemy.id for pushed, _after in made.pushes):
            return Cause("bad-push", _("Tipped to {face}, the {die} pushes {enemy} to where it can strike {friend} on beat {beat}.", **said))
        if any(pushed.id == enemy.id for pushed, _after in best.pushes):
            return Cause("unguarded-friend", _("Tipped to {face}, the {die} leaves {enemy} free to strike {friend} on beat {beat}. The better tip pushes that enemy aside.", **said))
        if self._chance(made, enemy, die) > self._chance(best, enemy, die):
            return Cause("unguarded-friend", _("Tipped to {face}, the {die} leaves {enemy} free to strike {friend} on beat {beat}. The better tip blocks its way.", **said))
        if self._struck(self._better, enemy, best.before) - self._struck(self._played, enemy, best.before) > 0.3:
            return Cause("unguarded-friend", _("Tipped to {face}, the {die} leaves {enemy} free to strike {friend} on beat {beat}. The better tip draws its attack away.", **said))
        return None

    def _mover_lost(self, strike: Strike, said: dict[str, object]) -> Cause:
        made, best = self._made.after, self._best.after
        if strike.victim_tips > 1:
            return Cause("no-retreat", _("Tipped to {face}, the {die} must tip again on beat {due}, and does not get clear of {enemy}, which strikes it on beat {beat}.", **said))
        if strike.encircles:
            return Cause("encircled", _("Tipped to {face}, the {die} stands where {enemy} can close its last way out on beat {beat}.", **said))
        if self._same_die and best.due < made.due and best.due <= strike.beat:
            return Cause("long-wait", _("Showing {face}, the {die} cannot move until beat {due}, so {enemy} can attack it on beat {beat}, at {percent}%.", **said))
        return Cause("exposed-die", _("Tipped to {face}, the {die} stands where {enemy} can attack it on beat {beat}, at {percent}%.", **said))

    def _enemy_spared(self, die: Die, strike: Strike) -> Cause | None:
        made, best, friend = self._made, self._best, self._dice[strike.by]
        if friend.side != self._view.seat:
            return None
        said = self._fields(die, strike) | {"enemy": self._name(die), "friend": self._name(friend)}
        got, jab = (self._blow(way, die) for way in (made, best))
        at_once = friend.id == best.before.id and strike.tips == 1
        if not self._same_die and (at_once or jab):
            said["friend"] = self._name(best.before)
            return Cause("wrong-order", _("The {die} tips too soon: {friend} should strike {enemy} first.", **said))
        if strike.encircles and (at_once or friend.id == best.before.id or self._ways_out(best, die) < self._ways_out(made, die)):
            return Cause("missed-encirclement", _("Tipped to {face}, the {die} leaves {enemy} a way out. After the better tip it can be encircled on beat {beat}.", **said))
        if at_once and got:
            said["got"] = percentage(got.chance)
            return Cause("weak-attack", _("Tipped to {face}, the {die} attacks {enemy} at {got}%, where the better tip has {percent}%.", **said))
        if at_once:
            return Cause("missed-attack", _("Tipped to {face}, the {die} passes up an attack on {enemy} at {percent}%.", **said))
        if friend.id == best.before.id == made.before.id:
            if made.after.due > strike.beat:
                return Cause("long-wait", _("Showing {face}, the {die} cannot tip again until beat {due}. After the better tip it can attack {enemy} on beat {beat}, at {percent}%.", **said))
            return Cause("out-of-reach", _("The better tip lines the {die} up to attack {enemy} on beat {beat}, at {percent}%. Tipped to {face}, it has no such blow.", **said))
        pressure = [it.defender.pressure + it.attack.value if it else die.pressure for it in (got, jab)]
        if strike.pressure >= pressure[1] > pressure[0]:
            said["pressure"] = beat_name(pressure[1])
            return Cause("missed-combination", _("The better tip leaves pressure {pressure} on {enemy}, so {friend} can finish it on beat {beat}, at {percent}%.", **said))
        if self._chance(best, friend, die) > self._chance(made, friend, die):
            if any(pushed.id == die.id for pushed, _after in best.pushes):
                return Cause("missed-combination", _("The better tip pushes {enemy} to where {friend} can strike it on beat {beat}, at {percent}%.", **said))
            if any(pushed.id == die.id for pushed, _after in made.pushes):
                return Cause("bad-push", _("Tipped to {face}, the {die} pushes {enemy} away from {friend}, which could have struck it on beat {beat}, at {percent}%.", **said))
            return Cause("blocked-friend", _("Tipped to {face}, the {die} stands in the way of {friend}, which could have struck {enemy} on beat {beat}, at {percent}%.", **said))
        if self._struck(self._better, die, best.before) - self._struck(self._played, die, best.before) > 0.3:
            return Cause("missed-combination", _("The better tip draws {enemy} into attacking, and {friend} can then strike it on beat {beat}, at {percent}%.", **said))
        return None

    def _fields(self, die: Die, strike: Strike) -> dict[str, object]:
        tipped = self._made.after
        return {
            "die": tipped.kind.title,
            "face": tipped.face,
            "due": beat_name(tipped.due),
            "beat": beat_name(strike.beat),
            "percent": percentage(strike.chance),
        }

    def _name(self, die: Die) -> str:
        if die.id == self._made.before.id:
            return _("the {die}", die=die.kind.title)
        return distinct_die_name(self._book, self._view, die)

    def _blow(self, way: Landing, die: Die) -> odds.Blow | None:
        return next((it for it in odds.blows(self._book, self._view, way) if it.defender.id == die.id), None)

    def _next_ways(self, way: Landing, die: Die) -> tuple[Position, list[Landing]]:
        after = replace(self._view, dice=way.applied(self._view.dice))
        return after, odds.next_ways(self._book, after.dice, after.die(die.id) or die, after.fallen)

    def _ways_out(self, way: Landing, die: Die) -> int:
        return len(self._next_ways(way, die)[1])

    def _chance(self, way: Landing, attacker: Die, victim: Die) -> Fraction:
        """Return the best chance that the attacker's next tip has against the victim, once a tip is made."""
        after, ways = self._next_ways(way, attacker)
        blows = (blow for it in ways for blow in odds.blows(self._book, after, it))
        return max((it.chance for it in blows if it.defender.id == victim.id), default=Fraction(0))

    @staticmethod
    def _struck(line: list[Continuation], by: Die, victim: Die) -> float:
        return statistics.fmean(any((s.by, s.victim) == (by.id, victim.id) for s in it.strikes) for it in line)

    @staticmethod
    def _lost_before(line: list[Continuation], die: Die, strike: Strike) -> float:
        return statistics.fmean(die.id in it.losses and it.losses[die.id].beat <= strike.beat for it in line)


def _in_ten(share: float) -> int:
    return round(10 * share)
