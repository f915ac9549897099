"""A bot that plans its turn once, and then plays it move by move."""

import random

from game.bots.bot import BotLevels, RandomBot
from game.dungeon.bots.planner import EASY, EXPERT, NORMAL, Planner, Style
from game.dungeon.bots.playing_to_win import plan_to_win
from game.dungeon.bots.search import Moves
from game.dungeon.rules.engine import DungeonEngine
from game.dungeon.rules.moves import Move
from game.dungeon.rules.position import Position


class DungeonBot:
    def __init__(self, engine: DungeonEngine, style: Style) -> None:
        self._engine, self._planner = engine, Planner(engine, style)
        self._plan: Moves = ()
        self._expected: Position | None = None

    def choose(self, view: Position, generator: random.Random) -> Move:
        if view != self._expected:
            self._plan = plan_to_win(self._planner, view, generator).moves
        move, self._plan = self._plan[0], self._plan[1:]
        self._expected = (
            self._engine.view(self._engine.apply(view, move)[0], view.seat) if self._plan else None
        )
        return move


BOT_LEVELS: BotLevels = {
    "random": RandomBot,
    "easy": lambda engine: DungeonBot(engine, EASY),
    "normal": lambda engine: DungeonBot(engine, NORMAL),
    "expert": lambda engine: DungeonBot(engine, EXPERT),
}
