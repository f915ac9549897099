"""Measures what each kind of die is worth: `python -m tools.measuring.tensai_worth [--games N]`.

`normal` bots play with random armies of nine or ten dice, thrown together. The winner is fitted to the
differences between the armies, by least squares, and the result is scaled so that a d6 is worth 1.
A trait is measured on a d6. It needs numpy, from the `dev` extra.
"""

import argparse
import random

import numpy

from game.bots.bot_turns import play_out
from game.commands.arguments import positive
from game.playthrough.library import shipped_library
from game.playthrough.playthrough import Playthrough
from game.rules.players import Player
from game.tensai.descriptor import TENSAI
from game.tensai.new_game import tensai_setup
from game.tensai.rules.schema import SOLIDS, TRAITS, Options

# How often each is drawn, where the others have 1. The d6 sets the scale, and the rest slow or crowd a game.
_SHARES = {"d6": 5.0, "d6 fraction": 0.4, "d6 plush": 0.3, "d100": 0.7}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=positive, default=1200)
    library, players = shipped_library(), [Player(name="Bot", bot="normal")] * 2
    kinds = [*library[SOLIDS], *(f"d6 {key}" for key, it in library[TRAITS].items() if not it.neutral)]
    differences, results = [], []
    for seed in range(parser.parse_args().games):
        chance = random.Random(seed)
        shares = [_SHARES.get(kind, 1) for kind in kinds]
        armies = [chance.choices(kinds, shares, k=chance.choice((9, 10))) for _player in players]
        table = 220 + 40 * sum(army.count("d6 plush") for army in armies)
        setup = tensai_setup(library, players, armies, Options(table, "mixed"))
        winners = play_out(Playthrough(TENSAI, setup, library, seed)).winners
        differences.append([armies[0].count(kind) - armies[1].count(kind) for kind in kinds])
        results.append((0 in winners) - (1 in winners))
    rows = numpy.array(differences)
    effects, (residue,), *_rest = numpy.linalg.lstsq(rows, numpy.array(results), rcond=None)
    spread = numpy.linalg.inv(rows.T @ rows) * residue / (len(rows) - len(kinds))
    unit = kinds.index("d6")
    for at, kind in enumerate(kinds):
        worth = effects[at] / effects[unit]
        variance = spread[at, at] - 2 * worth * spread[at, unit] + worth**2 * spread[unit, unit]
        print(f"{kind:<14} {worth:5.2f} ± {1.96 * abs(variance) ** 0.5 / effects[unit]:.2f}")


if __name__ == "__main__":
    main()
