"""Lets bots make their moves in a game."""

import itertools
import random
from typing import Generic

from game.bots.bot import Bot, OnePick, RandomBot
from game.playthrough.playthrough import EventT, Playthrough
from game.playthrough.records import MOST_MOVES, AnyPlaythrough
from game.rules.protocol import MoveT, PositionT, Result


class _Seat(Generic[PositionT, MoveT, EventT]):
    """A seat's bot. Its generator is seeded by what the seat has seen, and never by the game's seed."""

    def __init__(
        self, game: Playthrough[PositionT, MoveT, EventT], seat: int, bot: Bot | None = None
    ) -> None:
        if bot is None and seat not in game.bots:
            name = game.setup.players[seat].bot
            if name is None:
                raise ValueError(f"a person plays seat {seat}")
            game.bots[seat] = game.kind.bots()[name](game.engine)
        self._game, self._seat, self._bot = game, seat, bot or game.bots[seat]
        self._generator = OnePick(0) if isinstance(self._bot, RandomBot) else random.Random(0)
        since_chance = itertools.takewhile(lambda step: step.seat is not None, reversed(game.steps))
        self.own_moves = sum(step.seat == seat for step in since_chance)

    def move(self, position: PositionT) -> MoveT:
        """Choose in the game's present position, and count the move as made."""
        game, seat = self._game, self._seat
        self._generator.seed(game.chance_so_far << 16 | self.own_moves << 4 | seat)
        self.own_moves += 1
        move: MoveT = self._bot.choose(game.engine.view(position, seat), self._generator)
        return move


def bot_move(game: Playthrough[PositionT, MoveT, EventT], seat: int) -> MoveT:
    return _Seat(game, seat).move(game.position)


def suggestion(game: Playthrough[PositionT, MoveT, EventT], seat: int, level: str) -> MoveT:
    """Return the move that a bot of this level would make for the seat to move. Nothing is changed."""
    bot = _Seat(game, seat, game.kind.bots()[level](game.engine))
    # A bot plans a turn at its start, so it is led through the turn so far.
    if game.kind.turn_end is not None:
        own = [index for index, step in enumerate(game.steps) if step.seat == seat]
        so_far, bot.own_moves = own[len(own) - bot.own_moves :], 0
        for index in so_far:
            bot.move(game.position_after(index))
    return bot.move(game.position)


def next_moves(game: AnyPlaythrough) -> list[str]:
    """Let the bot whose turn it is make its next decision: one move, or a whole turn."""
    seat, made = game.turn, list[str]()
    while seat is not None and game.turn == seat and (game.kind.turn_end is not None or not made):
        made += (str(step.move) for step in game.play(bot_move(game, seat)))
    return made


class GameTooLong(Exception):
    """The game with this seed has more moves than a record holds."""


def play_out(game: AnyPlaythrough) -> Result:
    """Play a seeded game, whose seats are all bots, to its end, with the moves that `bot_move` would make."""
    engine, seats = game.engine, [_Seat(game, seat) for seat in range(len(game.names))]
    while len(game.steps) <= MOST_MOVES:
        position = game.position
        if (seat := engine.turn(position)) is not None:
            game.play(seats[seat].move(position))
        elif result := engine.result(position):
            return result
        else:
            game.play(game.draw())
            for each in seats:
                each.own_moves = 0
    raise GameTooLong(game.seed)
