"""The bot that plays for the best chance to win, and the ladder that it tops."""

import random
from functools import partial
from typing import NamedTuple

from game.bots.bot import BotLevels, RandomBot
from game.tensai.bots.campaign_styles import in_style
from game.tensai.bots.evaluator import Evaluator
from game.tensai.bots.lookahead import TRUST, Lookahead, corner
from game.tensai.bots.move_worth import gain
from game.tensai.bots.normal import NormalBot
from game.tensai.bots.priorities import stance
from game.tensai.bots.weights import EASY, NORMAL
from game.tensai.rules.engine import TensaiEngine
from game.tensai.rules.moves import Move
from game.tensai.rules.position import Phase, Position
from game.tensai.rules.tipping import Landing

# Its temper, in chance to win. Waiting often pays, so without these two experts would never meet.
_APPROACH = 0.001  # for a whole step straight at the nearest enemy
_PRESSING = 0.01  # added to that as the game grows old
_WHIM = 0.0005  # the most that chance adds to an option, so that no dance repeats for ever
# The likeliest tips are played on for a few beats, and judged partly by what comes of them.
_TRIED, _WITHIN = 5, 0.05


class Option(NamedTuple):
    landing: Landing
    chance: float  # to win, after it
    liking: float  # the same, with the bot's temper


class ExpertBot:
    def __init__(self, engine: TensaiEngine, evaluator: Evaluator | None = None) -> None:
        self._engine = engine
        self._evaluator, self._normal = evaluator or Evaluator(engine), NormalBot(engine)
        self._lookahead = Lookahead(engine, self._evaluator)

    def choose(self, view: Position, generator: random.Random) -> Move:
        if has_fallen(view):
            return self._normal.choose(view, generator)
        return self.options(view, generator)[0].landing.move

    def options(self, view: Position, generator: random.Random) -> list[Option]:
        """Every tip of the standing side that is to tip, the best first."""
        engine = self._engine
        now = stance(engine.book, view, NORMAL)
        keenness = _APPROACH + _PRESSING * now.urgency
        options = []
        for way in engine.landings(view):
            chance = round(self._evaluator.chance(engine.land(view, way)[0], view.seat), 9)
            liking = chance + keenness * gain(engine.book, way, now.prey) + _WHIM * generator.random()
            options.append(Option(way, chance, round(liking, 9)))
        options.sort(key=_dislike)
        moving = corner(view, options[0].landing.before)
        close = [
            it for it in options if it.landing.before.id in moving and it.liking > options[0].liking - _WITHIN
        ]
        if len(close := close[:_TRIED]) < 2:
            return options
        later = self._lookahead.chances(view, [option.landing for option in close])
        tried = (
            it._replace(liking=round(it.liking + TRUST * (chance - it.chance), 9))
            for it, chance in zip(close, later, strict=True)
        )
        return [*sorted(tried, key=_dislike), *(option for option in options if option not in close)]


def _dislike(option: Option) -> float:
    return -option.liking


def has_fallen(view: Position) -> bool:
    """Whether the side to move has no chance left to play for, and only does what harm it can."""
    return view.phase is Phase.KEEP or view.seat in view.fallen


LADDER: BotLevels = {
    "random": RandomBot,
    "easy": partial(in_style, EASY),
    "normal": partial(in_style, NORMAL),
    "expert": ExpertBot,
}
