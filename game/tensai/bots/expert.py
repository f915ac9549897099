"""The expert bot, which plays for the best chance of winning."""

import random
from typing import NamedTuple

from game.tensai.bots.evaluator import Evaluator
from game.tensai.bots.lookahead import TRUST, Lookahead
from game.tensai.bots.move_worth import ground_gained
from game.tensai.bots.normal import NormalBot
from game.tensai.bots.priorities import priorities_of
from game.tensai.bots.weights import NORMAL
from game.tensai.rules import beats
from game.tensai.rules.analysis.combinations import set_ups
from game.tensai.rules.engine import TensaiEngine
from game.tensai.rules.moves import Move
from game.tensai.rules.position import Die, Phase, Position
from game.tensai.rules.tipping import Landing

# Small bonuses to the chance of winning. Waiting often pays, so without them two experts would never meet.
_APPROACH = 0.001  # for a whole step straight at the nearest enemy
_PRESSING = 0.01  # added to that late in the game
_NOISE = 0.0005  # the largest random bonus, which stops two bots repeating their moves for ever
# Up to this many tips, within this distance of the best, are played on for a few beats.
_TRIED, _WITHIN = 5, 0.08


class Option(NamedTuple):
    landing: Landing
    chance: float  # the chance of winning after this move
    liking: float  # the chance with the bonuses added, by which the options are ranked


class ExpertBot:
    def __init__(self, engine: TensaiEngine, evaluator: Evaluator | None = None) -> None:
        self._engine = engine
        self._evaluator, self._normal = evaluator or Evaluator(engine), NormalBot(engine)
        self._lookahead = Lookahead(engine, self._evaluator)

    def choose(self, view: Position, generator: random.Random) -> Move:
        if has_fallen(view):
            return self._normal.choose(view, generator)
        return self.options(view, generator)[0].landing.move

    def options(self, view: Position, generator: random.Random, die: Die | None = None) -> list[Option]:
        """Return a due die's tips, and those of friends that would set up a blow for it, best first.

        By default the die is the one that the normal bot would tip. The side must not have fallen.
        """
        engine = self._engine
        die = die or self._normal.pick(view, generator).before
        now = priorities_of(engine.book, view, NORMAL)
        keenness = _APPROACH + _PRESSING * now.urgency
        options = []
        for way in (*beats.ways(engine.book, view, die), *set_ups(engine, view, die)):
            chance = round(self._evaluator.chance(engine.land(view, way)[0], view.seat), 9)
            liking = (
                chance + keenness * ground_gained(engine.book, way, now.prey) + _NOISE * generator.random()
            )
            options.append(Option(way, chance, round(liking, 9)))
        options.sort(key=_best_first)
        close = [it for it in options[:_TRIED] if it.liking > options[0].liking - _WITHIN]
        if len(close) < 2:
            return options
        later = self._lookahead.chances(view, [option.landing for option in close], die)
        tried = (
            it._replace(liking=round(it.liking + TRUST * (chance - it.chance), 9))
            for it, chance in zip(close, later, strict=True)
        )
        return [*sorted(tried, key=_best_first), *(option for option in options if option not in close)]


def _best_first(option: Option) -> float:
    return -option.liking


def has_fallen(view: Position) -> bool:
    """Return whether the side to move has fallen, so that it can no longer win but can still do harm."""
    return view.phase is Phase.KEEP or view.seat in view.fallen
