"""Bots in their seats."""

import functools
import random
from collections.abc import Callable
from typing import Any

from game.bots.players import LADDERS, Bot, OnePick, RandomBot
from game.playthrough.records import MOST_MOVES, AnyPlaythrough
from game.protocol import Result


@functools.lru_cache(maxsize=1)
def _bots(game: AnyPlaythrough) -> Callable[[str], Bot]:
    """By name. Those of earlier games are let go, with all that they remember."""
    ladder, engine = LADDERS[game.game.id], game.engine
    return functools.cache(lambda name: ladder[name](engine))


def _bot_at(game: AnyPlaythrough, seat: int) -> Bot:
    return _bots(game)(game.setup.players[seat].bot or "random")


def _generator(bot: Bot, seed: int) -> random.Random:
    return OnePick(seed) if isinstance(bot, RandomBot) else random.Random(seed)


def _bot_seed(game: AnyPlaythrough, seat: int, own_moves: int) -> int:
    """A bot's generator comes from what its seat has seen, and so owes nothing to the game's seed."""
    return game.chance_so_far << 16 | own_moves << 4 | seat


def _own_moves(game: AnyPlaythrough, seat: int) -> int:
    """Since the last chance move."""
    own = 0
    for step in reversed(game.steps):
        if step.seat is None:
            break
        own += step.seat == seat
    return own


def bot_move(game: AnyPlaythrough, seat: int) -> Any:
    bot = _bot_at(game, seat)
    generator = _generator(bot, _bot_seed(game, seat, _own_moves(game, seat)))
    return bot.choose(game.engine.view(game.position, seat), generator)


def next_moves(game: AnyPlaythrough) -> list[str]:
    """Let the bot whose turn it is make its next decision: one move, or a whole turn."""
    seat, made = game.turn, list[str]()
    while seat is not None and game.turn == seat and (game.game.turn_end is not None or not made):
        made += (str(step.move) for step in game.play(bot_move(game, seat)))
    return made


class Endless(Exception):
    """The game with this seed has more moves than a record holds."""


def play_out(game: AnyPlaythrough) -> Result:
    """Play a seeded game, whose seats are all bots, to its end, with the moves that `bot_move` would make."""
    engine, seats = game.engine, range(len(game.names))
    bots, own = [_bot_at(game, seat) for seat in seats], [_own_moves(game, seat) for seat in seats]
    generators = [_generator(bot, 0) for bot in bots]
    while len(game.steps) <= MOST_MOVES:
        position = game.position
        if (seat := engine.turn(position)) is not None:
            generators[seat].seed(_bot_seed(game, seat, own[seat]))
            game.play(bots[seat].choose(engine.view(position, seat), generators[seat]))
            own[seat] += 1
        elif result := engine.result(position):
            return result
        else:
            game.play(game.draw())
            own = [0] * len(seats)
    raise Endless(game.seed)
