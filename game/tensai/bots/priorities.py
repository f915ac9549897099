"""What matters to a side in a position, whichever die it tips."""

from typing import NamedTuple

from game.tensai.bots.weights import Weights
from game.tensai.rules import beats
from game.tensai.rules.analysis import odds
from game.tensai.rules.position import Die, Position
from game.tensai.rules.rulebook import Rulebook


class Priorities(NamedTuple):
    urgency: float  # from 0, with time to spare, to 1, when it must attack at any cost
    worth: dict[int, float]  # the worth of one die of each standing side
    prey: list[Die]  # the enemies that can be removed


def priorities_of(book: Rulebook, position: Position, weights: Weights) -> Priorities:
    """Return the priorities of the side to move."""
    counts = beats.standing(book, position)
    worth = {side: 1 + weights.fall * (odds.losses_to_spare(book, position, side) == 0) for side in counts}
    prey = [die for die in position.dice if die.side in counts and die.side != position.seat]
    return Priorities(_urgency(book, position, counts, weights), worth, prey)


def _urgency(book: Rulebook, position: Position, counts: dict[int, int], weights: Weights) -> float:
    limit = book.options.beat_limit
    rivals = [count for side, count in counts.items() if side != position.seat]
    # Time is on the side of the one with most dice, but only if a limit will end the game.
    if limit and counts.get(position.seat, 0) > max(rivals):
        return 0.0
    return min(1.0, float(position.beat) / min(limit or weights.patience, weights.patience)) ** 2
