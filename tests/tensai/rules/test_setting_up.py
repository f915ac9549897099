"""Armies, the scatter, and whole games with every sort of die."""

import itertools
import math
import random

import pytest

from game.packs.yaml.writer import to_yaml
from game.playthrough.library import load_library
from game.playthrough.playthrough import Playthrough
from game.playthrough.records import RecordWriter
from game.rules.setups import Refused
from game.tensai.descriptor import TENSAI
from game.tensai.new_game import preset_army_setup, usual_army
from game.tensai.rules.kinds import kind_of
from game.tensai.rules.sharing_dice import share, worth
from tests.geometry import measures
from tests.helpers import AKI, from_text, new_tensai, play_randomly
from tests.tensai.rules.staging import die, stage

SOLIDS = ["d2", "d4", "d6", "d8", "d10", "d12", "d20", "d30", "d100"]


def scattered(game):
    while game.engine.chance(game.position) == "place":
        game.play(game.draw())
    return game.position.dice


def assert_tidy(dice, moved, table):
    for it in moved:
        assert all(math.hypot(*corner) <= table / 2 + 0.05 for corner in it.outline)
        assert 0 <= it.heading < 360
        for other in dice:
            if other is not it and math.hypot(it.x - other.x, it.y - other.y) < it.reach + other.reach:
                assert measures.depth(it.outline, other.outline) <= 0.05


def totals(armies, library):
    return [sum(worth(kind_of(text, library), library) for text in army) for army in armies]


def test_a_pool_of_fifteen_gives_three_sides_five_each(library):
    pool = ["d2", "d2", "d100", "d4", "d4", *["d6"] * 5, "d8", "d8", "d10", "d12", "d20"]
    shares = share([*pool, "d6 blank"], 3, library)
    assert ([len(army) for army in shares.armies], *shares[1:]) == ([5, 5, 5], ("d6 blank",), ())
    assert sorted(sum(shares.armies, ())) == sorted(pool)
    assert max(totals(shares.armies, library)) - min(totals(shares.armies, library)) <= 10


@pytest.mark.parametrize(
    ("pool", "sides", "left"),
    [
        ("d100,d2,d8,d8,d6", 2, ["d8"]),
        ("d100,d2,d8,d8,d4,d4,d12,d6 doubled", 3, ["d4", "d8"]),
        ("d100,d2,d8,d20,d6 brass", 2, ["d8"]),
    ],
)
def test_what_is_left_over_is_the_commonest_kind_and_never_a_prize(library, pool, sides, left):
    assert sorted(share(pool.split(","), sides, library).left_out) == left


def test_no_other_split_of_a_small_pool_is_more_even(library):
    chance = random.Random(1)
    for _pool in range(20):
        pool = chance.choices([*SOLIDS, "d6 doubled", "d8 brass"], k=10)
        each = totals([[text] for text in pool], library)
        one, other = totals(share(pool, 2, library).armies, library)
        assert abs(one - other) == min(abs(sum(each) - 2 * sum(it)) for it in itertools.combinations(each, 5))


def test_a_pack_can_have_its_dice_dealt_in_turn(write):
    library = load_library([write("format: 1\ntraits: {rare: {name: rare, shared_evenly: true}}")])
    armies = share(["d6 rare"] * 3 + ["d2", "d6 doubled", "d20", "d8", "d8"], 2, library).armies
    assert sorted(army.count("d6 rare") for army in armies) == [1, 2]


@pytest.mark.parametrize("sides", [2, 3, 4])
def test_every_army_lands_in_its_sector_and_seats_run_clockwise(library, sides):
    for key, army in library.section("armies").items():
        dice = scattered(Playthrough(TENSAI, preset_army_setup(library, [AKI] * sides, key), library, sides))
        assert len(dice) == sides * len(army.dice) + len(army.options.obstacles)
        assert_tidy(dice, dice, army.options.table)
        for it in dice if army.options.scatter == "sectors" else ():
            off = math.degrees(math.atan2(it.y, it.x)) - (270 - it.side * 360 / sides)
            assert it.side < 0 or abs((off + 180) % 360 - 180) < 180 / sides


