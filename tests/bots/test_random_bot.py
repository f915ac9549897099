from collections import Counter
from itertools import product

import pytest

from game.bots.bot import OnePick
from game.bots.bot_turns import bot_move
from tests.helpers import new_dungeon


def test_picks_from_neighbouring_seeds_are_even_and_unrelated():
    seeds = range(0, 9000 << 16, 1 << 16)
    pairs = Counter((OnePick(seed).choice("abc"), OnePick(seed + 16).choice("abc")) for seed in seeds)
    assert all(880 < pairs[pair] < 1120 for pair in product("abc", repeat=2))


def test_no_bot_moves_for_a_person(library):
    with pytest.raises(ValueError, match="a person plays seat 0"):
        bot_move(new_dungeon(library), 0)
