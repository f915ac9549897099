"""The normal bot, on staged tables and in whole games."""

import random

import pytest
from msgspec.structs import replace

from game.bots.bot_turns import play_out
from game.playthrough.library import load_library
from game.playthrough.playthrough import Playthrough
from game.rules.players import Player
from game.tensai.bots.normal import NormalBot
from game.tensai.descriptor import TENSAI
from game.tensai.new_game import preset_army_setup
from game.tensai.rules.analysis import odds
from game.tensai.rules.moves import Keep, Leap
from game.tensai.rules.position import Phase
from tests.tensai.bots.staging import LATER, bots, rear, staged

SEEDS = range(5)


def picks(engine, position):
    return [NormalBot(engine).pick(position, random.Random(seed)) for seed in SEEDS]


def played(library, setup, seed):
    playthrough = Playthrough(TENSAI, setup, library, seed)
    play_out(playthrough)
    return playthrough


def test_it_takes_a_sure_kill_rather_than_a_weak_blow(library):
    places = {"a1": (2, 0, 0, 0), "b1": (1, -32.5, 0, LATER), "b2": (1, 32.2, 0, LATER)}
    engine, position = staged(library, places | rear("a2", "a3", "b3"))
    for way in picks(engine, position):
        assert odds.any_removal_chance(odds.blows(engine.book, position, way)) == 1


@pytest.mark.parametrize("margin", ["faces", "roll"])
@pytest.mark.parametrize(("wait", "advances"), [(1, False), (LATER, True)])
def test_it_steps_into_reach_only_of_an_enemy_that_is_not_due(library, margin, wait, advances):
    places = {"a1": (2, 0, 0, 0), "b1": (2, 48, 0, wait)}
    engine, position = staged(library, places | rear("a2", "a3", "b2", "b3"), margin=margin)
    assert {way.after.x > 0 for way in picks(engine, position)} == {advances}


@pytest.mark.parametrize(("x", "y"), [(90, 0), (-90, 0), (0, 90)])
def test_it_advances_on_the_nearest_enemy(library, x, y):
    places = {"a1": (1, 0, 0, 0), "b1": (3, x, y, LATER)}
    engine, position = staged(library, places | rear("a2", "a3", "b2", "b3"))
    for way in picks(engine, position):
        assert (way.after.x, way.after.y) == pytest.approx((x * 16 / 90, y * 16 / 90), abs=0.01)


def test_near_the_limit_it_presses_when_behind_and_not_when_ahead(library):
    def ahead_and_into_danger(*others):
        places = {"a1": (2, 0, 0, 0), "b1": (2, 48, 0, 1)} | rear("a2", "a3", "b2", "b3") | dict(others)
        engine, position = staged(library, places, army=("d6",) * 4, beat=58)
        return next(weighing for way, weighing in NormalBot(engine).options(position) if way.after.x > 1)

    behind = ahead_and_into_danger(("b4", (1, 0, 120, LATER)))
    ahead = ahead_and_into_danger(("a4", (1, 0, 120, LATER)))
    assert behind.approach > ahead.approach > 0
    assert ahead.danger < behind.danger < 0


def test_an_immortal_die_fears_nothing(library):
    places = {"a1": (2, 0, 0, 0), "b1": (2, 48, 0, 1)} | rear("b2", "c1", "c2")
    engine, position = staged(library, places, sides=3)
    assert all(way.after.x > 0 for way in picks(engine, replace(position, fallen=frozenset({0}))))


def test_a_walled_in_immortal_die_leaps_to_a_sure_kill(library):
    ring = {"b1": (1, 16, 0, LATER), "b2": (1, -16, 0, LATER), "c1": (1, 0, 16, LATER)}
    engine, position = staged(library, {"a1": (1, 0, 0, 0), "c2": (1, 0, -16, LATER)} | ring, sides=3)
    position = replace(position, fallen=frozenset({0}))
    for way in picks(engine, position):
        assert isinstance(way.move, Leap)
        assert odds.any_removal_chance(odds.blows(engine.book, position, way)) == 1


def test_a_fallen_side_keeps_a_quick_die(library):
    engine, position = staged(library, rear("a1", "a2", "a3"), army=("d20", "d4", "d12"), sides=3)
    assert NormalBot(engine).choose(replace(position, phase=Phase.KEEP), random.Random(0)) == Keep("a2")


@pytest.mark.parametrize("sides", [2, 3, 4])
@pytest.mark.parametrize("army", list(load_library().ids("armies")))
def test_it_finishes_a_game_with_every_army(library, army, sides):
    assert played(library, preset_army_setup(library, bots(sides), army), seed=1).result.winners


def test_it_beats_random_play(library):
    setup = preset_army_setup(library, [*bots(1), Player(name="Random", bot="random")], "duel")
    assert sum(played(library, setup, seed).result.winners == (0,) for seed in range(10)) >= 8


def test_the_same_seed_gives_the_same_game(library):
    setup = preset_army_setup(library, bots(2), "skirmish")
    first, again, other = ([step.move for step in played(library, setup, seed).steps] for seed in (1, 1, 2))
    assert first == again != other
