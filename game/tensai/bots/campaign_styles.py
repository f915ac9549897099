"""The campaign's opponents: the normal bot, each with weights of its own."""

import random

from msgspec import to_builtins

from game.bots.bot import Bot
from game.tensai.bots.normal import NormalBot
from game.tensai.bots.weights import Weights
from game.tensai.rules.engine import TensaiEngine
from game.tensai.rules.moves import Move
from game.tensai.rules.position import Position


class StyledBot:
    def __init__(self, engine: TensaiEngine, usual: Weights) -> None:
        self._plain = NormalBot(engine, usual)
        self._styled = {
            seat: NormalBot(engine, usual._replace(**to_builtins(style.weights)))
            for seat, style in engine.book.styles.items()
        }

    def choose(self, view: Position, generator: random.Random) -> Move:
        return self._styled.get(view.seat, self._plain).choose(view, generator)


def in_style(usual: Weights, engine: TensaiEngine) -> Bot:
    """The bot with these weights, changed by its seat's style if it has one."""
    return StyledBot(engine, usual) if engine.book.styles else NormalBot(engine, usual)
