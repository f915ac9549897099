"""Attacks, their odds, falls and the end."""

from fractions import Fraction

import pytest
from msgspec.structs import replace

from game.rules.protocol import IllegalMove
from game.tensai.rules import fighting
from game.tensai.rules.analysis import odds
from game.tensai.rules.moves import Roll
from game.tensai.rules.position import Phase
from tests.helpers import play
from tests.tensai.rules.staging import EAST, WEST, box, die, legal, spot, stage, tip, way

# When a d6 showing 1 tips east it shows 2, and this removes an enemy showing 6.
KILL = "tip a1 2, roll 1, roll 6"


@pytest.mark.parametrize(
    ("value", "defender", "chances"),
    [
        (3, "3 0 0", ("1/4", "1/3")),
        (6, "6 0 0", ("0", "5/12")),
        (6, "1 0 0", ("1", "35/36")),
        (1, "6 0 0", ("5/36", "0")),
        (6, "10 0 0: d20", ("21/100", "3/16")),
    ],
)
def test_known_odds(library, value, defender, chances):
    for margin, chance in zip(("faces", "roll"), chances, strict=True):
        game = stage(library, [], [defender], margin=margin)
        assert fighting.removal_chance(game.engine.book, value, die(game, "b1")) == Fraction(chance)


def enumerated(engine, position, faces):
    if position.phase not in (Phase.ATTACK, Phase.DEFEND):
        return Fraction(position.die("b1") is None)
    return sum(enumerated(engine, engine.apply(position, Roll(it))[0], faces) for it in faces) / len(faces)


@pytest.mark.parametrize("margin", ["faces", "roll"])
@pytest.mark.parametrize("attacker", ["d6", "d6 doubled", "d6 fraction"])
@pytest.mark.parametrize("defender", ["2: d2", "3: d4", "5: d6 doubled", "3/4: d6 fraction", "7: d12"])
def test_the_odds_shown_are_those_of_the_rolls(library, margin, attacker, defender):
    first = "1/6" if "fraction" in attacker else 1
    game = stage(library, [f"{first} 0 0: {attacker}"], [defender.replace(":", " 31 0:")], margin=margin)
    if game.turn == 1:
        game.steps[-1] = game.steps[-1]._replace(position=replace(game.position, seat=0, beat=1))
    landing = way(game, "a1", EAST)
    for pressure in (0, 2):
        dice = tuple(replace(it, pressure=pressure, due=max(it.due, 2)) for it in game.position.dice[1:])
        position = replace(game.position, dice=(game.position.dice[0], *dice))
        (landing,) = (it for it in game.engine.landings(position) if it.move == landing.move)
        (blow,) = odds.blows(game.engine.book, position, landing)
        after, _events = game.engine.apply(position, landing.move)
        assert blow.chance == enumerated(game.engine, after, blow.defender.kind.faces)


def test_pressure_builds_hit_or_miss_and_goes_with_a_tip(library):
    game = stage(library, ["1 0 0", "1 64 0 180"], ["2 32 0"])
    assert die(play(game, "tip a1 2, roll 3"), "b1").pressure == 2
    assert die(play(game, "tip a2 2, roll 4, roll 2"), "b1").pressure == 4
    assert die(play(game, "tip b1 3"), "b1").pressure == 0


def test_leaving_is_a_counterattack_and_enemies_are_struck_in_id_order(library):
    game = tip(stage(library, ["1 0 0"], ["6 32.9 0", "6 -16.9 0", "6 16 17.1"]), "a1", EAST)
    assert [(it.defender, it.counter) for it in game.position.attacks] == [("b1", False), ("b2", True)]


def test_doubling_is_of_the_value_and_not_the_clock(library):
    game = play(stage(library, ["1 0 0: d6 doubled"], ["6 32 0"]), "tip a1 2, roll 4, roll 4")
    assert (die(game, "a1").due, die(game, "b1").pressure) == (3, 4)


def test_a_fraction_die_is_attacked_with_a_fraction_die(library):
    game = play(stage(library, ["1/6 0 0: d6 fraction"], ["3/4 32 0: d6 fraction"]), "tip a1 1/4")
    with pytest.raises(IllegalMove, match="no face 1"):
        play(game, "roll 1")
    assert die(play(game, "roll 1/4, roll 1/4"), "b1").pressure == Fraction(1, 4)