@pytest.mark.parametrize("scatter", ["sectors", "mixed"])
@pytest.mark.parametrize(
    "armies",
    [
        [["d4", "d6", "d6", "d20", "d30"]] * 3,
        [["d6", "d6", "d6 plush"]] * 2,
        [["d4"] * 2, ["d4"] * 2, ["d4"] * 2, ["d6"] * 30],
    ],
    ids=["assorted", "plush", "lopsided"],
)
def test_a_table_that_is_accepted_always_has_room(library, armies, scatter):
    accepted = []
    for table in range(100, 500, 10):
        try:
            game = new_tensai(library, armies, seed=table, table=table, scatter=scatter)
        except Refused:
            continue
        dice = scattered(game)
        assert_tidy(dice, dice, table)
        accepted.append(table)
        if len(accepted) == 6:
            break
    assert accepted[0] > 100


@pytest.mark.parametrize(
    ("armies", "reason"),
    [
        ([["d6 plush"] * 4] * 2, "does not fit a table of 280 mm"),
        ([["d20"] * 60] * 2, "does not fit"),
        ([["d100"] * 30] * 4, "does not fit"),
        ([["d4"] * 61] * 2, "122 dice are too many"),
        ([["d6"] * 3, ["d6"] * 4], "would start fallen"),
        ([["d6"], ["d6"]], "at least 2"),
        ([["d6", "d8 plush"]] * 2, "only on d6"),
        ([["d6", "d6 blank"]] * 2, "obstacles"),
        ([["d6", "d6 blank brass"]] * 2, "no other trait"),
    ],
)
def test_an_army_is_refused_with_the_reason(library, armies, reason):
    with pytest.raises(Refused, match=reason):
        new_tensai(library, armies)


def test_a_heading_never_rounds_up_to_a_full_turn(library):
    game = stage(library, ["1 0 0"], [])
    place = game.steps[0].move
    placed, _events = game.engine.apply(game.start, type(place)("a1", 1, 0, 0, 359.9999))
    assert placed.dice[0].heading == die(game, "a1").heading == 0


@pytest.mark.parametrize("seed", range(12))
def test_random_games_stay_tidy_end_and_replay(library, seed):
    generator = random.Random(seed)
    traits = itertools.cycle(["", " brass", " doubled", " brass"])
    kinds = [name + next(traits) for name in generator.sample(SOLIDS, 9)]
    special = ["d6 fraction", "d6 brass", "d6 plush brass" if seed % 4 == 0 else "d6"]
    armies = [[*kinds[side::3], special[side % 3]] for side in range(2 + seed % 3)]
    armies = [[*army, "d4"][:4] for army in armies]
    options = {"scatter": "mixed", "margin": ("faces", "roll")[seed % 2], "beat_limit": 12}
    for table in itertools.count(100, 15):
        try:
            game = new_tensai(library, armies, seed, table=table, obstacles=("d8 blank",), **options)
            break
        except Refused:
            continue
    assert play_randomly(game, seed).result
    for before, after in itertools.pairwise([game.start, *(step.position for step in game.steps)]):
        assert_tidy(after.dice, [it for it in after.dice if it is not before.die(it.id)], table)
        assert after.beat >= before.beat
    again = from_text(RecordWriter(game).text(), library)
    assert again.engine.report(again.position) == game.engine.report(game.position)


def test_people_are_offered_the_lively_armies_unless_a_pack_says_otherwise(library, write):
    assert [usual_army(library, sides) for sides in (2, 3, 4)] == ["battle", "brawl", "brawl"]
    assert len(preset_army_setup(library, [AKI] * 2).players[0].army) == 15
    rules = to_yaml({"rules": {"tensai": library.section("rules")["tensai"]}}).replace("battle", "skirmish")
    house = load_library(
        [write("format: 1\n" + rules.replace("  tensai:\n", "  tensai:\n    replaces: true\n"))]
    )
    assert [usual_army(house, sides) for sides in (2, 3)] == ["skirmish", "brawl"]
