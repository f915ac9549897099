"""Beats, pushes, encirclement and the dice that move in ways of their own."""

import random
from fractions import Fraction

import pytest
from msgspec.structs import replace

from game.rules.protocol import IllegalMove
from game.tensai.rules.analysis import odds
from game.tensai.rules.moves import degrees, round_length
from game.tensai.rules.tipping import Block, try_tip
from tests.helpers import play
from tests.tensai.rules.staging import EAST, NORTH, WEST, box, die, legal, spot, stage, tip, way


def test_a_die_is_due_after_its_face_and_empty_beats_are_skipped(library):
    game = stage(library, ["3 0 0"], ["6 60 60"])
    assert (game.position.beat, legal(game)) == (3, ["tip a1 1", "tip a1 2", "tip a1 5", "tip a1 6"])
    play(game, "tip a1 5")
    assert (die(game, "a1").due, game.position.beat, game.turn) == (8, 6, 1)


def test_the_lead_passes_to_the_last_of_several_sides_to_tip(library):
    game = stage(library, ["1 0 0"], ["2 60 60"], ["1 -60 60"], lead="1 6 3")
    assert (game.position.lead, game.position.referee, game.turn) == (1, 0, 2)
    play(game, "tip c1 5, tip a1 5")
    assert (game.position.lead, game.turn) == (0, 1)
    assert play(game, "tip b1 6").position.lead == 0


@pytest.mark.parametrize("rolls", ["6 6 1", "6 1 1", "7 2 1", "6 1"])
def test_an_impossible_roll_for_the_lead(library, rolls):
    with pytest.raises(IllegalMove):
        stage(library, [], [], [], lead=rolls)


def test_a_half_covered_enemy_is_pushed_just_clear(library):
    game = tip(stage(library, ["1 0 0"], ["5 24 0 90"]), "a1", EAST)
    pushed = die(game, "b1")
    assert (pushed.x, pushed.y, pushed.face, pushed.heading, pushed.due) == (32, 0, 5, 90, 5)


@pytest.mark.parametrize(
    ("block", "ours", "theirs", "blanks"),
    [
        (Block.WALL, ["1 180 0"], [], []),
        (Block.FRIEND, ["1 0 0", "5 31.9 0"], [], []),
        (Block.OBSTACLE, ["1 0 0"], [], ["5 31.9 0: d6 blank"]),
        (Block.COVERS, ["1 0 0"], ["5 23.9 0"], []),
        (Block.PUSHES_OFF, ["1 162 0"], ["5 190 0"], []),
        (Block.PUSHES_INTO, ["1 0 0"], ["5 28 0", "5 47 0"], []),
        (Block.PUSHES_INTO, ["1 0 0"], ["5 28 0"], ["5 47 0: d6 blank"]),
    ],
)
def test_a_blocked_tip(library, block, ours, theirs, blanks):
    game = stage(library, ours, theirs, blanks=blanks)
    mover = die(game, "a1")
    assert try_tip(game.engine.book, game.position.dice, mover, mover.rest.tips[0], 1) is block
    with pytest.raises(IllegalMove):
        play(game, "tip a1 2")


@pytest.mark.parametrize(("x", "block"), [(-15, None), (-17, Block.SLIDES_FAR)])
def test_an_enemy_slides_at_most_one_and_a_half_steps(library, x, block):
    # The mover is set down where it already clips the enemy's side, so that the slide is longer than a step.
    game = stage(library, ["1 0 0"], ["5 60 60"])
    mover, enemy = die(game, "a1"), replace(die(game, "b1"), x=24 + x, y=14)
    outcome = try_tip(game.engine.book, (mover, enemy), mover, mover.rest.tips[0], 1)
    assert outcome is block if block else outcome.pushes[0][1].x == 32


def test_a_hair_of_overlap_does_not_count(library):
    assert way(stage(library, ["1 0 0", "5 31.96 0"], []), "a1", EAST).pushes == ()


@pytest.mark.parametrize(("gap", "due"), [(0.9, None), (1.1, 4)])
def test_a_stuck_die_is_removed_only_if_it_touches_an_enemy(library, gap, due):
    game = stage(library, ["2 0 0", *box(0, 0)[1:], "3 -60 60"], [f"6 {16 + gap} 0"])
    assert (game.position.beat, die(game, "a1") and die(game, "a1").due) == (3, due)


def test_a_friend_that_is_due_can_make_room_first(library):
    game = stage(library, ["2 0 0", "2 -18 0", "6 0 18", "6 0 -18"], ["6 16.5 0"])
    assert odds.encircled(game.engine.book, game.position, die(game, "a1"))
    assert way(tip(game, "a2", WEST), "a1", WEST)


