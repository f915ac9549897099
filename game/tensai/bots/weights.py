"""The weights by which the normal bot values a move. A weight of 1 is worth one enemy die removed."""

from typing import NamedTuple


class Weights(NamedTuple):
    kills: float = 1.0
    danger: float = 0.7  # for each own die that it expects to lose
    approach: float = 0.05  # for a whole step straight at the nearest enemy
    waiting: float = 0.004  # for each beat until the die is due again
    fall: float = 1.0  # added to a die whose loss would make its side fall
    whim: float = 0.01  # the largest random bonus, which stops two bots repeating their moves for ever
    patience: int = 60  # the beat at which its urgency is greatest, unless the beat limit comes sooner
    pressing: float = 2.0  # how many times `approach` is added by then
    daring: float = 0.8  # the share of `danger` that is ignored by then


NORMAL = Weights()
# The easy bot walks at the enemy and takes good attacks, but ignores danger and when dice are due.
EASY = Weights(danger=0.0, waiting=0.0, fall=0.0, whim=0.15)
