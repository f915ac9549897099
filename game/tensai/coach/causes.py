"""Finds what a tip had to do with a die's fate. Each cause is read from the continuations or the table."""

from collections import Counter
from fractions import Fraction
from statistics import fmean, mode
from typing import NamedTuple

from msgspec.structs import replace

from game.tensai.coach.continuations import Continuation, Strike
from game.tensai.rules import beats, odds
from game.tensai.rules.engine import TensaiEngine
from game.tensai.rules.forecast import forecast
from game.tensai.rules.kinds import Number
from game.tensai.rules.position import Die, Phase, Position
from game.tensai.rules.tipping import Landing

_USUAL = 0.45  # of the continuations: what happens in so many is told as what happens
_MAIN = 1 / 3  # of the removals that only one line has: the least that the striker named must make
_OFTENER = 0.2  # of the continuations: the least difference between two lines that makes a cause
_SAFE = 0.3  # a tip with a lower chance to lose the die is a way to safety


class Cause(NamedTuple):
    link: str  # how the tip leads to the strike; `wording.IDEAS` lists the links
    strike: Strike  # the commonest way in which the die is removed
    usual: bool  # whether that very strike is made in most continuations, so that its odds can be quoted
    opening: Strike | None  # the striker's usual first attack on the die, if that is an earlier one
    figure: Number = 0  # what the link quotes besides: the other line's chance, or a pressure
    out_of_reach: bool = False  # whether the better tip leaves the striker's next tip no attack on the die


class Causes:
    def __init__(
        self,
        engine: TensaiEngine,
        view: Position,
        made: Landing,
        best: Landing,
        played: list[Continuation],
        better: list[Continuation],
    ) -> None:
        self._engine, self._book = engine, engine.book
        self._view, self._made, self._best = view, made, best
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
        opening = first if earlier else None
        start = opening or strike
        away = own and start.tips == 1 and not start.encircles and self._reach(self._best, start) is None
        cause = Cause("", strike, usual, opening, out_of_reach=away)
        typical = next(it for it in losing if it.losses.get(die.id) == strike)
        if (own and self._could_flee(typical, strike)) or not (self._same_die or self._order_matters()):
            return None  # The fault would be that of a later tip.
        if die.id == self._made.before.id:
            return self._mover_lost(cause)
        link = self._friend_lost(strike, start, typical) if own else self._enemy_spared(strike)
        if not link or count < _MAIN * len(ends):
            return None
        figure = (
            self._blow(self._made, die.id) if link == "weak-attack" else self._pressure(self._best, die.id)
        )
        return cause._replace(link=link, figure=figure)

    def _could_flee(self, line: Continuation, strike: Strike) -> bool:
        """Say whether the lost die had a later tip to make, and could have gone to safety with it."""
        turns = [it for it, mover in self._turns(line) if mover == strike.victim]
        return any(
            forecast(self._book, position, way).risk < _SAFE
            for position in turns
            for way in self._engine.landings(position)
            if way.before.id == strike.victim
        )

    def _order_matters(self) -> bool:
        """Say whether the better tip, which is another die's, is usually spoilt by the time that die tips."""
        book, best = self._book, self._best
        line = mode(it.moves[:4] for it in self._played)
        turns = self._turns(next(it for it in self._played if it.moves[:4] == line))
        then = next((it for it, mover in turns if mover == best.before.id), None)
        if not then or best not in beats.ways(book, then, best.before):
            return True
        return odds.blows(book, then, best) != odds.blows(book, self._view, best)

    def _hems_in(self, line: Continuation, strike: Strike) -> bool:
        """Say whether the tipped die is still in a friend's way when that is encircled or has to move."""
        turns = [(it, mover) for it, mover in self._turns(line) if it.die(strike.victim)]
        if not turns or self._made.pushes or self._best.pushes:
            return False
        then = next((it for it, mover in turns if mover == strike.victim), turns[-1][0])
        friend, wall = then.die(strike.victim), then.die(self._made.after.id)
        if not (friend and wall) or (wall.x, wall.y) != (self._made.after.x, self._made.after.y):
            return False
        moved = tuple(self._best.after if it is wall else it for it in then.dice)
        now, otherwise = (odds.next_ways(self._book, it, friend, then.fallen) for it in (then.dice, moved))
        return len(now) < len(otherwise)

    def _turns(self, line: Continuation) -> list[tuple[Position, str]]:
        """Return the table before each later tip of a continuation, and the id of the die that makes it."""
        position, turns = self._view, []
        for move in line.moves:
            if position.phase is Phase.TIP:
                turns.append((position, getattr(move, "die", "")))
            position = self._engine.apply(position, move)[0]
        return turns[1:]

    def _mover_lost(self, cause: Cause) -> Cause | None:
        made, best, strike, first = self._made, self._best, cause.strike, cause.opening or cause.strike
        if not self._same_die or first.victim_tips > 1:
            return None
        if self._is_friend(strike.by):
            return cause._replace(link="shuts-itself-in") if strike.by == strike.victim else None
        if strike.encircles:
            return cause._replace(link="shut-in")
        other = _usual_attack(self._better, strike.by, strike.victim)
        if cause.usual and other and other.beat == strike.beat and other.chance < strike.chance:
            return cause._replace(link="weak-face", figure=other.chance)
        walks_in = self._reach(made, strike) and not self._reach(best, strike)
        could_leave = made.after.due > strike.beat >= best.after.due
        return cause._replace(link="caught-waiting" if could_leave and not walks_in else "exposed")

    def _friend_lost(self, strike: Strike, first: Strike, line: Continuation) -> str:
        made, best = self._made, self._best
        if self._is_friend(strike.by):
            return "shuts-friend-in" if (strike.by, strike.tips) == (made.before.id, 1) else ""
        if strike.victim == best.before.id:
            return "friend-first"
        if first.tips == 1 and (self._reach(made, first) or 0) > (self._reach(best, first) or 0):
            if _pushes(made, strike.by):
                return "pushes-at-friend"
            return "unpushed" if _pushes(best, strike.by) else "unshielded"
        hemmed = self._same_die and (strike.encircles or strike.victim_tips) and self._hems_in(line, strike)
        return "hems-friend-in" if hemmed else ""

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
        if strike.tips == 1 and (self._reach(best, strike) or 0) > (self._reach(made, strike) or 0):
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

    def _reach(self, way: Landing, strike: Strike) -> Fraction | None:
        """Return the best chance that the striker's next tip has against the victim, if it can attack it."""
        after, ways = self._ways(way, strike.by)
        blows = (blow for it in ways for blow in odds.blows(self._book, after, it))
        return max((it.chance for it in blows if it.defender.id == strike.victim), default=None)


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
