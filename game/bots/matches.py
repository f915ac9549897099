"""Whole games between bots."""

import random

from game.bots.players import LADDERS
from game.playthrough.records import AnyPlaythrough
from game.playthrough.seed import SeededChance
from game.protocol import Result


def play_out(playthrough: AnyPlaythrough) -> Result:
    """Play a seeded game, whose seats are all bots, to its end."""
    engine, ladder = playthrough.engine, LADDERS[playthrough.game.id]
    bots = [ladder[player.bot or "random"](engine) for player in playthrough.setup.players]
    # A hash of the seed, from which a bot can learn nothing about the dice.
    generator = random.Random(SeededChance(playthrough.seed or 0, "bots", 0).randrange(2**64))
    while (result := playthrough.result) is None:
        seat = playthrough.turn
        if seat is None:
            playthrough.play(playthrough.draw())
        else:
            playthrough.play(bots[seat].choose(engine.view(playthrough.position, seat), generator))
    return result
