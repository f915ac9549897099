from collections import Counter
from itertools import product

from game.bots.players import OnePick


def test_picks_from_neighbouring_seeds_are_even_and_unrelated():
    seeds = range(0, 9000 << 16, 1 << 16)
    pairs = Counter((OnePick(seed).choice("abc"), OnePick(seed + 16).choice("abc")) for seed in seeds)
    assert all(880 < pairs[pair] < 1120 for pair in product("abc", repeat=2))