@pytest.mark.parametrize(("size", "over"), [(5, False), (4, True), (2, True), ((6, 5), True)])
def test_a_side_falls_below_four_fifths_or_at_one_die(library, size, over):
    game = stage(library, ["1 0 0"], ["6 32 0"], size=size)
    assert odds.losses_to_spare(game.engine.book, game.position, 1) == (not over)
    play(game, KILL)
    assert (game.position.winners, game.position.fallen) == (((0,), {1}) if over else ((), set()))


def test_a_fallen_side_keeps_a_die_that_is_not_attacked(library):
    game = play(stage(library, ["1 0 0"], ["6 32 0", "5 16 16.5"], [], size=4), KILL)
    assert (game.turn, legal(game), game.position.fallen) == (1, ["keep b2", "keep b3", "keep b4"], set())
    with pytest.raises(IllegalMove):
        play(game, "keep a1")
    play(game, "keep b2")
    assert ([(it.id, it.due) for it in game.position.of(1)], game.position.fallen) == ([("b2", 5)], {1})
    assert game.turn == 0


def test_one_fall_brings_on_the_next(library):
    game = play(stage(library, ["1 0 0"], ["6 32 0"], [], [], size=(6, 2, 2, 6)), KILL)
    assert (game.position.fallen, legal(game)) == ({1}, ["keep c1", "keep c2"])
    assert play(game, "keep c2").position.fallen == {1, 2}


def immortal(library, *more):
    """The second side's last die is due, and touches only the first die of the ring round it."""
    ring = ["6 16.5 60", *box(0, 60)[1:], *more]
    game = stage(library, ["1 100 0"], ["6 132 0", "2 0 60"], ring, [], size=(5, 2, 5, 2))
    return play(game, f"{KILL}, keep d1")


@pytest.mark.parametrize(("more", "x"), [((), 32.5), (("6 40 60",), 56)])
def test_a_stuck_immortal_die_leaps_to_the_first_free_spot(library, more, x):
    game = immortal(library, *more)
    assert legal(game) == [f"leap b2 c1 {face}" for face in range(1, 7)]
    play(game, "leap b2 c1 5")
    assert (spot(game, "b2"), die(game, "b2").heading, die(game, "b2").due) == ((x, 60), 0, 7)
    assert [it.defender for it in game.position.attacks] == ["c1", "c5"][: 1 + len(more)]


def test_a_leap_is_a_threat(library):
    game = immortal(library, "6 40 60")
    found = odds.threats(game.engine.book, game.position.dice, die(game, "c5"), game.position.fallen)
    assert [it.enemy.id for it in found] == ["b2"]


def test_threats_are_enemies_in_reach_that_move_in_time(library):
    game = stage(library, ["3 0 0"], ["1 -32 0", "4 32 0", "1 0 60"])
    (threat,) = odds.threats(game.engine.book, game.position.dice, die(game, "a1"), frozenset())
    assert (threat.enemy.id, threat.chance) == ("b1", Fraction(2, 6) * Fraction(4, 6))


def test_at_the_limit_most_dice_win(library):
    game = stage(library, ["2 0 0"], [], size=(4, 5), beat_limit=2)
    assert game.result is None
    assert (tip(game, "a1", EAST).result.winners, game.position.beat) == ((1,), 2)


def test_a_tie_goes_into_overtime_until_it_is_broken(library):
    game = play(stage(library, ["6 0 0"], ["6 32 0 180"], beat_limit=1), "tip a1 2, roll 1, roll 6")
    assert (game.result.winners, game.position.fallen) == ((0,), set())


def test_a_tie_that_outlasts_overtime_is_shared(library):
    game = play(stage(library, ["6 0 0"], [], [], size=(5, 5, 4), beat_limit=1), "tip a1 5")
    assert (game.result, game.position.beat) == (None, 11)
    assert tip(game, "a1", WEST).result.winners == (0, 1)


def test_resigning(library):
    game = stage(library, ["1 0 0"], ["2 60 0"], [])
    assert "resign" not in legal(game)
    play(game, "resign")
    assert (game.position.of(0), game.position.fallen, game.turn) == ([], {0}, 1)
    assert play(game, "resign").result.winners == (2,)
    with pytest.raises(IllegalMove, match="already fallen"):
        play(immortal(library), "resign")