def test_brass_shoves_only_when_it_has_no_ordinary_tip(library):
    assert not way(stage(library, ["1 0 0: d6 brass", "6 18 0"], []), "a1", EAST)


def test_brass_shoves_a_chain_of_friends_and_enemies(library):
    game = stage(library, ["1 0 0: d6 brass", *box(0, 0)], ["6 36 0", "6 60 0", "6 90 0"])
    tip(game, "a1", EAST)
    assert [die(game, id).x for id in ("a1", "a2", "b1", "b2", "b3")] == [16, 32, 48, 64, 90]


@pytest.mark.parametrize("order", [1, -1])
def test_shoved_dice_keep_their_order_whatever_their_ids(library, order):
    brass = ["1 0 40: d6 brass plush", "6 0 100", "6 -60 40", "6 0 -20"]
    game = tip(stage(library, brass, ["6 60 40", "6 90 40"][::order]), "a1", EAST)
    assert [die(game, id).x for id in ("b1", "b2")][::order] == [128, 144]


def test_the_wall_and_blank_dice_stop_a_shove(library):
    game = stage(library, ["1 165 0: d6 brass", *box(165, 0)], [], blanks=["1 165 36: d6 blank"])
    assert [bool(way(game, "a1", it)) for it in (EAST, NORTH, WEST)] == [False, False, True]


def test_blank_dice_drift_in_every_whole_beat(library):
    game = stage(library, ["3 0 0"], [], blanks=["1 -100 60: d6 blank", "1 100 60: d6 blank"])
    for refused in ("drift n2 0", "drift n1 45"):
        with pytest.raises(IllegalMove):
            play(game, refused)
    play(game, "drift n1 0, drift n2 90, drift n1 0, drift n2 90")
    assert (game.position.beat, game.turn, spot(game, "n1"), spot(game, "n2")) == (3, 0, (-68, 60), (100, 92))
    assert game.engine.chance(play(game, "tip a1 1").position) == "drift"


def test_a_hemmed_in_blank_die_stays_and_is_nobodys_enemy(library):
    game = stage(library, ["2 16.5 0"], box(0, 0)[1:], blanks=["1 0 0: d6 blank"])
    assert (game.position.beat, game.turn) == (2, 0)
    assert not tip(game, "a1", EAST).position.attacks


def test_a_fraction_die_moves_between_whole_beats(library):
    game = stage(library, ["1/6 0 0: d6 fraction"], [], blanks=["1 100 60: d6 blank"])
    assert legal(game) == ["tip a1 1/2", "tip a1 1/3", "tip a1 1/4", "tip a1 2/3"]
    play(game, "tip a1 1/4")
    assert (game.position.beat, game.turn) == (Fraction(5, 12), 0)
    assert game.engine.report(game.position)["beat"] == "5/12"
    play(game, "tip a1 3/4")
    assert (game.position.beat, game.engine.chance(game.position)) == (1, "drift")


def test_a_coin_names_its_direction(library):
    game = stage(library, ["1 0 0 45: d2"], [])
    assert legal(game) == sorted(f"tip a1 2 {45 * n}" for n in range(8))
    for refused in ("tip a1 2", "tip a1 2 10", "tip a1 1 90"):
        with pytest.raises(IllegalMove):
            play(game, refused)
    assert (spot(play(game, "tip a1 2 90"), "a1"), die(game, "a1").heading) == ((0, 20), 90)


def test_rounding_noise_does_not_choose_the_nearest_degree():
    assert degrees(102.5 + 1e-13) == degrees(102.5 - 1e-13)


def test_a_march_takes_the_tip_that_ends_nearest(library):
    game = stage(library, ["1 0 0"], [])
    there = game.engine.book, game.position, die(game, "a1")
    assert odds.march(*there, (10, 80)) == way(game, "a1", NORTH)
    assert odds.march(*there, (7, 0)) is None


def test_a_table_on_which_nothing_can_move_ends_by_the_count(library):
    ours, theirs = ["1 -8.6 8.6", "1 -8.6 -8.6"], ["1 8.6 8.6", "1 8.6 -8.6"]
    assert stage(library, ours, theirs, size=2, table=50, beat_limit=0).result.winners == (0, 1)


def test_places_are_rounded_as_python_rounds_to_three_digits():
    generator = random.Random(1)
    halves = [n / 2000 for n in range(-4000, 4000)]
    for length in (*halves, *(generator.uniform(-2000, 2000) for _n in range(5000)), -1e-9):
        assert repr(round_length(length)) == repr(round(length, 3) + 0.0)
