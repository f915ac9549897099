"""How much a bot cares for each thing. The unit is one enemy die removed."""

from typing import NamedTuple


class Weights(NamedTuple):
    kills: float = 1.0
    danger: float = 0.7  # for each own die that it expects to lose
    approach: float = 0.05  # for a whole step straight at the nearest enemy
    waiting: float = 0.004  # for each beat until the die is due again
    fall: float = 1.0  # added to a die whose loss would make its side fall
    whim: float = 0.01  # the most that chance adds to an option, so that no dance repeats for ever
    patience: int = 60  # the beat by which it presses with all its might, if the limit is not sooner
    pressing: float = 2.0  # how many times `approach` is added by then
    daring: float = 0.8  # the share of `danger` that is ignored by then


NORMAL = Weights()
# A beginner walks at the enemy and takes a good blow when it sees one, but never looks at the clocks.
EASY = Weights(danger=0.0, waiting=0.0, fall=0.0, whim=0.15)
