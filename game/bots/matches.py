"""Bots in their seats."""

import functools
import random
from typing import Any

from game.bots.players import LADDERS, Bot
from game.playthrough.records import AnyPlaythrough
from game.protocol import Result


@functools.lru_cache(maxsize=8)
def _bot(game: AnyPlaythrough, name: str) -> Bot:
    return LADDERS[game.game.id][name](game.engine)


def bot_move(game: AnyPlaythrough, seat: int) -> Any:
    """The bot's generator comes from what its seat has seen, and so owes nothing to the seed."""
    own = 0
    for step in reversed(game.steps):
        if step.seat is None:
            break
        own += step.seat == seat
    generator = random.Random(game.chance_so_far << 16 | own << 4 | seat)
    bot = _bot(game, game.setup.players[seat].bot or "random")
    return bot.choose(game.engine.view(game.position, seat), generator)


def next_moves(game: AnyPlaythrough) -> list[str]:
    """Let the bot whose turn it is make its next decision: one move, or a whole turn."""
    seat, made = game.turn, list[str]()
    while seat is not None and game.turn == seat and (game.game.whole_turns or not made):
        made += (str(step.move) for step in game.play(bot_move(game, seat)))
    return made


def play_out(game: AnyPlaythrough) -> Result:
    """Play a seeded game, whose seats are all bots, to its end."""
    while (result := game.result) is None:
        seat = game.turn
        game.play(game.draw() if seat is None else bot_move(game, seat))
    return result
