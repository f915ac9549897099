"""Finds what a tip had to do with a die's fate. Each cause is read from the continuations or the table."""

from collections import Counter
from fractions import Fraction
from statistics import fmean, mode
from typing import NamedTuple

from msgspec.structs import replace

from game.tensai.coach.continuations import Continuation, Strike
from game.tensai.rules import odds
from game.tensai.rules.kinds import Number
from game.tensai.rules.position import Die, Position
from game.tensai.rules.rulebook import Rulebook
from game.tensai.rules.tipping import Landing

_USUAL = 0.45  # of the continuations: what happens in so many is told as what happens
_MAIN = 1 / 3  # of the removals that only one line has: the least that the striker named must make
_OFTENER = 0.2  # of the continuations: the least difference between two lines that makes a cause


class Cause(NamedTuple):
    link: str  # how the tip leads to the strike; `wording.IDEAS` lists the links
    strike: Strike  # the commonest way in which the die is removed
    usual: bool  # whether that very strike is made in most continuations, so that its odds can be quoted
    opening: Strike | None  # the striker's usual first attack on the die, if that is an earlier one
    joined: bool  # whether other dice often remove it instead
    figure: Number = 0  # what the link quotes besides: the other line's chance, or a pressure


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
        self._same_die = made.before.id == best.before.id

    def of(self, die: Die) -> Cause | None:
        """Return why a die fares differently, or None if no plain link leads from the tip to its fate."""
        own = die.side == self._view.seat
        losing, other = (self._played, self._better) if own else (self._better, self._played)
        pairs = zip(losing, other, strict=True)
        ends = [one.losses[die.id] for one, two in pairs if die.id in one.losses.keys() - two.losses]
        by, count = Counter(it.by for it in ends).most_common(1)[0]
        strike = mode(it for it in ends if it.by == by)
        first = _usual_attack(losing, by, die.id)
        later = [it for it in ends if it.by == by and it.tips > strike.tips]
        if strike == first and strike.by != self._best.before.id and len(later) > _MAIN * count:
            strike = mode(later)  # The first blow's odds would not account for the figure.
        earlier = first and first.tips < strike.tips and (own or by != self._best.before.id or first.tips > 1)
        usual = fmean(strike in it.strikes for it in losing) >= _USUAL
        cause = Cause("", strike, usual, first if earlier else None, count < (1 - _MAIN) * len(ends))
        if die.id == self._made.before.id:
            return self._mover_lost(cause)
        link = self._friend_lost(strike) if own else self._enemy_spared(strike)
        if not link or count < _MAIN * len(ends):
            return None
        figure = (
            self._blow(self._made, die.id) if link == "weak-attack" else self._pressure(self._best, die.id)
        )
        return cause._replace(link=link, figure=figure)

    def _mover_lost(self, cause: Cause) -> Cause | None:
        made, best, strike, first = self._made, self._best, cause.strike, cause.opening or cause.strike
        if self._is_friend(strike.by):
            return cause._replace(link="shuts-itself-in") if strike.by == strike.victim else None
        if first.victim_tips > 1:
            return cause._replace(link="no-retreat") if first.victim_tips == 2 else None
        if strike.encircles:
            return cause._replace(link="shut-in")
        other = _usual_attack(self._better, strike.by, strike.victim)
        if cause.usual and other and other.beat == strike.beat and other.chance < strike.chance:
            return cause._replace(link="weak-face", figure=other.chance)
        walks_in = self._reach(made, strike) and not self._reach(best, strike)
        could_leave = self._same_die and made.after.due > strike.beat >= best.after.due
        return cause._replace(link="caught-waiting" if could_leave and not walks_in else "exposed")

    def _friend_lost(self, strike: Strike) -> str:
        made, best = self._made, self._best
        if self._is_friend(strike.by):
            return "shuts-friend-in" if (strike.by, strike.tips) == (made.before.id, 1) else ""
        if strike.victim == best.before.id:
            return "friend-first"
        if strike.tips == 1 and self._reach(made, strike) > self._reach(best, strike):
            if _pushes(made, strike.by):
                return "pushes-at-friend"
            return "unpushed" if _pushes(best, strike.by) else "unshielded"
        hemmed = len(self._ways(made, strike.victim)[1]) < len(self._ways(best, strike.victim)[1])
        if hemmed and not made.pushes and not best.pushes and (strike.encircles or strike.victim_tips):
            return "hems-friend-in"
        if _gone(self._better, strike) - _gone(self._played, strike) > _OFTENER:
            return "enemy-left"
        return ""

    def _enemy_spared(self, strike: Strike) -> str:
        made, best, enemy = self._made, self._best, strike.victim
        if not self._is_friend(strike.by):
            return ""
        by_best = strike.by == best.before.id
        at_once = by_best and strike.tips == 1
        if not self._same_die and (at_once or self._blow(best, enemy)):
            return "strike-first"
        if strike.encircles and (
            by_best or len(self._ways(best, enemy)[1]) < len(self._ways(made, enemy)[1])
        ):
            return "way-out"
        if at_once:
            got = self._blow(made, enemy)
            return "" if got >= strike.chance else "weak-attack" if got else "no-attack"
        if by_best and self._same_die and made.after.due > strike.beat:
            return "no-jab" if self._pressure(best, enemy) and not strike.victim_tips else "too-slow"
        if not strike.victim_tips and self._pressure(best, enemy) > self._pressure(made, enemy):
            return "no-pressure"
        if by_best:
            fewer = _as_good(self._better, strike) - _as_good(self._played, strike) > _OFTENER
            return "not-lined-up" if self._same_die and fewer and strike.tips <= 3 else ""
        if strike.tips == 1 and self._reach(best, strike) > self._reach(made, strike):
            if _pushes(best, enemy):
                return "no-push"
            return "pushes-away" if _pushes(made, enemy) else "blocks-blow"
        played, better = (_usual_attack(it, best.before.id, enemy) for it in (self._played, self._better))
        if (
            self._same_die
            and better
            and not played
            and strike.pressure
            and better.victim_tips == strike.victim_tips
        ):
            return "no-later-pressure"
        return ""

    def _is_friend(self, id: str) -> bool:
        return self._book.piece[id].side == self._view.seat

    def _blow(self, way: Landing, id: str) -> Fraction:
        blows = odds.blows(self._book, self._view, way)
        return next((it.chance for it in blows if it.defender.id == id), Fraction(0))

    def _pressure(self, way: Landing, id: str) -> Number:
        """Return the pressure that a tip's attack leaves on a die, or 0 if it makes none."""
        blows = odds.blows(self._book, self._view, way)
        return next((it.defender.pressure + it.attack.value for it in blows if it.defender.id == id), 0)

    def _ways(self, way: Landing, id: str) -> tuple[Position, list[Landing]]:
        """Return the table after a tip, and the ways in which a die could then move."""
        after = replace(self._view, dice=way.applied(self._view.dice))
        die = after.die(id)
        return after, odds.next_ways(self._book, after.dice, die, after.fallen) if die else []

    def _reach(self, way: Landing, strike: Strike) -> Fraction:
        """Return the best chance that the striker's next tip has against the victim, after a tip."""
        after, ways = self._ways(way, strike.by)
        blows = (blow for it in ways for blow in odds.blows(self._book, after, it))
        return max((it.chance for it in blows if it.defender.id == strike.victim), default=Fraction(0))


def _pushes(way: Landing, id: str) -> bool:
    return any(before.id == id for before, _after in way.pushes)


def _usual_attack(line: list[Continuation], by: str, victim: str) -> Strike | None:
    """Return one die's first attack on another, if it is the same in most continuations."""
    firsts = [next((it for it in one.strikes if (it.by, it.victim) == (by, victim)), None) for one in line]
    return usual if firsts.count(usual := mode(firsts)) >= _USUAL * len(line) else None


def _as_good(line: list[Continuation], strike: Strike) -> float:
    """Return how often the striker attacks the victim at these odds or better."""
    pair = strike.by, strike.victim
    return fmean(
        any((it.by, it.victim) == pair and it.chance >= strike.chance for it in one.strikes) for one in line
    )


def _gone(line: list[Continuation], strike: Strike) -> float:
    """Return how often the striker has been removed by the beat of its strike."""
    return fmean(strike.by in one.losses and one.losses[strike.by].beat <= strike.beat for one in line)
