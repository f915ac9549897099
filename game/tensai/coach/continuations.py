"""Plays a move on for a few beats, many times over, with sample dice that two lines can share."""

import math
import random
from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from game.tensai.bots.evaluator import Evaluator
from game.tensai.bots.move_worth import weigh
from game.tensai.bots.normal import quickest
from game.tensai.bots.priorities import priorities_of
from game.tensai.bots.weights import NORMAL
from game.tensai.rules import events
from game.tensai.rules.engine import TensaiEngine
from game.tensai.rules.fighting import removal_chance
from game.tensai.rules.kinds import Number
from game.tensai.rules.moves import Move, Roll
from game.tensai.rules.position import Die, Phase, Position
from game.tensai.rules.rulebook import NEUTRAL
from game.tensai.rules.tipping import Landing, near

_TIPS = 30  # a continuation lasts as many beats as hold about this many tips
_FEWEST_BEATS, _MOST_BEATS = 1, 10
_AROUND = 25  # mm between outlines: a little more than the longest tip of an ordinary die
_WHIM = 0.03  # tips that the normal bot values within this of each other are all tried, as people would


class Strike(NamedTuple):
    """An attack in a continuation, or an encirclement."""

    by: str  # the attacker, or the die whose move closed the last way out
    victim: str
    beat: Number
    chance: Fraction  # that it removes the victim
    pressure: Number  # on the victim beforehand
    left: Number  # the pressure on it afterwards
    turn: int  # which of the continuation's turns makes it
    tips: int  # how many the striker has made since the first turn, this one included
    victim_tips: int
    encircles: bool
    faces: tuple[Number, Number]  # which the striker shows before and after its tip


class Continuation(NamedTuple):
    moves: tuple[Move, ...]
    turns: list[tuple[Position, Landing]]  # each tip, with the table before it
    strikes: list[Strike]
    losses: dict[str, Strike]  # by the id of the die that was removed
    worth: float  # the seat's chance to win at the end
    standing: bool  # whether its side has not fallen by then
    over: bool  # whether it was cut short by that fall or by the end of the game


def last_beat(view: Position, due: Number) -> int:
    """Return the beat up to which a tip is played on. The more crowded the table, the sooner it is.

    It is put off towards the beat on which the die is `due` again, so that a long wait shows its cost.
    """
    dice = (die for die in view.dice if die.side != NEUTRAL)
    tips_a_beat = sum(len(die.kind.faces) / sum(die.kind.faces) for die in dice)
    span = max(_FEWEST_BEATS, min(_MOST_BEATS, round(_TIPS / tips_a_beat)))
    return math.floor(view.beat + max(span, min(due - view.beat, span * 3 // 2)))


class Sampler:
    """Plays every side as the normal bot would.

    A sample fixes the rolls of the first, second and later attacks on each die, whenever they come.
    So two lines differ only through what their first moves change.
    """

    def __init__(self, engine: TensaiEngine, evaluator: Evaluator, dice: int, samples: int) -> None:
        self._engine, self._evaluator = engine, evaluator
        self._totals: dict[object, float] = {}
        self._dice, self._samples = dice, samples
        self._draws: dict[tuple[object, ...], list[float]] = {}
        self._tips: dict[object, list[tuple[Landing, float]]] = {}

    def play(self, view: Position, move: Move, sample: int, until: Number) -> Continuation:
        engine, moves, strikes, losses = self._engine, [move], list[Strike](), dict[str, Strike]()
        tips, attacks = Counter[str](), Counter[str]()
        turns = [(view, way) for way in engine.landings(view) if way.move == move]
        beat, (position, log) = view.beat, engine.apply(view, move)

        def strike(by: str, die: Die, beat: Number, value: Number | None) -> None:
            chance = Fraction(1) if value is None else removal_chance(engine.book, value, die)
            own, fled = (tips[id] - (id == turns[0][1].before.id) for id in (by, die.id))
            pressures = (0, 0) if value is None else (die.pressure, die.pressure + value)
            turn, faces = len(turns) - 1, (turns[-1][1].before.face, turns[-1][1].after.face)
            strikes.append(
                Strike(by, die.id, beat, chance, *pressures, turn, own, fled, value is None, faces)
            )

        while True:
            for event in log:
                if isinstance(event, events.Moved):
                    tips[event.after.id] += 1
                elif isinstance(event, events.Struck):
                    strike(event.attack.attacker, event.defender, beat, event.attack.value)
                    attacks[event.defender.id] += 1
                elif isinstance(event, events.Removed) and event.cause != "fall" and event.beat <= until:
                    if event.cause == "encircled" and turns:
                        strike(turns[-1][1].before.id, event.die, event.beat, None)
                    losses |= {it.victim: it for it in strikes[-1:]}
            beat, standing = position.beat, view.seat not in position.fallen
            if (over := position.phase is Phase.OVER or not standing) or beat > until:
                worth = self._evaluator.chance(position, view.seat)
                return Continuation(tuple(moves), turns, strikes, losses, worth, standing, over)
            if position.phase is Phase.TIP:
                way = self._tip(position, tips, sample)
                turns.append((position, way))
                move, (position, log) = way.move, engine.land(position, way)
            else:
                move = self._other_move(position, attacks, sample)
                position, log = engine.apply(position, move)
            moves.append(move)

    def _tip(self, position: Position, tips: Counter[str], sample: int) -> Landing:
        key = position.dice, position.beat, position.seat, position.fallen
        if (ways := self._tips.get(key)) is None:
            weighed = list(self._weighed(position))
            least = max(total for _way, total in weighed) - _WHIM
            ways = self._tips[key] = [pair for pair in weighed if pair[1] >= least]

        def liking(pair: tuple[Landing, float]) -> float:
            die = pair[0].after
            return pair[1] + _WHIM * self._draw(sample, die.id, tips[die.id], die.face_index)

        return max(ways, key=liking)[0]

    def _weighed(self, position: Position) -> Iterator[tuple[Landing, float]]:
        """Yield each tip with its worth. It is weighed anew only if the dice around it have changed."""
        book = self._engine.book
        now = priorities_of(book, position, NORMAL)
        for way in self._engine.landings(position):
            around = near(position.dice, way.after, _AROUND, book.widest)
            key = way.before, way.after, way.pushes, now.urgency, *now.worth.items(), *around
            if key not in self._totals:
                self._totals[key] = round(weigh(book, position, way, now, NORMAL).total, 9)
            yield way, self._totals[key]

    def _other_move(self, position: Position, attacks: Counter[str], sample: int) -> Move:
        if position.phase is Phase.KEEP:
            return quickest(position)
        if position.phase is Phase.DRIFT:
            seed = self._draw(sample, position.drifting, str(position.beat))
            return self._engine.draw(position, random.Random(seed))
        die = self._engine.defender(position)
        draw = self._draw(sample, die.id, attacks[die.id], position.phase.value)
        return Roll(die.kind.faces[int(draw * len(die.kind.faces))])

    def _draw(self, sample: int, *purpose: object) -> float:
        """Return a sample's number from 0 to 1. Over all the samples, they are evenly spread."""
        if purpose not in self._draws:
            generator, count = random.Random(f"{self._dice} {purpose}"), self._samples
            shift = generator.random()
            self._draws[purpose] = [(n + shift) / count for n in generator.sample(range(count), count)]
        return self._draws[purpose][sample]
